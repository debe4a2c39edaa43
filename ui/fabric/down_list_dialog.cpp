// Turning a pasted or dropped list of down and slow ports into failures.

#include "core/base/text.h"
#include "core/io/failures/down_list.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/fabric/fabric_tools.h"
#include "ui/widgets/basics.h"
#include "ui/window/files.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace closeup {
namespace {

class DownListDialog : public QDialog {
public:
    DownListDialog(Shell& shell, const QString& text) : QDialog(&shell.widget()), workspace_(shell.workspace()) {
        setWindowTitle(Text::tr("Down or slow ports"));
        setAttribute(Qt::WA_DeleteOnClose);
        text_->setObjectName("downList");
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        verdict_->setObjectName("downVerdict");
        QBoxLayout* column = makeColumn(this, 12);
        column->addWidget(
            makeParagraph(Text::tr("Paste lines such as \"leaf1 swp3\" or \"leaf1:swp3 200G\", a table with the "
                                   "columns device, port, state and speed, or the output of sinfo."),
                          "muted"));
        column->addWidget(text_, 1);
        column->addWidget(verdict_);
        column->addLayout(makeRow({makeButton(Text::tr("Open a file…"), [this] { chooseFile(); }), nullptr,
                                   makeButton(Text::tr("Cancel"), [this] { reject(); }), apply_}));
        resize(640, 440);
        connect(text_, &QPlainTextEdit::textChanged, this, [this] { read(); });
        connect(&reading_, &BackgroundJob::failed, this, [this](const QString& message) { say(message, "alarm"); });
        connect(&workspace_.document(), &Document::fabricChanged, this, [this] { read(); });
        apply_->setEnabled(false);
        text_->setPlainText(text);
    }

private:
    void chooseFile() {
        if (const QString path = QFileDialog::getOpenFileName(this, windowTitle()); !path.isEmpty())
            text_->setPlainText(readTextFile(path).text);
    }

    void say(const QString& text, const char* role) {
        setRole(*verdict_, role);
        verdict_->setText(text);
    }

    void read() {
        apply_->setEnabled(false);
        reading_.cancel();
        const TextFile file{Text::tr("list"), text_->toPlainText() + '\n'};
        if (file.text.trimmed().isEmpty()) {
            verdict_->clear();
            return;
        }
        reading_.start([fabric = workspace_.document().scenario().fabric,
                        file](const std::stop_token&) { return readDownList(*fabric, file); },
                       [this](const DownList& list) {
                           list_ = list;
                           say((QStringList{describeDownList(list)} + list.warnings).join(u'\n'),
                               list.warnings.isEmpty() ? "" : "warning");
                           apply_->setEnabled(!list.failures.empty());
                       });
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
    QLabel* verdict_ = makeParagraph();
    QPushButton* apply_ = makeButton(Text::tr("Apply"), [this] { apply(); }, "primary");
    DownList list_;
    BackgroundJob reading_{this};
};

} // namespace

void openDownList(Shell& shell, const QString& text) {
    (new DownListDialog(shell, text))->open();
}

void installDownLists(Shell& shell) {
    addAction(shell.menu(Menu::Fabric), "downList", Text::tr("Down or s&low ports…"), {},
              [&shell] { openDownList(shell, {}); });
    shell.files().addOpener([&shell](const TextFile& file) {
        const bool isList = looksLikeDownList(file) && !looksLikeFabric(file);
        if (isList)
            openDownList(shell, file.text);
        return isList;
    });
}

} // namespace closeup
