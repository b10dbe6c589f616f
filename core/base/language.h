// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>
#include <QStringList>

namespace bw {

struct Language {
    QString code;
    QString ownName;
};

const QList<Language>& languages();
QStringList languageCodes();
bool isLanguage(const QString& code);

/// The first of the system's languages that we speak, else English.
QString systemLanguage();
QString currentLanguage();

/// Changes whenever the language is set, for whoever keeps translations at hand.
int languageEdition();

/// Swaps our catalogue, Qt's own and the number format. Widgets then get a LanguageChange event.
void setLanguage(const QString& code);

} // namespace bw
