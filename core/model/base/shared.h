#pragma once

#include <memory>

namespace closeup {

/// A large value that is cheap to copy, and may be missing. It compares by its contents.
template <class Value>
class Shared {
public:
    Shared() = default;
    Shared(Value value) : pointer_(std::make_shared<const Value>(std::move(value))) {}

    explicit operator bool() const { return pointer_ != nullptr; }
    const Value& operator*() const { return *pointer_; }
    const Value* operator->() const { return pointer_.get(); }

    bool operator==(const Shared& other) const {
        return pointer_ == other.pointer_ || (pointer_ && other.pointer_ && *pointer_ == *other.pointer_);
    }

private:
    std::shared_ptr<const Value> pointer_;
};

} // namespace closeup
