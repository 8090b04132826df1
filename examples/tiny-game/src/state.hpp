#pragma once

#include <optional>
#include <variant>

#include "engine/loop/tick.hpp"
#include "engine/nav/route.hpp"

// All that is saved, in integers. Each record's field table drives saving, hashing and diffing.
namespace tiny {

using namespace fh;

constexpr int most_sheep = 40;

enum class Mood : std::uint8_t { Grazing, Running, Homing, Home };

struct Animal {
    Route route;
    Point facing{0, metre};  ///< A step that way. It lags the route, so turns are smooth.
    Mood mood = Mood::Grazing;

    static constexpr auto fields() {
        return std::tuple{field("route", &Animal::route), field("facing", &Animal::facing),
                          field("mood", &Animal::mood)};
    }
    [[nodiscard]] bool is_sound() const {
        const auto is_short = [](Fixed way) { return way >= -metre && way <= metre; };
        return mood <= Mood::Home && is_short(facing.x) && is_short(facing.z);
    }
};

/// Its fence runs through the outermost tiles of pen(), with a gateway in the south side.
struct Fold {
    Tile middle;

    [[nodiscard]] TileRect pen() const { return {middle - Tile{6, 4}, middle + Tile{7, 5}}; }
    [[nodiscard]] TileRect gateway() const { return {middle + Tile{-1, 4}, middle + Tile{2, 5}}; }
    [[nodiscard]] TileRect hut() const { return {middle + Tile{8, -4}, middle + Tile{13, 1}}; }
    /// Just outside the gateway.
    [[nodiscard]] Point doorstep() const { return (middle + Tile{0, 6}).centre(); }
    /// The sheep never leave it.
    [[nodiscard]] TileRect meadow() const { return {middle - Tile{26, 8}, middle + Tile{27, 44}}; }
    /// Nor the dog this.
    [[nodiscard]] TileRect range() const { return meadow().grown(20); }

    static constexpr auto fields() { return std::tuple{field("middle", &Fold::middle)}; }
};

struct State {
    Fold fold;
    Animal dog;
    std::vector<Animal> sheep;
    Random luck;
    std::optional<Tick> barked;
    int round = 0;
    Tick round_began = 0;
    std::optional<Tick> round_won;

    [[nodiscard]] Tick round_ticks(Tick now) const { return round_won.value_or(now) - round_began; }
    [[nodiscard]] int sheep_home() const {
        return static_cast<int>(std::ranges::count(sheep, Mood::Home, &Animal::mood));
    }

    static constexpr auto fields() {
        return std::tuple{field("fold", &State::fold),
                          field("dog", &State::dog),
                          field("sheep", &State::sheep),
                          field("luck", &State::luck),
                          field("barked", &State::barked),
                          field("round", &State::round),
                          field("round_began", &State::round_began),
                          field("round_won", &State::round_won)};
    }
};

struct SendDog {
    Point to;

    static constexpr auto fields() { return std::tuple{field("to", &SendDog::to)}; }
};

/// Startles sheep from further off.
struct Bark {};

/// Once all are home: the next day, with a larger flock.
struct LetOut {};

/// The only way to change a game. Saves hold each by its index, so add new ones at the end.
using Command = std::variant<SendDog, Bark, LetOut>;

}  // namespace tiny
