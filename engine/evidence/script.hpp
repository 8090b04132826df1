#pragma once

#include "engine/core/files.hpp"
#include "engine/evidence/frame_meter.hpp"
#include "engine/evidence/picture_settings.hpp"
#include "engine/evidence/subject.hpp"

// What a scenario file does and demands once its world is open. docs/scenarios.md describes it.
namespace fh::evidence {

/// Somewhere in the picture.
struct Target {
    enum class Kind : std::uint8_t { Widget, Share, Place, Ground };

    Kind kind = Kind::Share;
    std::string name;         ///< Of the widget or the place.
    glm::dvec2 at{0.5, 0.5};  ///< Shares of the widget or the picture, or x and z in metres.
    glm::dvec2 by{};          ///< Metres to the right and ahead, as the camera faces.
    double above_m = 0;

    [[nodiscard]] bool is_in_world() const { return kind == Kind::Place || kind == Kind::Ground; }
};

/// What a value should be. All that are given must hold.
struct Bounds {
    std::optional<Reading> is;
    std::optional<double> at_least;
    std::optional<double> at_most;
    std::optional<std::string> contains;

    [[nodiscard]] bool hold(const Reading& reading) const;
    [[nodiscard]] std::string words() const;
};

/// How far two pictures may differ and still count as the same.
struct Tolerance {
    int levels = 16;       ///< A pixel differs if any channel is further off than this.
    double percent = 0.1;  ///< Of the pixels may differ.
};

namespace actions {

struct Keys {
    std::vector<KeyEvent> presses;
    float seconds = 0;  ///< That they are held for.
};
struct Type {
    std::string text;
};
struct Pointer {
    Target from;
    std::optional<Button> button;  ///< Pressed at `from`, and released there or at `to`.
    std::optional<Target> to;
    float notches = 0;
    bool shift = false;
};
struct LookAt {
    Target target;
    float distance_m = 0;
    float pitch_deg = 0;
    float turn_deg = 0;
};
struct Run {
    float seconds = 0;
};
struct Skip {
    Tick ticks = 0;
};
struct AwaitEvent {
    std::string name;
    std::string says;
};
struct AwaitWidget {
    std::string name;
    std::string says;
    bool shown = true;
};
struct Expect {
    std::string value;
    Bounds bounds;
    bool waits = false;
    bool of_change = false;  ///< Since the last Note.
};
struct Note {};
struct Capture {
    std::string name;
    std::string about;
    bool may_be_blank = false;
    /// The most that may differ from the last capture. If absent it must differ,
    std::optional<double> same_percent;
    double changed_percent = 0;  ///< in at least so much.
    Tolerance tolerance;         ///< Against the pictures of other runs.
};
struct CountPixels {
    Colour colour;
    int levels = 0;
    Bounds percent;
};

}  // namespace actions

using Action = std::variant<actions::Keys, actions::Type, actions::Pointer, actions::LookAt,
                            actions::Run, actions::Skip, actions::AwaitEvent, actions::AwaitWidget,
                            actions::Expect, actions::Note, actions::Capture, actions::CountPixels>;

struct Step {
    Action action;
    std::string words;  ///< As it was written.
    int line = 0;
    float timeout_s = 10;  ///< In the scenario's own time, for whatever it waits for.
};

/// The most that a figure may be.
struct Limit {
    enum class Kind : std::uint8_t { Count, Frame, Pass, Phase };

    Kind kind = Kind::Count;
    std::string name;
    double most = 0;
    std::string place;  ///< Empty for one that applies without being written.
};

/// The names of Limit::Kind::Frame.
constexpr std::array<std::string_view, 4> frame_limit_names{"median_ms", "p99_ms", "worst_ms",
                                                            "gpu_wait_ms"};

struct Script {
    Path file;
    std::string about;
    bool requires_hardware = false;
    float load_timeout_s = 120;  ///< Of real time, in which the game is not ready.
    PictureChoices picture;
    std::vector<Limit> limits;
    Tolerance tolerance;
    std::vector<Step> steps;
};

/// Mistakes name the file, the line and the nearest valid word. `views` outlives the script.
[[nodiscard]] Result<Script> read_script(const Path& file, const Vocabulary& vocabulary,
                                         ViewNames views);

/// What `check` does with a scene that has no steps: a second of play, and a capture.
[[nodiscard]] std::vector<Step> plain_steps(const Script& script);

}  // namespace fh::evidence
