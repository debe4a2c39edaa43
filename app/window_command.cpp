#include "app/commands.h"
#include "app/scenario_options.h"
#include "core/base/text.h"
#include "core/io/scenario/source.h"

#include <QApplication>

namespace closeup {
namespace {

int runWindow(const Arguments& arguments) {
    const OpenedSource opened = openWithOptions(arguments.value("SOURCE", startupExample), arguments);
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr)
        throw InputError(Text::tr("there is no display, so the window cannot open; the commands of closeup --help "
                                  "need none"));
    throw InputError(Text::tr("this build has no window"));
}

} // namespace

Command windowCommand() {
    return {{},
            Text::tr("Closeup explores the networks of GPU clusters. With no command it opens the window."),
            Options{sourceOption(Use::Optional)} + scenarioOptions(),
            runWindow,
            Platform::Display};
}

} // namespace closeup
