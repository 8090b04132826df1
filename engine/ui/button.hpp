#pragma once

#include <functional>

#include "engine/ui/label.hpp"
#include "engine/ui/panel.hpp"

namespace fh::ui {

enum class Finish : std::uint8_t { Wood, Lacquer, Token, Inlay };

/// Shows an icon, a caption or both, or whatever children it is given. Enter works it too.
class PushButton : public Panel {
public:
    struct Options {
        std::string_view caption;
        const Image* icon = nullptr;
        float icon_size = 24;
        Colour icon_tint = no_tint;
        Finish finish = Finish::Wood;
        std::function<void()> on_click;
    };

    PushButton(Interface& interface, const Options& options);

    void draw(Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return true; }
    [[nodiscard]] bool takes_focus() const override { return true; }
    void click() override;
    bool key(const KeyEvent& event) override;

    bool chosen = false;

protected:
    void arrange_contents() override;

private:
    [[nodiscard]] bool is_held() const;

    const ButtonSkins& skins_;
    std::function<void()> on_click_;
};

/// A row of buttons of which at most one is chosen.
class ToggleGroup : public Panel {
public:
    struct Options {
        float gap = 2;
        std::function<void(int)> on_choose;
    };

    ToggleGroup(Interface& interface, const Options& options)
        : Panel(interface, {.flow = Flow::Row, .gap = options.gap}),
          on_choose_(options.on_choose) {}

    /// Choices are numbered from 0, as they are added.
    PushButton& add_choice(PushButton::Options options, Slot place = {});
    /// Without telling `on_choose`. -1 chooses none.
    void show_chosen(int choice);
    [[nodiscard]] int chosen() const { return chosen_; }

private:
    std::function<void(int)> on_choose_;
    std::vector<PushButton*> choices_;
    int chosen_ = -1;
};

}  // namespace fh::ui
