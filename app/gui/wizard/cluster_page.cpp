// SPDX-License-Identifier: GPL-3.0-or-later
#include "compose/questions.h"
#include "explain/cost_story.h"
#include "gui/common/panels.h"
#include "gui/common/settings.h"
#include "gui/common/theme.h"
#include "gui/sites/profile_view.h"
#include "gui/wizard/pages.h"
#include "profile/library.h"

#include <QLineEdit>
#include <QListWidget>

namespace bw::gui {
namespace {

/// The known clusters, and the one that was given as a file.
QListWidget* clusterList(WizardState& state)
{
    QList<ProfilePointer> profiles = allProfiles();
    const auto isCurrent = [&state](const ProfilePointer& profile) {
        return profile == state.profile() || profile == state.profile()->unsized;
    };
    if (std::ranges::none_of(profiles, isCurrent)) {
        profiles.prepend(state.profile());
    }
    auto* list = named(new QListWidget, "clusters", Text::tr("Cluster"));
    keepSize(list, &QWidget::setFixedWidth, 12);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ProfilePointer& profile : std::as_const(profiles)) {
        auto* item = new QListWidgetItem(list);
        item->setData(Qt::UserRole, profile->id);
        if (isCurrent(profile)) {
            list->setCurrentItem(item);
        }
    }
    keepCurrent(list, [list, profiles] {
        for (int index = 0; index < profiles.size(); ++index) {
            const Profile& profile = *profiles[index];
            const Text name =
                Text::joined({profile.name, profile.retired.isEmpty() ? Text() : Text::tr("retired")}, " · ");
            list->item(index)->setSizeHint({0, theme::lines(2.5)});
            list->item(index)->setText(u' ' + Text::joined({name, profile.organisation}, "\n ").toString());
        }
    });
    QObject::connect(list, &QListWidget::currentRowChanged, &state, [&state, profiles](int index) {
        state.setProfile(profiles[index]);
        Settings().setProfileId(profiles[index]->id);
    });
    return list;
}

} // namespace

ClusterPage::ClusterPage(WizardState& wizardState)
    : WizardPage(wizardState)
{
    QListWidget* list = clusterList(state);
    auto* about = new Label;
    auto* retired = new Label({}, Label::Role::Problem);
    const auto describe = [this, about, retired] {
        about->say(profile().about);
        retired->sayOrHide(profile().retired);
    };
    connect(&state, &WizardState::changed, this, describe);

    QLineEdit* account = textInput(&Answers::account);
    addRow(Field::Account, "account", Text::tr("Account"), account, [this, account](Row& entry) {
        const Partition& partition = *state.analysis().total.allocation.partition;
        const Text hours = partition.accountSuffix.isEmpty()
                               ? Text()
                               : Text::tr("Type of hours for this job: %1.").arg(partition.accountSuffix);
        const QString& example = profile().questions.accountExample;
        account->setPlaceholderText(example.isEmpty() ? example : Text::tr("for example %1").arg(example).toString());
        entry.help->sayOrHide(Text::joined({profile().questions.accountHelp, hours}));
        return true;
    });
    addPlacementRows();
    addRow(Field::Licences, "licences", Text::tr("Licences and storage"), textInput(&Answers::licences),
           [this](Row& entry) {
        entry.help->sayOrHide(profile().questions.licencesHelp);
        return true;
    });
    addCommentRows();

    QBoxLayout* details = column({about, retired,
                                  row({button("clusterRules", Text::tr("Rules and sources"),
                                              [this] { showProfileDialog(state.profile(), this); }),
                                       filler}),
                                  form(Field::Type, Field::Comment), filler});
    details->setSpacing(theme::margin);
    setLayout(row(
        {column({{list, 1}, button("addSite", Text::tr("Add your own…"), [this] { emit state.ownSiteRequested(); })}),
         {scrolling(details), 1}}));
    layout()->setSpacing(theme::margin);
    setFocusProxy(list);
    describe();
}

void ClusterPage::addPlacementRows()
{
    const auto isTyped = [this] { return !profile().questions.partitionHelp.isEmpty(); };
    const auto choiceInput = [this](QString Answers::* answer) {
        auto* input = new ChoiceInput;
        input->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(input, &ChoiceInput::chosen, this,
                [this, answer](const QString& key) { state.answer([&](Answers& answers) { answers.*answer = key; }); });
        return input;
    };
    ChoiceInput* partitions = choiceInput(&Answers::partition);
    addRow(Field::Partition, "partition", Text::tr("Partition"), partitions, [=, this](Row& entry) {
        const Partition& current = *state.analysis().total.allocation.partition;
        ChoiceInput::Choices choices{{{},
                                      effective().partition.isEmpty() && !current.name.isEmpty()
                                          ? Text::tr("Automatic (%1)").arg(current.name)
                                          : Text::tr("Automatic")}};
        for (const Partition* partition : partitionChoices(effective(), profile())) {
            const NodeClass& node = partition->nodes.first();
            choices.append({partition->name,
                            Text::joined({partition->name, partition->about.isEmpty()
                                                               ? describeNode(node, profile().findGpuType(node.gpuType))
                                                               : partition->about},
                                         " — ")});
        }
        partitions->present(choices, effective().partition);
        entry.help->sayOrHide(Text::tr("A partition is a group of nodes with its own queue."));
        return !isTyped();
    }, true);
    ChoiceInput* qos = choiceInput(&Answers::qos);
    addRow(Field::Qos, "qos", Text::tr("Quality of service"), qos, [=, this](Row&) {
        ChoiceInput::Choices choices{{{}, Text::tr("Automatic, from the job's length")}};
        for (const QString& name : partitionFor(effective(), profile()).qos) {
            const Qos& option = *profile().findQos(name);
            choices.append(
                {name,
                 Text::joined(
                     {name, Text::joined({option.about,
                                          option.limits.time ? Text::tr("up to %1").arg(*option.limits.time) : Text()},
                                         ", ")},
                     " — ")});
        }
        qos->present(choices, effective().qos);
        return !isTyped();
    }, true);
    addRow(Field::Partition, "partitionName", Text::tr("Partition"), textInput(&Answers::partition),
           [=, this](Row& entry) {
        entry.help->sayOrHide(profile().questions.partitionHelp);
        return isTyped();
    });
    addRow(Field::Qos, "qosName", Text::tr("Quality of service"), textInput(&Answers::qos),
           [=](Row&) { return isTyped(); });
}

void ClusterPage::addCommentRows()
{
    qsizetype mostFields = profile().questions.commentFields.size();
    for (const ProfilePointer& site : allProfiles()) {
        mostFields = std::max(mostFields, site->questions.commentFields.size());
    }
    for (qsizetype index = 0; index < mostFields; ++index) {
        auto* input = new ChoiceInput;
        connect(input, &ChoiceInput::chosen, this, [this, index](const QString& value) {
            state.answer(
                [&](Answers& answers) { answers.comment[profile().questions.commentFields[index].key] = value; });
        });
        addRow(Field::Comment, "comment" + QString::number(index), {}, input, [this, index, input](Row& entry) {
            const QList<CommentField>& fields = profile().questions.commentFields;
            if (index >= fields.size()) {
                return false;
            }
            ChoiceInput::Choices choices;
            for (const QString& value : fields[index].values) {
                choices.append({value, value});
            }
            input->present(choices, effective().comment.value(fields[index].key, fields[index].fallback));
            input->setAccessibleName(fields[index].label.toString());
            entry.label->say(fields[index].label);
            entry.help->sayOrHide(index + 1 == fields.size() ? profile().questions.commentHelp : Text());
            return true;
        });
    }
}

} // namespace bw::gui
