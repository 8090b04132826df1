#pragma once

#include <optional>

#include "engine/content/document.hpp"

// Finding scenario files, and the world that each starts from. A file has two readers: the game
// reads how to lay that world out, and engine/evidence reads the steps and the gates.
namespace fh {

/// Every file in the program's `scenarios/`, by name.
[[nodiscard]] std::vector<Path> built_in_scenarios();

/// The file of a built-in scene by its name, or any other by its path. "scene:" may come first.
[[nodiscard]] Result<Path> find_scenario(std::string_view name);

[[nodiscard]] bool is_scene(std::string_view source);

/// What a SOURCE comes down to.
struct Origin {
    enum class Kind : std::uint8_t { Menu, WorldFile, Layout };

    Kind kind = Kind::Menu;
    Path file;
    /// Not if a scenario led to it, since playing a scene never changes what it is made from.
    bool may_be_saved_over = false;
};

/// Follows the `source` of one scenario to the next. The empty SOURCE is the menu.
[[nodiscard]] Result<Origin> trace_source(std::string_view source);

/// For the game to read and finish. The keys that are the engine's count as read.
[[nodiscard]] Result<Document> load_layout(const Path& file);

}  // namespace fh
