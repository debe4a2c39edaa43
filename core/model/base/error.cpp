#include "core/model/base/error.h"

namespace closeup {

QString locatedMessage(const Location& where, const QString& cause) {
    if (where.file.isEmpty())
        return cause;
    return where.file + (where.line > 0 ? ':' + QString::number(where.line) : QString()) + ": " + cause;
}

InputError::InputError(const Location& where, const QString& cause)
    : std::runtime_error(locatedMessage(where, cause).toStdString()), where_(where), cause_(cause) {}

} // namespace closeup
