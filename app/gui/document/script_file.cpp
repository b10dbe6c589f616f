// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/document/script_file.h"

#include "base/files.h"
#include "gui/common/settings.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

namespace bw::gui {

Text whyNotEditable(const QByteArray& bytes, const QString& name)
{
    // Slurm's own default limit on the size of a script.
    constexpr Memory largestScript{4};
    if (bytes.contains('\0')) {
        return Text::tr(
                   "%1 is not plain text: it is binary, or was saved as UTF-16. A job script must be plain UTF-8 text.")
            .arg(name);
    }
    if (inMebibytes(Bytes(bytes.size())) > largestScript.real()) {
        return Text::tr("%1 holds no seff report, and at over %2 it is too large for a job script.")
            .arg(name, largestScript);
    }
    return {};
}

ScriptFile::ScriptFile(ScriptDocument& document, QWidget* window)
    : m_document(document)
    , m_window(window)
{
}

QString ScriptFile::displayName() const
{
    return m_path.isEmpty() ? QString("job.sh") : QFileInfo(m_path).fileName();
}

void ScriptFile::adopt(const QByteArray& bytes, const ProfilePointer& profile, const QString& path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_document.load(bytes, profile);
    if (path.isEmpty() && !bytes.isEmpty()) {
        m_document.undoStack().resetClean();
    }
    emit pathChanged();
}

bool ScriptFile::save()
{
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool ScriptFile::saveAs()
{
    const QString path = QFileDialog::getSaveFileName(m_window, Text::tr("Save the script").toString(),
                                                      m_path.isEmpty() ? displayName() : m_path);
    return !path.isEmpty() && saveTo(path);
}

bool ScriptFile::saveTo(const QString& path)
{
    QGuiApplication::inputMethod()->commit();
    if (const auto result = saveFile(path, m_document.bytes()); !result) {
        emit failed(result.error());
        return false;
    }
    m_path = path;
    m_document.undoStack().setClean();
    Settings().addRecentFile(path);
    emit pathChanged();
    emit saved();
    return true;
}

bool ScriptFile::mayDiscard()
{
    if (!m_document.isModified() || (m_path.isEmpty() && m_document.isEmpty())) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, Text::tr("Unsaved changes").toString(),
                         Text::tr("Save the changes to %1?").arg(displayName()).toString(),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace bw::gui
