// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/inputs.h"

#include "gui/common/panels.h"

#include <QAbstractItemView>

namespace bw::gui {

CountInput::CountInput(int least)
{
    setRange(least, 999'999);
}

void CountInput::present(qint64 count)
{
    if (count != value()) {
        const QSignalBlocker blocker(this);
        setValue(static_cast<int>(std::min<qint64>(count, maximum())));
    }
}

MemoryInput::MemoryInput()
{
    setDecimals(3);
    setRange(0.001, 999'999);
    keepCurrent(this, [this] {
        const QSignalBlocker blocker(this);
        setLocale(QLocale());
        setSuffix(u' ' + Text::tr("GB").toString());
    });
}

void MemoryInput::present(Memory shown)
{
    if (std::abs((shown - memory()).value()) > 1) {
        const QSignalBlocker blocker(this);
        setValue(shown.real() / 1024);
    }
}

QString MemoryInput::textFromValue(double gigabytes) const
{
    const double shown = gigabytes >= 100 ? std::round(gigabytes * 10) / 10 : gigabytes;
    return QString::number(shown, 'g', 9).replace(u'.', locale().decimalPoint());
}

double MemoryInput::valueFromText(const QString& text) const
{
    // What is shown may be rounded, and leaving the field must not take that for an edit.
    return text == textFromValue(value()) + suffix() ? value() : QDoubleSpinBox::valueFromText(text);
}

QValidator::State MemoryInput::validate(QString& text, int& position) const
{
    text.replace(u',', u'.').replace(u'.', locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

TimeInput::TimeInput()
{
    setLayout(
        row({{named(m_hours, "hours", Text::tr("Hours")), 1}, {named(m_minutes, "minutes", Text::tr("Minutes")), 1}}));
    setFocusProxy(m_hours);
    m_hours->setMaximum(9999);
    m_minutes->setMaximum(59);
    m_minutes->setSingleStep(5);
    keepCurrent(this, [this] {
        m_hours->setSuffix(u' ' + Text::tr("h").toString());
        m_minutes->setSuffix(u' ' + Text::tr("min").toString());
    });
    for (const CountInput* part : {m_hours, m_minutes}) {
        connect(part, &QSpinBox::valueChanged, this, &TimeInput::edited);
    }
}

void TimeInput::present(Duration shown)
{
    if (shown != time()) {
        m_hours->present(inMinutes(shown) / 60);
        m_minutes->present(inMinutes(shown) % 60);
    }
}

Duration TimeInput::time() const
{
    return std::chrono::hours(m_hours->value()) + std::chrono::minutes(m_minutes->value());
}

ChoiceInput::ChoiceInput()
{
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, [this] { emit chosen(currentData().toString()); });
    keepCurrent(this, [this] { present(m_choices, currentData().toString()); });
}

void ChoiceInput::present(const Choices& choices, const QString& chosenKey)
{
    m_choices = choices;
    for (int index = 0; index < m_choices.size(); ++index) {
        if (index == count()) {
            addItem({});
        }
        if (const QString label = m_choices[index].second.toString(); itemText(index) != label) {
            setItemText(index, label);
        }
        setItemData(index, m_choices[index].first);
    }
    while (count() > m_choices.size()) {
        removeItem(count() - 1);
    }
    setCurrentIndex(std::max(findData(chosenKey), 0));
}

} // namespace bw::gui
