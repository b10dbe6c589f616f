// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSpinBox>

// Editors for the quantities of a request. Showing a value never counts as an edit, and never disturbs typing.
namespace bw::gui {

class CountInput : public QSpinBox
{
    Q_OBJECT
public:
    explicit CountInput(int least = 1);
    void present(qint64 count);
};

class MemoryInput : public QDoubleSpinBox
{
    Q_OBJECT
public:
    MemoryInput();
    void present(Memory shown);
    Memory memory() const { return Memory::roundedUp(value() * 1024); }

protected:
    QString textFromValue(double gigabytes) const override;
    double valueFromText(const QString& text) const override;
    /// Either decimal mark is taken, whatever the language.
    QValidator::State validate(QString& text, int& position) const override;
};

class TimeInput : public QWidget
{
    Q_OBJECT
public:
    TimeInput();
    void present(Duration shown);
    Duration time() const;

signals:
    void edited();

private:
    CountInput* m_hours = new CountInput(0);
    CountInput* m_minutes = new CountInput(0);
};

class ChoiceInput : public QComboBox
{
    Q_OBJECT
public:
    using Choices = QList<std::pair<QString, Text>>;

    ChoiceInput();
    void present(const Choices& choices, const QString& chosenKey);

signals:
    void chosen(const QString& key);

private:
    Choices m_choices;
};

} // namespace bw::gui
