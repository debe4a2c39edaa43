#include "core/io/presets/presets.h"

#include <QTextStream>

int main() {
    QTextStream(stdout) << closeup::presetNames().join('\n') << '\n';
}
