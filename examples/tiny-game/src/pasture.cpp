#include "pasture.hpp"

#include "flock.hpp"

namespace tiny {
namespace {

constexpr int more_sheep_each_round = 4;
constexpr Tick plan_every_ticks = 10;

void count_sheep(Pasture& pasture) {
    State& state = pasture.state;
    if (!state.round_won && state.sheep_home() == std::ssize(state.sheep))
        state.round_won = pasture.tick();
}

}  // namespace

std::span<const System<Pasture>> Pasture::systems() {
    static constexpr std::array<System<Pasture>, 4> in_order{
        {{"time", pass_time}, {"sheep", steer_sheep}, {"routes", walk}, {"count", count_sheep}}};
    return in_order;
}

bool Pasture::apply(const Command& command) {
    return std::visit([this](const auto& order) { return this->obey(order); }, command);
}

bool Pasture::obey(const SendDog& order) {
    const Tile goal = Tile::under(order.to);
    if (!state.fold.range().contains(goal) || !router.map().is_open(goal)) return false;
    send(state.dog, tick(), order.to, Mood::Running);
    return true;
}

bool Pasture::obey(const Bark& /*order*/) {
    if (state.barked && tick() < *state.barked + bark_ticks) return false;
    state.barked = tick();
    return true;
}

bool Pasture::obey(const LetOut& /*order*/) {
    if (!state.round_won) return false;
    begin_round(std::min(static_cast<int>(state.sheep.size()) + more_sheep_each_round, most_sheep));
    return true;
}

std::optional<Command> Pasture::plan() const {
    const std::optional<Point> place = behind_a_stray(state, tick());
    if (!place || tick() % plan_every_ticks != 0) return {};
    return SendDog{*place};
}

}  // namespace tiny
