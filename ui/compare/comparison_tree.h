#pragma once

#include "core/studies/compare/comparison.h"

#include <QTreeWidget>

namespace closeup {

struct Theme;

/// The colour that stands for a scenario in the table's heading and in the charts.
QColor columnColor(const Theme& theme, std::size_t column);

/// A row for each section, which opens into its figures, and a column for each scenario.
class ComparisonTree : public QTreeWidget {
    Q_OBJECT
public:
    ComparisonTree();

    /// What is open, chosen and scrolled to stays so.
    void setSections(std::vector<ComparisonSection> sections, const QStringList& names, const Theme& theme,
                     bool isStale);
    /// Null if there are no rows.
    const ComparisonSection* currentSection() const;

Q_SIGNALS:
    /// The user clicked, or pressed Enter on, a figure that speaks of this switch's failure.
    void failureChosen(closeup::NodeId node);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// `section` is given where the row stands for it.
    void fill(QTreeWidgetItem& item, const ComparisonRow& row, const ComparisonSection* section, const Theme& theme,
              bool isStale) const;
    void choose(QTreeWidgetItem* item);

    std::vector<ComparisonSection> sections_;
};

} // namespace closeup
