#include "game/screens/errand.hpp"

#include <algorithm>

namespace fh::game {

bool Errands::is_busy() const {
    return std::ranges::any_of(runners_,
                               [](const Runner& runner) { return !runner.state.expired(); });
}

void Errands::launch(const std::shared_ptr<ErrandState>& state, std::function<void()> run) {
    std::erase_if(runners_, [](const Runner& runner) { return runner.state.expired(); });
    runners_.push_back({state, std::jthread([state, run = std::move(run)] {
                            run();
                            state->done = true;
                        })});
}

}  // namespace fh::game
