#pragma once

#include "engine/camera/orbit.hpp"
#include "game/screens/gallery/inspector.hpp"
#include "game/screens/gallery/lawn.hpp"
#include "game/screens/screen.hpp"

namespace fh {
struct Bounds;
}

namespace fh::game {

/// What scenarios may ask of one. docs/scenarios.md says what they mean.
constexpr std::array<std::string_view, 4> gallery_values{"model.kind", "model.clip", "model.frame",
                                                         "model.sockets"};

/// What the model viewer and the bestiary share: figures on a lawn, a camera that circles them,
/// and an inspector for the one that is looked at.
class GalleryScreen : public Screen {
public:
    GalleryScreen(Desk& desk, int list_columns);

    void handle(const InputEvent& event) final;
    const Cursor* frame(const FrameInfo& info, Scene& scene) final;
    [[nodiscard]] Orbit* orbit() final { return &orbit_; }
    [[nodiscard]] std::optional<Reading> value(std::string_view name) final;

protected:
    /// For the present view.
    [[nodiscard]] virtual const Lawn& lawn() const = 0;
    /// The camera starts here, and comes back with Home.
    [[nodiscard]] virtual Orbit::Shot home_shot() const = 0;
    /// The scene has its land and its camera.
    virtual void add_figures(const FrameInfo& info, Scene& scene) = 0;
    /// Of what the inspector shows.
    [[nodiscard]] virtual std::string_view kind() const = 0;
    virtual void click() {}
    virtual void press(const KeyEvent& /*event*/) {}
    /// Esc.
    virtual void back();

    void go_home() { orbit_.go_to(home_shot()); }
    /// Of a figure with these bounds, in the room that the inspector leaves.
    [[nodiscard]] Orbit::Shot close_shot(const Figure& figure, const FigureModel& model,
                                         const Bounds& bounds) const;
    /// How many times higher the picture is than it would be at this aspect, to keep its width.
    [[nodiscard]] float narrowness(float aspect) const;
    /// With a blob beneath it, if no shadow is cast.
    static void stand(const Figure& figure, const Bounds& bounds, const FrameInfo& info,
                      Scene& scene);

    Orbit orbit_;
    Callouts& callouts_;
    ui::Panel& corner_;  ///< A column at the top left, which begins with `buttons_`.
    ui::Panel& buttons_;
    Inspector inspector_;

private:
    Size size_{};
    View view_ = View::Land;
};

}  // namespace fh::game
