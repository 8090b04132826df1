#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "engine/core/jobs.hpp"

namespace fh::game {

struct ErrandState {
    Progress progress;
    std::atomic<bool> done = false;
};

/// The claim on some work that runs beside the frames. Dropping it cancels the work, and never
/// waits for it.
template <class T>
class Errand {
public:
    struct State : ErrandState {
        std::optional<T> result;
    };

    Errand() = default;
    explicit Errand(std::shared_ptr<State> state) : state_(std::move(state)) {}
    Errand(Errand&&) noexcept = default;
    Errand& operator=(Errand&& other) noexcept {
        cancel();
        state_ = std::move(other.state_);
        return *this;
    }
    ~Errand() { cancel(); }

    /// Until its result is taken.
    [[nodiscard]] bool is_pending() const { return state_ != nullptr; }
    /// Only while it is pending.
    [[nodiscard]] const Progress& progress() const { return state_->progress; }

    /// The result, once.
    [[nodiscard]] std::optional<T> take() {
        if (!state_ || !state_->done) return std::nullopt;
        return std::move(std::exchange(state_, nullptr)->result);
    }
    void cancel() {
        if (state_) std::exchange(state_, nullptr)->progress.cancelled = true;
    }

private:
    std::shared_ptr<State> state_;
};

/// Runs each errand on a thread of its own, and waits for them all when it is destroyed.
class Errands {
public:
    /// `work` takes a Progress&. It may outlive its caller, so it captures by value.
    template <class Work>
    [[nodiscard]] auto start(const Work& work) {
        using Claim = Errand<std::invoke_result_t<Work, Progress&>>;
        auto state = std::make_shared<typename Claim::State>();
        launch(state, [state, work] { state->result.emplace(work(state->progress)); });
        return Claim(state);
    }

    /// Whether any is at work, or has a result that is still to be taken.
    [[nodiscard]] bool is_busy() const;

private:
    struct Runner {
        std::weak_ptr<ErrandState> state;
        std::jthread thread;
    };

    void launch(const std::shared_ptr<ErrandState>& state, std::function<void()> run);

    std::vector<Runner> runners_;
};

}  // namespace fh::game
