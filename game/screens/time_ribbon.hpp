#pragma once

#include "engine/ui/tooltip.hpp"
#include "game/screens/desk.hpp"
#include "game/sim/chronicle.hpp"

namespace fh::game {

/// A game's days and nights from left to right, with marks for what happened and a handle to drag.
/// The wheel looks closer.
class TimeRibbon : public ui::Widget {
public:
    struct Options {
        Desk* desk = nullptr;
        ui::Tooltip* note = nullptr;  ///< Shown by update() for what is under the pointer.
        std::function<void(Tick)> on_drag;
        std::function<void(const Happening&)> on_mark;
    };

    TimeRibbon(ui::Interface& interface, const Options& options);

    /// Shows all the ticks from `first` to `last`, with no marks. `opening` is the clock at tick 0.
    void lay_out(Tick first, Tick last, Clock opening);
    void set_marks(std::vector<Happening> happenings);
    /// The game on the screen is at `shown`, and on its way to `handle` if that differs.
    void update(Tick handle, Tick shown);

    void draw(ui::Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return true; }
    void press(glm::vec2 point) override;
    void drag(glm::vec2 point) override;
    bool scroll(float notches) override;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;
    void arrange_contents() override;

private:
    struct Mark {
        Happening happening;
        const ui::Image* icon = nullptr;
        std::ptrdiff_t alike = 0;  ///< How many marks have its icon.

        /// Of two that matter as much, the rarer is shown, so that a long game is not all houses.
        [[nodiscard]] bool outranks(const Mark& other) const {
            return std::pair(happening.kind, other.alike) > std::pair(other.happening.kind, alike);
        }
    };
    /// Marks that are too close to be drawn apart, from `begin` up to `end`.
    struct Cluster {
        ui::Rect area;
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t chief = 0;
    };

    [[nodiscard]] ui::Rect band() const;
    [[nodiscard]] float x_of(Tick tick) const;
    [[nodiscard]] Tick tick_at(float x) const;
    [[nodiscard]] Clock clock_at(Tick tick) const { return {opening_.ticks + tick}; }
    [[nodiscard]] float day_width() const;
    [[nodiscard]] int days_per_label() const;
    [[nodiscard]] const Cluster* cluster_at(glm::vec2 point) const;
    void look_from(double tick);
    void explain(const Cluster& cluster) const;

    void draw_sky(ui::Painter painter) const;
    void draw_scale(ui::Painter& painter);
    void draw_marks(ui::Painter& painter) const;
    void draw_handle(ui::Painter& painter) const;

    Options options_;
    const ui::Image* sun_;
    const ui::Image* moon_;
    std::vector<ui::Text> labels_;
    std::vector<Mark> marks_;
    std::vector<Cluster> clusters_;

    Clock opening_;
    Tick first_ = 0;
    Tick last_ = 0;
    Tick handle_ = 0;
    Tick shown_ = 0;
    double left_ = 0;  // The ticks in sight.
    double span_ = 1;
    bool dragging_ = false;
};

}  // namespace fh::game
