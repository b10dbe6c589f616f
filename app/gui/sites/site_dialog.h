// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "gui/common/panels.h"
#include "profile/profile.h"

class QLineEdit;
class QPlainTextEdit;

namespace bw::gui {

class RichView;

/// Makes a profile from what Slurm prints, or takes someone's file, and shows it before it is used.
class SiteDialog : public Dialog
{
    Q_OBJECT
public:
    /// The text is Slurm's output, a slurm.conf, a profile, or nothing yet.
    SiteDialog(const QString& text, QWidget* parent);

signals:
    void saved(const QString& profileId);

private:
    QLayout* makeSource();
    void take(const QString& text);
    void import();
    void review();
    void openFile();
    void save();
    void saveCopy();

    QWidget* m_source = nullptr;
    QLineEdit* m_name;
    QPlainTextEdit* m_pasted;
    QPlainTextEdit* m_yaml;
    RichView* m_story;
    Label* m_problem = new Label({}, Label::Role::Problem);
    Notice* m_notice = new Notice;
    QPushButton* m_save;
    QPushButton* m_share;
};

} // namespace bw::gui
