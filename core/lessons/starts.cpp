// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/starts.h"

#include "lessons/loops.h"
#include "script/programs.h"

#include <QRegularExpression>

namespace bw {
namespace {

constexpr qint64 mostStarts = 1000;
/// Commands followed, over all the tasks of an array.
constexpr qint64 mostSteps = 30'000;

class StartFinder
{
public:
    StartFinder(const Program& program, const Essentials& essentials, const Analysis& analysis,
                std::optional<qint64> arrayIndex)
        : m_program(program)
        , m_essentials(essentials)
        , m_script(analysis.script)
        , m_request(analysis.total.request)
        , m_held(analysis.total.allocation)
        , m_cpus(analysis.total.cpusHeld())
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
            const auto loop = loopAround(m_script, *next);
            const auto end = std::find_if(next + 1, commands.cend(), [&](const Command& command) {
                return !loop || loopAround(m_script, command) != loop;
            });
            follow({std::exchange(next, end), end}, loop);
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

    std::optional<Call> callOf(const Command& command) const
    {
        return callIn(m_script, command, m_program.command, m_variables);
    }

    /// It would change the run in a way that the model does not know.
    bool isBeyondTheModel(const Command& command) const
    {
        const QByteArray stem = m_program.command.split('.').first();
        return command.runs({"sleep", "timeout", "eval", "read", "false", "ulimit", "break", "continue"})
               || command.assigns("CUDA_VISIBLE_DEVICES")
               || (!isHousekeeping(command) && !command.words.isEmpty() && !callOf(command) && stem.size() > 2
                   && m_script.text(command.span).contains(stem));
    }

    /// It follows a test or a failure, or goes to the background only with the whole loop that it is in.
    bool dependsOnItsSurroundings(const Command& command) const
    {
        static const QRegularExpression condition(R"((\|\||(\]|\btest\b.*)\s*&&)\s*$)");
        const QByteArray before = m_script.bytes.left(command.span.begin).right(200);
        const QByteArray restOfLine =
            m_script.text({command.span.end, m_script.line(m_script.lineAt(command.span.end - 1)).span.end});
        return QString::fromLatin1(before).contains(condition)
               || (command.inBackground && command.inLoop && !restOfLine.split(';').first().contains('&'));
    }

    void cannotFollow(Span span)
    {
        m_fault =
            Text::tr("This model cannot work out line %1. It follows variables, plain arithmetic and simple for loops.")
                .arg(QString::number(m_script.lineAt(span.begin)));
    }

