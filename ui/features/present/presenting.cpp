// The Present menu, and the page of saved views and notes, with their undoable edits.

#include "core/analysis/shape/lens_contents.h"
#include "core/analysis/tours/captions.h"
#include "core/analysis/tours/tour.h"
#include "core/analysis/tours/views.h"
#include "core/io/scenario/source.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/fabric/element.h"
#include "ui/features/present/deck.h"
#include "ui/features/present/presenter.h"
#include "ui/features/present/stage.h"
#include "ui/kit/picture/picture_dialog.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/text_list.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/exports.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/shell.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QShortcut>

#include <memory>

namespace closeup {
namespace {

constexpr int maxListedViews = 14;
constexpr int maxListedNotes = 8;

/// The words of a view or of a note, and one choice that goes with them.
struct Words {
    /// Missing for a note.
    std::optional<QString> title{};
    QString text{};
    bool isChosen = false;
};

struct WordsQuestion {
    QString heading;
    /// What "here" means in a quoted figure.
    Elements here;
    /// Beside the check box; empty for none.
    QString choice{};
};

QPushButton* makeFigureButton(const Presenter& presenter, const Elements& here, QPlainTextEdit& text) {
    auto* button = new QPushButton(Text::tr("Quote a figure") + "    ");
    button->setToolTip(plainToolTip(Text::tr("A quoted figure follows the model, and so never goes out of date")));
    button->setAutoDefault(false);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &presenter, here, &text] {
        const ResultPair results = presenter.results();
        if (!menu->isEmpty() || !results.result)
            return;
        QMenu* now = menu->addMenu(Text::tr("As the scenario stands"));
        QMenu* healthy = menu->addMenu(Text::tr("With nothing failed"));
        QMenu* part = menu->addMenu(here.empty() ? Text::tr("Of the whole fabric") : Text::tr("Of the selection"));
        for (const Figure& figure : quotableFigures(results, here)) {
            QMenu* ofResult = figure.key.startsWith("healthy.") ? healthy : now;
            if (figure.value)
                addAction(*(figure.key.startsWith("here.") ? part : ofResult), qPrintable("quote." + figure.key),
                          plainMenuText(figure.title + '\t' + formatValue(figure)), {}, [&text, key = figure.key] {
                              text.insertPlainText('{' + key + '}');
                              text.setFocus();
                          });
        }
    });
    return button;
}

/// Offers the model's figures to quote, and shows how the text will read. Nothing if the user declines.
std::optional<Words> askWords(QWidget* parent, const Presenter& presenter, const WordsQuestion& question, Words words) {
    QDialog dialog(parent);
    dialog.setWindowTitle(question.heading);
    dialog.resize(520, 320);
    auto* title = new QLineEdit(words.title.value_or(QString()));
    title->setObjectName("wordsTitle");
    title->setAccessibleName(Text::tr("Title"));
    title->setPlaceholderText(title->accessibleName());
    title->selectAll();
    auto* text = new QPlainTextEdit(words.text);
    text->setObjectName("wordsText");
    text->setAccessibleName(words.title ? Text::tr("Caption") : Text::tr("Note"));
    text->setPlaceholderText(words.title ? Text::tr("Caption: what should the room see here?")
                                         : text->accessibleName());
    text->setTabChangesFocus(true);
    text->moveCursor(QTextCursor::End);
    QLabel* preview = makeParagraph({}, "muted");
    auto* choice = new QCheckBox(plainMenuText(question.choice));
    choice->setChecked(words.isChosen);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    QBoxLayout* column = makeColumn(&dialog, 14);
    addWidgets(*column, {title, text, preview, choice});
    column->addLayout(makeRow({makeFigureButton(presenter, question.here, *text), nullptr, buttons}));
    title->setVisible(words.title.has_value());
    choice->setVisible(!question.choice.isEmpty());

    const auto follow = [&] {
        const QString filled = fillFigures(text->toPlainText(), presenter.results(), question.here);
        preview->setText(Text::tr("It reads: %1").arg(filled));
        preview->setVisible(filled != text->toPlainText());
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!(words.title ? title->text() : text->toPlainText()).trimmed().isEmpty());
    };
    follow();
    QObject::connect(text, &QPlainTextEdit::textChanged, &dialog, follow);
    QObject::connect(title, &QLineEdit::textChanged, &dialog, follow);
    QObject::connect(&presenter.workspace().document(), &Document::resultChanged, &dialog, follow);
    // The words are for elements of this fabric.
    QObject::connect(&presenter.workspace().document(), &Document::opened, &dialog, &QDialog::reject);
    QObject::connect(&presenter.workspace().document(), &Document::fabricChanged, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    new QShortcut(Qt::CTRL | Qt::Key_Return, &dialog, [&] { buttons->button(QDialogButtonBox::Ok)->click(); });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (words.title)
        words.title = title->text().trimmed();
    return Words{words.title, text->toPlainText().trimmed(), choice->isChecked()};
}

