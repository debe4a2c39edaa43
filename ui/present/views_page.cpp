#include "ui/present/views_page.h"

#include "core/base/stored_text.h"
#include "core/present/captions.h"
#include "core/present/views.h"
#include "ui/document/workspace.h"
#include "ui/map/map_view.h"
#include "ui/map/read_out.h"
#include "ui/present/presenter.h"
#include "ui/present/view_edits.h"
#include "ui/widgets/basics.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace closeup {
namespace {

constexpr int listedRowHeight = 24;

QListWidget* makePlainList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideRight);
    return list;
}

/// Keeps the items that it has, so that a refresh in the middle of a double click does not spoil it.
void setListTexts(QListWidget& list, const QStringList& texts, int mostRows) {
    const QSignalBlocker quiet(list);
    while (list.count() > texts.size())
        delete list.item(list.count() - 1);
    for (int row = 0; row < texts.size(); ++row) {
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        item->setText(texts[row].simplified());
        item->setToolTip(plainToolTip(texts[row]));
        item->setSizeHint({1, listedRowHeight});
    }
    list.setFixedHeight(std::min(list.count(), mostRows) * listedRowHeight + 2 * list.frameWidth());
    list.setVisible(!texts.isEmpty());
}

QWidget* widgetOfRow(QBoxLayout* row) {
    auto* widget = new QWidget;
    widget->setLayout(row);
    return widget;
}

} // namespace

ViewsPage::ViewsPage(Presenter& presenter, MapView& map)
    : Panel(presenter.workspace()), presenter_(presenter), map_(map),
      viewsHint_(makeParagraph(tr("A view keeps the camera, overlay, failures and selection, with a caption. Save a "
                                  "few, or make a tour of this fabric, and present them full screen."),
                               "muted")),
      views_(makePlainList(tr("Saved views"))), caption_(makeParagraph()), viewButtons_(makeViewButtons()),
      present_(makeActionButton(tr("Present"), "present.start", "primary")),
      deck_(makeActionButton(tr("Export as slides…"), "present.deck")),
      notesHint_(makeParagraph(tr("None. Select anything on the map, and press N to pin a note to it."), "muted")),
      notes_(makePlainList(tr("Notes", "pinned to the map"))), noteButtons_(makeNoteButtons()) {
    caption_->setObjectName("viewCaption");
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Saved views"), "heading"));
    column->addWidget(viewsHint_);
    column->addLayout(makeRow({present_, makeActionButton(tr("Save this view…"), "present.save"), nullptr}));
    for (QWidget* part : std::initializer_list<QWidget*>{views_, viewButtons_, caption_})
        column->addWidget(part);
    column->addLayout(makeRow({makeActionButton(tr("Make a tour"), "present.makeTour"), deck_, nullptr}));
    column->addWidget(makeLabel(tr("Notes", "pinned to the map"), "heading"));
    for (QWidget* part : std::initializer_list<QWidget*>{notesHint_, notes_, noteButtons_})
        column->addWidget(part);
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
    // A list makes its first row current as it gains the focus, which must not change the scenario; selecting is meant.
    connect(views_, &QListWidget::itemSelectionChanged, this,
            [this, showView] { showView(views_->selectedItems().isEmpty() ? -1 : views_->currentRow()); });
    connect(views_, &QListWidget::clicked, this, [showView](const QModelIndex& index) { showView(index.row()); });
    connect(views_, &QListWidget::doubleClicked, this, [this] { rewordView(presenter_, window()); });
    connect(notes_, &QListWidget::itemSelectionChanged, this, [this, revealNote] { revealNote(notes_->currentRow()); });
    connect(notes_, &QListWidget::doubleClicked, this,
            [this] { rewordNote(presenter_, notes_->currentRow(), window()); });
    connect(&presenter, &Presenter::currentChanged, this, &Panel::scheduleRefresh);
}

QPushButton* ViewsPage::makeActionButton(const QString& text, const char* actionName, const char* role) {
    return makeButton(text, [this, actionName] { window()->findChild<QAction*>(actionName)->trigger(); }, role);
}

QWidget* ViewsPage::makeViewButtons() {
    QPushButton* retake = makeButton(tr("Update"), [this] { retakeView(presenter_, map_); });
    retake->setToolTip(plainToolTip(tr("Take the camera, overlay, failures and selection as they are now")));
    QPushButton* up = makeButton("↑", [this] { moveView(presenter_, -1); });
    QPushButton* down = makeButton("↓", [this] { moveView(presenter_, 1); });
    up->setAccessibleName(tr("Move the view up"));
    down->setAccessibleName(tr("Move the view down"));
    return widgetOfRow(makeRow({makeButton(tr("Edit…"), [this] { rewordView(presenter_, window()); }), retake, up, down,
                                makeButton(tr("Remove"), [this] { removeView(presenter_); }), nullptr}));
}

QWidget* ViewsPage::makeNoteButtons() {
    return widgetOfRow(makeRow(
        {makeButton(tr("Edit the note…"), [this] { rewordNote(presenter_, notes_->currentRow(), window()); }),
         makeButton(tr("Remove the note"), [this] { removeNote(presenter_, notes_->currentRow()); }), nullptr}));
}

void ViewsPage::refresh() {
    const Presentation& presentation = presenter_.presentation();
    const SavedView* current = presenter_.currentView();
    QStringList titles;
    for (const SavedView& view : presentation.views)
        titles << QString::number(titles.size() + 1) + ". " + shownText(view.title);
    setListTexts(*views_, titles, 14);
    {
        const QSignalBlocker quiet(views_);
        current != nullptr ? views_->setCurrentRow(static_cast<int>(*presenter_.currentIndex()))
                           : views_->clearSelection();
    }
    viewsHint_->setVisible(titles.isEmpty());
    present_->setVisible(!titles.isEmpty());
    deck_->setVisible(!titles.isEmpty());
    viewButtons_->setVisible(current != nullptr);
    caption_->setVisible(current != nullptr);
    if (current != nullptr) {
        const bool isInView = isAsInView(workspace().document().scenario(), *current);
        caption_->setText(isInView ? captionOf(*current, presenter_.results())
                                   : tr("The scenario is no longer as in this view. Click the view to go back to it, "
                                        "or Update to keep the change."));
        setRole(*caption_, isInView ? "" : "warning");
    }

    QStringList notes;
    for (const Note& note : notesToShow(presentation, current, presenter_.results()))
        notes << titleOf(workspace().fabric(), {note.element}) + ": " + note.text;
    setListTexts(*notes_, notes, 8);
    notesHint_->setVisible(notes.isEmpty());
    noteButtons_->setVisible(!notes_->selectedItems().isEmpty());
}

} // namespace closeup
