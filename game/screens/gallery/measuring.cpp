#include "game/screens/gallery/measuring.hpp"

#include <glm/ext/quaternion_trigonometric.hpp>

#include "engine/scene/posing.hpp"

namespace fh::game {
namespace {

constexpr std::size_t enough_vertices = 2000;

}  // namespace

Bounds joined(const Bounds& a, const Bounds& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

Bounds bounds_in_pose(const FigureModel& model, const FigurePose& pose, std::size_t most) {
    const RowBlend blend = rows_of(model, pose);
    const glm::vec3 first = vertex_at(model, 0, blend).position;
    Bounds bounds{first, first};
    const std::size_t stride = std::max<std::size_t>(model.vertices.size() / most, 1);
    for (std::size_t i = 0; i < model.vertices.size(); i += stride) {
        const glm::vec3 place = vertex_at(model, static_cast<std::uint32_t>(i), blend).position;
        bounds = joined(bounds, {place, place});
    }
    return bounds;
}

Bounds bounds_of_figure(const Artwork& artwork, const Figure& figure) {
    const FigureModel& model = artwork[figure.model];
    const glm::vec3 build = figure.scale * glm::vec3(figure.girth, 1, figure.girth);
    const Bounds body = bounds_in_pose(model, figure.pose, enough_vertices);
    Bounds bounds{body.low * build, body.high * build};
    for (const Attachment& worn : figure.attached) {
        if (worn.socket < 0 || !worn.piece) continue;
        const glm::vec3 at =
            socket_at(model.sockets[worn.socket], rows_of(model, figure.pose)).at * build;
        const Bounds piece = bounds_in_pose(artwork[*worn.piece], {}, enough_vertices);
        const float scale = figure.scale * worn.scale;
        bounds = joined(bounds, {at + piece.low * scale, at + piece.high * scale});
    }
    return bounds;
}

glm::dvec3 place_on(const Figure& figure, const FigureModel& model, const Camera& camera,
                    glm::vec3 metres) {
    glm::vec3 away = glm::angleAxis(-glm::radians(figure.yaw_deg), glm::vec3(0, 1, 0)) * metres;
    if (camera.projection == Projection::Overhead && !model.cards.empty()) {
        const CameraAxes axes = axes_of(camera);
        away = axes.right * glm::dot(away, axes.right) +
               axes.up * (glm::dot(away, axes.up) * card_ground_scale + away.y * card_height_scale);
    }
    return figure.position + glm::dvec3(away);
}

}  // namespace fh::game
