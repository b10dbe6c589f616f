// SPDX-License-Identifier: GPL-3.0-or-later
#include "script/shell.h"

#include <algorithm>
#include <cctype>

namespace bw {
namespace {

bool isAmong(QByteArrayView word, std::initializer_list<QByteArrayView> words)
{
    return std::ranges::find(words, word) != words.end();
}

bool isNameCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

class ShellScanner
{
public:
    explicit ShellScanner(const QByteArray& bytes)
        : m_bytes(bytes)
    {
    }

    ShellBody scan()
    {
        scanList(0);
        std::ranges::stable_sort(m_body.commands, {}, [](const Command& command) { return command.span.begin; });
        return std::move(m_body);
    }

private:
    /// Deeper substitutions are taken as plain text, which keeps the stack small on any input.
    static constexpr int deepestNesting = 100;

    enum class Block { Loop, Condition, Case, Group };
    /// What the next words are, where they are not a command.
    enum class Expect { Command, LoopHeader, CaseHeader, CasePattern, FunctionName };

    struct PendingDocument {
        QByteArray delimiter;
        bool expands;
        bool stripsTabs;
    };
    /// The state of one command list: the script, or the inside of a substitution.
    struct List {
        Command command;
        Expect expect = Expect::Command;
        qsizetype pipelineStart = 0;
        int openParentheses = 0;
    };

    bool atEnd() const { return m_at >= m_bytes.size(); }
    char peek(qsizetype ahead = 0) const { return m_at + ahead < m_bytes.size() ? m_bytes[m_at + ahead] : '\0'; }
    bool take(QByteArrayView text)
    {
        const bool found = peek() == text.front() && QByteArrayView(m_bytes).sliced(m_at).startsWith(text);
        m_at += found ? text.size() : 0;
        return found;
    }
    qsizetype next(char c) const
    {
        const qsizetype found = m_bytes.indexOf(c, m_at);
        return found < 0 ? m_bytes.size() : found;
    }
    void skipBlanks()
    {
        while (take(" ") || take("\t") || take("\r") || take("\\\n") || take("\\\r\n")) {
        }
    }

    void scanList(char closer)
    {
        List list{.pipelineStart = m_body.commands.size()};
        const char outerCloser = std::exchange(m_closer, closer);
        for (skipBlanks(); !atEnd(); skipBlanks()) {
            if (closer != 0 && peek() == closer && list.openParentheses == 0 && list.expect != Expect::CasePattern) {
                ++m_at;
                break;
            }
            if (peek() == '#') {
                m_body.comments.append({m_at, next('\n')});
                m_at = m_body.comments.last().end;
            } else if (!scanRedirection(list) && !scanOperator(list)) {
                addWord(list, scanWord());
            }
        }
        finish(list);
        m_closer = outerCloser;
    }

    bool scanOperator(List& list)
    {
        if (take("\n")) {
            endStatement(list);
            scanHereDocuments();
        } else if (take(";;&") || take(";;") || take(";&")) {
            endStatement(list);
            list.expect = Expect::CasePattern;
        } else if (take(";")) {
            endStatement(list);
        } else if (take("&&") || take("||")) {
            finish(list);
        } else if (take("|&") || take("|")) {
            list.command.piped = true;
            finish(list);
        } else if (take("&")) {
            finish(list);
            for (qsizetype i = list.pipelineStart; i < m_body.commands.size(); ++i) {
                m_body.commands[i].inBackground = true;
            }
            endStatement(list);
        } else if (peek() == '(' && peek(1) == '(') {
            scanArithmetic();
        } else if (take("(")) {
            openParenthesis(list);
        } else if (take(")")) {
            finish(list);
            if (list.expect == Expect::CasePattern) {
                list.expect = Expect::Command;
            } else if (list.openParentheses > 0) {
                --list.openParentheses;
                closeBlock(list);
            }
        } else {
            return false;
        }
        return true;
    }

