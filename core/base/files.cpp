// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

namespace bw {

Text lackOfMemory()
{
    return Text::tr("There is not enough memory for this. Use a smaller file, or a machine with more memory.");
}

Result<QByteArray> readAll(QIODevice& device, const QString& name)
{
    constexpr qint64 chunkSize = qint64{64} * 1024;
    QByteArray bytes;
    for (QByteArray chunk = device.read(chunkSize); !chunk.isEmpty(); chunk = device.read(chunkSize)) {
        bytes += chunk;
        if (inMebibytes(Bytes(bytes.size())) > largestFile.real()) {
            return failure(Text::tr("%1 is larger than %2, the most that Batchwright opens.").arg(name, largestFile));
        }
    }
    return bytes;
}

Result<void> openFile(QFile& file, const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return failure(Text::tr("There is no file named %1.").arg(path));
    }
    if (info.isDir()) {
        return failure(Text::tr("%1 is a folder, not a file.").arg(path));
    }
    // Opening a named pipe waits for a writer, perhaps for ever. The shell's own pipes, as in <(sacct), have one.
    if (!info.isFile() && !path.startsWith(u"/dev/") && !path.startsWith(u"/proc/")) {
        return failure(Text::tr("%1 is not an ordinary file.").arg(path));
    }
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    }
    return {};
}

Result<void> openStandardInput(QFile& file)
{
    static bool wasOpened = false;
    if (std::exchange(wasOpened, true) || !file.open(stdin, QIODevice::ReadOnly)) {
        return failure(Text::tr("Standard input can be read only once."));
    }
    return {};
}

Result<QByteArray> readFile(const QString& path)
{
    QFile file;
    return openFile(file, path).and_then([&] { return readAll(file, path); });
}

QByteArray startOfFile(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(qint64{64} * 1024) : QByteArray();
}

Result<void> saveFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Unbuffered, because commit() does not notice when its own flush fails, and would put a stump in the file's place.
    const qint64 written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ? file.write(bytes) : -1;
    if (written >= 0 && written < bytes.size()) {
        return failure(Text::tr("Cannot save %1: the disk or your quota is full.").arg(path));
    }
    if (written < 0 || !file.flush() || !file.commit()) {
        return failure(Text::tr("Cannot save %1: %2").arg(path, file.errorString()));
    }
    return {};
}

QString decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

QString madePlain(QString text)
{
    static const QRegularExpression colours("\x1B\\[[0-9;?]*[A-Za-z]");
    if (text.contains(u'\x1B')) {
        text.remove(colours);
    }
    return std::move(
        text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::Nbsp, u' ').replace(QChar(0x202F), u' '));
}

} // namespace bw
