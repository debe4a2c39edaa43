#include "tests/support/paths.h"

namespace closeup::test {

QString dataPath(const QString& relative) {
    return CLOSEUP_SOURCE_DIR "/tests/data/" + relative;
}

QString sharedPath(const QString& relative) {
    return CLOSEUP_SOURCE_DIR "/../shared/" + relative;
}

QString programPath() {
    return CLOSEUP_BINARY_DIR "/closeup";
}

} // namespace closeup::test
