#pragma once

#include "core/model/design/designer.h"

#include <QMap>

namespace closeup {

/// The flags of `closeup design`. Rates and ratios are of type Text here, since they may be written "400G" and "3:1".
Parameters designFlags();
/// From the texts given for each key, of which the last counts; a flag that takes no value has "true". Other keys are
/// passed over. Throws InputError, naming the flag.
DesignBrief briefFrom(const QMap<QString, QStringList>& given, const std::optional<DesignBrief>& start = {});

} // namespace closeup
