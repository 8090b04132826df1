#include "engine/art/font.hpp"

#include <array>
#include <optional>
#include <set>

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>
#include <hb.h>

namespace fh {
namespace {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;
using Pattern = Owned<FcPattern, FcPatternDestroy>;

/// Figures of one height and width keep a ticking number still; without ligatures a caret can
/// stand between any two letters.
constexpr auto everywhere = static_cast<unsigned>(-1);
constexpr std::array<hb_feature_t, 3> features{{
    {HB_TAG('l', 'n', 'u', 'm'), 1, 0, everywhere},
    {HB_TAG('t', 'n', 'u', 'm'), 1, 0, everywhere},
    {HB_TAG('l', 'i', 'g', 'a'), 0, 0, everywhere},
}};
constexpr int largest_glyph_ems = 3;

struct Face {
    Owned<FT_FaceRec_, FT_Done_Face> outlines;
    Owned<hb_font_t, hb_font_destroy> shaper;
    std::vector<std::optional<GlyphPicture>> pictures;

    [[nodiscard]] bool has(FcChar32 letter) const {
        return FT_Get_Char_Index(outlines.get(), letter) != 0;
    }
};

/// The installed font nearest to the request, preferring one that has `letter`.
Pattern nearest_installed(const FontRequest& request, FcChar32 letter) {
    const Owned<FcCharSet, FcCharSetDestroy> letters(FcCharSetCreate());
    FcCharSetAddChar(letters.get(), letter);
    const Pattern wish(FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, request.family, FC_WEIGHT,
                                      FcTypeInteger, FcWeightFromOpenType(request.weight),
                                      FC_CHARSET, FcTypeCharSet, letters.get(), nullptr));
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult outcome{};
    return Pattern(FcFontMatch(nullptr, wish.get(), &outcome));
}

const char* property_of(const Pattern& font, const char* property) {
    FcChar8* text = nullptr;
    if (!font || FcPatternGetString(font.get(), property, 0, &text) != FcResultMatch) return "";
    return reinterpret_cast<const char*>(text);
}

}  // namespace

struct Font::Faces {
    FontRequest request;
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    std::vector<Face> loaded;
    std::set<FcChar32> in_no_font;
    Picture scratch;

    /// Adds the font to `loaded` if it can be read and has `letter`.
    bool load(const Pattern& font, FcChar32 letter) {
        const char* file = property_of(font, FC_FILE);
        int index = 0;
        if (font) FcPatternGetInteger(font.get(), FC_INDEX, 0, &index);
        FT_Face outlines = nullptr;
        if (FT_New_Face(library.get(), file, index, &outlines) != 0) return false;
        Face face{decltype(Face::outlines)(outlines)};
        if (!FT_IS_SCALABLE(outlines) || !face.has(letter)) return false;
        FT_Set_Pixel_Sizes(outlines, 0, request.em_texels);

        const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create_from_file(file));
        const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), index));
        face.shaper.reset(hb_font_create(tables.get()));
        face.pictures.resize(outlines->num_glyphs);
        loaded.push_back(std::move(face));
        return true;
    }

    std::size_t face_for(FcChar32 letter) {
        if (letter < ' ') return 0;
        for (std::size_t i = 0; i < loaded.size(); ++i) {
            if (loaded[i].has(letter)) return i;
        }
        if (in_no_font.contains(letter)) return 0;
        if (load(nearest_installed(request, letter), letter)) return loaded.size() - 1;
        in_no_font.insert(letter);
        return 0;
    }

    void shape_run(std::string_view text, int begin, int end, std::size_t face,
                   std::vector<ShapedGlyph>& glyphs) {
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), begin,
                           end - begin);
        hb_buffer_guess_segment_properties(buffer.get());
        hb_shape(loaded[face].shaper.get(), buffer.get(), features.data(), features.size());

        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        const float em = loaded[face].outlines->units_per_EM;
        for (unsigned i = 0; i < count; ++i) {
            glyphs.push_back({.face = static_cast<std::uint16_t>(face),
                              .id = static_cast<std::uint16_t>(infos[i].codepoint),
                              .byte = infos[i].cluster,
                              .advance = static_cast<float>(places[i].x_advance) / em,
                              .offset = glm::vec2(places[i].x_offset, -places[i].y_offset) / em});
        }
    }

    GlyphPicture paint(FT_Face outlines, unsigned id, Atlas& atlas) {
        // A field made from the rasterised glyph is several times quicker than one made from its
        // curves, and is not upset by overlapping contours.
        FT_GlyphSlot slot = outlines->glyph;
        const FT_Bitmap& bitmap = slot->bitmap;
        if (FT_Load_Glyph(outlines, id, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) ||
            bitmap.width == 0 || bitmap.rows == 0 || FT_Render_Glyph(slot, FT_RENDER_MODE_SDF))
            return {};

        scratch.width = static_cast<int>(bitmap.width);
        scratch.height = static_cast<int>(bitmap.rows);
        scratch.pixels.clear();
        for (int y = 0; y < scratch.height; ++y) {
            for (int x = 0; x < scratch.width; ++x)
                scratch.pixels.push_back(no_tint.with_alpha(bitmap.buffer[y * bitmap.pitch + x]));
        }
        return {atlas.add(scratch).value_or(PixelRect{}), {slot->bitmap_left, -slot->bitmap_top}};
    }
};

