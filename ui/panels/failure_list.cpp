#include "ui/panels/failure_list.h"

#include "core/base/text.h"
#include "core/fabric/titles.h"
#include "core/scenario/scenario.h"
#include "ui/document/workspace.h"
#include "ui/map/paint/legend.h"
#include "ui/map/read_out.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/row_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace closeup {
namespace {

constexpr std::size_t mostListedFailures = 300;
/// What the mark and the state take of a row.
constexpr int widthBesideFailure = 80;
constexpr int widthBesideSlowLink = 140;

QIcon markIcon(MarkKind kind, const Theme& theme) {
    constexpr int scale = 3;
    constexpr int side = 20;
    QPixmap picture(side * scale, side * scale);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    paintShapes(painter, markShapes(kind, {side / 2.0, side / 2.0}, theme));
    painter.end();
    return picture;
}

/// Both ends of a link if there is room for them, and otherwise the one switch port.
QString failureTitle(const Fabric& fabric, const Element& element, const QFontMetrics& font, int room) {
    if (const auto* node = std::get_if<NodeId>(&element))
        return briefName(fabric, *node);
    QString title = titleOf(fabric, {element});
    const auto* link = std::get_if<LinkId>(&element);
    if (link == nullptr || font.horizontalAdvance(title) <= room)
        return title;
    const ArcId fromSwitch = fabric.isEndpoint(fabric.link(*link).lower) ? downArc(*link) : upArc(*link);
    return fabric.fromPort(fromSwitch).isEmpty() ? title : portTitle(fabric, fromSwitch);
}

} // namespace

FailureList::FailureList(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), heading_(makeLabel({}, "heading")),
      hint_(makeParagraph(tr("None. Select a switch, a link or a server, and press F."), "muted")),
      list_(new RowList(tr("Failures"), 6)) {
    restoreAll_ = makeButton(tr("Restore all"), [this] { window()->findChild<QAction*>("restoreAll")->trigger(); });
    restoreAll_->setStyleSheet("padding: 2px 8px");
    QBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({heading_, nullptr, restoreAll_}));
    column->addWidget(hint_);
    column->addWidget(list_);
    connect(list_, &RowList::picked, &workspace, &Workspace::reveal);
}

void FailureList::refresh() {
    const Fabric& fabric = workspace().fabric();
    const Failures& failures = workspace().document().scenario().failures;
    const Theme& theme = workspace().theme();
    const QIcon down = markIcon(MarkKind::Down, theme);
    const QIcon degraded = markIcon(MarkKind::Degraded, theme);
    const int room =
        width() - (std::ranges::any_of(failures, &Failure::isDegradation) ? widthBesideSlowLink : widthBesideFailure);
    std::vector<RowList::Row> rows;
    for (const Failure& failure : std::span(failures).first(std::min(failures.size(), mostListedFailures))) {
        const QString state = failure.isDegradation()
                                  ? tr("%1 of %2")
                                        .arg(formatTrimmed(failure.degradedGbps),
                                             formatRate(fabric.link(std::get<LinkId>(failure.element)).gbps))
                                  : tr("down");
        rows.push_back({{failureTitle(fabric, failure.element, list_->fontMetrics(), room), state},
                        {failure.element},
                        theme.mutedText,
                        failure.isDegradation() ? degraded : down});
    }
    if (failures.size() > rows.size())
        rows.push_back({{tr("and %1 more, in the Links table")
                             .arg(formatNumber(static_cast<double>(failures.size() - rows.size())))}});
    list_->setRows(std::move(rows));
    heading_->setText(failures.size() > 1 ? tr("Failures (%1)").arg(formatNumber(static_cast<double>(failures.size())))
                                          : tr("Failures"));
    hint_->setVisible(failures.empty());
    restoreAll_->setVisible(!failures.empty());
}

} // namespace closeup