std::optional<SavedView> askViewWords(const Presenter& presenter, const QString& heading, SavedView view,
                                      QWidget* parent) {
    const std::optional<Words> words = askWords(
        parent, presenter, {heading, subjectOf(view), Text::tr("Keep the traffic, jobs and settings in this view too")},
        {shownText(view.title), shownText(view.caption), view.conditions.has_value()});
    if (!words)
        return std::nullopt;
    view.title = *words->title;
    view.caption = words->text;
    if (words->isChosen != view.conditions.has_value())
        view.conditions =
            words->isChosen ? std::optional(conditionsOf(presenter.workspace().document().scenario())) : std::nullopt;
    return view;
}

void replaceCurrentView(Presenter& presenter, const QString& description, const SavedView& view) {
    if (const std::optional<std::size_t> index = presenter.currentIndex())
        presenter.edit(description, [&](Presentation& presentation) { presentation.views[*index] = view; });
}

/// The list that holds a note, and its place in it. Notes are counted through those of the scenario, and on through
/// the call-outs of the current view.
std::pair<Notes*, std::size_t> placeOfNote(Presentation& presentation, std::optional<std::size_t> view,
                                           std::size_t index) {
    if (index < presentation.notes.size() || !view)
        return {&presentation.notes, index};
    return {&presentation.views[*view].notes, index - presentation.notes.size()};
}

/// `index` is missing for a new note.
void askAndPin(Presenter& presenter, const Note& note, std::optional<std::size_t> index, QWidget* parent) {
    const SavedView* view = presenter.currentView();
    const bool wasCallOut = index && *index >= presenter.presentation().notes.size();
    const bool offersCallOut =
        view != nullptr && (wasCallOut || isAsInView(presenter.workspace().document().scenario(), *view));
    const std::optional<Words> words =
        askWords(parent, presenter,
                 {Text::tr("Note on %1").arg(titleOf(presenter.workspace().fabric(), {note.element})),
                  {note.element},
                  offersCallOut ? Text::tr("Show it only in the view \"%1\"").arg(shownText(view->title)) : QString()},
                 {.text = shownText(note.text), .isChosen = wasCallOut});
    if (!words)
        return;
    presenter.edit(index ? Text::tr("Edit a note") : Text::tr("Pin a note"), [&](Presentation& presentation) {
        const std::optional<std::size_t> current = presenter.currentIndex();
        Notes& target = words->isChosen && current ? presentation.views[*current].notes : presentation.notes;
        if (index) {
            const auto [notes, place] = placeOfNote(presentation, current, *index);
            if (notes == &target) {
                notes->at(place).text = words->text;
                return;
            }
            notes->erase(notes->begin() + static_cast<std::ptrdiff_t>(place));
        }
        target.push_back({note.element, words->text});
    });
}

/// Saves what the map shows, after the current view.
void saveNewView(Presenter& presenter, MapView& map) {
    const Workspace& workspace = presenter.workspace();
    const Elements trail = viewTrail(map.projection());
    const QString place = workspace.showsSchematic() ? Text::tr("Schematic")
                          : workspace.lens()         ? lensTitle(workspace.fabric(), workspace.lens())
                          : trail.empty()            ? workspace.fabric().traits().name
                                                     : titleOf(workspace.fabric(), {trail.back()});
    const SavedView suggested = presenter.captured({.title = workspace.shownOverlay().title + ": " + place}, map);
    const std::optional<SavedView> view = askViewWords(presenter, Text::tr("Save this view"), suggested, map.window());
    if (!view)
        return;
    const std::size_t index =
        presenter.currentIndex() ? *presenter.currentIndex() + 1 : presenter.presentation().views.size();
    presenter.edit(Text::tr("Save a view"), [&](Presentation& presentation) {
        presentation.views.insert(presentation.views.begin() + static_cast<std::ptrdiff_t>(index), *view);
    });
    presenter.setCurrent(index);
    if (view->overlay != workspace.shownOverlay().key)
        presenter.workspace().announce(Text::tr("A study's overlay is not saved, so the view shows the usual one."));
}

