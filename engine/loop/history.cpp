#include "engine/loop/history.hpp"

#include <bit>

namespace fh {
namespace {

constexpr int keyframes_per_doubling = 2;

std::string section_of(std::size_t keyframe) {
    return fmt::format("keyframe/{}", keyframe);
}

}  // namespace

const Keyframe& History::start() const {
    FH_ASSERT(start_ < keyframes_.size());
    return keyframes_[start_];
}

History History::up_to(std::size_t keyframe) const {
    History earlier = *this;
    earlier.keyframes_.resize(keyframe + 1);
    earlier.next_sequence_ = keyframes_[keyframe].sequence;
    std::erase_if(earlier.log_, [&](const LoggedCommand& command) {
        return command.sequence >= earlier.next_sequence_;
    });
    if (keyframe < start_) {
        earlier.sim_version_ = 0;
        earlier.start_ = keyframe;
    }
    return earlier;
}

Result<> History::check_leads_to(Tick tick) const {
    if (keyframes_.back().tick <= tick && (log_.empty() || log_.back().tick <= tick)) return {};
    return fail(ErrorCode::Damaged, "it is damaged: its history runs past its present");
}

void History::add_keyframe(Tick tick, ByteView state) {
    keyframes_.push_back(
        {tick, next_sequence_, sim_version_, SaveVersion::Current, hash_bytes(state), pack(state)});
}

void History::begin(int sim_version, Tick tick, ByteView state) {
    sim_version_ = sim_version;
    start_ = keyframes_.size();
    log_.clear();
    add_keyframe(tick, state);
}

void History::record(Tick tick, Bytes command) {
    log_.push_back({tick, next_sequence_++, std::move(command)});
}

void History::keep(Tick tick, Tick interval, ByteView state) {
    const auto is_thinned = [&](const Keyframe& keyframe) {
        const auto age = static_cast<std::uint64_t>((tick - keyframe.tick) / interval);
        const auto spacing = static_cast<Tick>(std::bit_floor(age / keyframes_per_doubling | 1));
        return keyframe.tick / interval % spacing != 0;
    };
    const auto after_start = keyframes_.begin() + static_cast<std::ptrdiff_t>(start_) + 1;
    keyframes_.erase(std::remove_if(after_start, keyframes_.end(), is_thinned), keyframes_.end());
    add_keyframe(tick, state);
}

void History::store(Archive& archive) const {
    archive.put("history", *this);
    for (std::size_t index = 0; index < keyframes_.size(); ++index)
        archive.sections[section_of(index)] = keyframes_[index].state;
}

Result<History> History::load(const Archive& archive) {
    FH_LET(history, archive.get<History>("history"));
    for (std::size_t index = 0; index < history.keyframes_.size(); ++index) {
        FH_LET(state, archive.find(section_of(index)));
        history.keyframes_[index].state = state;
    }
    return std::move(history);
}

bool History::is_sound() const {
    return start_ < keyframes_.size() && keyframes_.front().tick >= 0 &&
           std::ranges::is_sorted(keyframes_, {}, &Keyframe::tick) &&
           std::ranges::is_sorted(log_, {}, &LoggedCommand::tick);
}

}  // namespace fh
