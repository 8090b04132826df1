#pragma once

#include "engine/ui/text_field.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// Names a new realm and designs its banner.
class BannerDialog : public Dialog {
public:
    BannerDialog(Desk& desk, ui::Panel& layer, std::uint64_t seed, const Action& on_found);

    /// Without spaces at either end.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] const Banner& banner() const { return banner_; }

private:
    /// A row of choices for one part of the banner.
    struct Part {
        std::string name;
        /// `banner` with this part set to one of its choices.
        std::function<Banner(Banner banner, int choice)> with;
        int count = 0;
        /// If set, each choice is pictured: its banner, less what would hide this part.
        Banner (*shown)(Banner banner) = nullptr;
        ui::ToggleGroup* group = nullptr;
    };

    void add_part(ui::Panel& column, std::string_view label, Part part);
    void set_banner(const Banner& banner);
    void check_name();

    Desk& desk_;
    Banner banner_;
    std::vector<Part> parts_;
    ui::TextField* name_ = nullptr;
    ui::Label* name_fault_ = nullptr;
    ui::PushButton* found_ = nullptr;
};

}  // namespace fh::game
