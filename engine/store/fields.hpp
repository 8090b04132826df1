#pragma once

#include <cstdint>
#include <limits>
#include <string_view>
#include <tuple>

#include "engine/core/colour.hpp"
#include "engine/core/handle.hpp"
#include "engine/core/random.hpp"

namespace fh {

/// The version of the world file. Each one leaves a small save among the test fixtures.
enum class SaveVersion : std::uint32_t {
    Initial = 1,
    FreshWater = 2,  ///< Rivers, lakes, deposits and landmarks.
    Current = FreshWater,
};

/// What wrote some bytes: the engine's format, and the version of the game's own simulation.
struct Vintage {
    SaveVersion format = SaveVersion::Current;
    int sim_version = std::numeric_limits<int>::max();
};

/// One row of a record's table. Rows are stored in order, without their names.
template <class Record, class Value>
struct FieldRow {
    std::string_view name;
    Value Record::* member;
    Vintage first{SaveVersion::Initial, 0};

    /// Older saves lack this field, and leave it at its default.
    [[nodiscard]] constexpr FieldRow since(SaveVersion version) const {
        return {name, member, {version, first.sim_version}};
    }
    /// The same for a game that links the engine, whose formats are not the game's to add to.
    [[nodiscard]] constexpr FieldRow since_sim_version(int version) const {
        return {name, member, {first.format, version}};
    }
    [[nodiscard]] constexpr bool is_in(Vintage vintage) const {
        return first.format <= vintage.format && first.sim_version <= vintage.sim_version;
    }
};

template <class Record, class Value>
[[nodiscard]] constexpr FieldRow<Record, Value> field(std::string_view name,
                                                      Value Record::* member) {
    return {name, member};
}

/// The one table that drives saving, loading, hashing and diffing. A record gives it as
///
///     static constexpr auto fields() { return std::tuple{field("hunger", &Villager::hunger)}; }
///
/// and a type that cannot be changed specialises this instead. A record may also have
/// `bool is_sound() const`, which loading checks.
template <class Record>
struct FieldTable {
    static constexpr auto rows()
        requires requires { Record::fields(); }
    {
        return Record::fields();
    }
};

template <class T>
concept Record = requires { FieldTable<T>::rows(); };

template <Record T, class Visit>
constexpr void for_each_field(Visit visit) {
    std::apply([&](const auto&... row) { (visit(row), ...); }, FieldTable<T>::rows());
}

template <class Tag>
struct FieldTable<Handle<Tag>> {
    static constexpr auto rows() {
        return std::tuple{field("slot", &Handle<Tag>::slot),
                          field("generation", &Handle<Tag>::generation)};
    }
};

template <>
struct FieldTable<Random> {
    static constexpr auto rows() { return std::tuple{field("state", &Random::state)}; }
};

template <>
struct FieldTable<Colour> {
    static constexpr auto rows() {
        return std::tuple{field("r", &Colour::r), field("g", &Colour::g), field("b", &Colour::b),
                          field("a", &Colour::a)};
    }
};

}  // namespace fh
