#pragma once

#include "game/art/icons.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/tools.hpp"

namespace fh::game {

struct BuildingVariant;

/// Shows whatever is selected: a building's container, a person's work and needs, a plant's yield.
class SelectionCard {
public:
    SelectionCard(Desk& desk, ui::Panel& column, const Rules& rules, RunningGame& game,
                  Tools& tools);

    void update(const Snapshot& snapshot);

private:
    struct GoodsRow {
        ui::Panel* row = nullptr;
        ui::Label* count = nullptr;
        ui::Label* aside = nullptr;
    };

    void show(const BuildingView& building, const Snapshot& snapshot);
    void show(const VillagerView& villager, const Snapshot& snapshot);
    void show(const Plant& plant, const Snapshot& snapshot);
    void show_goods(ItemId item, int count, std::string_view aside,
                    Colour aside_colour = ui::colours::faded_ink);

    Desk& desk_;
    const Tools& tools_;
    Selection& selection_;
    ui::Panel& card_;
    ui::Icon* picture_ = nullptr;
    ui::Label* title_ = nullptr;
    ui::Label* subtitle_ = nullptr;
    ui::Label* status_ = nullptr;
    ui::ProgressBar* progress_ = nullptr;
    ui::Panel* needs_ = nullptr;
    std::array<ui::ProgressBar*, 3> need_meters_{};
    ui::Panel* container_ = nullptr;
    std::vector<GoodsRow> goods_;
    ui::Panel* orders_ = nullptr;
    ui::PushButton* cancel_ = nullptr;
    ui::PushButton* demolish_ = nullptr;
    std::optional<Sitter> portrayed_;
    const BuildingVariant* pictured_ = nullptr;
};

}  // namespace fh::game
