// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"
#include "usage/job.h"

#include <QRegularExpression>

namespace bw {

/// Something that Slurm or a program says of a job, and what it means in plain words.
struct Message {
    enum class Stage { Refusal, Wait, Run };

    Stage stage;
    QString id; ///< Of its finding. Empty where the state that it implies says it all.
    QRegularExpression pattern;
    Severity severity;
    Text title;
    Text advice;
    QString state;
    /// It says nothing more once another message has given the cause.
    bool isVague = false;
};

/// The first that matches is meant.
const QList<Message>& knownMessages();

/// Null for none that we know, except that any refusal or reason for waiting is known as such.
const Message* messageIn(Message::Stage stage, const QString& text);

/// Once for each kind of message, and a vague one only while there is no better.
void addEvent(Job& job, const Message& message, const QString& quotation);
/// A reason as squeue, scontrol or sacct gives it.
void addReasonForWaiting(Job& job, QStringView reason);

bool wasRefused(const Job& job);

} // namespace bw
