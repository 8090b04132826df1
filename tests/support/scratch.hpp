#pragma once

#include <string_view>

#include <gtest/gtest.h>

#include "engine/core/files.hpp"

namespace fh::test {

/// A fresh folder, removed with all that is in it.
class ScratchFolder {
public:
    [[nodiscard]] const Path& path() const { return folder_.path(); }
    [[nodiscard]] Path operator/(std::string_view name) const { return folder_.path() / name; }
    /// Makes a file in the folder and returns its path.
    Path write(std::string_view name, std::string_view text) const;

private:
    TemporaryFolder folder_ = TemporaryFolder::make().value();
};

/// For `ASSERT_TRUE(succeeded(result))`, which then prints the error.
template <class T>
testing::AssertionResult succeeded(const Result<T>& result) {
    if (result) return testing::AssertionSuccess();
    return testing::AssertionFailure() << result.error().message;
}

}  // namespace fh::test
