// Turning a pasted or dropped list of down and slow ports into failures.

#include "core/analysis/report/table.h"
#include "core/io/failures/down_list.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFileInfo>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace closeup {
namespace {

class DownListDialog : public QDialog {
public:
    DownListDialog(Shell& shell, const TextFile& file) : QDialog(&shell.widget()), workspace_(shell.workspace()) {
        setWindowTitle(Text::tr("Down or slow ports"));
        setAttribute(Qt::WA_DeleteOnClose);
        text_->setObjectName("downList");
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        lines_->setObjectName("downLines");
        lines_->setEmptyText(Text::tr("Each line of the list is shown here, with what it was taken for."));
        // The rows change with each key that is typed, so their first widths are no guide.
        QHeaderView* header = lines_->view().horizontalHeader();
        connect(header, &QHeaderView::sectionCountChanged, this, [header] {
            constexpr int firstLongColumn = 2;
            for (int column = firstLongColumn; column < header->count(); ++column)
                header->setSectionResizeMode(column, QHeaderView::Stretch);
        });
        lines_->setTable(downLinesTable({}));
        verdict_->setObjectName("downVerdict");
        QBoxLayout* column = makeColumn(this, 12);
        column->addWidget(makeParagraph(
            Text::tr("Paste lines such as \"leaf1 swp3\" or \"leaf1:swp3 HDR\", a table of ports, syslog lines, "
                     "alerts, or the output of iblinkinfo, ibqueryerrors, show interfaces status or sinfo."),
            "muted"));
        column->addWidget(text_, 2);
        column->addWidget(lines_, 3);
        column->addWidget(verdict_);
        column->addLayout(makeRow({makeButton(Text::tr("Open a file…"), [this] { chooseFile(); }), nullptr,
                                   makeButton(Text::tr("Cancel"), [this] { reject(); }), apply_}));
        resize(900, 640);
        connect(text_, &QPlainTextEdit::textChanged, this, [this] { read(); });
        connect(&reading_, &BackgroundJob::failed, this, [this](const QString& message) { say(message, "alarm"); });
        connect(&workspace_.document(), &Document::fabricChanged, this, [this] { read(); });
        apply_->setEnabled(false);
        showFile(file);
    }

private:
    void chooseFile() {
        if (const std::optional<TextFile> file =
                readChosenFile(*this, QFileDialog::getOpenFileName(this, windowTitle())))
            showFile(*file);
    }

    void showFile(const TextFile& file) {
        source_ = file;
        source_.name = file.name.isEmpty() ? Text::tr("list") : QFileInfo(file.name).fileName();
        text_->setPlainText(file.text);
    }

    void say(const QString& text, const char* role) {
        setRole(*verdict_, role);
        verdict_->setText(text);
    }

    void read() {
        apply_->setEnabled(false);
        reading_.cancel();
        TextFile file = source_;
        file.text = text_->toPlainText() + '\n';
        if (file.text.trimmed().isEmpty()) {
            verdict_->clear();
            lines_->setTable(downLinesTable({}));
            return;
        }
        reading_.start(
            [fabric = workspace_.document().scenario().fabric, file](const std::stop_token&) {
                DownList list = previewDownList(*fabric, file);
                return std::pair(downLinesTable(list), std::move(list));
            },
            [this](const std::pair<Table, DownList>& preview) { showPreview(preview.first, preview.second); });
    }

    void showPreview(const Table& lines, const DownList& list) {
        // The table has every line, so the notes need not crowd it out.
        constexpr qsizetype maxNotes = 4;
        list_.failures = list.failures;
        lines_->setTable(lines);
        apply_->setEnabled(!list.failures.empty());
        const QStringList notes = list.notes();
        verdict_->setToolTip(plainToolTip(notes.join(u'\n')));
        if (list.refusal) {
            say(list.refusal->message(), "alarm");
            return;
        }
        QStringList said{describeDownList(list) + QStringLiteral(" · ") + describeDownLines(list)};
        said << notes.mid(0, maxNotes);
        if (notes.size() > maxNotes)
            said << Text::tr("Point here for all %1 notes.").arg(notes.size());
        say(said.join(u'\n'), notes.isEmpty() ? "" : "warning");
    }

    void apply() {
        workspace_.document().edit(
            Text::tr("Apply a list: %1").arg(describeDownList(list_)), [this](Scenario& scenario) {
                scenario.failures = withDownList(*scenario.fabric, std::move(scenario.failures), list_);
            });
        accept();
    }

    Workspace& workspace_;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    TableView* lines_ = new TableView("lines");
    QLabel* verdict_ = makeParagraph();
    QPushButton* apply_ = makeButton(Text::tr("Apply"), [this] { apply(); }, "primary");
    /// Where the text came from: its name may be that of the device, and its account is shown.
    TextFile source_;
    DownList list_;
    BackgroundJob reading_{this};
};

} // namespace

void installDownLists(Shell& shell) {
    const auto open = [&shell](const TextFile& file) { (new DownListDialog(shell, file))->open(); };
    shell.offers().openDownList = [open](const QString& text) { open({{}, text}); };
    addAction(shell.menu(Menu::Fabric), "downList", Text::tr("Down or s&low ports…"), {}, [open] { open({}); });
    shell.menu(Menu::Fabric).addSeparator();
    shell.files().addOpener([open, &shell](const TextFile& file) {
        const bool isList = isDownListFor(shell.workspace().fabric(), file);
        if (isList)
            open(file);
        return isList;
    });
}

} // namespace closeup
