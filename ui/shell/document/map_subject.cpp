#include "ui/shell/document/map_subject.h"

#include "core/analysis/shape/schematic.h"
#include "core/model/base/error.h"
#include "core/model/scenario/scenario.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/document.h"

namespace closeup {

bool isSlowToDraw(const Fabric& fabric) {
    // Up to this size either takes a millisecond or two.
    constexpr std::size_t fewLinks = 30'000;
    return fabric.linkCount() > fewLinks;
}

MapSubject::MapSubject(const Document& document, QObject* parent)
    : QObject(parent), document_(document), whole_(mapModelOf(document.scenario().fabric)) {
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        show({});
        Q_EMIT lensDropped(message);
    });
}

void MapSubject::show(const Look& look) {
    onShown_ = {};
    if (std::exchange(wanted_, look) == look)
        return;
    job_.cancel();
    layOut();
    Q_EMIT wantedChanged();
}

void MapSubject::whenShown(const QObject* context, std::function<void()> use) {
    if (shown_ == wanted_) {
        use();
    } else {
        waiter_ = context;
        onShown_ = std::move(use);
    }
}

void MapSubject::followFabric() {
    const bool isSchematic = wanted_.isSchematic;
    whole_ = mapModelOf(document_.scenario().fabric);
    show({});
    show({.isSchematic = isSchematic});
}

void MapSubject::followFailures() {
    if (wanted_.isSchematic && schematicFailures_ != document_.scenario().failures)
        layOut();
}

void MapSubject::followResult() {
    if (needsResult(wanted_.lens))
        layOut();
}

void MapSubject::layOut() {
    const Scenario& scenario = document_.scenario();
    const ResultPtr& result = document_.result();
    const Layout earlier = wanted_ == shown_ ? layout_ : Layout();
    const bool awaitsResult = needsResult(wanted_.lens) &&
                              (!result || (wanted_.lens.kind == Lens::Kind::PauseTree && result->pending.simulation));
    if (wanted_ == Look() || awaitsResult) {
        job_.cancel();
        take(earlier);
        return;
    }
    schematicFailures_ = scenario.failures;
    const auto work = [earlier, result, look = wanted_, fabric = scenario.fabric, failures = scenario.failures,
                       isCurrent = document_.isCurrent()](const std::stop_token&) -> Layout {
        if (look.isSchematic)
            return {.schematic = std::make_shared<Schematic>(
                        schematicOf(std::make_shared<FabricState>(applyFailures(fabric, failures))))};
        try {
            auto contents = std::make_shared<const Subfabric>(contentsOf(look.lens, fabric, result.get()));
            if (earlier.lens && *earlier.lens->layout.only == *contents)
                return {.lens = earlier.lens};
            return {.lens = std::make_shared<const MapModel>(fabric, std::move(contents))};
        } catch (const InputError& error) {
            // The result that is on its way may have the job.
            return isCurrent ? Layout{.whyEmpty = error.cause()} : earlier;
        }
    };
    if (isSlowToDraw(*scenario.fabric))
        job_.startNext(work, [this](const Layout& layout) { take(layout); });
    else
        take(work({}));
}

void MapSubject::take(const Layout& layout) {
    if (layout.whyEmpty) {
        const QString cause = *layout.whyEmpty;
        show({});
        Q_EMIT lensDropped(cause);
        return;
    }
    const bool isNewLook = std::exchange(shown_, wanted_) != wanted_;
    const bool isNewLayout = std::exchange(layout_, layout) != layout;
    if (isNewLook)
        Q_EMIT shownChanged();
    if (isNewLook || isNewLayout)
        Q_EMIT layoutChanged();
    if (const auto use = std::exchange(onShown_, {}); use && waiter_)
        use();
}

} // namespace closeup
