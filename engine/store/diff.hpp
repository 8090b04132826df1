#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "engine/store/fields.hpp"
#include "engine/store/shapes.hpp"

namespace fh {

/// One field in which two things differ: villagers, 3, task.job.
struct Difference {
    std::string table;  ///< The outermost list or pool that holds it, or else the outermost record.
    std::string id;     ///< Its slot, index or key in that table; empty for a record.
    std::string field;
    std::string a;
    std::string b;

    /// "villagers[3].task.job"
    [[nodiscard]] std::string path() const;
};

namespace shapes {

/// A Pool, whose records are matched by slot.
template <class T>
concept Slotted = requires(const T pool) { pool.id_in_slot(0); };

/// A list that is kept in the order of its records' `key`, by which they are matched.
template <class T>
concept Keyed = Growable<T> && requires(T items) { items[0].key <=> items[0].key; };

}  // namespace shapes

/// Whether every field is the same. It is quick, and never allocates.
template <class T>
[[nodiscard]] bool are_same(const T& a, const T& b) {
    if constexpr (std::is_trivially_copyable_v<T> && sizeof(T) > 2 * sizeof(std::int64_t)) {
        // Equal bytes settle it. Unequal ones may be only padding.
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
        if (std::memcmp(&a, &b, sizeof(T)) == 0) return true;
    }
    if constexpr (Record<T>) {
        bool same = true;
        for_each_field<T>(
            [&](const auto& row) { same = same && are_same(a.*row.member, b.*row.member); });
        return same;
    } else if constexpr (shapes::Number<T>) {
        return a == b;
    } else if constexpr (shapes::Sequence<T>) {
        return std::ranges::equal(a, b,
                                  [](const auto& x, const auto& y) { return are_same(x, y); });
    } else if constexpr (shapes::Optional<T>) {
        return a && b ? are_same(*a, *b) : !a && !b;
    } else if constexpr (shapes::Variant<T>) {
        const auto same_held = [&]<class Held>(const Held& held) {
            return are_same(held, std::get<Held>(b));
        };
        return a.index() == b.index() && std::visit(same_held, a);
    } else if constexpr (shapes::Shared<T>) {
        return a == b || are_same(*a, *b);
    } else {
        return true;
    }
}

/// Collects the fields in which pairs of things differ, in table order.
class Differences {
public:
    /// Any beyond `most_kept` are only counted.
    explicit Differences(std::size_t most_kept = 1000) : most_kept_(most_kept) {}

    /// Whether the list `items` of a thing named `rules` is the table `items` or `rules.items`.
    enum class Naming : bool { Plain, Prefixed };

    /// `name` is the table of the fields that lie in no list.
    template <class T>
    void compare(std::string_view name, const T& a, const T& b, Naming naming = Naming::Plain) {
        root_ = name;
        naming_ = naming;
        walk(a, b);
    }

    [[nodiscard]] const std::vector<Difference>& kept() const { return kept_; }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }

private:
    /// A field's name, or else the id of an item.
    struct Turning {
        std::string_view name;
        std::string id;
    };

    template <class T>
    void walk_into(Turning turning, const T& a, const T& b) {
        if (are_same(a, b)) return;
        way_.push_back(std::move(turning));
        walk(a, b);
        way_.pop_back();
    }

    /// Either may be absent.
    template <class T>
    void walk_item(std::string id, const T* a, const T* b) {
        way_.push_back({.id = std::move(id)});
        a&& b ? walk(*a, *b) : walk_into({"exists"}, a != nullptr, b != nullptr);
        way_.pop_back();
    }

    template <class T>
    void walk_slots(const T& a, const T& b) {
        const std::size_t before = count_;
        for (std::uint32_t slot = 0; slot < std::max(a.slot_count(), b.slot_count()); ++slot)
            walk_item(std::to_string(slot), a.find(a.id_in_slot(slot)), b.find(b.id_in_slot(slot)));
        // With the same records, it is the ids that they would hand out that differ.
        if (count_ == before) walk_fields(a, b);
    }

    template <class T>
    void walk_keys(const T& a, const T& b) {
        for (auto x = a.begin(), y = b.begin(); x != a.end() || y != b.end();) {
            const bool in_a = y == b.end() || (x != a.end() && x->key <= y->key);
            const bool in_b = x == a.end() || (y != b.end() && y->key <= x->key);
            const auto* from_a = in_a ? &*x++ : nullptr;
            const auto* from_b = in_b ? &*y++ : nullptr;
            walk_item(text_of((in_a ? from_a : from_b)->key), from_a, from_b);
        }
    }

    template <class T>
    void walk_fields(const T& a, const T& b) {
        for_each_field<T>(
            [&](const auto& row) { this->walk_into({row.name}, a.*row.member, b.*row.member); });
    }

    template <class T>
    void walk(const T& a, const T& b) {
        if (are_same(a, b)) return;
        if constexpr (shapes::Number<T> || std::same_as<T, std::string>) {
            note(text_of(a), text_of(b));
        } else if constexpr (shapes::Slotted<T>) {
            walk_slots(a, b);
        } else if constexpr (Record<T>) {
            walk_fields(a, b);
        } else if constexpr (shapes::Keyed<T>) {
            walk_keys(a, b);
        } else if constexpr (shapes::Sequence<T>) {
            for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
                walk_item(std::to_string(i), i < a.size() ? &a[i] : nullptr,
                          i < b.size() ? &b[i] : nullptr);
            }
        } else if constexpr (shapes::Optional<T>) {
            a&& b ? walk(*a, *b) : walk_into({"exists"}, a.has_value(), b.has_value());
        } else if constexpr (shapes::Variant<T>) {
            if (a.index() != b.index()) return walk_into({"kind"}, a.index(), b.index());
            std::visit([&]<class Held>(const Held& held) { this->walk(held, std::get<Held>(b)); },
                       a);
        } else if constexpr (shapes::Shared<T>) {
            walk(*a, *b);
        }
    }

    template <class T>
    [[nodiscard]] static std::string text_of(const T& value) {
        if constexpr (Record<T>) {
            std::string text;
            for_each_field<T>([&](const auto& row) {
                text += (text.empty() ? "" : ",") + text_of(value.*row.member);
            });
            return text;
        } else if constexpr (std::same_as<T, std::string>) {
            return value;
        } else if constexpr (std::same_as<T, bool>) {
            return value ? "true" : "false";
        } else if constexpr (std::is_enum_v<T>) {
            return std::to_string(static_cast<std::int64_t>(value));
        } else {
            return std::to_string(value);
        }
    }

    void note(std::string a, std::string b);

    std::size_t most_kept_;
    std::size_t count_ = 0;
    std::vector<Difference> kept_;
    std::string_view root_;
    Naming naming_ = Naming::Plain;
    std::vector<Turning> way_;
};

}  // namespace fh
