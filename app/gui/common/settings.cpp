// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/settings.h"

#include "base/language.h"

#include <QFileInfo>

namespace bw::gui {

QString Settings::language() const
{
    const QString code = m_settings.value("language").toString();
    return isLanguage(code) ? code : systemLanguage();
}

void Settings::addRecentFile(const QString& path)
{
    constexpr int mostRecentFiles = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    store("recentFiles", paths.mid(0, mostRecentFiles));
}

LessonProgress Settings::progress(const QString& lesson) const
{
    const QString group = "lessons/" + lesson;
    return {m_settings.value(group + "/done").toBool(), m_settings.value(group + "/hints").toInt(),
            m_settings.value(group + "/script").toByteArray()};
}

Result<void> Settings::setProgress(const QString& lesson, const LessonProgress& progress)
{
    const QString group = "lessons/" + lesson;
    store(group + "/done", progress.isDone);
    store(group + "/hints", progress.hintsShown);
    store(group + "/script", progress.script);
    m_settings.sync();
    return m_settings.status() == QSettings::AccessError
               ? failure(
                     Text::tr("Your progress cannot be kept, because %1 cannot be written.").arg(m_settings.fileName()))
               : Result<void>();
}

void Settings::store(const QString& key, const QVariant& value)
{
    m_settings.setValue("format", format);
    m_settings.setValue(key, value);
}

} // namespace bw::gui
