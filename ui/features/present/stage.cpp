#include "ui/features/present/stage.h"

#include "core/model/scenario/scenario.h"
#include "ui/features/present/presenter.h"
#include "ui/features/present/slide.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/layout/places.h"
#include "ui/map/layout/projection.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/frame/search_box.h"
#include "ui/shell/map/map_view.h"
#include "ui/shell/window/editing.h"
#include "ui/shell/window/shell.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QTimer>
#include <QWidget>

namespace closeup {
namespace {

class Stage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(closeup::Stage)
public:
    /// It takes the shortcuts for failing, undoing and overlays from the window's menus.
    Stage(Presenter& presenter, Shell& shell)
        : QWidget(&shell.widget(), Qt::Window), presenter_(presenter), workspace_(presenter.workspace()),
          map_(new MapView(workspace_, this)), scenarioBefore_(workspace_.document().scenario()),
          undoIndexBefore_(workspace_.document().undoStack().index()), overlayBefore_(workspace_.shownOverlay().key),
          selectionBefore_(workspace_.selection()), lensBefore_(workspace_.lens()),
          wasSchematic_(workspace_.showsSchematic()), mainMap_(shell.map()),
          cameraBefore_(mainMap_.projection().camera()) {
        QWidget& window = shell.widget();
        setObjectName("stage");
        setWindowTitle(tr("Presentation – Closeup"));
        setAttribute(Qt::WA_DeleteOnClose);
        setScreen(window.screen());
        setGeometry(window.screen()->geometry());
        map_->setMinimumSize(1, 1);
        addKeys(shell.shellActions());
        addSearch();

        const Document& document = workspace_.document();
        for (const auto replaced : {&Document::opened, &Document::fabricChanged})
            connect(&document, replaced, this, [this] {
                scenarioBefore_.reset();
                close();
            });
        connect(&workspace_, &Workspace::sceneChanged, this, &Stage::follow);
        connect(&presenter, &Presenter::currentChanged, this, [this] {
            // A pointer that was left lying on the map would cover each new view with its read-out.
            QEvent leaving(QEvent::Leave);
            QCoreApplication::sendEvent(map_, &leaving);
            follow();
        });
    }

    void start(std::size_t viewIndex) {
        showFullScreen();
        activateWindow();
        map_->setFocus();
        presenter_.show(viewIndex, *map_);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isBlank_ || presenter_.currentView() == nullptr) {
            painter.fillRect(rect(), Qt::black);
            return;
        }
        Slide slide = slideOf(workspace_.document().scenario(), *presenter_.currentIndex(), presenter_.results());
        setAccessibleName(slide.title);
        setAccessibleDescription(slide.caption);
        if (slide.isWhatIf)
            slide.footer = tr("V goes back to the view · Ctrl+Z undoes") + " · " + slide.footer;
        else if (slide.index == 0)
            slide.footer =
                tr("→ next · ← back · click a switch and press F to fail it · right-click for more · Esc ends");
        const double scale = slideScale(size());
        painter.scale(scale, scale);
        paintShapes(painter, slideParts(slide, workspace_.scene(), QSizeF(size()) / scale).shapes());
    }

    void resizeEvent(QResizeEvent* /*event*/) override {
        const double scale = slideScale(size());
        const QRect area =
            QTransform::fromScale(scale, scale).mapRect(slideMapArea(QSizeF(size()) / scale)).toAlignedRect();
        map_->setMagnification(scale);
        map_->setGeometry(area);
        search_->resize(search_->maximumWidth(), search_->sizeHint().height());
        search_->move((width() - search_->width()) / 2, area.top() + 8);
        if (const SavedView* view = presenter_.currentView())
            map_->setCamera(cameraOf(map_->projection(), *view));
    }

    void closeEvent(QCloseEvent* /*event*/) override {
        std::optional<Scenario> before = std::exchange(scenarioBefore_, std::nullopt);
        if (!before)
            return;
        // The main window stays usable on another screen, and what was written there in the meantime is kept.
        before->presentation.views = presenter_.presentation().views;
        before->presentation.notes = presenter_.presentation().notes;
        Document& document = workspace_.document();
        document.undoStack().setIndex(std::min(undoIndexBefore_, document.undoStack().index()));
        if (document.scenario().fabric != before->fabric)
            return;
        document.edit(tr("End the presentation"), [&](Scenario& scenario) { scenario = *before; });
        workspace_.showOverlay(overlayBefore_);
        workspace_.select(selectionBefore_);
        wasSchematic_ ? workspace_.showSchematic() : workspace_.setLens(lensBefore_);
        workspace_.whenShown(&mainMap_, [&map = mainMap_, camera = cameraBefore_] { map.setCamera(camera); });
        presenter_.setCurrent(std::nullopt);
    }

