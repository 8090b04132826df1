#pragma once

#include <glm/vec4.hpp>

#include "engine/starter/screen.hpp"
#include "hud.hpp"
#include "pasture.hpp"

namespace tiny {

/// Turns input into commands, and snapshots into scenes.
class PastureScreen final : public starter::Screen<Pasture> {
public:
    [[nodiscard]] static Result<std::unique_ptr<Subject>> open(starter::Play<Pasture>& play,
                                                               starter::Setting setting);
    PastureScreen(starter::Play<Pasture>& play, starter::Setting setting, Art art);

    void add_passes(ScenePasses& passes) override;

    // What scenarios may ask.
    [[nodiscard]] static Vocabulary vocabulary();
    [[nodiscard]] std::optional<Reading> value(std::string_view name) override;
    [[nodiscard]] std::optional<glm::dvec3> place(std::string_view name) override;
    [[nodiscard]] std::vector<GameEvent> take_events() override;

private:
    void react(const InputEvent& event) override;
    void draw(const Snapshot& snapshot, float blend, const FrameInfo& info, Scene& scene) override;

    Art art_;
    Hud hud_;
    /// The VALUES of weather.frag.
    struct {
        glm::vec4 bark{};
        float bark_strength = 0;
    } weather_;
    int home_told_ = 0;
};

}  // namespace tiny