Font::Font(std::unique_ptr<Faces> faces) : faces_(std::move(faces)) {}
Font::Font(Font&& other) noexcept = default;
Font::~Font() = default;

Result<Font> Font::open(const FontRequest& request) {
    auto faces = std::make_unique<Faces>();
    faces->request = request;
    FT_Library library = nullptr;
    FH_ASSERT(FT_Init_FreeType(&library) == 0);
    faces->library.reset(library);
    FT_Property_Set(library, "bsdf", "spread", &spread_texels);
    const std::size_t largest_side = largest_glyph_ems * request.em_texels;
    faces->scratch.pixels.reserve(largest_side * largest_side);

    // Fontconfig always offers something, so see that it is the family that was asked for.
    const Pattern font = nearest_installed(request, 'a');
    if (!std::string_view(property_of(font, FC_FAMILY)).starts_with(request.family) ||
        !faces->load(font, 'a')) {
        return fail(ErrorCode::Missing, "the font '{}' is not installed; install the package {}",
                    request.family, request.package);
    }
    return Font(std::move(faces));
}

void Font::shape(std::string_view text, std::vector<ShapedGlyph>& glyphs) {
    glyphs.clear();
    const auto* bytes = reinterpret_cast<const FcChar8*>(text.data());
    const int size = static_cast<int>(text.size());
    int run_begin = 0;
    std::size_t run_face = 0;
    for (int at = 0; at < size;) {
        FcChar32 letter = 0;
        const int length = FcUtf8ToUcs4(bytes + at, &letter, size - at);
        const bool joins_run = length <= 0 || (letter == ' ' && faces_->loaded[run_face].has(' '));
        const std::size_t face = joins_run ? run_face : faces_->face_for(letter);
        if (face != run_face) {
            if (at > run_begin) faces_->shape_run(text, run_begin, at, run_face, glyphs);
            run_begin = at;
            run_face = face;
        }
        at += std::max(length, 1);
    }
    if (size > run_begin) faces_->shape_run(text, run_begin, size, run_face, glyphs);
}

const GlyphPicture& Font::picture_of(const ShapedGlyph& glyph, Atlas& atlas) {
    Face& face = faces_->loaded[glyph.face];
    auto& picture = face.pictures[glyph.id < face.pictures.size() ? glyph.id : 0];
    if (!picture) picture = faces_->paint(face.outlines.get(), glyph.id, atlas);
    return *picture;
}

int Font::em_texels() const {
    return faces_->request.em_texels;
}

}  // namespace fh
