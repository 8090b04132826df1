#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/core/timing.hpp"

namespace fh {

/// A named part of some work that happens now and then, such as a placement, whose time is summed
/// so that reports can show it and gates can limit it. Define each once, at namespace scope:
///
///     Phase sampling{"sampling"};
///     ...
///     const Phase::Timed timed(sampling);
class Phase {
public:
    /// Adds its own lifetime to the phase, from any thread and without allocating.
    class Timed {
    public:
        explicit Timed(Phase& phase) : phase_(phase) {}
        Timed(const Timed&) = delete;
        ~Timed() { phase_.total_ms_ += watch_.milliseconds(); }

    private:
        Phase& phase_;
        Stopwatch watch_;
    };

    /// `name` is a string literal.
    explicit Phase(std::string_view name);
    Phase(const Phase&) = delete;

    [[nodiscard]] std::string_view name() const { return name_; }
    /// Since the program started.
    [[nodiscard]] double total_ms() const { return total_ms_; }

    /// Every phase in the program, by name.
    [[nodiscard]] static std::span<const Phase* const> all();

private:
    std::string_view name_;
    std::atomic<double> total_ms_ = 0;
};

}  // namespace fh
