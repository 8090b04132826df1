#pragma once

#include <array>
#include <string_view>

#include "engine/store/fields.hpp"

namespace fh::game {

/// How a banner's field is shared between its two colours. New ones go last.
enum class Division : std::uint8_t { Plain, Pale, Fess, Bend, Quarterly, Chevron, Cross, Saltire };
constexpr std::array<std::string_view, 8> division_names{
    "plain", "pale", "fess", "bend", "quarterly", "chevron", "cross", "saltire"};

/// The emblem in its middle. New ones go last.
enum class Charge : std::uint8_t { None, Flame, Tree, Sun, Moon, Star, Tower, Mountain };
constexpr std::array<std::string_view, 8> charge_names{"none", "flame", "tree",  "sun",
                                                       "moon", "star",  "tower", "mountain"};

/// The colours that a new game offers.
constexpr std::array<Colour, 8> tinctures{rgb(0xb4423a), rgb(0x2f5f9e), rgb(0x2f6e3c),
                                          rgb(0x6d4187), rgb(0x33261f), rgb(0xd9772f),
                                          rgb(0xebc350), rgb(0xf2e6c8)};

struct Banner {
    Colour first = tinctures[0];
    Colour second = tinctures[1];
    Division division = Division::Plain;
    Charge charge = Charge::Flame;
    Colour charge_colour = tinctures[6];

    /// A light charge on a dark field, as heralds would have it.
    [[nodiscard]] static constexpr Banner from_seed(std::uint64_t seed) {
        constexpr int dark = 6;
        Random random = Random::named(seed, "banner");
        const int field = random.between(0, dark - 1);
        return {tinctures[field], tinctures[(field + random.between(1, dark - 1)) % dark],
                Division(random.between(0, division_names.size() - 1)),
                Charge(random.between(1, charge_names.size() - 1)),
                tinctures[random.between(dark, tinctures.size() - 1)]};
    }

    friend constexpr bool operator==(const Banner&, const Banner&) = default;
    static constexpr auto fields() {
        return std::tuple{field("first", &Banner::first), field("second", &Banner::second),
                          field("division", &Banner::division), field("charge", &Banner::charge),
                          field("charge_colour", &Banner::charge_colour)};
    }
    [[nodiscard]] constexpr bool is_sound() const {
        return static_cast<std::size_t>(division) < division_names.size() &&
               static_cast<std::size_t>(charge) < charge_names.size();
    }
};

}  // namespace fh::game
