#include "core/analysis/findings/found_notes.h"
#include "core/model/base/text.h"
#include "core/model/fabric/titles.h"
#include "core/model/scenario/found_in_file.h"
#include "ui/features/overview/parts.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/map/paint/legend.h"
#include "ui/map/read_out.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <algorithm>
#include <set>

namespace closeup {
namespace {

constexpr std::size_t maxListedFailures = 300;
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
    if (link == nullptr)
        return title;
    // Only its port tells a cable from those beside it.
    const Link& cable = fabric.link(*link);
    if (std::ranges::count(fabric.arcsFrom(cable.lower), cable.upper, [&](ArcId arc) { return fabric.to(arc); }) > 1)
        title = portTitle(fabric, upArc(*link)) + " – " + briefName(fabric, cable.upper);
    if (font.horizontalAdvance(title) <= room)
        return title;
    const ArcId fromSwitch = fabric.isEndpoint(cable.lower) ? downArc(*link) : upArc(*link);
    return fabric.fromPort(fromSwitch).isEmpty() ? title : portTitle(fabric, fromSwitch);
}

/// The scenario's failures, with those found in its file apart. A click selects one on the map, where R restores it.
class FailureList : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::FailureList)
public:
    FailureList(Workspace& workspace, QAction& restoreAll) : Panel(workspace) {
        restoreAll_ = makeButton(tr("Restore all"), [&restoreAll] { restoreAll.trigger(); });
        restore_->setObjectName("restoreFound");
        accept_->setObjectName("acceptFound");
        accept_->setToolTip(plainToolTip(tr("It was built this way: count it as damage no more")));
        for (QPushButton* button : {restoreAll_, restore_, accept_})
            button->setStyleSheet("padding: 2px 8px");
        QBoxLayout* found = makeColumn(foundPart_);
        addWidgets(*found, {makeLabel(tr("Found in the file"), "muted"), foundList_});
        found->addLayout(makeRow({restore_, accept_, nullptr}));
        QBoxLayout* column = makeColumn(this);
        column->addLayout(makeRow({heading_, nullptr, restoreAll_}));
        addWidgets(*column, {hint_, list_, foundPart_});
        foundPart_->hide();
        for (const RowList* list : {list_, foundList_})
            connect(list, &RowList::picked, &workspace, &Workspace::reveal);
        connect(&workspace, &Workspace::selectionChanged, this, &FailureList::wordButtons);
    }

protected:
    void refresh() override {
        const Failures& failures = workspace().document().scenario().failures;
        const Failures found = failuresWhere(true);
        list_->setRows(rowsOf(failuresWhere(false)));
        foundList_->setRows(rowsOf(found));
        foundPart_->setVisible(!found.empty());
        heading_->setText(failures.size() > 1
                              ? tr("Failures (%1)").arg(formatNumber(static_cast<double>(failures.size())))
                              : tr("Failures"));
        hint_->setVisible(failures.empty());
        restoreAll_->setVisible(!failures.empty());
        wordButtons();
    }

private:
    Failures failuresWhere(bool isFound) {
        Failures failures = workspace().document().scenario().failures;
        std::erase_if(failures, [&](const Failure& failure) { return failure.isFound != isFound; });
        return failures;
    }

    static QString stateOf(const Fabric& fabric, const Failure& failure) {
        if (failure.isDegradation())
            return tr("%1 of %2")
                .arg(formatTrimmed(failure.degradedGbps),
                     formatRate(fabric.link(std::get<LinkId>(failure.element)).gbps));
        if (failure.isDown())
            return tr("down");
        constexpr int maxLetters = 12;
        const QStringList nics = missingNicNames(fabric, failure.element);
        return nics.size() == 1 && nics.front().size() <= maxLetters
                   ? tr("lacks %1").arg(nics.front())
                   : formatCount(static_cast<double>(nics.size()), tr("lacks %1 NIC"), tr("lacks %1 NICs"));
    }

    std::vector<RowList::Row> rowsOf(const Failures& failures) {
        const Fabric& fabric = workspace().fabric();
        const Theme& theme = workspace().theme();
        const QIcon down = markIcon(MarkKind::Down, theme);
        const QIcon degraded = markIcon(MarkKind::Degraded, theme);
        const int room =
            width() - (std::ranges::all_of(failures, &Failure::isDown) ? widthBesideFailure : widthBesideSlowLink);
        std::vector<RowList::Row> rows;
        for (const Failure& failure : std::span(failures).first(std::min(failures.size(), maxListedFailures)))
            rows.push_back(
                {{failureTitle(fabric, failure.element, list_->fontMetrics(), room), stateOf(fabric, failure)},
                 {failure.element},
                 theme.mutedText,
                 failure.isDown() ? down : degraded});
        if (failures.size() > rows.size())
            rows.push_back({{tr("and %1 more, in the Links table")
                                 .arg(formatNumber(static_cast<double>(failures.size() - rows.size())))}});
        return rows;
    }

    /// What the two buttons act on: the found damage in the selection, or all of it if there is none.
    Failures chosen() {
        const Failures selected = foundAt(workspace().document().scenario(), workspace().selection());
        return selected.empty() ? failuresWhere(true) : selected;
    }

    void wordButtons() {
        const std::size_t found = failuresWhere(true).size();
        const bool isAll = found > 1 && chosen().size() == found;
        restore_->setText(isAll ? tr("Restore these") : tr("Restore"));
        accept_->setText(isAll ? tr("Accept all as designed") : tr("Accept as designed"));
    }

    static Elements elementsOf(const Failures& failures) {
        Elements elements;
        std::ranges::transform(failures, std::back_inserter(elements), &Failure::element);
        return elements;
    }

    void restoreChosen() {
        const Elements elements = elementsOf(chosen());
        const std::set<Element> named(elements.begin(), elements.end());
        workspace().document().edit(tr("Restore %1").arg(titleOf(workspace().fabric(), elements)),
                                    [&](Scenario& scenario) {
                                        std::erase_if(scenario.failures, [&](const Failure& failure) {
                                            return failure.isFound && named.contains(failure.element);
                                        });
                                    });
    }

    void acceptChosen() {
        const Failures found = chosen();
        workspace().document().edit(tr("Accept %1 as designed").arg(titleOf(workspace().fabric(), elementsOf(found))),
                                    [&](Scenario& scenario) { scenario = withAccepted(scenario, found); });
    }

    QLabel* heading_ = makeLabel({}, "heading");
    QLabel* hint_ = makeParagraph(tr("None. Select a switch, a link or a server, and press F."), "muted");
    QPushButton* restoreAll_;
    RowList* list_ = new RowList(tr("Failures"), 4);
    QWidget* foundPart_ = new QWidget;
    RowList* foundList_ = new RowList(tr("Found in the file"), 6);
    QPushButton* restore_ = makeButton(tr("Restore"), [this] { restoreChosen(); });
    QPushButton* accept_ = makeButton(tr("Accept as designed"), [this] { acceptChosen(); });
};

} // namespace

QWidget* makeFailureList(Workspace& workspace, QAction& restoreAll) {
    return new FailureList(workspace, restoreAll);
}

} // namespace closeup
