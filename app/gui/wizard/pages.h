// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/wizard/wizard_page.h"

namespace bw::gui {

class TypePage : public QWidget
{
public:
    explicit TypePage(WizardState& state);

private:
    QWidget* makeCombinations();
    QWidget* makeGuide();
    void followGuide();
    void refresh();

    WizardState& m_state;
    ProgramTraits m_traits;
    QWidget* m_guide = nullptr;
    Label* m_conclusion = new Label({}, Label::Role::Strong);
    QCheckBox* m_withThreads = nullptr;
    QCheckBox* m_withGpu = nullptr;
    Label* m_tip = new Label({}, Label::Role::Hint);
};

class ClusterPage : public WizardPage
{
public:
    explicit ClusterPage(WizardState& wizardState);

private:
    void addPlacementRows();
    void addCommentRows();
};

class ResourcesPage : public WizardPage
{
public:
    explicit ResourcesPage(WizardState& wizardState);

private:
    void addGpuRows();
    void addMemoryRow();
    void addTimeRow();
};

class SoftwarePage : public WizardPage
{
public:
    explicit SoftwarePage(WizardState& wizardState);

private:
    void addPythonRows();
    void addCommandRow();
};

} // namespace bw::gui
