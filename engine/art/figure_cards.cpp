#include "engine/art/figure_cards.hpp"

#include <algorithm>

#include "engine/art/shapes.hpp"
#include "engine/scene/posing.hpp"
#include "engine/scene/scene.hpp"

namespace fh {

std::vector<std::vector<PaintedLayer>> paint_cards(FigureModel& model, const Picture& atlas,
                                                   const CardStyle& style) {
    constexpr float least_side_m = 0.001F;
    const Bounds rest = bounds_of(posed_mesh(model, {}));
    const glm::vec3 sides = rest.high - rest.low;
    const float side_m = std::max({sides.x, sides.y, sides.z, least_side_m});
    std::vector<std::vector<PaintedLayer>> cards;
    const auto paint = [&](Moment moment, int cell, bool has_ends) {
        const Mesh mesh = posed_mesh(model, {moment}, cell);
        SpriteView view = figure_view;
        view.pixels_per_m = std::clamp(style.pixels_per_m, style.shortest_pixels / side_m,
                                       style.longest_pixels / side_m);
        view.outline = style.outline;
        // A piece's origin is its socket, and not the ground.
        view.cut_at_ground = moment.clip >= 0;
        for (const float yaw_deg : std::span(card_yaws_deg).first(has_ends ? 3 : 1)) {
            view.yaw_deg = yaw_deg;
            cards.push_back(paint_layers(mesh, atlas, view));
        }
    };
    for (int cell = 0; model.clips.empty() && cell < model.cells.count; ++cell)
        paint({}, cell, true);
    for (int index = 0; index < std::ssize(model.clips); ++index) {
        BakedClip& clip = model.clips[index];
        clip.first_card = static_cast<int>(cards.size());
        for (int frame = 0; frame < clip.card_frames; ++frame)
            paint(card_moment(model, index, frame), 0, clip.has_end_cards);
    }
    return cards;
}

Mesh dressed_mesh(const Artwork& artwork, const Figure& figure) {
    const FigureModel& model = artwork[figure.model];
    const glm::vec3 build{figure.girth, 1, figure.girth};
    Mesh mesh;
    append(mesh, posed_mesh(model, figure.pose, figure.cell), {.scale = build});
    for (const Attachment& attachment : figure.attached) {
        if (attachment.socket < 0 || !attachment.piece) continue;
        const SocketPlace socket =
            socket_at(model.sockets.at(attachment.socket), rows_of(model, figure.pose));
        Mesh piece = posed_mesh(artwork[*attachment.piece], {}, figure.cell);
        for (Vertex& vertex : piece.vertices) {
            vertex.position = socket.turn * (vertex.position * attachment.scale);
            vertex.normal = socket.turn * vertex.normal;
        }
        append(mesh, piece, {.at = socket.at * build});
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.position *= figure.scale;
        if (vertex.tint > 0)
            vertex.colour = multiplied(vertex.colour, figure.dyes.at(vertex.tint - 1));
        vertex.tint = 0;
    }
    return mesh;
}

}  // namespace fh
