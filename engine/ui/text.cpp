#include "engine/ui/text.hpp"

#include <cmath>

namespace fh::ui {
namespace {

constexpr float line_height_ems = 1.22F;
constexpr float baseline_below_middle_ems = 0.31F;
/// A book face sets its words too close for small, bold labels.
constexpr float extra_word_space_ems = 0.06F;
constexpr float outline_edge = 0.16F;
/// Two lines of which the second is shorter than this are broken again, nearer their middle.
constexpr float orphan_share = 0.35F;
constexpr float even_share = 0.62F;
/// Rounding in the layout must not push the last word onto a line of its own.
constexpr float slack = 0.01F;

}  // namespace

Text::Text(Font& font, Atlas& atlas, float size) : font_(font), atlas_(atlas), size_(size) {
    words_.reserve(reserved_bytes);
    glyphs_.reserve(reserved_bytes);
    font_.shape("…", glyphs_);
    ellipsis_ = glyphs_.front();
    glyphs_.clear();
}

void Text::set(std::string_view words) {
    if (words == words_) return;
    words_ = words;
    font_.shape(words_, glyphs_);
    for (ShapedGlyph& glyph : glyphs_) {
        if (words_[glyph.byte] == ' ') glyph.advance += extra_word_space_ems;
    }
    line_count_ = 0;
}

Text::Line Text::take_line(std::size_t begin, float width, bool whole_words) const {
    Line line{begin, begin, 0};
    Line to_last_space = line;
    for (; line.end < glyphs_.size() && letter_of(line.end) != '\n'; ++line.end) {
        if (letter_of(line.end) == ' ') to_last_space = line;
        const float advance = glyphs_[line.end].advance * size_;
        if (line.width + advance > width + slack && line.end > begin)
            return whole_words && to_last_space.end > begin ? to_last_space : line;
        line.width += advance;
    }
    return line;
}

glm::vec2 Text::fit(float width, int lines) {
    const glm::vec2 size = break_lines(width, lines);
    if (line_count_ != 2 || cut_ || letter_of(lines_[0].end) == '\n' ||
        lines_[1].width > lines_[0].width * orphan_share)
        return size;
    const glm::vec2 even = break_lines((lines_[0].width + lines_[1].width) * even_share, lines);
    return line_count_ == 2 && !cut_ ? even : break_lines(width, lines);
}

glm::vec2 Text::break_lines(float width, int lines) {
    lines = std::clamp(lines, 1, most_lines);
    line_count_ = 0;
    cut_ = false;
    float widest = 0;
    for (std::size_t next = 0; next < glyphs_.size() && line_count_ < lines;) {
        Line line = take_line(next, width, true);
        if (line_count_ + 1 == lines && line.end < glyphs_.size()) {
            const float ellipsis_width = ellipsis_.advance * size_;
            line = take_line(next, width - ellipsis_width, false);
            line.width += ellipsis_width;
            cut_ = true;
        }
        lines_[line_count_++] = line;
        widest = std::max(widest, line.width);
        next = line.end;
        if (next < glyphs_.size() && (letter_of(next) == ' ' || letter_of(next) == '\n')) ++next;
    }
    return {widest, static_cast<float>(std::max(line_count_, 1)) * size_ * line_height_ems};
}

void Text::draw(Painter& painter, Rect area, const Ink& ink) const {
    if (ink.outline.a > 0) draw_glyphs(painter, area, ink, true);
    draw_glyphs(painter, area, ink, false);
}

void Text::draw_glyphs(Painter& painter, Rect area, const Ink& ink, bool outline) const {
    const float em_pixels = size_ * painter.scale();
    const float pixels_per_texel = em_pixels / static_cast<float>(font_.em_texels());
    // Only an outline reaches far into the field, and every covered pixel is paid for.
    const float trim = outline ? 0 : std::max(0.0F, Font::spread_texels - 1 / pixels_per_texel);
    const auto draw_glyph = [&](const ShapedGlyph& glyph, glm::vec2& pen) {
        const GlyphPicture& picture = font_.picture_of(glyph, atlas_);
        const glm::vec2 texel = glm::vec2(picture.region.x, picture.region.y) + trim;
        const glm::vec2 texels = glm::vec2(picture.region.width, picture.region.height) - 2 * trim;
        const glm::vec2 from =
            pen + glyph.offset * em_pixels + (picture.corner + trim) * pixels_per_texel;
        painter.add({.from = from,
                     .to = from + texels * pixels_per_texel,
                     .texel_from = texel,
                     .texel_to = texel + texels,
                     .colour = outline ? ink.outline : ink.colour,
                     .sharpness = 2 * Font::spread_texels * pixels_per_texel,
                     .edge = outline ? outline_edge : 0.5F});
        pen.x += glyph.advance * em_pixels;
    };

    for (int i = 0; i < line_count_; ++i) {
        const Line& line = lines_[i];
        const float lines_down = static_cast<float>(2 * i + 1 - line_count_) / 2;
        const float left = area.from.x + (area.size().x - line.width) * ink.alignment;
        const float baseline =
            area.centre().y + (lines_down * line_height_ems + baseline_below_middle_ems) * size_;
        glm::vec2 pen(std::round(left * painter.scale()), std::round(baseline * painter.scale()));
        for (std::size_t glyph = line.begin; glyph < line.end; ++glyph)
            draw_glyph(glyphs_[glyph], pen);
        if (cut_ && i + 1 == line_count_) draw_glyph(ellipsis_, pen);
    }
}

float Text::offset_of(std::size_t byte) const {
    float offset = 0;
    for (const ShapedGlyph& glyph : glyphs_) {
        if (glyph.byte < byte) offset += glyph.advance * size_;
    }
    return offset;
}

std::size_t Text::byte_at(float offset) const {
    for (const ShapedGlyph& glyph : glyphs_) {
        if (offset < glyph.advance * size_ / 2) return glyph.byte;
        offset -= glyph.advance * size_;
    }
    return words_.size();
}

}  // namespace fh::ui
