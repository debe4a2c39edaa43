#pragma once

#include <QHashFunctions>
#include <QStringView>

#include <vector>

namespace closeup {

/// Counts different names without keeping them, for refusing a file before its names take up memory. Names whose
/// hashes meet count once, so the count is never too high, and about 1 % too low at a million.
class NameTally {
public:
    void add(QStringView name) {
        if (seen_.empty())
            seen_.resize(slotCount);
        auto slot = seen_[qHash(name) % slotCount];
        count_ += slot ? 0 : 1;
        slot = true;
    }
    qint64 count() const { return count_; }

private:
    static constexpr std::size_t slotCount = 1U << 26U;

    std::vector<bool> seen_;
    qint64 count_ = 0;
};

} // namespace closeup
