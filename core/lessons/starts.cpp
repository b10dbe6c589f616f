// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/starts.h"

#include "lessons/variables.h"
#include "script/programs.h"

#include <QRegularExpression>

namespace bw {
namespace {

constexpr qint64 mostStarts = 1000;

class StartFinder
{
public:
    StartFinder(const Program& program, const Analysis& analysis, std::optional<qint64> arrayIndex)
        : m_program(program)
        , m_script(analysis.script)
        , m_held(analysis.total.allocation)
        , m_cpus(
              Cpus(cpusPerCore(analysis.total.request, *m_held.node)).times(m_held.cores.value_or(m_held.askedCores)))
        , m_variables(analysis.total, arrayIndex)
    {
    }

    Result<QList<Start>> find()
    {
        if (m_program.isInteractive()) {
            const Cpus cpus = m_cpus.per(m_held.nodes);
            return QList<Start>{{.cpusPerProcess = cpus,
                                 .threads = m_program.usesThreads() ? m_program.threads.value_or(cpus) : Cpus(1)}};
        }
        QList<Command> commands = m_script.body.commands;
        commands.removeIf(std::mem_fn(&Command::inSubstitution));
        for (auto next = commands.cbegin(); next != commands.cend() && m_fault.isEmpty() && !isExit(*next);) {
            const auto end =
                !next->inLoop ? next + 1 : std::find_if(next, commands.cend(), [&](const Command& command) {
                return !command.inLoop || loopAround(command).capturedStart() != loopAround(*next).capturedStart();
            });
            follow({std::exchange(next, end), end});
        }
        if (m_fault.isEmpty() && m_starts.isEmpty()) {
            return failure(
                Text::tr("The script never starts %1, so no work was done.").arg(QString::fromUtf8(m_program.command)));
        }
        if (m_fault.isEmpty() && m_isUnawaited) {
            return failure(Text::tr(
                "The script ended while the program was still in the background, so it was killed. Add wait."));
        }
        return m_fault.isEmpty() ? Result<QList<Start>>(m_starts) : failure(m_fault);
    }

private:
    /// Not the one in "command || exit".
    bool isExit(const Command& command) const
    {
        const Span line = m_script.line(m_script.lineAt(command.span.begin)).span;
        return command.runs({"exit"}) && !command.inBlock && m_script.text(line).trimmed().startsWith("exit");
    }

    bool startsProgram(const Command& command) const
    {
        return !isHousekeeping(command) && std::ranges::any_of(programWords(m_script, command), [&](const Word& word) {
            return Word{{}, m_variables.valueOf(word).value_or(word.text)}.baseName() == m_program.command;
        });
    }

    void cannotFollow(Span span)
    {
        m_fault =
            Text::tr("This model cannot work out line %1. It follows variables, plain arithmetic and simple for loops.")
                .arg(QString::number(m_script.lineAt(span.begin)));
    }

    /// The header of the loop, where it is a for and the only block that is open.
    QRegularExpressionMatch loopAround(const Command& command) const
    {
        static const QRegularExpression keyword(
            R"((?:^|[;&])[ \t]*(?:do[ \t]+)?(?:for[ \t]+(\w+)[ \t]+in[ \t]+([^;\n]*)|(for|while|until|if|case)\b|(done|fi|esac)\b))",
            QRegularExpression::MultilineOption);
        QList<QRegularExpressionMatch> open;
        for (const QRegularExpressionMatch& match :
             keyword.globalMatch(QString::fromLatin1(m_script.bytes.left(command.span.begin)))) {
            match.hasCaptured(4) ? open.resize(std::max<qsizetype>(open.size() - 1, 0)) : open.append(match);
        }
        return open.size() == 1 && open.first().hasCaptured(1) ? open.first() : QRegularExpressionMatch();
    }

    std::optional<QByteArrayList> valuesOfLoop(const QString& list) const
    {
        static const QRegularExpression range(R"(^(?|\{(\d+)\.\.(\d+)\}|\$\(seq(?: +(\S+))? +(\S+) *\))$)");
        const auto expanded = [&](const QString& text) {
            return m_variables.valueOf({{}, text.toLatin1().replace('"', ""), true});
        };
        const auto match = range.match(list.trimmed());
        if (!match.hasMatch()) {
            const auto words = expanded(list);
            return !words || words->contains('*') || words->contains('{')
                       ? std::nullopt
                       : std::optional(words->simplified().split(' '));
        }
        const auto first =
            parseInteger(QString::fromLatin1(match.hasCaptured(1) ? expanded(match.captured(1)).value_or("") : "1"));
        const auto last = parseInteger(QString::fromLatin1(expanded(match.captured(2)).value_or("")));
        if (!first || !last || *first < 0 || *last > mostStarts) {
            return std::nullopt;
        }
        QByteArrayList values;
        for (qint64 value = *first; value <= *last; ++value) {
            values << QByteArray::number(value);
        }
        return values;
    }

