#pragma once

#include <QByteArray>
#include <QStringList>

namespace closeup {

/// Builds RFC 4180 text in UTF-8: `csv.text(name).number(gbps).blank().endRow()`.
class CsvWriter {
public:
    explicit CsvWriter(const QStringList& headings);

    /// Text that a spreadsheet would take for a formula gains an apostrophe, which TableReader removes again.
    /// Only text of Closeup's own making may go without that guard.
    CsvWriter& text(QStringView text, bool isGuarded = true);
    /// At full precision; blank if the value is infinite or not a number.
    CsvWriter& number(double value);
    CsvWriter& blank();
    void endRow();

    const QByteArray& bytes() const { return bytes_; }

private:
    void beginCell();

    QByteArray bytes_;
    bool inRow_ = false;
};

/// Whether CsvWriter puts an apostrophe before this text.
bool needsFormulaGuard(QStringView text);

} // namespace closeup
