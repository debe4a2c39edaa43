#include "ui/fabric/cabling_notice.h"

#include "core/base/text.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace closeup {

CablingNotice::CablingNotice(Workspace& workspace)
    : Panel(workspace), heading_(makeLabel({}, "heading")), first_(makeParagraph({}, "warning")) {
    first_->setObjectName("cablingNotice");
    first_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* list = makeButton(tr("Show all"), [this, &workspace] {
        window()->findChild<QAction*>("checkCabling")->trigger();
        workspace.reveal(firstElements_);
    });
    list->setStyleSheet("padding: 2px 8px");
    QBoxLayout* column = makeColumn(body_);
    column->addLayout(makeRow({heading_, nullptr, list}));
    column->addWidget(first_);
    makeColumn(this)->addWidget(body_);
    body_->hide();
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        checking_.cancel();
        checked_.reset();
        showAnomalies({});
    });
}

void CablingNotice::refresh() {
    const Scenario& scenario = workspace().document().scenario();
    if (!scenario.preset.isEmpty() || checked_.lock() == scenario.fabric)
        return;
    checked_ = scenario.fabric;
    checking_.start([fabric = scenario.fabric](const std::stop_token&) { return checkFabric(*fabric); },
                    [this](const Anomalies& found) { showAnomalies(found); });
}

void CablingNotice::showAnomalies(const Anomalies& found) {
    const auto first = std::ranges::find_if(found, &Anomaly::isProblem);
    body_->setVisible(first != found.end());
    firstElements_ = first != found.end() ? first->elements : Elements();
    if (first == found.end())
        return;
    heading_->setText(formatCount(static_cast<double>(std::ranges::count_if(found, &Anomaly::isProblem)),
                                  tr("%1 cabling problem"), tr("%1 cabling problems")));
    first_->setText(first->text);
}

} // namespace closeup
