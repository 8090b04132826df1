#pragma once

#include <string_view>

#include "engine/scene/scene.hpp"
#include "game/art/people/poses.hpp"

namespace fh::game {

/// The cells of a face, in order.
enum class Feeling : std::uint8_t {
    Calm,
    Happy,
    Intent,
    Tired,
    Hungry,
    Sad,
    Angry,
    Afraid,
    Loving,
    Hurt,
    Asleep,
    Blinking,
};
constexpr std::array<std::string_view, 12> feeling_names{"calm",   "happy", "intent", "tired",
                                                         "hungry", "sad",   "angry",  "afraid",
                                                         "loving", "hurt",  "asleep", "blinking"};

/// A body's sockets, in order.
enum class BodySocket : std::uint8_t { Head, RightHand, LeftHand, Back, Arms, Ground };

/// The numbers of a person's dyes.
enum class Dye : std::uint8_t { None, Skin, Hair, Cloth, Realm };

/// In the order of the simulation's Tool, after None.
constexpr std::array<std::string_view, 6> tool_names{"axe",    "basket", "pick",
                                                     "hammer", "hoe",    "sickle"};

/// What shows someone's work.
struct TradeArt {
    FigureId hat{};
    SpriteId slung{};  ///< Their tool, on their back.
};

/// All about someone that can change from one moment to the next.
struct Bearing {
    FigurePose pose;  ///< Its clips are Clips.
    Feeling feeling = Feeling::Calm;
    Colour realm = no_tint;
    const TradeArt* trade = nullptr;
    bool has_tool = false;         ///< It is slung while they stand or walk with empty arms.
    std::optional<SpriteId> load;  ///< In their arms, if the clip holds or carries.
};

/// How people look.
struct PeopleArt {
    /// One build, age, head and set of colours.
    struct Person {
        FigureId body{};
        FigureId head{};
        FigureId face{};
        float height = 1;
        float girth = 1;
        float head_scale = 1;
        Colour skin;
        Colour hair;
        Colour cloth;
    };

    std::vector<Person> cast;  ///< Men and women by turns.
    std::array<std::optional<TradeArt>, tool_names.size()> trades;
    std::array<std::optional<SpriteId>, clip_count> held;  ///< In the hand.
    FigureId bedding{};

    [[nodiscard]] const Person& person(std::uint32_t looks) const {
        return cast[looks % cast.size()];
    }
    /// At the origin, facing south.
    [[nodiscard]] Figure figure_of(const Person& person, const Bearing& bearing) const;
};

}  // namespace fh::game