    /// One command, or the body of one loop.
    void follow(const QList<Command>& commands)
    {
        const auto start =
            std::ranges::find_if(commands, [this](const Command& command) { return startsProgram(command); });
        const auto loop = commands.first().inLoop ? loopAround(commands.first()) : QRegularExpressionMatch();
        const auto values = loop.hasMatch() && start != commands.end() ? valuesOfLoop(loop.captured(2)) : std::nullopt;
        if (start != commands.end() && start->inBlock && !values) {
            cannotFollow(start->span);
            return;
        }
        for (const QByteArray& value : values.value_or(QByteArrayList{{}})) {
            m_variables.set(loop.captured(1).toLatin1(), value);
            for (const Command& command : commands) {
                startsProgram(command) ? addStart(command) : m_variables.follow(command);
                m_isUnawaited = m_isUnawaited && !command.runs({"wait"});
            }
        }
    }

    /// Absent where the text is empty.
    std::optional<qint64> countIn(const std::optional<QByteArray>& text, const Command& command)
    {
        const auto count = parseInteger(QString::fromUtf8(text.value_or("?")));
        if (!text || (!text->isEmpty() && count <= 0)) {
            cannotFollow(command.span);
        }
        return count > 0 ? count : std::nullopt;
    }

    /// The value after one of these options, among these words.
    std::optional<qint64> countAfter(const QByteArrayList& options, const QList<Word>& words, const Command& command)
    {
        for (qsizetype index = 0; index < words.size(); ++index) {
            const Word& word = words[index];
            for (const QByteArray& option : options) {
                const bool isJoined =
                    word.text.startsWith(option + '=') || (option.size() == 2 && word.text.startsWith(option));
                if (word.text != option && !isJoined) {
                    continue;
                }
                const qsizetype skipped = option.size() + (word.text.startsWith(option + '=') ? 1 : 0);
                const Word value =
                    word.text == option ? words.value(index + 1) : Word{{}, word.text.mid(skipped), word.expands};
                const auto count = countIn(m_variables.valueOf(value), command);
                if (!count && m_fault.isEmpty()) {
                    m_fault = Text::tr("On line %1, %2 is given no number, so the command failed.")
                                  .arg(QString::number(m_script.lineAt(command.span.begin)), QString::fromUtf8(option));
                }
                return count;
            }
        }
        return std::nullopt;
    }

    Start launch(const Command& command, qsizetype ownWords)
    {
        const auto launcher = launcherIn(command);
        if (!launcher) {
            return {.cpusPerProcess = m_cpus.per(m_held.nodes)};
        }
        const QList<Word> options = launcher->words.first(launcher->words.size() - ownWords);
        const bool isSrun = launcher->runs({"srun"});
        const Tasks processes(
            countAfter({"-np", "--np", "--ntasks", "-n"}, options, command).value_or(m_held.asked.tasks.value()));
        const Cpus each = isSrun ? Cpus(countAfter({"--cpus-per-task", "-c"}, options, command)
                                            .value_or(m_held.asked.cpusPerTask.value()))
                                 : std::max(Cpus(m_cpus.value() / processes.value()), Cpus(1));
        // mpirun has a slot for each task, however many cores the task has.
        if (each.times(processes) > m_cpus || (!isSrun && processes > m_held.asked.tasks)) {
            m_fault = Text::tr("Line %1 starts more processes than the job has room for, so it was refused.")
                          .arg(QString::number(m_script.lineAt(command.span.begin)));
        }
        return {.processes = processes, .cpusPerProcess = each, .spreadsOverNodes = true};
    }

    /// The last number among the arguments.
    qint64 inputAmong(const QList<Word>& words, const Command& command)
    {
        static const QRegularExpression lastNumber(R"((\d{1,9})\D*$)");
        qsizetype index = words.size() - 1;
        for (; index > 0 && words[index].baseName() != m_program.command; --index) {
            const auto text = m_variables.valueOf(words[index]);
            if (!text) {
                cannotFollow(command.span);
            } else if (const auto match = lastNumber.match(QString::fromUtf8(*text));
                       match.hasMatch() && !text->startsWith('-') && words[index - 1].text != m_program.threadsOption) {
                return match.captured(1).toLongLong();
            }
        }
        return -1;
    }

    void addStart(const Command& command)
    {
        const QList<Word> words = programWords(m_script, command);
        Start start = launch(command, words.size());
        if (m_program.usesThreads()) {
            auto told = m_program.threadsOption.isEmpty() ? std::nullopt
                                                          : countAfter({m_program.threadsOption}, words, command);
            told = told ? told : countIn(m_variables.seenBy(command, m_program.threadsVariable), command);
            start.threads = told ? Cpus(*told) : m_program.threads.value_or(start.cpusPerProcess);
        }
        start.inputs = {m_program.inputs > 0 ? inputAmong(words, command) : 0};
        if (++m_count > mostStarts) {
            cannotFollow(command.span);
        } else if (m_isUnawaited) {
            m_starts.last().inputs << start.inputs;
        } else {
            m_starts << start;
        }
        m_isUnawaited = command.inBackground;
    }

    const Program& m_program;
    const Script& m_script;
    const Allocation& m_held;
    Cpus m_cpus;
    Variables m_variables;
    QList<Start> m_starts;
    qint64 m_count = 0;
    bool m_isUnawaited = false;
    Text m_fault;
};

} // namespace

Result<QList<Start>> startsOf(const Program& program, const Analysis& script, std::optional<qint64> arrayIndex)
{
    return StartFinder(program, script, arrayIndex).find();
}

} // namespace bw
