#include "ui/kit/widgets/basics.h"

#include "core/model/base/text.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/file_questions.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyle>
#include <QTimer>

#include <future>

namespace closeup {
namespace {

void collectCommands(const QWidget& menu, const QString& path, std::vector<std::pair<QString, QAction*>>& commands) {
    // In Chinese an access key follows its item, as in "文件(&F)".
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    for (QAction* action : menu.actions()) {
        const QString text = path + action->text().replace(mnemonic, "\\1");
        if (action->menu() != nullptr)
            collectCommands(*action->menu(), text + menuPathSeparator, commands);
        else if (!action->isSeparator() && action->isVisible())
            commands.emplace_back(text, action);
    }
}

} // namespace

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setIndent(0);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role").toString() == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QPushButton* makeButton(const QString& text, const std::function<void()>& action, const char* role) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button,
                     [button, action] { runOrExplain(button->window(), action); });
    return button;
}

QAction* addAction(QMenu& menu, const char* key, const QString& text, const QKeySequence& shortcut,
                   const std::function<void()>& action) {
    QAction* added = menu.addAction(text);
    setKey(*added, key);
    added->setShortcut(shortcut);
    QObject::connect(added, &QAction::triggered, added, [&menu, action] {
        // A message belongs to the menu's window, which need not be the active one.
        QWidget* owner = menu.parentWidget();
        while (owner != nullptr && owner->parentWidget() != nullptr)
            owner = owner->parentWidget();
        runOrExplain(owner, action);
    });
    return added;
}

void setKey(QAction& action, const char* key) {
    action.setObjectName(key);
    action.setData(QString(key));
}

QString keyOf(const QAction& action) {
    return action.data().toString();
}

std::vector<std::pair<QString, QAction*>> commandsOf(const QWidget& window) {
    std::vector<std::pair<QString, QAction*>> commands;
    if (const auto* frame = qobject_cast<const QMainWindow*>(&window))
        collectCommands(*frame->menuBar(), {}, commands);
    return commands;
}

QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QBoxLayout* makeColumn(QWidget* owner, int margin) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(7);
    return column;
}

void addWidgets(QLayout& layout, std::initializer_list<QWidget*> widgets) {
    for (QWidget* widget : widgets)
        layout.addWidget(widget);
}

QScrollArea* makeScroller(QWidget* content, const QString& name) {
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(name);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (item->layout() != nullptr)
            clearLayout(*item->layout());
        if (item->widget() != nullptr) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    }
}

void setUpDelay(QTimer& timer, int milliseconds, const std::function<void()>& action) {
    timer.setSingleShot(true);
    timer.setInterval(milliseconds);
    timer.callOnTimeout(&timer, action);
}

QString plainToolTip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 80;
    const char* wrapping = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : QString("<p style='white-space:%1'>%2</p>").arg(wrapping, text.toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

void showProblem(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Closeup", message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool runOrExplain(QWidget* parent, const std::function<void()>& action) {
    const std::optional<QString> failure = failureOf(action);
    if (failure)
        showProblem(parent, *failure);
    return !failure;
}

void explainFailures(const BackgroundJob& job, QWidget& parent) {
    QObject::connect(&job, &BackgroundJob::failed, &parent,
                     [&parent](const QString& message) { showProblem(&parent, message); });
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeEnding = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).section(')', 0, 0).section(' ', 0, 0));
    };
    takeEnding(filters.value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeEnding);
    dialog.selectFile(suggestion);
    const QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    const bool savesScenarioOverOne = filters.value(0).contains("*.closeup") && path.endsWith(".closeup");
    return path.isEmpty() || savesScenarioOverOne || mayOverwriteInputs(parent, {path}) ? path : QString();
}

void runBehindNotice(QWidget& window, const QString& notice, const std::function<void()>& work) {
    using namespace std::chrono_literals;
    std::future<void> done = std::async(std::launch::async, work);
    const auto endsWithin = [&](std::chrono::milliseconds wait) {
        return done.wait_for(wait) == std::future_status::ready;
    };
    if (!endsWithin(150ms)) {
        QProgressDialog dialog(notice, QString(), 0, 0, &window);
        dialog.setWindowTitle("Closeup");
        QTimer watch;
        watch.callOnTimeout(&dialog, [&] {
            if (endsWithin(0ms))
                dialog.accept();
        });
        watch.start(20ms);
        // Escape closes the notice, but cannot end the work.
        while (!endsWithin(0ms))
            dialog.exec();
    }
    done.get();
}

} // namespace closeup
