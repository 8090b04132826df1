#pragma once

#include "engine/scene/figure_model.hpp"

// Reading a baked model at a moment. Only rows_of() and socket_at() are needed in a frame.
namespace fh {

/// The rows of a Motion that a pose lies between, and the share of each. The shares sum to 1.
struct RowBlend {
    std::array<int, 4> rows{};
    std::array<float, 4> shares{1, 0, 0, 0};
};

/// From 0 to the clip's length. A loop wraps only once it is past its end.
[[nodiscard]] float seconds_into(const BakedClip& clip, double seconds);
[[nodiscard]] RowBlend rows_of(const FigureModel& model, const FigurePose& pose);
[[nodiscard]] SocketPlace socket_at(const Socket& socket, const RowBlend& blend);
/// As the vertex shader finds it.
[[nodiscard]] Vertex vertex_at(const FigureModel& model, std::uint32_t index,
                               const RowBlend& blend);

/// The surface of the finest level that a Mesh can hold, or as much of the coarsest as fits.
[[nodiscard]] Mesh posed_mesh(const FigureModel& model, const FigurePose& pose, int cell = 0);

/// The moment that this frame of a clip's cards shows.
[[nodiscard]] Moment card_moment(const FigureModel& model, int clip, int frame);

/// Makes one figure's changes of clip gradual. Keep one for each figure.
class Crossfade {
public:
    static constexpr float fade_s = 0.22F;

    /// `clock_s` is any clock that the clips keep pace with. If it leaps, so does the pose.
    [[nodiscard]] FigurePose follow(Moment now, double clock_s);

private:
    Moment last_;
    double last_clock_s_ = -1e9;
    Moment before_;
    double changed_s_ = -1e9;
};

}  // namespace fh
