// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/variables.h"

#include "cost/job_variables.h"
#include "slurm/variables.h"

#include <QRegularExpression>

namespace bw {
namespace {

constexpr qsizetype longestValue = 4096;
constexpr qint64 largestOperand = 1'000'000'000;

} // namespace

Variables::Variables(const Quote& quote, std::optional<qint64> arrayIndex)
{
    for (const QString& name : slurmVariables()) {
        const auto count = countVariable(name.toLatin1(), quote);
        set(name.toLatin1(),
            !count ? std::nullopt : std::optional(count->value ? QByteArray::number(*count->value) : QByteArray()));
    }
    m_cpusOnNode = QByteArray::number(quote.cpusHeld().per(quote.allocation.nodes).value());
    set("SLURM_CPUS_ON_NODE", m_cpusOnNode);
    set("SLURM_JOB_CPUS_PER_NODE", m_cpusOnNode);
    set("SLURM_ARRAY_TASK_ID", arrayIndex ? QByteArray::number(*arrayIndex) : QByteArray());
    // Their values do not matter, and they must not hide the name of a program or of a file.
    for (const char* folder :
         {"SLURM_SUBMIT_DIR", "SLURM_TMPDIR", "SLURM_JOB_ID", "SLURM_JOB_NAME", "SLURM_ARRAY_JOB_ID"}) {
        set(folder, "x");
    }
}

void Variables::follow(const Command& command, bool isCertain)
{
    const bool exports = command.runs({"export"}) || (command.runs({"declare", "typeset"}) && command.hasWord("-x"));
    if (command.words.isEmpty() || command.runs({"export", "declare", "typeset", "readonly"})) {
        for (const Assignment& assignment : command.assignments) {
            set(assignment.name, isCertain ? valueOf(assignment.value) : std::nullopt);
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
