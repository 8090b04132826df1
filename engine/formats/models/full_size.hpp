#pragma once

#include "engine/formats/models/source_pose.hpp"

// What grows from nothing has no shape at rest, so it is judged in the pose where it has the most
// surface. Everything else is at its full size at rest, however far its clips spread it.
namespace fh::models {

/// A source with each node's mesh at its full size. The source must outlive it.
class FullPose {
public:
    /// `moments` begin with the rest pose.
    FullPose(const SourceModel& source, std::span<const Moment> moments);

    [[nodiscard]] const SourcePose& of(std::uint32_t piece) const { return poses_[chosen_[piece]]; }
    [[nodiscard]] Moment moment_of(std::uint32_t piece) const { return moments_[chosen_[piece]]; }
    [[nodiscard]] bool is_at_rest() const { return poses_.size() == 1; }

private:
    std::vector<SourcePose> poses_;  // The rest pose first.
    std::vector<Moment> moments_;
    std::vector<std::size_t> chosen_;  // By piece.
};

/// The lowest and the highest corner of a baked model at its full size.
[[nodiscard]] std::pair<glm::vec3, glm::vec3> box_at_full_size(const FigureModel& model);

/// Makes the pose in which it has its full size the rest pose.
void rest_at_full_size(FigureModel& model);

}  // namespace fh::models
