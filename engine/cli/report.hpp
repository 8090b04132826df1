#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/timing.hpp"

namespace fh::cli {

/// A command's result, both for people and for --json.
class Report {
public:
    /// An object that has no keys until some are set.
    struct Object {};
    using Cell = std::variant<std::nullptr_t, std::int64_t, double, std::string>;
    /// A list of objects.
    using Rows = std::vector<std::vector<std::pair<std::string, Cell>>>;
    using Fact = std::variant<bool, std::int64_t, double, std::string, std::vector<std::int64_t>,
                              Object, Rows>;

    /// Adds a line for people: "Label   text". With no label, the text alone.
    void say(std::string label, std::string text);

    /// Sets a JSON key. A dot goes one object deeper: "late.buffers".
    void set(std::string key, Fact fact);
    template <std::integral Integer>
    void set(std::string key, Integer fact) {
        using Stored = std::conditional_t<std::same_as<Integer, bool>, bool, std::int64_t>;
        set(std::move(key), Fact(static_cast<Stored>(fact)));
    }
    void set(const std::string& key, const Spread& spread);

    [[nodiscard]] std::string for_people() const;
    [[nodiscard]] std::string json() const;

    bool check_failed = false;  ///< Makes the exit code 1.

private:
    std::vector<std::pair<std::string, std::string>> lines_;
    std::vector<std::pair<std::string, Fact>> facts_;
};

}  // namespace fh::cli