    void mousePressEvent(QMouseEvent* event) override {
        // The map keeps its own clicks; one on the title or the caption steps.
        if (isBlank_)
            setBlank(false);
        else
            presenter_.step(event->button() == Qt::LeftButton || event->button() == Qt::ForwardButton ? 1 : -1, *map_);
    }

private:
    void addKeys(const ShellActions& borrowed) {
        auto* menu = new QMenu(this);
        const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& action) {
            QAction* item = closeup::addAction(*menu, name, text, {}, [this, action] {
                if (isBlank_)
                    setBlank(false);
                else
                    action();
            });
            item->setShortcuts(keys);
        };
        menu->addActions({borrowed.fail, borrowed.restore});
        add("stage.degrade", tr("Degrade…"), {Qt::Key_D},
            [this] { degradeElements(workspace_, workspace_.selection(), this); });
        menu->addAction(borrowed.undo);
        add("stage.find", tr("Find…"), {Qt::CTRL | Qt::Key_K, QKeySequence::Find, Qt::Key_Slash}, [this] {
            search_->show();
            search_->setFocus();
        });
        add("stage.selection", tr("Zoom to the selection"), {Qt::Key_Z}, [this] { map_->zoomToSelection(); });
        add("stage.whole", tr("Whole cluster"), {Qt::Key_0}, [this] { map_->showWholeCluster(); });
        menu->addSeparator();
        // Clickers send Page Down and Page Up or the arrows, and a full stop or B to blank the screen.
        add("stage.next", tr("Next view"), {Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Space},
            [this] { presenter_.step(1, *map_); });
        add("stage.previous", tr("Previous view"), {Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp, Qt::Key_Backspace},
            [this] { presenter_.step(-1, *map_); });
        add("stage.again", tr("Back to this view"), {Qt::Key_V}, [this] { presenter_.step(0, *map_); });
        add("stage.first", tr("First view"), {Qt::Key_Home}, [this] { presenter_.show(0, *map_); });
        add("stage.last", tr("Last view"), {Qt::Key_End},
            [this] { presenter_.show(presenter_.presentation().views.size() - 1, *map_); });
        add("stage.blank", tr("Blank the screen"), {Qt::Key_B, Qt::Key_Period}, [this] { setBlank(true); });
        add("stage.leave", tr("End the presentation"), {Qt::Key_Escape}, [this] {
            if (search_->hasFocus())
                map_->setFocus();
            else
                close();
        });
        addActions(menu->actions());
        addActions({borrowed.redo, borrowed.restoreAll});
        addActions(borrowed.overlays->actions() + borrowed.lenses);
        connect(map_, &MapView::menuRequested, menu, [menu](QPoint place) { menu->popup(place); });
    }

    void addSearch() {
        search_ = new SearchBox(workspace_, *map_, this);
        search_->hide();
        // Zoomed in on a switch's own ports, the room would see nothing of what its failure does.
        disconnect(&workspace_, &Workspace::focusRequested, map_, nullptr);
        connect(&workspace_, &Workspace::focusRequested, map_, [this](const Element& element) {
            workspace_.showOnMap({element});
            const Projection view = map_->projection();
            map_->flyTo(std::holds_alternative<UnitId>(element) ? focusedOn(view, element)
                                                                : revealing(view, {element}));
        });
        // The focus also moves while the stage is being destroyed, so this must not touch its members.
        connect(qApp, &QApplication::focusChanged, search_,
                [search = search_, map = map_](const QWidget*, const QWidget* focused) {
                    if (focused == map)
                        search->hide();
                });
    }

    void setBlank(bool isBlank) {
        isBlank_ = isBlank;
        map_->setVisible(!isBlank);
        map_->setFocus();
        update();
    }

    void follow() {
        // Undo can take away the views themselves.
        if (presenter_.presentation().views.empty() && isVisible())
            QTimer::singleShot(0, this, &QWidget::close);
        update();
    }

    Presenter& presenter_;
    Workspace& workspace_;
    MapView* map_;
    QLineEdit* search_ = nullptr;
    bool isBlank_ = false;
    /// What to go back to. The scenario is missing once another has been opened.
    std::optional<Scenario> scenarioBefore_;
    int undoIndexBefore_ = 0;
    QString overlayBefore_;
    Elements selectionBefore_;
    Lens lensBefore_;
    bool wasSchematic_ = false;
    MapView& mainMap_;
    Camera cameraBefore_;
};

} // namespace

QWidget* openStage(Presenter& presenter, Shell& shell, std::size_t viewIndex) {
    auto* stage = new Stage(presenter, shell);
    stage->start(viewIndex);
    return stage;
}

} // namespace closeup
