// The welcome page. It stands in the side panel's place, so that the map is in view and alive from the first moment,
// and gives way as soon as there is something to inspect.

#include "core/base/text.h"
#include "core/io/scenario/source.h"
#include "ui/document/workspace.h"
#include "ui/home/home_parts.h"
#include "ui/home/recent_files.h"
#include "ui/home/welcome_cards.h"
#include "ui/widgets/basics.h"
#include "ui/window/files.h"
#include "ui/window/panes.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace closeup {
namespace {

constexpr auto welcomeSetting = "showsWelcome";
constexpr qsizetype mostRecentOnWelcome = 4;

class WelcomePage : public QWidget {
public:
    WelcomePage(Shell& shell, Panes& panes, RecentFiles& recent, QSettings& settings) : shell_(shell), recent_(recent) {
        setObjectName("welcomePage");
        QBoxLayout* whole = makeColumn(this);
        whole->setSpacing(0);
        auto* scroller = new QScrollArea;
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setWidget(makeContent());
        whole->addWidget(scroller, 1);
        whole->addWidget(makeFooter(panes, settings));
        connect(&recent, &RecentFiles::changed, this, &WelcomePage::showRecent);
        showRecent();
    }

private:
    void onClick(QAbstractButton& button, const std::function<void()>& action) {
        connect(&button, &QAbstractButton::clicked, this, [this, action] { runOrExplain(window(), action); });
    }

    void trigger(const char* actionName) const { shell_.widget().findChild<QAction*>(actionName)->trigger(); }

    QWidget* makeContent() {
        auto* content = new QWidget;
        QBoxLayout* column = makeColumn(content);
        column->setContentsMargins(14, 10, 14, 10);
        column->setSpacing(8);
        column->addWidget(makeLabel(Text::tr("Welcome to Closeup"), "banner"));
        column->addWidget(
            makeParagraph(Text::tr("The map is live. Click a switch and press F to see who is hurt."), "muted"));
        column->addSpacing(4);
        if (auto* tour = shell_.widget().findChild<QAction*>("present.tour")) {
            auto* card = new TourCard(shell_.workspace(), Text::tr("Take the MegaScale tour"),
                                      Text::tr("From one server to 12,288 GPUs"));
            onClick(*card, [tour] { tour->trigger(); });
            column->addWidget(card);
        }
        column->addLayout(makeStarts());
        column->addWidget(makeParagraph(
            Text::tr("Or drop a file here: a cabling list, an ibnetdiscover dump, DOT, GraphML, a scenario…"), "hint"));
        recentPart_ = new QWidget;
        makeColumn(recentPart_)->setSpacing(0);
        column->addWidget(recentPart_);
        column->addLayout(makeExamples());
        column->addStretch();
        return content;
    }

    QLayout* makeStarts() {
        QPushButton* open = makeButton(Text::tr("Open your own fabric…"), [this] { trigger("open"); }, "primary");
        QPushButton* design = makeButton(Text::tr("Design one…"), [this] { trigger("designFabric"); });
        open->setMinimumHeight(34);
        design->setMinimumHeight(34);
        QBoxLayout* row = makeRow({open, design});
        row->setStretchFactor(open, 1);
        return row;
    }

    QLayout* makeExamples() {
        QBoxLayout* column = makeColumn();
        column->setSpacing(0);
        column->addWidget(makeLabel(Text::tr("Examples"), "section"));
        for (const Example& example : bundledExamples()) {
            if (example.name == tourExample)
                continue;
            auto* card = new EntryCard(shell_.workspace(), example.title, example.explanation, column->count() - 1);
            onClick(*card, [this, name = example.name] { shell_.files().openSource(name); });
            column->addWidget(card);
        }
        return column;
    }

    QWidget* makeFooter(Panes& panes, QSettings& settings) {
        auto* atStart = new QCheckBox(Text::tr("Show this page at start"));
        atStart->setToolTip(Text::tr("Help › Welcome page brings it back."));
        atStart->setChecked(settings.value(welcomeSetting, true).toBool());
        connect(atStart, &QCheckBox::toggled, this,
                [&settings](bool shows) { settings.setValue(welcomeSetting, shows); });
        auto* footer = new QFrame;
        footer->setProperty("role", "footer");
        footer->setLayout(
            makeRow({atStart, nullptr, makeButton(Text::tr("Close"), [&panes] { panes.uncoverSide(); })}));
        footer->layout()->setContentsMargins(14, 7, 14, 3);
        return footer;
    }

    void showRecent() {
        QLayout& list = *recentPart_->layout();
        clearLayout(list);
        list.addWidget(makeLabel(Text::tr("Recent files"), "section"));
        const QStringList paths = recent_.paths().mid(0, mostRecentOnWelcome);
        for (const QString& path : paths) {
            auto* card = new EntryCard(shell_.workspace(), QFileInfo(path).fileName(), folderForPeople(path));
            onClick(*card, [this, path] { recent_.open(path); });
            list.addWidget(card);
        }
        recentPart_->setVisible(!paths.isEmpty());
    }

    Shell& shell_;
    RecentFiles& recent_;
    QWidget* recentPart_ = nullptr;
};

} // namespace

void installWelcome(Shell& shell, Panes& panes, RecentFiles& recent, QSettings& settings, Launch launch) {
    const auto show = [&] {
        auto* page = panes.findChild<QWidget*>("welcomePage");
        panes.coverSide(page != nullptr ? page : new WelcomePage(shell, panes, recent, settings));
    };
    QMenu& help = shell.menu(Menu::Help);
    help.insertAction(help.actions().value(0),
                      addAction(help, "welcome", Text::tr("&Welcome page"), Qt::ALT | Qt::Key_Home, show));
    Workspace& workspace = shell.workspace();
    QObject::connect(&workspace, &Workspace::selectionChanged, &panes, [&] {
        if (!workspace.selection().empty())
            panes.uncoverSide();
    });
    QObject::connect(&workspace.document(), &Document::scenarioChanged, &panes, &Panes::uncoverSide);
    if (launch == Launch::Bare && settings.value(welcomeSetting, true).toBool())
        show();
}

} // namespace closeup
