#include "ui/kit/widgets/file_questions.h"

#include "core/io/text/input_files.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"

#include <QInputDialog>
#include <QMessageBox>

namespace closeup {

std::optional<TextFile> withChosenSheet(QWidget& parent, const TextFile& file) {
    if (file.sheets.size() < 2)
        return file;
    bool accepted = false;
    const QString sheet =
        QInputDialog::getItem(&parent, "Closeup", Text::tr("This workbook has several sheets. The one to read:"),
                              file.sheets, static_cast<int>(file.sheets.indexOf(file.sheet)), false, &accepted);
    std::optional<TextFile> chosen;
    if (accepted && sheet == file.sheet)
        chosen = file;
    else if (accepted)
        runOrExplain(&parent, [&] {
            runBehindNotice(parent, Text::tr("Reading…"), [&] { chosen = readTextFile(file.name, {}, sheet); });
        });
    return chosen;
}

std::optional<TextFile> readChosenFile(QWidget& parent, const QString& path) {
    return path.isEmpty() ? std::nullopt : withChosenSheet(parent, readTextFile(path));
}

void showAccount(QWidget& parent, const FileAccount& account) {
    if (const QStringList notes = account.notes(); !notes.isEmpty())
        showProblem(&parent, notes.join(u'\n'));
}

bool mayOverwriteInputs(QWidget* parent, const QStringList& paths) {
    QStringList inputs = paths;
    inputs.removeIf([](const QString& path) { return !isInputFile(path); });
    if (inputs.isEmpty())
        return true;
    QMessageBox box(
        QMessageBox::Warning, "Closeup",
        Text::tr("This is an input, which Closeup has read:\n%1\n\nOverwrite it? What it holds now will be lost.")
            .arg(inputs.join(u'\n')),
        QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    if (box.exec() != QMessageBox::Yes)
        return false;
    for (const QString& path : inputs)
        permitOverwrite(path);
    return true;
}

} // namespace closeup
