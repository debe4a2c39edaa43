#pragma once

#include "core/model/fabric/failures.h"
#include "core/model/scenario/lens.h"
#include "ui/kit/widgets/background_job.h"

#include <QPointer>

namespace closeup {

class Document;
struct MapModel;
struct Schematic;

/// Whether laying it out or colouring it takes long enough to be worth another thread and a frame's delay.
bool isSlowToDraw(const Fabric& fabric);

/// What the map is of, and its layout: the whole fabric, a lens or the schematic. A large fabric's lens or schematic is
/// laid out in the background, and what was shown before stays until then.
class MapSubject : public QObject {
    Q_OBJECT
public:
    struct Look {
        Lens lens{};
        bool isSchematic = false;

        bool operator==(const Look&) const = default;
    };

    MapSubject(const Document& document, QObject* parent);

    const Look& shown() const { return shown_; }
    const Look& wanted() const { return wanted_; }
    void show(const Look& look);
    bool isLayingOut() const { return job_.isRunning(); }
    /// Runs `use` once the wanted look is shown, unless another is asked for or `context` is destroyed first.
    void whenShown(const QObject* context, std::function<void()> use);

    /// The lens's, or else the whole fabric's.
    const std::shared_ptr<const MapModel>& model() const { return layout_.lens ? layout_.lens : whole_; }
    /// Null unless it is shown.
    const std::shared_ptr<const Schematic>& schematic() const { return layout_.schematic; }

    /// The document's owner calls these, so that the layout is right before anything else hears of the change.
    void followFabric();
    void followFailures();
    void followResult();

Q_SIGNALS:
    void wantedChanged();
    void shownChanged();
    /// Follows shownChanged, and also comes alone.
    void layoutChanged();
    /// The wanted lens has nothing to show.
    void lensDropped(const QString& cause);

private:
    struct Layout {
        std::shared_ptr<const MapModel> lens{};
        std::shared_ptr<const Schematic> schematic{};
        std::optional<QString> whyEmpty{};

        bool operator==(const Layout&) const = default;
    };

    void layOut();
    void take(const Layout& layout);

    const Document& document_;
    Look shown_;
    Look wanted_;
    std::shared_ptr<const MapModel> whole_;
    Layout layout_;
    Failures schematicFailures_;
    QPointer<const QObject> waiter_;
    std::function<void()> onShown_;
    BackgroundJob job_{this};
};

} // namespace closeup