    void openParenthesis(List& list)
    {
        skipBlanks();
        if (take(")")) {
            list.command = {}; // The name of a function being defined.
        } else if (list.expect != Expect::CasePattern) {
            ++list.openParentheses;
            openBlock(Block::Group);
        }
    }

    bool scanRedirection(List& list)
    {
        qsizetype digits = 0;
        while (digits < 3 && std::isdigit(static_cast<unsigned char>(peek(digits))) != 0) {
            ++digits;
        }
        const char sign = peek(digits);
        if ((sign != '<' && sign != '>' && (sign != '&' || peek(digits + 1) != '>' || digits > 0))
            || peek(digits + 1) == '(') {
            return false;
        }
        const qsizetype begin = m_at;
        m_at += digits;
        const bool isString = take("<<<");
        const bool stripsTabs = !isString && take("<<-");
        const bool isDocument = stripsTabs || (!isString && take("<<"));
        const bool duplicates = !isString && !isDocument && (take(">&") || take("<&"));
        const bool writes = !isString && !isDocument && !duplicates
                            && (take("&>>") || take("&>") || take(">>") || take(">|") || take(">"));
        if (m_at == begin + digits) {
            ++m_at;
        }
        skipBlanks();
        const Word target = scanWord();
        if (isDocument) {
            m_pending.append({target.text, target.text.size() == target.span.size(), stripsTabs});
        } else if (writes) {
            list.command.outputs.append(target);
        } else if (!isString && !duplicates) {
            list.command.inputs.append(target);
        }
        extend(list.command, {begin, m_at});
        return true;
    }

    void scanHereDocuments()
    {
        for (const PendingDocument& document : std::exchange(m_pending, {})) {
            const qsizetype begin = m_at;
            for (bool closed = false; !closed && !atEnd();) {
                const qsizetype end = next('\n');
                QByteArrayView line = QByteArrayView(m_bytes).sliced(m_at, end - m_at);
                while (document.stripsTabs && line.startsWith('\t')) {
                    line = line.sliced(1);
                }
                closed = (line.endsWith('\r') ? line.chopped(1) : line) == document.delimiter;
                for (; document.expands && m_at < end; ++m_at) {
                    if (peek() == '$' && m_bytes[m_at - 1] != '\\') {
                        noteVariable(m_at + (peek(1) == '{' ? 2 : 1));
                    }
                }
                m_at = std::min(end + 1, m_bytes.size());
            }
            m_body.hereDocuments.append({begin, m_at});
        }
    }

    Word scanWord()
    {
        Word word{{m_at, m_at}};
        while (!atEnd()) {
            const char c = peek();
            if (((c == '<' || c == '>') && peek(1) == '(') || (c == '(' && word.text.endsWith('='))) {
                scanParenthesised(word);
            } else if (QByteArrayView(" \t\r\n;&|()<>").contains(c) || (c == '`' && m_closer == '`')) {
                break;
            } else if (c == '\'') {
                ++m_at;
                const qsizetype end = next('\'');
                word.text += m_bytes.mid(m_at, end - m_at);
                m_at = std::min(end + 1, m_bytes.size());
            } else if (take("\"")) {
                while (!atEnd() && !take("\"")) {
                    scanCharacter(word, true);
                }
            } else {
                scanCharacter(word, false);
            }
        }
        word.span.end = m_at;
        return word;
    }

    /// A process substitution, or the items of an array.
    void scanParenthesised(Word& word)
    {
        const qsizetype begin = m_at;
        const bool isArray = peek() == '(';
        const qsizetype commandsBefore = m_body.commands.size();
        m_at += isArray ? 1 : 2;
        scanSubstitution(')');
        if (isArray) {
            m_body.commands.resize(commandsBefore);
        }
        word.text += m_bytes.mid(begin, m_at - begin);
        word.expands = true;
    }

