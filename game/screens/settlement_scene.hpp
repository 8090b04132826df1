#pragma once

#include "engine/app/application.hpp"
#include "game/views/settlement.hpp"

namespace fh::game {

[[nodiscard]] inline SettlementView settlement_view(const FrameInfo& info, float blend) {
    const int width = info.size.width * info.scene_height / std::max(info.size.height, 1);
    return {.scene_size = {width, info.scene_height}, .detailed = info.detailed, .blend = blend};
}

}  // namespace fh::game
