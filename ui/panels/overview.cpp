// The Overview page, and the drawer's page of charts.

#include "core/base/text.h"
#include "ui/charts/fabric_matrices.h"
#include "ui/charts/histogram_chart.h"
#include "ui/fabric/cabling_notice.h"
#include "ui/panels/failure_list.h"
#include "ui/panels/findings_view.h"
#include "ui/panels/inspector.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/shell.h"

#include <QBoxLayout>

namespace closeup {

void installOverview(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* matrix = new LoadMatrixChart(workspace);
    auto* histogram = new HistogramChart(workspace);
    matrix->setFixedHeight(250);
    histogram->setFixedHeight(180);
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(page);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{new NotesView(workspace, NotesView::Part::Explanation),
                                                         new FailureList(workspace), new FindingsView(workspace),
                                                         new Inspector(workspace), new CablingNotice(workspace), matrix,
                                                         histogram, new NotesView(workspace, NotesView::Part::Caveats)})
        column->addWidget(part);
    column->addStretch();
    shell.addSidePage(Text::tr("Overview"), page);

    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->setSpacing(14);
    for (QWidget* chart :
         std::initializer_list<QWidget*>{new LoadMatrixChart(workspace), new TrafficMatrixChart(workspace),
                                         new BisectionMatrixChart(workspace), new HistogramChart(workspace)})
        row->addWidget(chart, 1);
    shell.addDrawerPage(Text::tr("Charts"), charts);
}

} // namespace closeup
