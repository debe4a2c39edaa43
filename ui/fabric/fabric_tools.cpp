// The Fabric menu: importing, checking, designing and pricing.

#include "ui/fabric/fabric_tools.h"

#include "core/base/text.h"
#include "core/io/scenario/scenario_file.h"
#include "ui/document/workspace.h"
#include "ui/fabric/bill_view.h"
#include "ui/fabric/designer_dialog.h"
#include "ui/fabric/number_field.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace closeup {
namespace {

void openParts(Shell& shell) {
    Document& document = shell.workspace().document();
    auto* dialog = new QDialog(&shell.widget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Parts, power and cost"));
    auto* bill = new BillView(document.scenario().parts, [&document](const Parts& parts) {
        document.edit(Text::tr("Change a part"), [&](Scenario& scenario) { scenario.parts.edited = parts.edited; });
    });
    bill->setFabric(applyFailures(document.scenario().fabric, document.scenario().failures));
    auto* latency = new NumberField("switchLatency", 0, 1000, 3, " µs");
    latency->setValue(document.scenario().parts.switchLatencyUs);
    latency->setKeyboardTracking(false);
    QObject::connect(latency, &QDoubleSpinBox::valueChanged, dialog, [&document](double us) {
        document.edit(Text::tr("Change the switch latency"),
                      [&](Scenario& scenario) { scenario.parts.switchLatencyUs = us; });
    });
    QBoxLayout* column = makeColumn(dialog, 12);
    column->addWidget(bill, 1);
    column->addLayout(makeRow({makeLabel(Text::tr("Time through one switch")), latency, nullptr,
                               makeButton(Text::tr("Close"), [dialog] { dialog->accept(); })}));
    dialog->resize(900, 420);
    dialog->open();
}

} // namespace

void replaceFabric(Shell& shell, const QString& description, const FabricPtr& fabric, const Parts* parts) {
    QStringList dropped;
    runOrExplain(&shell.widget(), [&] {
        shell.workspace().document().edit(description, [&](Scenario& scenario) {
            scenario = withFabric(scenario, fabric, {}, &dropped);
            scenario.parts = parts != nullptr ? *parts : scenario.parts;
            // They told of the other fabric.
            scenario.title.clear();
            scenario.explanation.clear();
        });
    });
    if (!dropped.isEmpty())
        showProblem(&shell.widget(), dropped.join("\n\n") + "\n\n" + Text::tr("Undo brings it all back."));
}

void installFabricTools(Shell& shell) {
    QMenu& menu = shell.menu(Menu::Fabric);
    addAction(menu, "designFabric", Text::tr("Desi&gn a fabric…"), {}, [&shell] {
        openDesigner(shell.widget(), shell.workspace(), Text::tr("Use this fabric"),
                     [&shell](const FabricPtr& fabric, const Parts& parts) {
                         replaceFabric(shell, Text::tr("Use a design"), fabric, &parts);
                     });
    });
    installImporting(shell);
    menu.addSeparator();
    addAction(menu, "parts", Text::tr("P&arts, power and cost…"), {}, [&shell] { openParts(shell); });
    installDownLists(shell);
    menu.addSeparator();
}

} // namespace closeup
