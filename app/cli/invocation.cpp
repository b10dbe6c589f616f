// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/invocation.h"

#include "base/files.h"
#include "cli/output.h"
#include "profile/library.h"
#include "usage/reader.h"

#include <QFile>

namespace bw::cli {

void Invocation::addOption(const QStringList& names, const Text& description, const QString& valueName)
{
    parser.addOption(QCommandLineOption(names, description.toString(), valueName));
}

Result<QString> Invocation::onlyFile() const
{
    if (parser.positionalArguments().size() != 1) {
        return failure(Text::tr("Give one script, or - for standard input."));
    }
    return parser.positionalArguments().first();
}

Result<QByteArray> Invocation::read(const QString& path)
{
    if (path != u"-") {
        return readFile(path);
    }
    QFile input;
    if (std::exchange(m_hasReadStandardInput, true) || !input.open(stdin, QIODevice::ReadOnly)) {
        return failure(Text::tr("Standard input can be read only once."));
    }
    return readAll(input, path);
}

Result<QList<Job>> Invocation::readJobs(const QStringList& paths)
{
    QList<Job> all;
    for (const QString& path : paths) {
        const QString name = path == u"-" ? Text::tr("Standard input").toString() : path;
        const auto usage = read(path).and_then([&](const QByteArray& bytes) { return readUsage(bytes, name); });
        if (!usage) {
            return failure(usage.error());
        }
        for (const Text& notice : usage->notices) {
            printError(Text::joined({name, notice}, ": "));
        }
        all << usage->jobs;
    }
    QList<Job> jobs;
    mergeJobs(jobs, all);
    return jobs;
}

Result<ProfilePointer> Invocation::profileFor(const QByteArray& script, const QString& cluster)
{
    if (parser.isSet("profile")) {
        return (m_chosenProfile ? m_chosenProfile : findProfile(parser.value("profile")))
            .map([&](const ProfilePointer& found) { return m_chosenProfile = found; });
    }
    ProfilePointer evident = cluster.isEmpty() ? nullptr : profileOfCluster(cluster);
    evident = evident || script.isEmpty() ? evident : profileOfScript(script);
    return evident ? evident : genericProfile();
}

Result<Analysis> Invocation::analyseFile(const QString& path, const QString& cluster)
{
    return read(path).and_then([&](const QByteArray& bytes) {
        return profileFor(bytes, cluster).map([&](const ProfilePointer& profile) { return analyse(bytes, profile); });
    });
}

} // namespace bw::cli
