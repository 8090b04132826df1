#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/app/application.hpp"
#include "engine/loop/tick.hpp"

namespace fh {

class Playthrough;
namespace ui {
class Interface;
}

/// What a value is just now.
using Reading = std::variant<double, std::string>;

struct GameEvent {
    std::string name;
    std::string detail;
};

/// The names that a game adds to those that scenarios may use.
struct Vocabulary {
    std::vector<std::string> values;
    std::vector<std::string> events;
    std::vector<std::string> places;
};

/// An Application that scenarios can drive and question. Input still arrives only by handle().
/// Under Pacing::OwnThread, only set_camera() is called.
class Subject : public Application {
public:
    /// Holds the camera here until it is set again or moved by hand.
    virtual void set_camera(const ExactCamera& camera) = 0;

    /// nullptr unless a game is open.
    [[nodiscard]] virtual Playthrough* playthrough() = 0;
    /// Between two frames: Live::advance() for whatever is running.
    virtual void advance(float seconds) = 0;
    /// Live::step() for the open game. With 0, the next frame shows what playthrough() now holds.
    virtual void skip(Tick ticks) = 0;

    /// Not while it waits for work on another thread. Frames then go on, but no time passes.
    [[nodiscard]] virtual bool is_ready() { return true; }
    [[nodiscard]] virtual ui::Interface* widgets() { return nullptr; }
    /// While a text field of widgets() has the focus.
    [[nodiscard]] bool is_typing() override;

    /// The names are those of its Vocabulary. Nothing for one that has no meaning just now.
    [[nodiscard]] virtual std::optional<Reading> value(std::string_view /*name*/) { return {}; }
    [[nodiscard]] virtual std::optional<glm::dvec3> place(std::string_view /*name*/) { return {}; }
    /// What has happened since the last call, the oldest first.
    [[nodiscard]] virtual std::vector<GameEvent> take_events() { return {}; }
};

}  // namespace fh
