#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "engine/core/result.hpp"
#include "engine/scene/atlas.hpp"

namespace fh {

struct FontRequest {
    const char* family = "";
    const char* package = "";  ///< Named in the message if the family is not installed.
    int weight = 400;          ///< As in CSS: 700 is bold.
    int em_texels = 40;        ///< How finely the distance fields are kept.
};

/// Lengths are in ems, with y downwards.
struct ShapedGlyph {
    std::uint16_t face = 0;
    std::uint16_t id = 0;
    std::uint32_t byte = 0;  ///< Where its letter starts in the text.
    float advance = 0;
    glm::vec2 offset{};
};

/// A distance field in the alpha of a white picture: a half on the outline, more inside it.
struct GlyphPicture {
    PixelRect region;    ///< Empty for a space.
    glm::vec2 corner{};  ///< Its top left from the pen, in texels.
};

/// An installed typeface. Letters that it lacks come from whichever installed font has them.
/// Shaping and painting its own letters never calls `operator new`.
class Font {
public:
    /// The distance, in texels, over which a field falls from a half to nothing.
    static constexpr int spread_texels = 5;

    [[nodiscard]] static Result<Font> open(const FontRequest& request);
    Font(Font&& other) noexcept;
    ~Font();

    /// Replaces the contents of `glyphs`, from left to right. `text` is UTF-8.
    void shape(std::string_view text, std::vector<ShapedGlyph>& glyphs);
    /// Painted into `atlas` the first time it is asked for, so always pass the same atlas.
    [[nodiscard]] const GlyphPicture& picture_of(const ShapedGlyph& glyph, Atlas& atlas);

    [[nodiscard]] int em_texels() const;

private:
    struct Faces;

    explicit Font(std::unique_ptr<Faces> faces);

    std::unique_ptr<Faces> faces_;
};

}  // namespace fh
