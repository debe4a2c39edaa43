#include "ui/shell/document/workspace.h"

#include "core/model/scenario/scenario.h"
#include "ui/kit/charts/chart_frame.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/wiring.h"

#include <QTimer>

#include <set>

namespace closeup {

namespace {

/// A frame that marks an edit on the old result waits this long for the new one, which it would only hold up.
constexpr int quickSolveMs = 25;

} // namespace

Workspace::Workspace(const Scenario& scenario, QObject* parent)
    : QObject(parent), document_(scenario), theme_(&Theme::dark()) {
    connect(&document_, &Document::fabricChanged, this, [this] {
        coloringJob_.cancel();
        layoutJob_.cancel();
        coloring_.reset();
        highlights_.clear();
        notes_.reset();
        selection_.clear();
        subject_.followFabric();
        Q_EMIT sceneChanged();
        Q_EMIT selectionChanged();
    });
    connect(&document_, &Document::scenarioChanged, &subject_, &MapSubject::followFailures);
    connect(&subject_, &MapSubject::wantedChanged, this, &Workspace::lensChanged);
    connect(&subject_, &MapSubject::shownChanged, this, &Workspace::drawnLookChanged);
    connect(&subject_, &MapSubject::layoutChanged, this, &Workspace::lookRedone);
    connect(this, &Workspace::lookRedone, this, &Workspace::sceneChanged);
    connect(&subject_, &MapSubject::lensDropped, this,
            [this](const QString& cause) { announce(tr("Showing everything, since %1.").arg(cause)); });
    for (const BackgroundJob* job : {&coloringJob_, &layoutJob_})
        connect(job, &BackgroundJob::failed, this, &Workspace::announced);
    auto* redrawDelay = new QTimer(this);
    setUpDelay(*redrawDelay, quickSolveMs, [this] { Q_EMIT sceneChanged(); });
    connect(this, &Workspace::sceneChanged, redrawDelay, &QTimer::stop);
    connect(&document_, &Document::resultChanged, this,
            [this, redrawDelay, last = std::tuple<ResultPtr, ResultPtr, bool>()]() mutable {
                // An edit outdates the result but leaves it as it is, and so its colours.
                const std::tuple input(document_.result(), document_.baseline(), document_.hasPinnedBaseline());
                const bool isNew = input != last;
                last = input;
                subject_.followResult();
                if (isNew || !document_.result())
                    recolor();
                else if (document_.isCurrent() || !document_.isBusy())
                    Q_EMIT sceneChanged();
                else if (!redrawDelay->isActive())
                    redrawDelay->start();
            });
    recolor();
}

void Workspace::select(Elements elements) {
    if (elements == selection_)
        return;
    selection_ = std::move(elements);
    Q_EMIT selectionChanged();
    Q_EMIT sceneChanged();
}

void Workspace::toggleSelected(const Elements& elements) {
    const std::set<Element> selected(selection_.begin(), selection_.end());
    Elements next = selection_;
    std::ranges::copy_if(elements, std::back_inserter(next),
                         [&](const Element& each) { return !selected.contains(each); });
    if (next.size() == selection_.size()) {
        const std::set<Element> toggled(elements.begin(), elements.end());
        std::erase_if(next, [&](const Element& each) { return toggled.contains(each); });
    }
    select(std::move(next));
}

void Workspace::reveal(const Elements& elements) {
    select(elements);
    Q_EMIT revealRequested(selection_);
}

void Workspace::focus(const Element& element) {
    select({element});
    Q_EMIT focusRequested(selection_.front());
}

void Workspace::setOverlay(const Overlay& overlay) {
    const auto known = std::ranges::find(overlays_, overlay.key, &Overlay::key);
    if (known == overlays_.end()) {
        overlays_.push_back(overlay);
        Q_EMIT overlayChanged();
    } else {
        *known = overlay;
    }
    if (overlay.key == overlayKey_)
        recolor();
}

const Overlay& Workspace::shownOverlay() const {
    return *std::ranges::find(overlays_, overlayKey_, &Overlay::key);
}

void Workspace::showOverlay(const QString& key) {
    if (key == overlayKey_ || std::ranges::find(overlays_, key, &Overlay::key) == overlays_.end())
        return;
    overlayKey_ = key;
    recolor();
    Q_EMIT overlayChanged();
}

void Workspace::showOnMap(const Elements& elements) {
    const MapLayout& layout = mapModel()->layout;
    const auto isShown = [&](const Element& each) { return layout.shows(each); };
    if (!elements.empty() && (showsSchematic() || !isLookDrawn() || std::ranges::none_of(elements, isShown)))
        setLens({});
}

void Workspace::whenLaidOut(const FabricPtr& fabric, const std::function<void()>& use) {
    layoutJob_.cancel();
    if (!isSlowToDraw(*fabric) || fabric == document_.scenario().fabric)
        use();
    else
        layoutJob_.start([fabric](const std::stop_token&) { return mapModelOf(fabric); },
                         [use](const std::shared_ptr<const MapModel>&) { use(); });
}

void Workspace::setHighlights(const QObject* owner, std::vector<Highlight> highlights) {
    highlightOwner_ = owner;
    if (highlights == highlights_)
        return;
    highlights_ = std::move(highlights);
    Q_EMIT sceneChanged();
}

void Workspace::clearHighlights(const QObject* owner) {
    if (owner == nullptr || owner == highlightOwner_)
        setHighlights(nullptr, {});
}

void Workspace::setNotes(Notes notes) {
    if (notes_ ? *notes_ == notes : notes.empty())
        return;
    notes_ = std::make_shared<const Notes>(std::move(notes));
    Q_EMIT sceneChanged();
}

void Workspace::adopt(ChartFrame& chart) {
    chart.setTheme(theme());
    connect(this, &Workspace::themeChanged, &chart, [this, &chart] { chart.setTheme(theme()); });
    connect(&chart, &ChartFrame::announced, this, &Workspace::announced);
}

void Workspace::setTheme(const Theme& theme) {
    theme_ = &theme;
    recolor();
    Q_EMIT sceneChanged();
    Q_EMIT themeChanged();
}

std::function<std::shared_ptr<const Coloring>(const std::stop_token&)> Workspace::colorer() const {
    const OverlayInput input{document_.result(), document_.baseline(), document_.hasPinnedBaseline(), theme_};
    return [input, color = shownOverlay().color, fabric = document_.scenario().fabric,
            failures = document_.scenario().failures](const std::stop_token&) {
        return std::make_shared<const Coloring>(
            input.result ? color(input) : colorStructure(applyFailures(fabric, failures), *input.theme));
    };
}

void Workspace::recolor() {
    if (isSlowToDraw(fabric())) {
        coloringJob_.startNext(colorer(), [this](const std::shared_ptr<const Coloring>& coloring) {
            coloring_ = coloring;
            Q_EMIT lookRedone();
        });
    } else {
        coloring_.reset();
        Q_EMIT lookRedone();
    }
}

MapScene Workspace::scene() const {
    const Scenario& scenario = document_.scenario();
    if (!coloring_ && isSlowToDraw(fabric()))
        coloring_ = std::make_shared<const Coloring>(blankColoring(fabric(), Palette::categories(*theme_, {}, 0)));
    else if (!coloring_)
        coloring_ = colorer()({});
    return {mapModel(), coloring_,   theme_, scenario.failures,   scenario.congestion.flap.link,
            selection_, highlights_, notes_, subject_.schematic()};
}

} // namespace closeup
