#pragma once

#include <set>

#include "engine/evidence/script.hpp"

// Finding what a step names, in the frame that was last shown. An error says why it is not there.
namespace fh::evidence {

/// The words of every label in the widget, a line each, or those of a `debug/` control.
[[nodiscard]] Result<std::string> words_of_widget(std::string_view name, Subject& subject,
                                                  const Display& display);

/// Adds the names of the widgets and the `debug/` controls that are shown.
void list_widgets(Subject& subject, const Display& display,
                  std::set<std::string, std::less<>>& names);

/// A widget is found only where a click would reach it.
[[nodiscard]] Result<glm::vec2> pixel_for(const Target& target, Subject& subject,
                                          const Display& display);

/// The same, but a place in the world is found only where no widget or panel lies over it.
[[nodiscard]] Result<glm::vec2> uncovered_pixel_for(const Target& target, Subject& subject,
                                                    const Display& display);

[[nodiscard]] Result<ExactCamera> camera_for(const actions::LookAt& look, Subject& subject,
                                             const Scene& scene);

}  // namespace fh::evidence
