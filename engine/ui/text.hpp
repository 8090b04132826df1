#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/art/font.hpp"
#include "engine/ui/painter.hpp"

namespace fh::ui {

/// Words that shape themselves when they change, and break into lines. Changing them allocates
/// nothing while they fit the room that was reserved.
class Text {
public:
    static constexpr int most_lines = 10;
    static constexpr std::size_t reserved_bytes = 256;

    struct Ink {
        Colour colour;
        Colour outline{};
        float alignment = 0;  ///< 0 is to the left, a half centred, and 1 to the right.
    };

    /// `size` is the em, in units. The font and the atlas outlive the text.
    Text(Font& font, Atlas& atlas, float size);

    void set(std::string_view words);
    [[nodiscard]] const std::string& words() const { return words_; }

    /// Breaks at spaces and newlines, and ends with an ellipsis where `lines` are not enough.
    /// Returns the size.
    glm::vec2 fit(float width, int lines);
    /// Whether the last fit() left something out.
    [[nodiscard]] bool is_cut() const { return cut_; }
    /// As last fitted, in the vertical middle of `area`.
    void draw(Painter& painter, Rect area, const Ink& ink) const;

    /// On a single line: how far along a byte of the words lies, and the reverse.
    [[nodiscard]] float offset_of(std::size_t byte) const;
    [[nodiscard]] std::size_t byte_at(float offset) const;

private:
    struct Line {
        std::size_t begin = 0;
        std::size_t end = 0;
        float width = 0;
    };

    [[nodiscard]] char letter_of(std::size_t glyph) const { return words_[glyphs_[glyph].byte]; }
    glm::vec2 break_lines(float width, int lines);
    [[nodiscard]] Line take_line(std::size_t begin, float width, bool whole_words) const;
    void draw_glyphs(Painter& painter, Rect area, const Ink& ink, bool outline) const;

    Font& font_;
    Atlas& atlas_;
    float size_;
    std::string words_;
    std::vector<ShapedGlyph> glyphs_;
    ShapedGlyph ellipsis_;
    std::array<Line, most_lines> lines_{};
    int line_count_ = 0;
    bool cut_ = false;
};

}  // namespace fh::ui
