// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/edit.h"

#include <QString>

#include <initializer_list>

namespace bw {

/// One word of a command or a directive.
struct Word {
    Span span;
    QByteArray text;      ///< Without its quotes; expansions stay as written.
    bool expands = false; ///< Holds a variable or a substitution, so its value is unknown.

    /// Without its folder.
    QByteArrayView baseName() const { return QByteArrayView(text).sliced(text.lastIndexOf('/') + 1); }
};

struct Assignment {
    QByteArray name;
    Word value;
};

/// A simple command: a program and its arguments, without the if, for or case around it.
struct Command {
    Span span;
    QList<Assignment> assignments; ///< In front of the program, alone, or after export and its kin.
    QList<Word> words;
    QList<Word> outputs; ///< Files that it is redirected to.
    QList<Word> inputs;
    bool inBackground = false;
    bool piped = false; ///< Its output feeds the next command.
    bool inSubstitution = false;
    bool inLoop = false;
    bool inBlock = false; ///< In any loop, condition, function or group.

    /// The first word without its folder.
    QByteArrayView program() const;
    bool runs(std::initializer_list<QByteArrayView> programs) const;
    bool hasWord(QByteArrayView text) const;
    bool assigns(QByteArrayView variable) const;
};

struct VariableUse {
    QByteArray name;
    Span span; ///< Of the name alone.
    bool inArithmetic = false;
};

struct ShellBody {
    QList<Command> commands;
    QList<VariableUse> variables;
    QList<Span> comments;
    QList<Span> hereDocuments;

    bool uses(QByteArrayView variable) const;
    bool assigns(QByteArrayView variable) const;
    bool runsAny(std::initializer_list<QByteArrayView> programs) const;
};

/// Finds the commands in Bash text. It never fails: broken text gives whatever can be seen of it.
ShellBody scanShell(const QByteArray& bytes);

} // namespace bw
