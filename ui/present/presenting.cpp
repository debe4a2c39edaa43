// The Present menu, and the page of saved views and notes.

#include "core/base/text.h"
#include "core/io/scenario/source.h"
#include "ui/document/workspace.h"
#include "ui/export/exporting.h"
#include "ui/export/picture_dialog.h"
#include "ui/map/map_view.h"
#include "ui/present/deck.h"
#include "ui/present/presenter.h"
#include "ui/present/stage.h"
#include "ui/present/view_edits.h"
#include "ui/present/views_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/files.h"
#include "ui/window/shell.h"

#include <QMenu>

namespace closeup {
namespace {

void startPresenting(Shell& shell, Presenter& presenter, std::size_t viewIndex) {
    for (Stage* stage : shell.widget().findChildren<Stage*>())
        stage->close();
    if (viewIndex < presenter.presentation().views.size())
        (new Stage(presenter, shell))->start(viewIndex);
}

void takeBundledTour(Shell& shell, Presenter& presenter) {
    if (!shell.files().mayDiscardChanges())
        return;
    shell.workspace().document().open(openSource(tourExample).scenario);
    startPresenting(shell, presenter, 0);
}

void exportDeck(Shell& shell) {
    const QString title = Text::tr("Export the views as slides");
    const auto choice = askPictureChoice(&shell.widget(), title, {.isLight = !shell.workspace().theme().isDark});
    if (!choice)
        return;
    const QString path = askSavePath(&shell.widget(), title, "slides.pdf",
                                     {Text::tr("One PDF deck (*.pdf)"), Text::tr("Numbered PNG pictures (*.png)"),
                                      Text::tr("Numbered SVG drawings (*.svg)")});
    if (path.isEmpty())
        return;
    checkPicturePath(path);
    const Document& document = shell.workspace().document();
    const DeckOptions options{
        choice->pixels, *choice->isLight ? &Theme::light() : &Theme::dark(), {document.result(), document.healthy()}};
    writeInBackground(shell, path, [path, options, scenario = document.scenario()](const std::stop_token& stop) {
        DeckOptions stoppable = options;
        stoppable.stop = stop;
        writeFiles(deckFiles(path, deckPictures(scenario, stoppable)));
    });
}

} // namespace

void installPresenting(Shell& shell) {
    Workspace& workspace = shell.workspace();
    MapView& map = shell.map();
    Presenter& presenter = *new Presenter(workspace, &shell.widget());
    auto* page = new ViewsPage(presenter, map);
    shell.addSidePage(Text::tr("Views"), page);

    QMenu& menu = shell.menu(Menu::Present);
    QList<QAction*> needViews{
        addAction(menu, "present.start", Text::tr("&Present from the first view"), Qt::Key_F5,
                  [&] { startPresenting(shell, presenter, 0); }),
        addAction(menu, "present.resume", Text::tr("Present from the &current view"), Qt::SHIFT | Qt::Key_F5,
                  [&] { startPresenting(shell, presenter, presenter.currentIndex().value_or(0)); }),
        addAction(menu, "present.next", Text::tr("Ne&xt view"), Qt::Key_BracketRight, [&] { presenter.step(1, map); }),
        addAction(menu, "present.previous", Text::tr("P&revious view"), Qt::Key_BracketLeft,
                  [&] { presenter.step(-1, map); })};
    menu.addSeparator();
    QAction* save = addAction(menu, "present.save", Text::tr("&Save this view…"), Qt::CTRL | Qt::Key_D, [&, page] {
        shell.showPage(page);
        saveNewView(presenter, map);
    });
    QAction* pin = addAction(menu, "present.note", Text::tr("Pin a &note to the selection…"), Qt::Key_N,
                             [&] { pinNewNote(presenter, &shell.widget()); });
    QAction* showNotes = addAction(menu, "present.showNotes", Text::tr("Sho&w notes on the map"), {}, [] {});
    showNotes->setCheckable(true);
    showNotes->setChecked(true);
    QObject::connect(showNotes, &QAction::toggled, &presenter, &Presenter::setNotesShown);
    menu.addSeparator();
    addAction(menu, "present.makeTour", Text::tr("&Make a tour of this fabric"), {}, [&, page] {
        shell.showPage(page);
        addTour(presenter, map);
    });
    addAction(menu, "present.tour", Text::tr("Take the MegaScale &tour"), {},
              [&] { takeBundledTour(shell, presenter); });
    menu.addSeparator();
    needViews << addAction(menu, "present.deck", Text::tr("&Export the views as slides…"), {},
                           [&] { exportDeck(shell); });

    const auto enable = [needViews, pin, &presenter, &workspace] {
        for (QAction* action : needViews)
            action->setEnabled(!presenter.presentation().views.empty());
        pin->setEnabled(!workspace.selection().empty());
    };
    QObject::connect(&workspace.document(), &Document::scenarioChanged, &presenter, enable);
    QObject::connect(&workspace, &Workspace::selectionChanged, &presenter, enable);
    shell.addContextItems([=](QMenu& popup) { popup.addAction(pin->isEnabled() ? pin : save); });
}

} // namespace closeup
