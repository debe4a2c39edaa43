#include "ui/features/overview/chart_panels.h"

#include "core/analysis/findings/description.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/short_names.h"
#include "ui/map/paint/draw_list.h"
#include "ui/shell/document/workspace.h"

#include <qcustomplot.h>

namespace closeup {
namespace {

/// Names as many of an axis's parts as there is room for.
class PartTicker : public QCPAxisTicker {
public:
    PartTicker(const QCPAxis& axis, const std::vector<ChartPart>& parts) : axis_(axis) {
        for (const ChartPart& part : parts)
            names_ << part.name;
        // What all the names start with is in the chart's title, or is of no help.
        qsizetype shared = names_.size() > 1 ? names_.constFirst().size() : 0;
        for (const QString& name : names_)
            shared = std::min(
                shared, static_cast<qsizetype>(std::ranges::mismatch(name, names_.constFirst()).in1 - name.begin()));
        shared = names_.value(0).first(shared).lastIndexOf(u'.') + 1;
        constexpr double widestName = 84;
        for (QString& name : names_)
            name.remove(0, shared);
        if (std::ranges::any_of(names_, [](const QString& name) { return textWidth(name, 10) > widestName; }))
            names_ = withoutSharedParts(names_);
        for (QString& name : names_) {
            name = elidedStart(name, widestName, 10);
            widest_ = std::max(widest_, textWidth(name, 10));
        }
    }

protected:
    double getTickStep(const QCPRange& range) override {
        const bool isAcross = axis_.orientation() == Qt::Horizontal;
        const double pixelsPerPart =
            std::max(1, isAcross ? axis_.axisRect()->width() : axis_.axisRect()->height()) / range.size();
        return std::exp2(std::ceil(std::log2(std::max(1.0, (isAcross ? widest_ + 8 : 13) / pixelsPerPart))));
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return names_.value(std::lround(tick));
    }

private:
    const QCPAxis& axis_;
    QStringList names_;
    double widest_ = 0;
};

} // namespace

SelectionTest::SelectionTest(const Fabric& fabric, const Elements& selection)
    : fabric_(fabric), selected_(selection.begin(), selection.end()) {
    for (const Element& element : selection) {
        const auto* node = std::get_if<NodeId>(&element);
        const auto* unit = std::get_if<UnitId>(&element);
        for (UnitId outer = node != nullptr   ? fabric.node(*node).unit
                            : unit != nullptr ? *unit
                                              : UnitId();
             outer.valid(); outer = fabric.unit(outer).parent)
            around_.insert(outer);
        if (std::holds_alternative<Rail>(element))
            std::ranges::copy(nodesOf(fabric, element), std::inserter(around_, around_.end()));
    }
}

bool SelectionTest::touches(const Elements& elements) const {
    return std::ranges::any_of(elements, [this](const Element& element) {
        const auto* link = std::get_if<LinkId>(&element);
        return holds(element) || around_.contains(element) ||
               (link != nullptr && (holds(fabric_.link(*link).lower) || holds(fabric_.link(*link).upper)));
    });
}

ChartPanel::ChartPanel(Workspace& workspace, const char* name) : Panel(workspace) {
    setObjectName(name);
    makeColumn(this)->addWidget(frame_);
    workspace.adopt(*frame_);
    frame_->readOutAt = [this](QPointF coordinates) { return readOutAt(coordinates); };
    frame_->labelForExport = [this](bool isExported) { labelForExport(isExported); };
    connect(frame_, &ChartFrame::pickedAt, this, [this, &workspace](QPointF coordinates, bool extendsSelection) {
        if (const std::optional<Elements> elements = elementsAt(coordinates))
            extendsSelection ? workspace.toggleSelected(*elements) : workspace.reveal(*elements);
    });
}

void ChartPanel::showPlot(const QString& title) {
    const Document& document = workspace().document();
    frame_->setCaption(mapCaption(document.result() ? *document.result()->scenario : document.scenario()));
    frame_->showPlot(title);
}

/// QCPColorMap paints an image, which has no gaps or marks and blurs in a vector file.
class MatrixChart::Cells : public QCPLayerable {
public:
    explicit Cells(MatrixChart& chart) : QCPLayerable(&chart.plot()), chart_(chart) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}

