// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/review.h"
#include "gui/common/panels.h"
#include "gui/document/script_document.h"

#include <QStackedWidget>

class QCheckBox;

namespace bw::gui {

class ChangePreview;
class ChoiceInput;
class GaugeChart;

/// A finished job: the verdict, used against asked, the findings, and the fix to the open script.
class ReviewPage : public QStackedWidget
{
    Q_OBJECT
public:
    explicit ReviewPage(ScriptDocument& document);

    void setJobs(const QList<Job>& jobs);
    const QList<Job>& jobs() const { return m_jobs; }

signals:
    void openRequested();
    void pasteRequested();
    void pasteAnotherRequested();
    void applied(const bw::Text& summary);
    void copied();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeInvitation();
    QWidget* makeReport();
    QCheckBox* question(const QString& name, const Text& text, bool isChecked);

    const Analysis* script() const;
    void refresh();
    void showVerdict(const Job& job);
    void showFindings();
    void showPreview();
    QByteArray mended() const;
    void apply();

    ScriptDocument& m_document;
    QList<Job> m_jobs;
    Review m_review;
    QList<std::pair<QCheckBox*, Fix>> m_fixes;

    ChoiceInput* m_jobChoice = nullptr;
    Label* m_jobLine = new Label({}, Label::Role::Hint);
    Card* m_verdictCard = new Card;
    QLabel* m_verdictIcon = new QLabel;
    Label* m_verdict = new Label({}, Label::Role::Title);
    QList<GaugeChart*> m_charts;
    QBoxLayout* m_findings = column({});
    QCheckBox* m_ranOpenScript = nullptr;
    QCheckBox* m_together = nullptr;
    QCheckBox* m_usesGpu = nullptr;
    QCheckBox* m_usesMpi = nullptr;
    QCheckBox* m_isSmallTest = nullptr;
    QCheckBox* m_standsForArray = nullptr;
    Label* m_assumptions = new Label({}, Label::Role::Hint);
    ChangePreview* m_preview = nullptr;
    QPushButton* m_apply = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_openScript = nullptr;
};

} // namespace bw::gui