    void scanCharacter(Word& word, bool quoted)
    {
        const qsizetype begin = m_at;
        while (isNameCharacter(peek()) || peek() == '-' || peek() == '.' || peek() == '/') {
            ++m_at;
        }
        if (m_at > begin) {
            word.text.append(QByteArrayView(m_bytes).sliced(begin, m_at - begin));
            return;
        }
        if (take("\\\n") || take("\\\r\n")) {
            return;
        }
        if (peek() == '\\' && m_at + 1 < m_bytes.size() && (!quoted || QByteArrayView("$`\"\\").contains(peek(1)))) {
            word.text += peek(1);
            m_at += 2;
            return;
        }
        if (!quoted && take("$'")) {
            while (!atEnd() && !take("'")) {
                m_at = std::min(m_at + (peek() == '\\' ? 2 : 1), m_bytes.size());
            }
        } else if (peek() == '$' && peek(1) == '(' && peek(2) == '(') {
            ++m_at;
            scanArithmetic();
        } else if (take("$(")) {
            scanSubstitution(')');
        } else if (m_closer != '`' && take("`")) {
            scanSubstitution('`');
        } else if (take("${")) {
            scanBraces();
        } else if (take("$")) {
            m_at = peek() == '#' ? m_at + 1 : noteVariable(m_at);
        } else {
            word.text += m_bytes[m_at++];
            return;
        }
        word.text += m_bytes.mid(begin, m_at - begin);
        word.expands = true;
    }

    void scanSubstitution(char closer)
    {
        if (m_depth < deepestNesting) {
            ++m_depth;
            scanList(closer);
            --m_depth;
        }
    }

    void scanBraces()
    {
        m_at = noteVariable(peek() == '#' || peek() == '!' ? m_at + 1 : m_at);
        for (int open = 1; open > 0 && !atEnd();) {
            if (take("${")) {
                ++open;
                m_at = noteVariable(m_at);
            } else if (take("$") || take("[")) {
                m_at = noteVariable(m_at);
            } else {
                open -= m_bytes[m_at++] == '}' ? 1 : 0;
            }
        }
    }

    /// Inside (( )), a bare name is a variable.
    void scanArithmetic()
    {
        int open = 0;
        do {
            if (isNameCharacter(peek())) {
                m_at = noteVariable(m_at);
                m_body.variables.last().inArithmetic = true;
            } else {
                open += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
                ++m_at;
            }
        } while (open > 0 && !atEnd());
    }

    /// Returns where the name ends.
    qsizetype noteVariable(qsizetype begin)
    {
        qsizetype end = begin;
        while (end < m_bytes.size() && isNameCharacter(m_bytes[end])) {
            ++end;
        }
        if (end > begin) {
            m_body.variables.append({m_bytes.mid(begin, end - begin), {begin, end}});
        }
        return end;
    }

    void addWord(List& list, Word word)
    {
        if (word.span.isEmpty()) {
            ++m_at; // A stray character that starts no word.
            return;
        }
        const bool unquoted = word.text.size() == word.span.size();
        if (unquoted && list.command.span.isEmpty() && takeKeyword(list, word.text)) {
            return;
        }
        if (list.expect == Expect::FunctionName) {
            list.expect = Expect::Command;
        } else if (list.expect == Expect::Command) {
            extend(list.command, word.span);
            const bool declares = list.command.runs({"export", "declare", "local", "readonly", "typeset", "env"});
            const bool assigns = (list.command.words.isEmpty() || declares) && takeAssignment(list.command, word);
            if (!assigns || declares) {
                list.command.words.append(std::move(word));
            }
        }
    }

