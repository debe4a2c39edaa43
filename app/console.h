#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <mutex>

namespace closeup {

/// A line on standard output, which carries results only. Throws InputError if it cannot be written.
void printOut(const QString& text);
/// A line on standard error, which carries errors, warnings and progress.
void printErr(const QString& text);
void printWarnings(const QStringList& warnings);

/// Shows how far long work has come, on one line of a terminal. In a log it stays silent. Any thread may report.
class ProgressLine {
public:
    explicit ProgressLine(QString activity);
    ~ProgressLine();

    void report(double fraction);
    /// Clears the line for other output, as the destructor does.
    void erase();

private:
    QString activity_;
    std::mutex mutex_;
    QElapsedTimer sinceShown_;
    bool isShown_ = false;
};

} // namespace closeup
