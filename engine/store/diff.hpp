#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "engine/store/fields.hpp"
#include "engine/store/shapes.hpp"

namespace fh {

struct Difference {
    std::string path;  ///< Such as `villagers.slots[3].hunger`.
    std::string a;
    std::string b;
};

/// Appends every field in which `a` and `b` differ, in table order.
template <class T>
void find_differences(const T& a, const T& b, const std::string& path,
                      std::vector<Difference>& found) {
    if constexpr (Record<T>) {
        for_each_field<T>([&](const auto& row) {
            const std::string inner = path + (path.empty() ? "" : ".") + std::string(row.name);
            find_differences(a.*row.member, b.*row.member, inner, found);
        });
    } else if constexpr (shapes::Number<T>) {
        const auto text = [](T value) { return std::to_string(static_cast<std::int64_t>(value)); };
        if (a != b) found.push_back({path, text(a), text(b)});
    } else if constexpr (std::same_as<T, std::string>) {
        if (a != b) found.push_back({path, a, b});
    } else if constexpr (shapes::Sequence<T>) {
        find_differences(a.size(), b.size(), path + ".size", found);
        for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
            find_differences(a[i], b[i], fmt::format("{}[{}]", path, i), found);
    } else if constexpr (shapes::Optional<T>) {
        find_differences(a.has_value(), b.has_value(), path + ".present", found);
        if (a && b) find_differences(*a, *b, path, found);
    } else if constexpr (shapes::Variant<T>) {
        if (a.index() != b.index())
            return find_differences(a.index(), b.index(), path + ".kind", found);
        std::visit(
            [&]<class Held>(const Held& held) {
                find_differences(held, std::get<Held>(b), path, found);
            },
            a);
    } else if constexpr (shapes::Shared<T>) {
        if (a != b) find_differences(*a, *b, path, found);
    }
}

template <class T>
[[nodiscard]] std::vector<Difference> differences(const T& a, const T& b) {
    std::vector<Difference> found;
    find_differences(a, b, "", found);
    return found;
}

}  // namespace fh
