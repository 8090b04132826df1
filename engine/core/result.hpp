#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>
#include <tl/expected.hpp>

namespace fh {

/// Lets callers and tests recognise a failure without reading its words.
enum class ErrorCode {
    Missing,      ///< No such file, scene or font.
    Unreadable,   ///< It exists, but the system would not let it be read.
    Foreign,      ///< Some other kind of file.
    Damaged,      ///< The right kind of file, cut short or altered.
    TooNew,       ///< Written by a later release.
    TooLarge,     ///< Past a stated limit.
    Invalid,      ///< A value or option that makes no sense.
    WriteFailed,  ///< The earlier file, if any, is untouched.
    Device,       ///< No usable display or Vulkan device, or it was lost.
    Diverged,     ///< A game that is played again does not go as its record says.
    Cancelled,
};

struct Error {
    ErrorCode code = ErrorCode::Invalid;
    std::string message;

    /// Each layer adds what it alone knows; the outermost caller reports once.
    void add_context(std::string_view context) { message = std::string(context) + ": " + message; }
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, fmt::format_string<Args...> format,
                                         Args&&... args) {
    return tl::make_unexpected(Error{code, fmt::format(format, std::forward<Args>(args)...)});
}

/// Prefixes the error of `result`, if it has one.
template <class T>
[[nodiscard]] Result<T> in_context(std::string_view context, Result<T> result) {
    if (!result) result.error().add_context(context);
    return result;
}

[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace fh

/// For our own broken assumptions, never for bad input. Stays on in release builds.
#define FH_ASSERT(condition) \
    ((condition) ? void(0) : ::fh::assertion_failed(#condition, __FILE__, __LINE__))

/// Returns the error of a Result from the enclosing function.
#define FH_TRY(...) \
    if (auto&& fh_tried = (__VA_ARGS__); !fh_tried) return tl::make_unexpected(fh_tried.error())

/// Declares `name` as the value of a Result, or returns its error from the enclosing function.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is a declarator.
#define FH_LET(name, ...)                                                  \
    auto name##_result = (__VA_ARGS__);                                    \
    if (!name##_result) return tl::make_unexpected(name##_result.error()); \
    auto& name = *name##_result
// NOLINTEND(bugprone-macro-parentheses)
