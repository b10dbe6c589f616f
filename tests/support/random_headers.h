// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/fixtures.h"

namespace bw::test {

/// Directives as people write them: short, long and abbreviated, on one line or several, and one in three mistyped.
inline QByteArray randomHeader(QRandomGenerator& random, bool withGpus)
{
    const auto sometimes = [&](int percent) { return random.bounded(100) < percent; };
    const auto number = [&](std::initializer_list<int> values) { return QString::number(pick(random, values)); };
    const auto memory = [&](std::initializer_list<const char*> values) { return QString(pick(random, values)); };
    QStringList options;
    const auto add = [&](int percent, std::initializer_list<const char*> spellings, const QString& value) {
        if (sometimes(percent)) {
            options.insert(random.bounded(options.size() + 1), pick(random, spellings) + value);
        }
    };
    add(80, {"--time=", "--time ", "-t ", "-t"},
        pick(random, {"5", "90", "10:30", "1:00:00", "1-12", "0-3:30", "2-00:00:01", "36:00:00"}));
    add(40, {"--nodes=", "-N ", "-N"}, number({1, 1, 2, 2, 3, 4}));
    add(45, {"--ntasks=", "-n ", "--ntasks "}, number({1, 2, 3, 4, 8, 10, 16, 48, 64, 100}));
    add(25, {"--ntasks-per-node=", "--tasks-per-node=", "--ntasks-per-n="}, number({1, 2, 4, 8, 32}));
    add(45, {"--cpus-per-task=", "-c ", "-c", "--cpus-per-t="}, number({1, 2, 3, 4, 8, 12, 32}));
    const bool perNode = sometimes(50);
    add(perNode ? 75 : 3, {"--mem=", "--mem "}, memory({"500M", "4G", "4096", "10g", "64GB", "200G", "0", "1500K"}));
    add(perNode ? 3 : 75, {"--mem-per-cpu=", "--mem-per-c="}, memory({"100", "1G", "2000M", "4G", "7g"}));
    add(10, {"--exclusive", "--exclus"}, {});
    add(10, {"--array=", "-a "}, pick(random, {"0-1", "1,3", "1-5:2%1", "7"}));
    add(25, {"--job-name=", "-J "}, pick(random, {"run", "\"my job\"", "'a#b'", "a\\#b"}));
    add(10, {"--mail-type="}, pick(random, {"END", "begin,FAIL", "ALL"}));
    add(withGpus ? 100 : 0,
        {"--gres=gpu:", "--gres=gpu:a100:", "--gpus-per-node=", "--gpus-per-node=a100:", "--gpus=", "-G ",
         "--gpus-per-task="},
        number({1, 1, 1, 2, 2, 4}));
    add(withGpus ? 10 : 0, {"--cpus-per-gpu="}, number({2, 6, 12}));
    add(withGpus ? 5 : 0, {"--mem-per-gpu="}, memory({"20G", "100G"}));

    if (!options.isEmpty() && sometimes(33)) {
        QString& option = options[random.bounded(options.size())];
        const auto at = static_cast<qsizetype>(random.bounded(option.size()));
        option = pick<QString>(random, {QString(option).replace("=", " = "), QString(option).replace("=", "= "),
                                        QString(option).replace("--", "–"), option.mid(1),
                                        QString(option).replace("=", "s="), option + " please", option + " # why",
                                        option + ".5", option + "x", option + u'"', QString(option).remove(at, 1),
                                        option.toUpper(), QString(option).replace(u' ', QChar(0xA0))});
    }
    QString text = "#!/bin/bash";
    for (const QString& option : std::as_const(options)) {
        const bool sharesLine = text.contains(u'\n') && sometimes(15);
        text += (sharesLine ? " "
                 : sometimes(94)
                     ? "\n#SBATCH "
                     : pick(random, {"\n# SBATCH ", "\n #SBATCH ", "\n##SBATCH ", "\n\n#SBATCH\t", "\ntrue\n#SBATCH "}))
                + option;
    }
    return text.toUtf8() + "\ntrue\n";
}

} // namespace bw::test
