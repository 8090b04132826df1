#include "engine/core/phases.hpp"

#include <algorithm>

namespace fh {
namespace {

std::vector<const Phase*>& known_phases() {
    static std::vector<const Phase*> phases;
    return phases;
}

}  // namespace

Phase::Phase(std::string_view name) : name_(name) {
    std::vector<const Phase*>& phases = known_phases();
    phases.insert(std::ranges::upper_bound(phases, name, {}, &Phase::name), this);
}

std::span<const Phase* const> Phase::all() {
    return known_phases();
}

}  // namespace fh
