#pragma once

#include "core/model/scenario/congestion_settings.h"

namespace closeup {

class Fields;

/// The "congestion" object of a scenario file. Of the parameters, only those that differ from the profile are written.
void describeCongestion(Fields& fields, CongestionSettings& settings, const Fabric& fabric);

/// An event for each element that `name` stands for. Throws InputError.
std::vector<TimedEvent> eventsFor(const Fabric& fabric, TimedEvent::Kind kind, const QString& name, double atMs);
/// Reads "5:fail:p0.b1.spine07": the time in ms, the kind and the name. Throws InputError.
std::vector<TimedEvent> parseEvents(const Fabric& fabric, const QString& text);

} // namespace closeup