    bool takeKeyword(List& list, const QByteArray& word)
    {
        if (list.expect == Expect::CaseHeader && word == "in") {
            list.expect = Expect::CasePattern;
        } else if (word == "esac" || (list.expect == Expect::Command && isAmong(word, {"done", "fi", "}"}))) {
            list.expect = Expect::Command;
            closeBlock(list);
        } else if (list.expect != Expect::Command) {
            return false;
        } else if (isAmong(word, {"for", "select", "while", "until"})) {
            list.expect = word == "for" || word == "select" ? Expect::LoopHeader : Expect::Command;
            openBlock(Block::Loop);
        } else if (word == "case") {
            list.expect = Expect::CaseHeader;
            openBlock(Block::Case);
        } else if (word == "if" || word == "{") {
            openBlock(word == "if" ? Block::Condition : Block::Group);
        } else if (word == "function") {
            list.expect = Expect::FunctionName;
        } else {
            return isAmong(word, {"then", "else", "elif", "do", "!"});
        }
        return true;
    }

    bool takeAssignment(Command& command, const Word& word) const
    {
        const qsizetype equals = word.text.indexOf('=');
        const QByteArray name = word.text.left(equals > 0 && word.text[equals - 1] == '+' ? equals - 1 : equals);
        if (equals <= 0 || !std::ranges::all_of(name, isNameCharacter)
            || m_bytes.mid(word.span.begin, name.size()) != name) {
            return false;
        }
        command.assignments.append(
            {name, {{word.span.begin + equals + 1, word.span.end}, word.text.mid(equals + 1), word.expands}});
        return true;
    }

    static void extend(Command& command, Span span)
    {
        command.span = {command.span.isEmpty() ? span.begin : command.span.begin, span.end};
    }

    void openBlock(Block block)
    {
        m_blocks.append({block, m_body.commands.size()});
        m_openLoops += block == Block::Loop ? 1 : 0;
    }

    void closeBlock(List& list)
    {
        if (!m_blocks.isEmpty()) {
            const auto [block, firstCommand] = m_blocks.takeLast();
            m_openLoops -= block == Block::Loop ? 1 : 0;
            list.pipelineStart = firstCommand; // A following & sends the whole block to the background.
        }
    }

    void finish(List& list)
    {
        Command command = std::exchange(list.command, {});
        if (!command.words.isEmpty() || !command.assignments.isEmpty()) {
            command.inSubstitution = m_depth > 0;
            command.inLoop = m_openLoops > 0;
            command.inBlock = !m_blocks.isEmpty();
            m_body.commands.append(std::move(command));
        }
    }

    void endStatement(List& list)
    {
        finish(list);
        list.pipelineStart = m_body.commands.size();
        if (list.expect == Expect::LoopHeader) {
            list.expect = Expect::Command;
        }
    }

    const QByteArray& m_bytes;
    qsizetype m_at = 0;
    int m_depth = 0;
    int m_openLoops = 0;
    char m_closer = 0;
    QList<std::pair<Block, qsizetype>> m_blocks;
    QList<PendingDocument> m_pending;
    ShellBody m_body;
};

} // namespace

QByteArrayView Command::program() const
{
    return words.isEmpty() ? QByteArrayView() : words.first().baseName();
}

bool Command::runs(std::initializer_list<QByteArrayView> programs) const
{
    return isAmong(program(), programs);
}

bool Command::hasWord(QByteArrayView text) const
{
    return std::ranges::any_of(words, [&](const Word& word) { return word.text == text; });
}

bool Command::assigns(QByteArrayView variable) const
{
    return std::ranges::any_of(assignments, [&](const Assignment& assignment) { return assignment.name == variable; });
}

bool ShellBody::assigns(QByteArrayView variable) const
{
    return std::ranges::any_of(commands, [&](const Command& command) { return command.assigns(variable); });
}

bool ShellBody::uses(QByteArrayView variable) const
{
    return std::ranges::any_of(variables, [&](const VariableUse& use) { return use.name == variable; });
}

bool ShellBody::runsAny(std::initializer_list<QByteArrayView> programs) const
{
    return std::ranges::any_of(commands, [&](const Command& command) { return command.runs(programs); });
}

ShellBody scanShell(const QByteArray& bytes)
{
    return ShellScanner(bytes).scan();
}

} // namespace bw
