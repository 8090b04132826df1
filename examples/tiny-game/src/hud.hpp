#pragma once

#include <functional>

#include "art.hpp"
#include "engine/ui/interface.hpp"
#include "engine/ui/pictures.hpp"
#include "state.hpp"

namespace tiny {

/// The widgets are made once and then only updated, so a frame allocates nothing. Scenarios find
/// them by name.
class Hud {
public:
    Hud(ui::Interface& interface, const Art& art, const std::function<void(Command)>& order);

    void update(const State& state, Tick now);

private:
    ui::Label* tally_;
    ui::ProgressBar* bar_;
    ui::Label* clock_;
    ui::Panel* hint_;
    ui::Panel* card_;
    ui::Label* verdict_;
};

}  // namespace tiny