    void draw(QCPPainter* painter) override {
        const ChartMatrix& matrix = chart_.matrix_;
        const Theme& theme = chart_.workspace().theme();
        Coloring coloring;
        coloring.palette = Palette::load(theme);
        const Palette& palette = coloring.palette;
        std::vector<Shape> shapes;
        for (int row = 0; row < std::ssize(matrix.rows); ++row) {
            for (int column = 0; column < std::ssize(matrix.columns); ++column) {
                const ChartCell& cell = matrix.at(row, column);
                QRectF rect = pixelsOf({column, row, 1, 1});
                rect.adjust(0, 0, rect.width() > 5 ? -1 : 0, rect.height() > 4 ? -1 : 0);
                const Level level =
                    levelOf((cell.value.value_or(0) - chart_.coolest_) / (chart_.hottest_ - chart_.coolest_));
                const bool isDead = cell.hasFailure && cell.value.value_or(0) == 0;
                shapes.emplace_back(FillShape{rect, isDead       ? palette.colors[downLevel]
                                                    : cell.value ? palette.colors[level]
                                                                 : theme.canvas.rgb()});
                if (cell.value && !isDead && rect.width() > 26 && rect.height() > 13) {
                    const QString text = formatQuantity(matrix.quantity, *cell.value);
                    shapes.emplace_back(TextShape{rect,
                                                  firstFitting({text, text.section(' ', 0, 0)}, rect.width() - 2, 10),
                                                  coloring.textOn(level), 10});
                }
                if (cell.hasFailure)
                    shapes.emplace_back(LineShape{{rect.bottomLeft(), rect.topRight()}, theme.failure});
            }
        }
        for (const QRect& cells : chart_.outlines_)
            shapes.emplace_back(BoxShape{pixelsOf(cells).adjusted(-1, -1, 0, 0), 1, {}, theme.text, 1.5});
        paintShapes(*painter, shapes);
    }

private:
    QRectF pixelsOf(const QRect& cells) const {
        const auto point = [this](double column, double row) {
            return QPointF(mParentPlot->xAxis->coordToPixel(column - 0.5), mParentPlot->yAxis->coordToPixel(row - 0.5));
        };
        return {point(cells.x(), cells.y()), point(cells.x() + cells.width(), cells.y() + cells.height())};
    }

    MatrixChart& chart_;
};

MatrixChart::MatrixChart(Workspace& workspace, const char* name)
    : ChartPanel(workspace, name), scale_(new QCPColorScale(&plot())) {
    new Cells(*this); // The plot owns it.
    plot().yAxis->setRangeReversed(true);
    plot().xAxis->grid()->setVisible(false);
    plot().yAxis->grid()->setVisible(false);
    plot().plotLayout()->addElement(0, 1, scale_);
    plot().plotLayout()->setColumnSpacing(0);
    scale_->setBarWidth(7);
    scale_->setRangeDrag(false);
    scale_->setRangeZoom(false);
    auto* margins = new QCPMarginGroup(&plot());
    plot().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    connect(&workspace, &Workspace::selectionChanged, this, &MatrixChart::showSelection);
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        matrix_ = {};
        outlines_.clear();
    });
}

void MatrixChart::showMatrix(ChartMatrix matrix, double coolest, double hottest) {
    matrix_ = std::move(matrix);
    coolest_ = coolest;
    hottest_ = hottest != coolest ? hottest : coolest + 1;
    for (const auto& [axis, parts] : {std::pair(plot().xAxis, &matrix_.columns), {plot().yAxis, &matrix_.rows}}) {
        axis->setTicker(QSharedPointer<PartTicker>::create(*axis, *parts));
        axis->setRange(-0.5, static_cast<double>(parts->size()) - 0.5);
    }
    const std::vector<QColor> ramp = Palette::load(workspace().theme()).ramp;
    QCPColorGradient gradient;
    for (std::size_t stop = 0; stop < ramp.size(); ++stop)
        gradient.setColorStopAt(static_cast<double>(stop) / static_cast<double>(ramp.size() - 1), ramp[stop]);
    scale_->setGradient(gradient);
    scale_->setDataRange({0, 1});
    const auto ends = QSharedPointer<QCPAxisTickerText>::create();
    ends->addTick(0, coolest_ == 0 ? "0" : formatQuantity(matrix_.quantity, coolest_));
    ends->addTick(1, formatQuantity(matrix_.quantity, hottest_));
    scale_->axis()->setTicker(ends);
    showSelection();
    showPlot(matrix_.title);
    // New names change the margins, and with them the room by which the axes choose their labels.
    plot().replot();
    QTimer::singleShot(0, &plot(), [this] { plot().replot(); });
}

