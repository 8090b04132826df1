#pragma once

#include <array>
#include <atomic>

namespace fh {

/// Hands the newest value from one thread to one other, and neither ever waits. There are three
/// values, each written over again in its turn, so their vectors and strings keep their room.
template <class T>
class Latest {
public:
    /// For the writer: holds some earlier value, to be brought up to date.
    [[nodiscard]] T& draft() { return values_[draft_]; }
    void publish() { draft_ = middle_.exchange(draft_ | fresh) & ~fresh; }

    /// For the reader: moves on to the newest value, if there is a newer one.
    void refresh() {
        if (middle_ & fresh) held_ = middle_.exchange(held_) & ~fresh;
    }
    /// For the reader: unchanged until the next refresh().
    [[nodiscard]] const T& held() const { return values_[held_]; }

private:
    static constexpr int fresh = 4;

    std::array<T, 3> values_{};
    int draft_ = 0;
    std::atomic<int> middle_ = 1;
    int held_ = 2;
};

}  // namespace fh
