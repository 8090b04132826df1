#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>

/// The kinds of value that a field table may hold, besides records. Floats are not among them.
namespace fh::shapes {

template <class T, template <class...> class Template>
constexpr bool is_instance = false;
template <template <class...> class Template, class... Args>
constexpr bool is_instance<Template<Args...>, Template> = true;

template <class T>
concept Number = std::integral<T> || std::is_enum_v<T>;

/// std::vector, std::array or std::string.
template <class T>
concept Sequence = requires(T items) {
    items.size();
    items[0];
};

template <class T>
concept Growable = Sequence<T> && requires(T items) { items.resize(1); };

template <class T>
concept Optional = is_instance<T, std::optional>;

/// Stored by index, so new alternatives go last.
template <class T>
concept Variant = is_instance<T, std::variant>;

/// Never null; stored as what it points to.
template <class T>
concept Shared = is_instance<T, std::shared_ptr>;

}  // namespace fh::shapes
