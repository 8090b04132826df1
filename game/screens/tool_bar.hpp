#pragma once

#include "game/screens/dialog.hpp"
#include "game/screens/tools.hpp"

namespace fh::game {

/// Along the foot of the window: the tools, the build menu above them, and the views.
class ToolBar {
public:
    ToolBar(Desk& desk, ui::Panel& layer, const Rules& rules, Tools& tools, CameraRig& rig);

    void update(const Snapshot& snapshot);

private:
    struct Cost {
        ItemId item = 0;
        ui::Label* count = nullptr;
    };
    struct Blueprint {
        BuildingKindId kind = 0;
        ui::PushButton* button = nullptr;
        std::vector<Cost> costs;
    };

    void add_blueprint(Desk& desk, const Rules& rules, BuildingKindId id);

    Tools& tools_;
    CameraRig& rig_;
    ui::Panel* tools_column_ = nullptr;
    ui::Panel* menu_ = nullptr;
    ui::Panel* advice_ = nullptr;
    ui::Label* advice_words_ = nullptr;
    ui::ToggleGroup* tool_buttons_ = nullptr;
    ui::Icon* needle_ = nullptr;
    ui::PushButton* zones_button_ = nullptr;
    ui::ToggleGroup* view_buttons_ = nullptr;
    std::vector<Blueprint> blueprints_;
};

}  // namespace fh::game
