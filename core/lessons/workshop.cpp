// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/workshop.h"

#include "base/files.h"
#include "lessons/trial.h"
#include "profile/loader.h"

#include <QCollator>
#include <QDir>

namespace bw {
namespace {

constexpr qsizetype mostWorkshopFiles = 200;

/// By name, with 2 before 10.
QStringList yamlFilesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml", "*.yml", "*.yaml.txt"}, QDir::Files)) {
        if (file.isFile()) {
            paths << file.filePath();
        }
    }
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::sort(paths.begin(), paths.end(), order);
    return paths;
}

void addProfile(Workshop& workshop, const QString& path)
{
    const auto profile = readFile(path).and_then([&](const QByteArray& yaml) { return loadProfile(yaml, path); });
    if (!profile) {
        workshop.problems << profile.error();
    } else if (workshop.profile) {
        workshop.problems << Text::tr("A workshop has one profile, so %1 was left out.").arg(path);
    } else {
        workshop.profile = *profile;
    }
}

void addLesson(Workshop& workshop, const QString& path)
{
    const auto lesson =
        readFile(path).and_then([&](const QByteArray& yaml) { return loadLesson(yaml, path, workshop.profile); });
    if (!lesson) {
        workshop.problems << lesson.error();
    } else if (std::ranges::count(workshop.lessons, lesson->id, &Lesson::id) > 0) {
        workshop.problems << Text::tr("%1 has the same id as %2, and is left out.").arg(path, lesson->id);
    } else {
        workshop.lessons << *lesson;
    }
}

} // namespace

const Workshop& builtInWorkshop()
{
    static const Workshop workshop = [] {
        Workshop own;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            addLesson(own, file.filePath());
        }
        return own;
    }();
    return workshop;
}

bool isWorkshop(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        return looksLikeLesson(startOfFile(path));
    }
    return std::ranges::any_of(yamlFilesIn(path).mid(0, mostWorkshopFiles), [](const QString& file) {
        return looksLikeLesson(startOfFile(file)) || looksLikeProfile(startOfFile(file));
    });
}

Result<Workshop> openWorkshop(const QString& path)
{
    const QFileInfo given(path);
    if (!given.exists()) {
        return failure(Text::tr("There is no file named %1.").arg(path));
    }
    const QDir folder(given.isDir() ? path : given.path());
    QStringList files = yamlFilesIn(folder.path());
    if (given.isDir() && files.size() > mostWorkshopFiles) {
        return failure(Text::tr("%1 holds more than %2 files. Choose a folder further down.")
                           .arg(path, Text::integer(mostWorkshopFiles)));
    }
    Workshop workshop{QDir(folder.absolutePath()).dirName()};
    QStringList lessons;
    for (const QString& file : files.mid(0, mostWorkshopFiles)) {
        looksLikeProfile(startOfFile(file)) && !looksLikeLesson(startOfFile(file)) ? addProfile(workshop, file)
                                                                                   : lessons.append(file);
    }
    // Without its profile, a lesson would be priced by other rules and the wizard would lack the account.
    if (!workshop.profile && !workshop.problems.isEmpty()) {
        return failure(workshop.problems.first());
    }
    for (const QString& file : given.isDir() ? lessons : QStringList{path}) {
        addLesson(workshop, file);
    }
    for (const Lesson& lesson : std::as_const(workshop.lessons)) {
        if (const Text flaw = flawOf(lesson); !flaw.isEmpty()) {
            workshop.problems << flaw;
        }
    }
    if (workshop.lessons.isEmpty() && (!workshop.profile || !workshop.problems.isEmpty())) {
        return failure(workshop.problems.value(0, Text::tr("The folder %1 holds no lesson and no profile.").arg(path)));
    }
    return workshop.lessons.isEmpty() ? Workshop{{}, builtInWorkshop().lessons, workshop.profile} : workshop;
}

} // namespace bw
