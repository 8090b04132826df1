#include "game/screens/badges.hpp"

#include "engine/ui/interface.hpp"

namespace fh::game {
namespace {

/// Shares of a badge's side.
constexpr float icon_share = 0.64F;
constexpr float head_above_tip = 0.57F;
constexpr float bar_height = 6;

}  // namespace

Badges::Badges(ui::Interface& interface, const Options& /*options*/)
    : Widget(interface), bubble_(interface.image("bubble")) {
    hung_.reserve(most);
}

void Badges::begin_frame(const Camera& camera, Size picture) {
    camera_ = camera;
    picture_ = picture;
    hung_.clear();
}

void Badges::hang(glm::dvec3 place, const Badge& badge) {
    const std::optional<glm::vec2> pixel = pixel_of(camera_, picture_, place);
    if (!pixel || hung_.size() == most) return;
    const glm::vec2 tip = *pixel / interface_.scale();
    if (ui::Rect{{}, interface_.size()}.contains(tip)) hung_.emplace_back(tip, badge);
}

void Badges::draw(ui::Painter& painter) {
    for (std::size_t i = hung_.size(); i-- > 0;) {
        const auto& [tip, badge] = hung_[i];
        const glm::vec2 size(badge.side);
        const glm::vec2 corner = tip - size * glm::vec2(0.5F, 1);
        const glm::vec2 head = tip - glm::vec2(0, badge.side * head_above_tip);
        painter.image(ui::Rect::at(corner, size), bubble_, badge.colour);
        painter.image(ui::Rect::at(head - size * icon_share / 2.0F, size * icon_share),
                      *badge.icon);
        if (!badge.progress) continue;
        const auto bar = ui::Rect::at(corner - glm::vec2(0, bar_height), {badge.side, bar_height});
        const ui::Rect room = bar.inset({1, 1});
        painter.fill(bar, ui::colours::ink);
        painter.fill(ui::Rect::at(room.from, room.size() * glm::vec2(*badge.progress, 1)),
                     ui::colours::gold);
    }
}

}  // namespace fh::game