void rewordView(Presenter& presenter, QWidget* parent) {
    if (presenter.currentView() == nullptr)
        return;
    if (const auto view = askViewWords(presenter, Text::tr("Edit the view"), *presenter.currentView(), parent))
        replaceCurrentView(presenter, Text::tr("Edit a view"), *view);
}

void retakeView(Presenter& presenter, const MapView& map) {
    if (const SavedView* view = presenter.currentView())
        replaceCurrentView(presenter, Text::tr("Update a view"), presenter.captured(*view, map));
}

void moveView(Presenter& presenter, int steps) {
    const std::optional<std::size_t> from = presenter.currentIndex();
    const std::ptrdiff_t to = static_cast<std::ptrdiff_t>(from.value_or(0)) + steps;
    if (!from || to < 0 || to >= std::ssize(presenter.presentation().views))
        return;
    presenter.edit(Text::tr("Move a view"),
                   [&](Presentation& presentation) { std::swap(presentation.views[*from], presentation.views[to]); });
    presenter.setCurrent(to);
}

void removeView(Presenter& presenter) {
    const std::optional<std::size_t> index = presenter.currentIndex();
    if (!index)
        return;
    presenter.setCurrent(std::nullopt);
    presenter.workspace().document().edit(Text::tr("Remove a view"), [&](Scenario& scenario) {
        std::vector<SavedView>& views = scenario.presentation.views;
        views.erase(views.begin() + static_cast<std::ptrdiff_t>(*index));
        // No view may be left that would bring the scenario's own traffic back.
        scenario = withView(scenario, {.failures = scenario.failures});
    });
}

/// Adds makeTour's views after any others, and shows the first.
void addTour(Presenter& presenter, MapView& map) {
    const std::size_t first = presenter.presentation().views.size();
    const std::vector<SavedView> tour = makeTour(presenter.workspace().document().scenario());
    presenter.edit(Text::tr("Make a tour"), [&](Presentation& presentation) {
        presentation.views.insert(presentation.views.end(), tour.begin(), tour.end());
    });
    presenter.show(first, map);
}

/// Pins a note to the first of the selection.
void pinNewNote(Presenter& presenter, QWidget* parent) {
    if (const Elements& selection = presenter.workspace().selection(); !selection.empty())
        askAndPin(presenter, {selection.front(), {}}, std::nullopt, parent);
}

void rewordNote(Presenter& presenter, std::size_t index, QWidget* parent) {
    Presentation copy = presenter.presentation();
    if (const auto [notes, place] = placeOfNote(copy, presenter.currentIndex(), index); place < notes->size())
        askAndPin(presenter, (*notes)[place], index, parent);
}

void removeNote(Presenter& presenter, std::size_t index) {
    presenter.edit(Text::tr("Remove a note"), [&](Presentation& presentation) {
        if (const auto [notes, place] = placeOfNote(presentation, presenter.currentIndex(), index);
            place < notes->size())
            notes->erase(notes->begin() + static_cast<std::ptrdiff_t>(place));
    });
}

QPushButton* makeActionButton(const QString& text, QAction* action, const char* role = "") {
    return makeButton(text, [action] { action->trigger(); }, role);
}

QWidget* widgetOfRow(QBoxLayout* row) {
    auto* widget = new QWidget;
    widget->setLayout(row);
    return widget;
}

