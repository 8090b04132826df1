#include "engine/scene/figure_model.hpp"

#include <algorithm>
#include <cmath>

namespace fh {
namespace {

template <class Named>
std::optional<int> index_of(const std::vector<Named>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    if (found == list.end()) return std::nullopt;
    return static_cast<int>(found - list.begin());
}

}  // namespace

int BakedClip::rows() const {
    // Rounding must not add a frame that lasts no time.
    constexpr float slack_frames = 0.01F;
    return static_cast<int>(std::ceil(seconds * frames_per_second - slack_frames)) + 1;
}

float BakedClip::seconds_at(int row) const {
    return row + 1 >= rows() ? seconds : static_cast<float>(row) / frames_per_second;
}

bool Cells::holds(glm::vec2 texel) const {
    return texel.x >= first.x && texel.x < first.x + first.width && texel.y >= first.y &&
           texel.y < first.y + first.height;
}

glm::vec2 Cells::shift_to(int cell) const {
    const int shown = std::clamp(cell, 0, count - 1);
    return step * glm::vec2(shown % columns, shown / columns);
}

void FigureModel::add_clip(BakedClip clip) {
    clip.first_row = rows_needed();
    clips.push_back(std::move(clip));
}

int FigureModel::rows_needed() const {
    return clips.empty() ? 1 : clips.back().first_row + clips.back().rows();
}

std::optional<int> FigureModel::find_clip(std::string_view name) const {
    return index_of(clips, name);
}

std::optional<int> FigureModel::find_socket(std::string_view name) const {
    return index_of(sockets, name);
}

}  // namespace fh
