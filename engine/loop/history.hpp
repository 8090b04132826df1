#pragma once

#include <vector>

#include "engine/loop/tick.hpp"
#include "engine/store/archive.hpp"

namespace fh {

/// A command that was applied after `tick` ticks, as the game encodes it.
struct LoggedCommand {
    Tick tick = 0;
    std::uint64_t sequence = 0;
    Bytes command;

    static constexpr auto fields() {
        return std::tuple{field("tick", &LoggedCommand::tick),
                          field("sequence", &LoggedCommand::sequence),
                          field("command", &LoggedCommand::command)};
    }
};

/// The whole state at one moment: a point to replay from, check against or rewind to.
struct Keyframe {
    Tick tick = 0;
    std::uint64_t sequence = 0;  ///< Of the first command that it does not include.
    int sim_version = 0;
    SaveVersion format = SaveVersion::Current;
    std::uint64_t hash = 0;
    Packed state;  ///< Stored as a section of its own.

    static constexpr auto fields() {
        return std::tuple{field("tick", &Keyframe::tick), field("sequence", &Keyframe::sequence),
                          field("sim_version", &Keyframe::sim_version),
                          field("format", &Keyframe::format), field("hash", &Keyframe::hash)};
    }
};

/// How a game came to be as it is: its commands, and keyframes that are thinned with age.
class History {
public:
    /// The version that the log was recorded under; 0 before begin().
    [[nodiscard]] int sim_version() const { return sim_version_; }
    [[nodiscard]] const std::vector<LoggedCommand>& log() const { return log_; }
    /// The oldest first.
    [[nodiscard]] const std::vector<Keyframe>& keyframes() const { return keyframes_; }
    /// The keyframe at which the log begins.
    [[nodiscard]] const Keyframe& start() const;
    [[nodiscard]] std::size_t start_index() const { return start_; }
    [[nodiscard]] std::uint64_t next_sequence() const { return next_sequence_; }

    /// As it was when that keyframe had just been kept. From before the start, it has no log.
    [[nodiscard]] History up_to(std::size_t keyframe) const;
    /// Fails if it runs past a game that is at this tick.
    [[nodiscard]] Result<> check_leads_to(Tick tick) const;

    /// Starts a new log from this state. Earlier keyframes stay, as points to rewind to.
    void begin(int sim_version, Tick tick, ByteView state);
    void record(Tick tick, Bytes command);
    /// Adds the keyframe that is due every `interval` ticks. The last few are all kept, and before
    /// them about as many for each doubling of age.
    void keep(Tick tick, Tick interval, ByteView state);

    /// Adds the sections `history` and `keyframe/N`.
    void store(Archive& archive) const;
    [[nodiscard]] static Result<History> load(const Archive& archive);

    static constexpr auto fields() {
        return std::tuple{field("sim_version", &History::sim_version_),
                          field("start", &History::start_),
                          field("next_sequence", &History::next_sequence_),
                          field("log", &History::log_), field("keyframes", &History::keyframes_)};
    }
    [[nodiscard]] bool is_sound() const;

private:
    void add_keyframe(Tick tick, ByteView state);

    int sim_version_ = 0;
    std::size_t start_ = 0;
    std::uint64_t next_sequence_ = 0;
    std::vector<LoggedCommand> log_;
    std::vector<Keyframe> keyframes_;
};

}  // namespace fh