void MatrixChart::labelForExport(bool isExported) const {
    plot().xAxis->setLabel(isExported ? matrix_.columnTitle : QString());
    plot().yAxis->setLabel(isExported ? matrix_.rowTitle : QString());
}

void MatrixChart::showSelection() {
    const SelectionTest selection(workspace().fabric(), workspace().selection());
    const int rows = static_cast<int>(matrix_.rows.size());
    const int columns = static_cast<int>(matrix_.columns.size());
    outlines_.clear();
    for (int row = 0; row < rows; ++row) {
        if (selection.touches(matrix_.rows[row].elements))
            outlines_.emplace_back(0, row, columns, 1);
    }
    for (int column = 0; column < columns; ++column) {
        if (selection.touches(matrix_.columns[column].elements))
            outlines_.emplace_back(column, 0, 1, rows);
    }
    const auto isSelectedLink = [&](const Element& each) {
        return std::holds_alternative<LinkId>(each) && selection.holds(each);
    };
    for (int cell = 0; cell < rows * columns; ++cell) {
        if (std::ranges::none_of(matrix_.cells[cell].elements, isSelectedLink))
            continue;
        const QRect place(cell % columns, cell / columns, 1, 1);
        if (!outlines_.empty() && outlines_.back().topRight() + QPoint(1, 0) == place.topLeft() &&
            outlines_.back().height() == 1)
            outlines_.back() |= place;
        else
            outlines_.push_back(place);
    }
    if (isVisible())
        plot().replot(QCustomPlot::rpQueuedReplot);
}

std::optional<QPoint> MatrixChart::cellAt(QPointF coordinates) const {
    const QPoint cell = coordinates.toPoint();
    const QRect all(0, 0, static_cast<int>(matrix_.columns.size()), static_cast<int>(matrix_.rows.size()));
    return !all.isEmpty() && all.contains(cell) ? std::optional(cell) : std::nullopt;
}

QString MatrixChart::readOutAt(QPointF coordinates) const {
    const std::optional<QPoint> place = cellAt(coordinates);
    if (!place)
        return {};
    const ChartCell& cell = matrix_.at(place->y(), place->x());
    return QString("%1: %2\n%3: %4\n%5")
               .arg(matrix_.rowTitle, matrix_.rows[place->y()].name, matrix_.columnTitle,
                    matrix_.columns[place->x()].name,
                    cell.value ? formatQuantity(matrix_.quantity, *cell.value) : tr("none")) +
           (cell.hasFailure ? tr(", with a failure") : QString());
}

std::optional<Elements> MatrixChart::elementsAt(QPointF coordinates) const {
    const std::optional<QPoint> place = cellAt(coordinates);
    return place ? std::optional(matrix_.at(place->y(), place->x()).elements) : std::nullopt;
}

BackgroundMatrixChart::BackgroundMatrixChart(Workspace& workspace, const char* name) : MatrixChart(workspace, name) {
    connect(&workspace, &Workspace::themeChanged, this, [this] { shown_.reset(); });
    connect(&workspace.document(), &Document::fabricChanged, this, [this] {
        job_.cancel();
        shown_.reset();
    });
}

double largestCell(const ChartMatrix& matrix) {
    double largest = 0;
    for (const ChartCell& cell : matrix.cells)
        largest = std::max(largest, cell.value.value_or(0));
    return largest;
}

} // namespace closeup
