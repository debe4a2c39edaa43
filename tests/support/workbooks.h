#pragma once

#include <QByteArray>
#include <QList>

namespace closeup::test {

struct TestSheet {
    QByteArray name{};
    /// What stands inside <worksheet>.
    QByteArray xml{};
    bool isHidden = false;
};

/// <sheetData> of inline strings, from lines of cells between commas.
QByteArray sheetData(const QByteArray& csv);

/// An .xlsx file, zipped by hand and uncompressed. `strings` and `styles` stand inside <sst> and <styleSheet>.
QByteArray workbookBytes(const QList<TestSheet>& sheets, const QByteArray& strings = {}, const QByteArray& styles = {});

} // namespace closeup::test
