#pragma once

#include <vector>

#include "engine/scene/posing.hpp"
#include "game/art/people/people.hpp"
#include "game/sim/snapshot.hpp"

// What someone's state means for their body and their face.
namespace fh::game {

/// What a view remembers of people from frame to frame. The game knows nothing of it.
class Demeanours {
public:
    struct Memory {
        VillagerId id;
        Crossfade fade;
        Tool trade = Tool::None;  ///< They keep its hat while they haul, eat or rest.
    };

    Demeanours();
    [[nodiscard]] Memory& of(VillagerId id);

private:
    std::vector<Memory> by_slot_;
};

/// `blend` is RunningGame::blend(). A foot that is down stays where it is, whatever their size.
[[nodiscard]] Moment moment_of(const VillagerView& villager, const PeopleArt::Person& person,
                               float blend);

/// The gravest need shows; with none, it is what they are doing.
[[nodiscard]] Feeling feeling_of(const VillagerView& villager);
/// The same, but for a blink now and then.
[[nodiscard]] Feeling face_of(const VillagerView& villager, double seconds);

/// nullptr if that work has no look of its own.
[[nodiscard]] const TradeArt* trade_of(const PeopleArt& people, Tool tool);

}  // namespace fh::game