    /// One command, or the body of one loop.
    void follow(const QList<Command>& commands, const std::optional<ForLoop>& loop)
    {
        const auto values = loop ? loop->values(m_variables, mostStarts) : std::nullopt;
        for (const QByteArray& value : values.value_or(QByteArrayList{{}})) {
            m_variables.set(loop ? loop->variable : QByteArray(), value);
            for (auto command = commands.begin(); command != commands.end() && m_fault.isEmpty(); ++command) {
                const auto call = callOf(*command);
                if (--m_stepsLeft < 0 || isBeyondTheModel(*command)
                    || (call && ((command->inBlock && !values) || dependsOnItsSurroundings(*command)))) {
                    cannotFollow(command->span);
                } else if (call) {
                    addStart(*command, *call);
                } else {
                    m_variables.follow(*command, !command->inBlock || values);
                    m_isUnawaited = m_isUnawaited && !command->runs({"wait"});
                }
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

    Start launch(const Command& command)
    {
        const auto launcher = launcherIn(command);
        if (!launcher) {
            // Slurm is free to put each task on another node, unless it is told otherwise.
            const bool mayScatter = m_held.asked.tasks > Tasks(1) && !m_request.nodes && !m_request.tasksPerNode;
            return {.cpusPerProcess = mayScatter ? m_held.asked.cpusPerTask : m_cpus.per(m_held.nodes)};
        }
        const QList<Word> options =
            launcher->words.mid(0, launcher->words.size() - programWords(m_script, command).size());
        const bool isSrun = launcher->runs({"srun"});
        const Tasks processes(
            countAfter({"-np", "--np", "--ntasks", "-n"}, options, command).value_or(m_held.asked.tasks.value()));
        const Cpus each = isSrun ? Cpus(countAfter({"--cpus-per-task", "-c"}, options, command)
                                            .value_or(m_held.asked.cpusPerTask.value()))
                                 : std::max(Cpus(m_cpus.value() / processes.value()), Cpus(1));
        // mpirun has a slot for each task, however many cores the task has.
        if (each.times(processes) > m_cpus
            || (!isSrun && processes > m_held.asked.tasks && !launcher->hasWord("--oversubscribe"))) {
            m_fault = Text::tr("Line %1 starts more processes than the job has room for, so it was refused.")
                          .arg(QString::number(m_script.lineAt(command.span.begin)));
        }
        return {.processes = processes, .cpusPerProcess = each, .spreadsOverNodes = true};
    }

    /// The last number among the arguments. Where one holds a variable, its own digits do not count.
    qint64 inputAmong(const QList<Word>& words, const Command& command)
    {
        static const QRegularExpression expansion(R"(\$(\(\(.*\)\)|\{[^}]*\}|\w+))");
        static const QRegularExpression lastNumber(R"((\d{1,9})\D*$)");
        QString literal;
        QString variable;
        for (qsizetype index = 0; index < words.size(); ++index) {
            const Word& word = words[index];
            if (word.text.startsWith('-') || words.value(index - 1, {{}, "-"}).text == m_program.threadsOption) {
                continue;
            }
            if (!m_variables.valueOf(word)) {
                cannotFollow(command.span);
            }
            literal += u' ' + (word.expands ? QString() : QString::fromUtf8(word.text));
            for (const QRegularExpressionMatch& match : expansion.globalMatch(QString::fromUtf8(word.text))) {
                variable +=
                    u' ' + QString::fromUtf8(m_variables.valueOf({{}, match.captured().toUtf8(), true}).value_or(""));
            }
        }
        return lastNumber.match(literal + variable).captured(1).toLongLong();
    }

    void addStart(const Command& command, const Call& call)
    {
        const QList<Word>& words = call.arguments;
        m_fault = whatIsMissing(m_essentials, m_script, command, call, m_variables);
        Start start = launch(command);
        if (m_program.usesThreads()) {
            auto told = m_program.threadsOption.isEmpty() ? std::nullopt
                                                          : countAfter({m_program.threadsOption}, words, command);
            told = told ? told : countIn(m_variables.seenBy(command, m_program.threadsVariable), command);
            start.threads = told ? Cpus(*told) : m_program.threads.value_or(start.cpusPerProcess);
        }
        start.inputs = {m_program.inputs > 0 ? inputAmong(words, command) : 0};
        const auto shapeOf = [](const Start& some) {
            return std::tuple(some.processes, some.cpusPerProcess, some.threads);
        };
        if (m_isUnawaited && shapeOf(start) != shapeOf(m_starts.last())) {
            cannotFollow(command.span);
        } else if (m_isUnawaited) {
            m_starts.last().inputs << start.inputs;
        } else {
            m_starts << start;
        }
        m_isUnawaited = command.inBackground;
    }

    const Program& m_program;
    const Essentials& m_essentials;
    const Script& m_script;
    const Request& m_request;
    const Allocation& m_held;
    Cpus m_cpus;
    Variables m_variables;
    QList<Start> m_starts;
    qint64 m_stepsLeft = mostSteps / m_request.runs();
    bool m_isUnawaited = false;
    Text m_fault;
};

} // namespace

Result<QList<Start>> startsOf(const Program& program, const Essentials& essentials, const Analysis& script,
                              std::optional<qint64> arrayIndex)
{
    return StartFinder(program, essentials, script, arrayIndex).find();
}

} // namespace bw
