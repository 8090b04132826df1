#include "game/sim/commands.hpp"

namespace fh::game {

bool is_realm_name(std::string_view name) {
    const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7f; };
    return name.find_first_not_of(' ') != std::string_view::npos &&
           name.size() <= longest_realm_name_bytes && std::ranges::none_of(name, is_control);
}

std::string_view words_for(Refusal refusal) {
    switch (refusal) {
        case Refusal::OffWorld:
            return "Beyond the edge of the world";
        case Refusal::Water:
            return "Needs dry land";
        case Refusal::Cliff:
            return "A cliff is in the way";
        case Refusal::TooSteep:
            return "Too steep to build on";
        case Refusal::Occupied:
            return "Another building stands here";
        case Refusal::TooClose:
            return "Leave a path between buildings";
        case Refusal::TooFar:
            return "Too far from the camp";
        case Refusal::Unreachable:
            return "Cut off from the camp, or too far round";
        case Refusal::Locked:
            return "Needs more people first";
        case Refusal::NothingToMark:
            return "No open ground here that people can reach";
        case Refusal::NothingToErase:
            return "No zone here";
        case Refusal::UnknownBuilding:
            return "That building is gone";
        case Refusal::CannotRemove:
            return "This cannot be demolished";
        case Refusal::BadName:
            return "The name is empty or too long";
        case Refusal::NotAllowed:
            return "That order cannot be given";
        case Refusal::GameOver:
            return "Nobody is left to do it";
        case Refusal::Cramped:
            return "Too little level ground for a camp";
        case Refusal::NoWood:
            return "Too few trees nearby";
        case Refusal::NoFood:
            return "Too little wild food nearby";
        case Refusal::NoStone:
            return "Too little stone nearby";
    }
    return "Refused";
}

}  // namespace fh::game
