#pragma once

#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"

namespace fh::game {

/// The gravest alerts and the latest events. A click on one goes to its place.
class NoticeBoard {
public:
    using Visit = std::function<void(Tile place, BuildingId building)>;

    NoticeBoard(Desk& desk, ui::Panel& column, const Snapshot& snapshot, const Visit& visit);

    /// Beside a goal, which says much the same, there is room for only one grave alert.
    void update(const Snapshot& snapshot, bool beside_goal);
    /// After a jump in time: what happened before this snapshot is no news.
    void start_afresh(const Snapshot& snapshot);

private:
    static constexpr std::size_t most_alerts = 3;
    static constexpr std::size_t most_events = 2;

    struct Slip {
        ui::PushButton* button = nullptr;
        ui::Icon* icon = nullptr;
        ui::Label* words = nullptr;
        Tile place;
        BuildingId building;
        double until_s = 0;
    };

    void show(Slip& slip, const Notice& notice, const Snapshot& snapshot);

    Desk& desk_;
    std::array<Slip, most_alerts + most_events> slips_;
    std::uint32_t last_serial_ = 0;
};

}  // namespace fh::game
