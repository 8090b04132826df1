#include "engine/loop/replay.hpp"

namespace fh {
namespace {

Result<> play_up_to(Playthrough& game, const History& record, Tick tick, Progress* progress) {
    const Tick from = game.tick();
    FH_TRY(repeat_commands(game, record));
    while (game.tick() < tick) {
        FH_TRY(repeat_tick(game, record));
        if (!progress) continue;
        if (progress->cancelled) return fail(ErrorCode::Cancelled, "cancelled");
        progress->fraction =
            static_cast<float>(game.tick() - from) / static_cast<float>(tick - from);
    }
    return {};
}

}  // namespace

Result<> repeat_commands(Playthrough& game, const History& record) {
    auto command = std::ranges::lower_bound(record.log(), game.history().next_sequence(), {},
                                            &LoggedCommand::sequence);
    for (; command != record.log().end() && command->tick == game.tick(); ++command)
        FH_TRY(game.repeat(*command, record.start().format));
    return {};
}

Result<> repeat_tick(Playthrough& game, const History& record) {
    game.step();
    const auto kept = std::ranges::find(record.keyframes(), game.tick(), &Keyframe::tick);
    if (kept != record.keyframes().end() && kept->hash != hash_bytes(game.encode_state()))
        return fail(ErrorCode::Diverged, "the game differs from its record at tick {}",
                    game.tick());
    return repeat_commands(game, record);
}

Tick earliest_tick(const History& record) {
    return record.keyframes().front().tick;
}

Result<> replay(Playthrough& game, const History& record, Tick tick, Progress* progress) {
    FH_TRY(game.go_back(record, record.start_index()));
    return play_up_to(game, record, tick, progress);
}

Result<> rewind(Playthrough& game, const History& record, Tick tick, Progress* progress) {
    const std::vector<Keyframe>& keyframes = record.keyframes();
    const auto after = std::ranges::upper_bound(keyframes, tick, {}, &Keyframe::tick);
    const std::size_t nearest = std::max<std::ptrdiff_t>(after - keyframes.begin() - 1, 0);
    if (nearest < record.start_index()) return game.go_back(record, nearest);
    if (game.tick() > tick || game.tick() < keyframes[nearest].tick)
        FH_TRY(game.go_back(record, nearest));
    return play_up_to(game, record, tick, progress);
}

}  // namespace fh
