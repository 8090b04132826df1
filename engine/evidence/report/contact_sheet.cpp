#include "engine/evidence/report/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "engine/core/words.hpp"
#include "engine/ui/interface.hpp"

namespace fh::evidence {
namespace {

constexpr int margin = 16;
constexpr int heading_height = 44;
constexpr int label_height = 28;
constexpr int most_columns = 4;

/// The bilinear lookup that a device would make.
float alpha_at(const Picture& atlas, glm::vec2 texel) {
    const glm::ivec2 corner(glm::floor(texel - 0.5F));
    const glm::vec2 share = texel - 0.5F - glm::vec2(corner);
    const auto row = [&](int y) {
        const auto alpha = [&](int x) {
            return atlas.contains(x, y) ? atlas.at(x, y).a / 255.0F : 0;
        };
        return glm::mix(alpha(corner.x), alpha(corner.x + 1), share.x);
    };
    return glm::mix(row(corner.y), row(corner.y + 1), share.y);
}

void paint_glyph(Picture& sheet, const CanvasQuad& glyph, const Picture& atlas) {
    for (int y = static_cast<int>(std::lround(glyph.from.y)); y + 0.5F < glyph.to.y; ++y) {
        for (int x = static_cast<int>(std::lround(glyph.from.x)); x + 0.5F < glyph.to.x; ++x) {
            if (!sheet.contains(x, y)) continue;
            const glm::vec2 share = (glm::vec2(x, y) + 0.5F - glyph.from) / (glyph.to - glyph.from);
            const float field = alpha_at(atlas, glm::mix(glyph.texel_from, glyph.texel_to, share));
            const float cover =
                std::clamp((field - glyph.edge) * glyph.sharpness + 0.5F, 0.0F, 1.0F);
            sheet.at(x, y) = mix(sheet.at(x, y), glyph.colour, cover);
        }
    }
}

}  // namespace

Result<Picture> contact_sheet(const Evidence& evidence, std::span<const Picture> thumbnails) {
    const int count = static_cast<int>(thumbnails.size());
    const int columns = std::min(static_cast<int>(std::ceil(std::sqrt(count))), most_columns);
    const glm::ivec2 cell{thumbnail_side + margin,
                          std::ranges::max_element(thumbnails, {}, &Picture::height)->height +
                              label_height + margin / 2};
    Picture sheet = Picture::filled(columns * cell.x + margin,
                                    heading_height + (count + columns - 1) / columns * cell.y,
                                    ui::colours::ink);

    FH_LET(font, ui::open_typeface(ui::Typeface::Plain));
    Atlas atlas(canvas_atlas_size, 1);
    std::vector<CanvasQuad> glyphs;
    ui::Painter painter(glyphs, atlas, 1, {{}, {sheet.width, sheet.height}});
    const auto write = [&](std::string_view words, float size, Colour colour, ui::Rect area) {
        ui::Text text(font, atlas, size);
        text.set(on_one_line(words));
        text.fit(area.size().x, 1);
        text.draw(painter, area, {.colour = colour});
    };
    write(fmt::format("{}: {}", evidence.name, evidence.status_name()), 22, ui::colours::gold,
          ui::Rect::at({margin, 0}, {sheet.width - 2 * margin, heading_height}));
    for (int index = 0; const Picture& thumbnail : thumbnails) {
        const glm::ivec2 corner = glm::ivec2(margin, heading_height) +
                                  cell * glm::ivec2(index % columns, index / columns);
        for (int y = 0; y < thumbnail.height; ++y) {
            for (int x = 0; x < thumbnail.width; ++x)
                sheet.at(corner.x + x, corner.y + y) = thumbnail.at(x, y);
        }
        const CaptureRecord& capture = evidence.captures[index++];
        write(
            fmt::format("{}. {} (tick {})", index, capture.name, capture.tick), 17,
            ui::colours::cream,
            ui::Rect::at(corner + glm::ivec2(0, thumbnail.height), {thumbnail_side, label_height}));
    }
    for (const CanvasQuad& glyph : glyphs) paint_glyph(sheet, glyph, atlas.picture());
    return sheet;
}

}  // namespace fh::evidence
