// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <atomic>

namespace bw {
namespace {

std::atomic<int> edition;

void replaceCatalogue(const QString& name, const QString& code, const QString& folder)
{
    QCoreApplication* application = QCoreApplication::instance();
    delete application->findChild<QTranslator*>(name, Qt::FindDirectChildrenOnly);
    auto* translator = new QTranslator(application);
    translator->setObjectName(name);
    if (translator->load(name + u'_' + code, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> all{{"en", "English"}, {"fr", "Français"}, {"ko", "한국어"}};
    return all;
}

QStringList languageCodes()
{
    QStringList codes;
    std::ranges::transform(languages(), std::back_inserter(codes), &Language::code);
    return codes;
}

bool isLanguage(const QString& code)
{
    return languageCodes().contains(code);
}

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (QString code = tag.section(u'-', 0, 0); isLanguage(code)) {
            return code;
        }
    }
    return "en";
}

QString currentLanguage()
{
    return QLocale::languageToCode(QLocale().language());
}

int languageEdition()
{
    return edition.load(std::memory_order_relaxed);
}

void setLanguage(const QString& code)
{
    QLocale::setDefault(QLocale(code));
    replaceCatalogue("qtbase", code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    replaceCatalogue("batchwright", code, ":/translations");
    ++edition;
}

} // namespace bw