/// The saved views in their order, the current one's caption, and the notes.
class ViewsPage : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::ViewsPage)
public:
    /// The items of the Present menu that its buttons trigger.
    struct Actions {
        QAction* present;
        QAction* saveView;
        QAction* makeTour;
        QAction* exportDeck;
    };

    ViewsPage(Presenter& presenter, MapView& map, const Actions& actions)
        : Panel(presenter.workspace()), presenter_(presenter), map_(map),
          viewsHint_(
              makeParagraph(tr("A view keeps the camera, lens, overlay, failures and selection, with a caption. Save a "
                               "few, or make a tour of this fabric, and present them full screen."),
                            "muted")),
          views_(new TextList(tr("Saved views"), maxListedViews)), caption_(makeParagraph()),
          viewButtons_(makeViewButtons()), present_(makeActionButton(tr("Present"), actions.present, "primary")),
          deck_(makeActionButton(tr("Export as slides…"), actions.exportDeck)),
          notesHint_(makeParagraph(tr("None. Select anything on the map, and press N to pin a note to it."), "muted")),
          notes_(new TextList(tr("Notes", "pinned to the map"), maxListedNotes)), noteButtons_(makeNoteButtons()) {
        caption_->setObjectName("viewCaption");
        QBoxLayout* column = makeColumn(this);
        addWidgets(*column, {makeLabel(tr("Saved views"), "heading"), viewsHint_});
        column->addLayout(makeRow({present_, makeActionButton(tr("Save this view…"), actions.saveView), nullptr}));
        addWidgets(*column, {views_, viewButtons_, caption_});
        column->addLayout(makeRow({makeActionButton(tr("Make a tour"), actions.makeTour), deck_, nullptr}));
        column->addWidget(makeLabel(tr("Notes", "pinned to the map"), "heading"));
        addWidgets(*column, {notesHint_, notes_, noteButtons_});
        column->addStretch();

        const auto showView = [this](int row) {
            if (row >= 0 && row < std::ssize(presenter_.presentation().views))
                presenter_.show(row, map_);
        };
        const auto revealNote = [this](int row) {
            const Notes notes = notesToShow(presenter_.presentation(), presenter_.currentView(), {});
            if (row >= 0 && row < std::ssize(notes))
                workspace().reveal({notes[row].element});
            scheduleRefresh();
        };
        // A list makes its first row current as it gains the focus, which must not change the scenario; selecting is
        // meant.
        connect(views_, &QListWidget::itemSelectionChanged, this,
                [this, showView] { showView(views_->selectedItems().isEmpty() ? -1 : views_->currentRow()); });
        connect(views_, &QListWidget::clicked, this, [showView](const QModelIndex& index) { showView(index.row()); });
        connect(views_, &QListWidget::doubleClicked, this, [this] { rewordView(presenter_, window()); });
        connect(notes_, &QListWidget::itemSelectionChanged, this,
                [this, revealNote] { revealNote(notes_->currentRow()); });
        connect(notes_, &QListWidget::doubleClicked, this,
                [this] { rewordNote(presenter_, notes_->currentRow(), window()); });
        connect(&presenter, &Presenter::currentChanged, this, &Panel::scheduleRefresh);
    }

protected:
    void refresh() override {
        const QSignalBlocker quietViews(views_);
        const QSignalBlocker quietNotes(notes_);
        const Presentation& presentation = presenter_.presentation();
        const SavedView* current = presenter_.currentView();
        QStringList titles;
        for (const SavedView& view : presentation.views)
            titles << QString::number(titles.size() + 1) + ". " + shownText(view.title);
        views_->setTexts(titles);
        if (current != nullptr)
            views_->setCurrentRow(static_cast<int>(*presenter_.currentIndex()));
        else
            views_->clearSelection();
        viewsHint_->setVisible(titles.isEmpty());
        present_->setVisible(!titles.isEmpty());
        deck_->setVisible(!titles.isEmpty());
        viewButtons_->setVisible(current != nullptr);
        caption_->setVisible(current != nullptr);
        if (current != nullptr) {
            const bool isInView = isAsInView(workspace().document().scenario(), *current);
            caption_->setText(isInView
                                  ? captionOf(*current, presenter_.results())
                                  : tr("The scenario is no longer as in this view. Click the view to go back to it, "
                                       "or Update to keep the change."));
            setRole(*caption_, isInView ? "" : "warning");
        }

        QStringList notes;
        for (const Note& note : notesToShow(presentation, current, presenter_.results()))
            notes << titleOf(workspace().fabric(), {note.element}) + ": " + note.text;
        notes_->setTexts(notes);
        notesHint_->setVisible(notes.isEmpty());
        noteButtons_->setVisible(!notes_->selectedItems().isEmpty());
    }

private:
    QWidget* makeViewButtons() {
        QPushButton* retake = makeButton(tr("Update"), [this] { retakeView(presenter_, map_); });
        retake->setToolTip(plainToolTip(tr("Take the camera, overlay, failures and selection as they are now")));
        QPushButton* up = makeButton("↑", [this] { moveView(presenter_, -1); });
        QPushButton* down = makeButton("↓", [this] { moveView(presenter_, 1); });
        up->setAccessibleName(tr("Move the view up"));
        down->setAccessibleName(tr("Move the view down"));
        return widgetOfRow(makeRow({makeButton(tr("Edit…"), [this] { rewordView(presenter_, window()); }), retake, up,
                                    down, makeButton(tr("Remove"), [this] { removeView(presenter_); }), nullptr}));
    }

    QWidget* makeNoteButtons() {
        return widgetOfRow(makeRow(
            {makeButton(tr("Edit the note…"), [this] { rewordNote(presenter_, notes_->currentRow(), window()); }),
             makeButton(tr("Remove the note"), [this] { removeNote(presenter_, notes_->currentRow()); }), nullptr}));
    }

    Presenter& presenter_;
    MapView& map_;
    QLabel* viewsHint_;
    TextList* views_;
    QLabel* caption_;
    QWidget* viewButtons_;
    QPushButton* present_;
    QPushButton* deck_;
    QLabel* notesHint_;
    TextList* notes_;
    QWidget* noteButtons_;
};

