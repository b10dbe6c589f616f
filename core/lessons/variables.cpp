// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/variables.h"

#include <QRegularExpression>

namespace bw {
namespace {

constexpr qsizetype longestValue = 4096;
constexpr qint64 largestOperand = 1'000'000'000;

} // namespace

Variables::Variables(const Quote& quote, std::optional<qint64> arrayIndex)
{
    const auto& [request, held, charge] = quote;
    const auto give = [&](const QByteArrayList& names, qint64 value) {
        for (const QByteArray& name : names) {
            m_values[name] = QByteArray::number(value);
        }
    };
    const Cpus onNode =
        Cpus(cpusPerCore(request, *held.node)).times(held.cores.value_or(held.askedCores)).per(held.nodes);
    m_cpusOnNode = QByteArray::number(onNode.value());
    give({"SLURM_CPUS_ON_NODE", "SLURM_JOB_CPUS_PER_NODE"}, onNode.value());
    give({"SLURM_JOB_NUM_NODES", "SLURM_NNODES"}, held.nodes.value());
    // Slurm sets these only when their option is given.
    if (request.cpusPerTask) {
        give({"SLURM_CPUS_PER_TASK"}, request.cpusPerTask->value());
    }
    if (request.tasks || request.tasksPerNode) {
        give({"SLURM_NTASKS", "SLURM_NPROCS"}, held.asked.tasks.value());
    }
    if (arrayIndex) {
        give({"SLURM_ARRAY_TASK_ID"}, *arrayIndex);
    }
}

void Variables::follow(const Command& command)
{
    const bool exports = command.runs({"export"}) || (command.runs({"declare", "typeset"}) && command.hasWord("-x"));
    if (command.words.isEmpty() || command.runs({"export", "declare", "typeset", "readonly"})) {
        for (const Assignment& assignment : command.assignments) {
            set(assignment.name, command.inBlock && !command.inLoop ? std::nullopt : valueOf(assignment.value));
        }
    }
    for (const Word& word : command.words) {
        const QByteArray name = word.text.split('=').first();
        if (exports) {
            m_exported << name;
        } else if (command.runs({"let"}) && word.text.contains('=')) {
            set(name, valueOf({{}, "$((" + word.text.mid(name.size() + 1) + "))", true}));
        } else if (command.runs({"unset"})) {
            m_values.remove(name);
            m_exported.remove(name);
        }
    }
}

std::optional<QByteArray> Variables::valueOf(const Word& word) const
{
    static const QRegularExpression expansion(
        R"(\$\(\((?<sum>[^()]*)\)\)|(?<nproc>\$\(\s*nproc\s*\)|`nproc`)|\$\{(?<braced>\w+)(?::?[-=](?<usual>\w*))?\}|\$(?<plain>\w+)|[$`])");
    if (!word.expands) {
        return word.text;
    }
    const QString text = QString::fromUtf8(word.text);
    QByteArray result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : expansion.globalMatch(text)) {
        std::optional<QByteArray> value;
        if (const QString name = match.captured("braced") + match.captured("plain"); !name.isEmpty()) {
            value = m_values.value(name.toUtf8(), QByteArray());
            value = value && value->isEmpty() ? match.captured("usual").toUtf8() : value;
        } else if (match.hasCaptured("nproc")) {
            // nproc obeys OpenMP's variable.
            value = seenBy({}, "OMP_NUM_THREADS");
            value = value && value->isEmpty() ? m_cpusOnNode : value;
        } else if (const auto number = calculate(match.captured("sum"))) {
            value = QByteArray::number(*number);
        }
        if (!value || result.size() > longestValue) {
            return std::nullopt;
        }
        result += text.sliced(done, match.capturedStart() - done).toUtf8() + *value;
        done = match.capturedEnd();
    }
    return result + text.sliced(done).toUtf8();
}

std::optional<qint64> Variables::calculate(const QString& expression) const
{
    static const QRegularExpression step(R"(\G\s*([-+*/%])\s*\$?\{?(\w+)\}?\s*)");
    const QString steps = u'+' + expression;
    qint64 sum = 0;
    qint64 term = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : step.globalMatch(steps)) {
        const QByteArray name = match.captured(2).toUtf8();
        const auto text = match.captured(2).front().isDigit() ? name : m_values.value(name, QByteArray());
        const qint64 operand =
            text && text->isEmpty() ? 0 : parseInteger(QString::fromUtf8(text.value_or(""))).value_or(largestOperand);
        const QChar sign = match.captured(1).front();
        if (std::abs(operand) >= largestOperand || std::abs(term) >= largestOperand
            || (operand == 0 && (sign == u'/' || sign == u'%'))) {
            return std::nullopt;
        }
        if (sign == u'+' || sign == u'-') {
            sum += std::exchange(term, sign == u'+' ? operand : -operand);
        } else {
            term = sign == u'*' ? term * operand : sign == u'/' ? term / operand : term % operand;
        }
        end = match.capturedEnd();
    }
    return end == steps.size() ? std::optional(sum + term) : std::nullopt;
}

std::optional<QByteArray> Variables::seenBy(const Command& command, const QByteArray& name) const
{
    const auto own = std::ranges::find(command.assignments, name, &Assignment::name);
    return own != command.assignments.end() ? valueOf(own->value)
           : m_exported.contains(name)      ? m_values.value(name, QByteArray())
                                            : QByteArray();
}

} // namespace bw
