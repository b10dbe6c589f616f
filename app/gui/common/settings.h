// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QSettings>

namespace bw::gui {

struct LessonProgress {
    bool isDone = false;
    int hintsShown = 0;
    QByteArray script; ///< Empty while it is the lesson's own.
};

/// What the app remembers between runs. A value that makes no sense counts as not set.
class Settings
{
public:
    static constexpr int format = 1;

    QString language() const;
    void setLanguage(const QString& code) { store("language", code); }

    QString profileId() const { return m_settings.value("profile").toString(); }
    void setProfileId(const QString& id) { store("profile", id); }

    QString account(const QString& profileId) const { return m_settings.value("accounts/" + profileId).toString(); }
    void setAccount(const QString& profileId, const QString& name) { store("accounts/" + profileId, name); }

    QByteArray geometry() const { return m_settings.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { store("geometry", geometry); }

    QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);
    void clearRecentFiles() { store("recentFiles", QStringList()); }

    LessonProgress progress(const QString& lesson) const;
    Result<void> setProgress(const QString& lesson, const LessonProgress& progress);

private:
    void store(const QString& key, const QVariant& value);

    QSettings m_settings;
};

} // namespace bw::gui
