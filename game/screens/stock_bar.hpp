#pragma once

#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// The realm's banner, its people, and each stock with its trend.
class StockBar {
public:
    StockBar(Desk& desk, ui::Panel& parent, const Snapshot& snapshot, Action go_home);

    void update(const Snapshot& snapshot);

private:
    struct Counter {
        ui::Panel* piece = nullptr;
        ui::Label* count = nullptr;
        ui::Label* aside = nullptr;
        ui::Icon* trend = nullptr;
    };

    Counter add_counter(std::string_view icon, std::string name);
    void update_stock(const Counter& counter, const Item& item, const StockView& stock,
                      float food_days);

    Desk& desk_;
    ui::Panel& plank_;
    Counter people_;
    Counter beds_;
    std::vector<Counter> stocks_;
};

}  // namespace fh::game
