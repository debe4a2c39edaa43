#include "ui/shell/document/workspace.h"

#include "core/analysis/shape/schematic.h"
#include "core/model/base/error.h"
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
        modelBefore_ = std::exchange(model_, mapModelOf(document_.scenario().fabric));
        coloringJob_.cancel();
        coloring_.reset();
        highlights_.clear();
        notes_.reset();
        schematic_.reset();
        lensModel_.reset();
        selection_.clear();
        look({}, showsSchematic_);
        Q_EMIT selectionChanged();
    });
    connect(&document_, &Document::opened, this, [this] { modelBefore_.reset(); });
    auto* redrawDelay = new QTimer(this);
    setUpDelay(*redrawDelay, quickSolveMs, [this] { Q_EMIT sceneChanged(); });
    connect(this, &Workspace::sceneChanged, redrawDelay, &QTimer::stop);
    connect(&document_, &Document::resultChanged, this,
            [this, redrawDelay, last = std::tuple<ResultPtr, ResultPtr, bool>()]() mutable {
                // An edit outdates the result but leaves it as it is, and so its colours.
                const std::tuple input(document_.result(), document_.baseline(), document_.hasPinnedBaseline());
                const bool isNew = input != last;
                last = input;
                if (needsResult(lens_) && !layOutLens())
                    look({}, false);
                if (isNew || !document_.result())
                    colorNewResult();
                else if (document_.isCurrent() || !document_.isBusy())
                    Q_EMIT sceneChanged();
                else if (!redrawDelay->isActive())
                    redrawDelay->start();
            });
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
    if (!ownOverlayKeys_.contains(overlay.key))
        ownOverlayKeys_ << overlay.key;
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

void Workspace::setLens(const Lens& lens) {
    look(lens, false);
}

void Workspace::showSchematic() {
    look({}, true);
}

void Workspace::showOnMap(const Elements& elements) {
    const MapLayout& layout = mapModel()->layout;
    if (!elements.empty() &&
        (showsSchematic_ || std::ranges::none_of(elements, [&](const Element& each) { return layout.shows(each); })))
        look({}, false);
}

void Workspace::look(const Lens& lens, bool showsSchematic) {
    if (lens == lens_ && showsSchematic == showsSchematic_)
        return;
    lens_ = lens;
    showsSchematic_ = showsSchematic;
    lensModel_.reset();
    if (lens_ && !layOutLens())
        lens_ = {};
    Q_EMIT lensChanged();
    Q_EMIT sceneChanged();
}

bool Workspace::layOutLens() {
    const ResultPtr& result = document_.result();
    if (needsResult(lens_) && (!result || (lens_.kind == Lens::Kind::PauseTree && result->pending.simulation)))
        return true;
    const FabricPtr& fabric = document_.scenario().fabric;
    try {
        auto contents = std::make_shared<const Subfabric>(contentsOf(lens_, fabric, result.get()));
        if (!lensModel_ || *lensModel_->layout.only != *contents)
            lensModel_ = std::make_shared<const MapModel>(fabric, std::move(contents));
    } catch (const InputError& error) {
        // The result that is on its way may have the job.
        if (!document_.isCurrent())
            return true;
        announce(tr("Showing everything, since %1.").arg(error.cause()));
        return false;
    }
    return true;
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
    Q_EMIT themeChanged();
}

void Workspace::colorNewResult() {
    // Up to this size colouring takes about a millisecond, which is less than waiting for another thread would.
    constexpr std::size_t fewLinks = 30'000;
    if (!document_.result() || !coloring_ || fabric().linkCount() <= fewLinks ||
        ownOverlayKeys_.contains(overlayKey_)) {
        recolor();
        return;
    }
    const OverlayInput input{document_.result(), document_.baseline(), document_.hasPinnedBaseline(), theme_};
    coloringJob_.start([input, color = shownOverlay().color](
                           const std::stop_token&) { return std::make_shared<const Coloring>(color(input)); },
                       [this](const std::shared_ptr<const Coloring>& coloring) {
                           coloring_ = coloring;
                           Q_EMIT sceneChanged();
                       });
}

void Workspace::recolor() {
    coloringJob_.cancel();
    coloring_.reset();
    Q_EMIT sceneChanged();
}

const std::shared_ptr<const MapModel>& Workspace::mapModel() const {
    if (lensModel_)
        return lensModel_;
    if (!model_)
        model_ = mapModelOf(document_.scenario().fabric);
    return model_;
}

MapScene Workspace::scene() const {
    const ResultPtr& result = document_.result();
    const Scenario& scenario = document_.scenario();
    if (!coloring_) {
        coloring_ = std::make_shared<Coloring>(
            result ? shownOverlay().color({result, document_.baseline(), document_.hasPinnedBaseline(), theme_})
                   : colorStructure(applyFailures(scenario.fabric, scenario.failures), *theme_));
    }
    if (showsSchematic_ && (!schematic_ || schematicFailures_ != scenario.failures)) {
        schematicFailures_ = scenario.failures;
        schematic_ = std::make_shared<Schematic>(
            schematicOf(std::make_shared<FabricState>(applyFailures(scenario.fabric, scenario.failures))));
    }
    return {mapModel(),
            coloring_,
            theme_,
            scenario.failures,
            scenario.congestion.flap.link,
            selection_,
            highlights_,
            notes_,
            showsSchematic_ ? schematic_ : nullptr};
}

} // namespace closeup