void exportDeck(Shell& shell) {
    const QString title = Text::tr("Export as slides");
    const auto choice = askPictureChoice(&shell.widget(), title, {.isLight = !shell.workspace().theme().isDark});
    if (!choice)
        return;
    const QString path =
        askSavePath(&shell.widget(), title, "slides.pdf",
                    {Text::tr("One PDF deck (*.pdf)"), Text::tr("PowerPoint, with editable text (*.pptx)"),
                     Text::tr("Numbered PNG pictures (*.png)"), Text::tr("Numbered SVG drawings (*.svg)")});
    if (path.isEmpty())
        return;
    checkDeckPath(path);
    const Document& document = shell.workspace().document();
    const DeckOptions options{
        choice->pixels, *choice->isLight ? &Theme::light() : &Theme::dark(), {document.result(), document.healthy()}};
    shell.exports().start(path, [path, options, scenario = document.scenario()](const std::stop_token& stop) {
        DeckOptions stoppable = options;
        stoppable.stop = stop;
        writeFiles(deckFiles(path, scenario, stoppable));
    });
}

} // namespace

void installPresenting(Shell& shell) {
    Workspace& workspace = shell.workspace();
    MapView& map = shell.map();
    Presenter& presenter = *new Presenter(workspace, &shell.widget());
    const auto stage = std::make_shared<QPointer<QWidget>>();
    const auto presentFrom = [&shell, &presenter, stage](std::size_t viewIndex) {
        if (*stage)
            (*stage)->close();
        if (viewIndex < presenter.presentation().views.size())
            *stage = openStage(presenter, shell, viewIndex);
    };
    shell.offers().takeTour = [&shell, presentFrom] {
        if (!shell.files().mayDiscardChanges())
            return;
        shell.workspace().document().open(openSource(tourExample).scenario);
        presentFrom(0);
    };

    // The page's buttons trigger the menu's items, some of which bring the page forward.
    auto* page = new QWidget;
    QMenu& menu = shell.menu(Menu::Present);
    QAction* start =
        addAction(menu, "present.start", Text::tr("&Present from the first view"), Qt::Key_F5, [=] { presentFrom(0); });
    QAction* resume =
        addAction(menu, "present.resume", Text::tr("Present from the &current view"), Qt::SHIFT | Qt::Key_F5,
                  [=, &presenter] { presentFrom(presenter.currentIndex().value_or(0)); });
    QAction* next = addAction(menu, "present.next", Text::tr("Ne&xt view"), Qt::ALT | Qt::Key_Right,
                              [&] { presenter.step(1, map); });
    QAction* previous = addAction(menu, "present.previous", Text::tr("P&revious view"), Qt::ALT | Qt::Key_Left,
                                  [&] { presenter.step(-1, map); });
    QList<QAction*> needViews{start, resume, next, previous};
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
    QAction* makeTour = addAction(menu, "present.makeTour", Text::tr("&Make a tour of this fabric"), {}, [&, page] {
        shell.showPage(page);
        addTour(presenter, map);
    });
    addAction(menu, "present.tour", Text::tr("Take the MegaScale &tour"), {}, shell.offers().takeTour);
    menu.addSeparator();
    QAction* deck = addAction(menu, "present.deck", Text::tr("&Export as slides…"), {}, [&] { exportDeck(shell); });
    shell.offers().exportDeck = [&shell] { exportDeck(shell); };
    makeColumn(page)->addWidget(new ViewsPage(presenter, map, {start, save, makeTour, deck}));
    shell.addSidePage(Text::tr("Views"), page);

    const auto enable = [needViews, pin, deck, &presenter, &workspace] {
        deck->setEnabled(!presenter.presentation().views.empty() ||
                         !workspace.document().scenario().rivals.list.empty());
        for (QAction* action : needViews)
            action->setEnabled(!presenter.presentation().views.empty());
        pin->setEnabled(!workspace.selection().empty());
    };
    QObject::connect(&workspace.document(), &Document::scenarioChanged, &presenter, enable);
    QObject::connect(&workspace, &Workspace::selectionChanged, &presenter, enable);
    shell.addContextItems([=](QMenu& popup) { popup.addAction(pin->isEnabled() ? pin : save); });
}

} // namespace closeup
