#include <spng.h>

#include "engine/core/function_ref.hpp"
#include "engine/formats/elevation/srtm.hpp"
#include "engine/formats/png.hpp"
#include "tests/formats/importing.hpp"

namespace fh {
namespace {

using test::succeeded;

using Level = FunctionRef<int(int x, int y)>;

class Heightmap : public test::Importing {
protected:
    Path tile(std::string_view name, Level metres, int side = 1201) const {
        std::string bytes(std::size_t{2} * side * side, '\0');
        for (int i = 0; i < side * side; ++i) {
            const int height = metres(i % side, i / side);
            bytes[2 * i] = static_cast<char>(height >> 8);
            bytes[2 * i + 1] = static_cast<char>(height);
        }
        return folder.write(name, bytes);
    }

    /// One sample a pixel: grey, or with a palette that runs from white to black.
    Path png(spng_ihdr header, Level level) const {
        Bytes samples;
        for (std::uint32_t i = 0; i < header.width * header.height; ++i) {
            const int value = level(i % header.width, i / header.width);
            samples.push_back(value & 255);
            if (header.bit_depth == 16) samples.push_back(value >> 8);
        }
        const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(
            spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
        spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
        spng_set_ihdr(context.get(), &header);
        spng_plte palette{.n_entries = 256};
        for (int i = 0; i < 256; ++i) {
            const auto grey = static_cast<std::uint8_t>(255 - i);
            palette.entries[i] = {grey, grey, grey, 255};
        }
        if (header.color_type == SPNG_COLOR_TYPE_INDEXED) spng_set_plte(context.get(), &palette);
        EXPECT_EQ(spng_encode_image(context.get(), samples.data(), samples.size(), SPNG_FMT_PNG,
                                    SPNG_ENCODE_FINALIZE),
                  0);
        std::size_t size = 0;
        int error = 0;
        const std::unique_ptr<void, decltype(&std::free)> file(
            spng_get_png_buffer(context.get(), &size, &error), std::free);
        return folder.write("land.png", {static_cast<const char*>(file.get()), size});
    }
};

constexpr spng_ihdr grey_8{
    .width = 40, .height = 30, .bit_depth = 8, .color_type = SPNG_COLOR_TYPE_GRAYSCALE};
constexpr auto ramp = [](int x, int y) { return 5 * x + y; };

TEST_F(Heightmap, picture_comes_back_from_a_png_unchanged) {
    Picture picture = Picture::filled(7, 5, rgb(0x62a940));
    picture.at(6, 1) = {1, 2, 3, 4};
    ASSERT_TRUE(succeeded(write_png(folder / "a.png", picture)));
    const Result<Picture> read_back = read_png(folder / "a.png");
    ASSERT_TRUE(succeeded(read_back));
    EXPECT_EQ(read_back->width, 7);
    EXPECT_EQ(read_back->pixels, picture.pixels);
}

TEST_F(Heightmap, range_gives_the_metres_of_black_and_white) {
    const Result<Field> field = read(png(grey_8, ramp), {.cell_m = 10, .range = {{-55, 200}}});
    ASSERT_TRUE(succeeded(field));
    EXPECT_EQ(field->bounds().end, (Tile{390, 290}));
    EXPECT_EQ(field->height_at(0, 0), -55 * metre);
    EXPECT_EQ(field->height_at(11, 0), 0);
    EXPECT_EQ(field->height_at(30, 7), 102 * metre);
}

TEST_F(Heightmap, every_way_of_saving_the_same_greys_gives_the_same_land) {
    const Field plain = read(png(grey_8, ramp)).value();
    spng_ihdr header = grey_8;
    header.interlace_method = SPNG_INTERLACE_ADAM7;
    EXPECT_EQ(read(png(header, ramp)).value().heights, plain.heights);
    header = grey_8;
    header.color_type = SPNG_COLOR_TYPE_INDEXED;
    EXPECT_EQ(read(png(header, [](int x, int y) { return 255 - ramp(x, y); })).value().heights,
              plain.heights);
    header = grey_8;
    header.bit_depth = 16;
    EXPECT_EQ(read(png(header, [](int x, int y) { return 257 * ramp(x, y); })).value().heights,
              plain.heights);

    Picture colour = Picture::filled(40, 30);
    for (int i = 0; i < 40 * 30; ++i)
        colour.pixels[i] = rgb(0x010101 * ramp(i % 40, i / 40)).with_alpha(i % 256);
    ASSERT_TRUE(succeeded(write_png(folder / "colour.png", colour)));
    const Field from_colour = read(folder / "colour.png").value();
    EXPECT_EQ(from_colour.heights, plain.heights);
    EXPECT_EQ(from_colour.woods, plain.woods);
}

TEST_F(Heightmap, faint_sixteen_bit_picture_keeps_its_levels_and_gets_a_relief) {
    spng_ihdr header = grey_8;
    header.bit_depth = 16;
    const Field field = read(png(header, [](int x, int y) { return 30'000 + ramp(x, y); })).value();
    EXPECT_GT(std::ranges::max(field.heights), 50 * metre);
    EXPECT_GT(field.height_at(20, 11), field.height_at(20, 10));
}

TEST_F(Heightmap, sea_level_is_a_grey_as_the_file_stores_it) {
    const Field field = read(png(grey_8, ramp), {.sea_level = 95}).value();
    EXPECT_LT(field.height_at(18, 4), 0);
    EXPECT_LE(field.height_at(19, 0), 0);
    EXPECT_GT(field.height_at(19, 1), 0);
}

TEST_F(Heightmap, tile_has_its_true_size_and_metres_and_a_shelving_sea) {
    const Result<Field> field =
        read(tile("s45w070.HGT", [](int x, int y) { return y < 600 ? 100 + x : 0; }));
    ASSERT_TRUE(succeeded(field));
    EXPECT_NEAR(field->bounds().width(), 79'310, 100);
    EXPECT_NEAR(field->bounds().depth(), 111'195, 100);
    EXPECT_EQ(field->height_at(700, 10), 800 * metre);
    const int shore = field->height / 2 + 2;
    EXPECT_LT(field->height_at(50, shore), 0);
    EXPECT_LT(field->height_at(50, shore + 20), field->height_at(50, shore) - 10 * metre);
}

TEST_F(Heightmap, tile_keeps_its_depths_and_fills_its_voids_from_their_rims) {
    const auto metres = [](int x, int y) {
        if (x > 500 && x < 560 && y < 200) return -32'768;
        return y > 1000 ? -3 : y > 900 ? 0 : x;
    };
    const Field field = read(tile("N00E000.hgt", metres)).value();
    for (int x = 500; x <= 560; ++x) EXPECT_NEAR(to_metres(field.height_at(x, 100)), 530, 30.5);
    EXPECT_EQ(field.height_at(30, 1150), -3 * metre);
}

TEST_F(Heightmap, fine_tile_is_resampled_to_the_cell_asked_for) {
    const Field field =
        read(tile("N00E000.hgt", [](int, int y) { return y; }, 3601), {.cell_m = 1111.95}).value();
    EXPECT_EQ(field.height, 101);
    EXPECT_EQ(field.height_at(3, 50), 1800 * metre);
}

TEST_F(Heightmap, latitude_is_found_anywhere_in_a_name) {
    EXPECT_EQ(latitude_in_name("maps/N12E000/nice_n43e007.SRTMGL1.hgt"), 43);
    EXPECT_EQ(latitude_in_name("S03W060.hgt"), -3);
    EXPECT_EQ(latitude_in_name("N95E007.hgt"), std::nullopt);
}

TEST_F(Heightmap, bad_tiles_are_refused_by_name_and_cause) {
    const auto level = [](int, int) { return 9; };
    expect_refused(folder / "absent.hgt", {}, ErrorCode::Missing, "absent");
    expect_refused(folder.write("N01E001.hgt", "short"), {}, ErrorCode::Damaged, "cut short");
    expect_refused(tile("N02E001.hgt", [](int, int) { return -32'768; }), {}, ErrorCode::Invalid,
                   "void");
    expect_refused(tile("nice.hgt", level), {}, ErrorCode::Invalid, "latitude");
    const Path sound = tile("N03E001.hgt", level);
    expect_refused(sound, {.range = {{0, 1}}}, ErrorCode::Invalid, "no range");
    expect_refused(sound, {.cell_m = 1}, ErrorCode::TooLarge, "16384");
}

TEST_F(Heightmap, bad_pictures_are_refused_by_name_and_cause) {
    expect_refused(folder.write("letter.png", "Not a picture at all."), {}, ErrorCode::Foreign,
                   "not a PNG");
    ASSERT_TRUE(succeeded(write_png(folder / "photo.png", Picture::filled(4, 4, rgb(0x62a940)))));
    expect_refused(folder / "photo.png", {}, ErrorCode::Invalid, "coloured");
    expect_refused(png(grey_8, [](int, int) { return 7; }), {}, ErrorCode::Invalid, "one grey");
    expect_refused(png({.width = 20'000, .height = 2, .bit_depth = 8}, ramp), {},
                   ErrorCode::TooLarge, "20000x2");
    expect_refused(png({.width = 9, .height = 1, .bit_depth = 8}, ramp), {}, ErrorCode::Invalid,
                   "9x1");

    const Path sound = png(grey_8, ramp);
    expect_refused(sound, {.cell_m = 100'000}, ErrorCode::TooLarge, "2000 km");
    expect_refused(sound, {.range = {{0, 90'000}}}, ErrorCode::TooLarge, "32000 m");
    expect_refused(sound, {.range = {{5, 5}}}, ErrorCode::Invalid, "range");
    expect_refused(sound, {.sea_level = 300}, ErrorCode::Invalid, "0 to 255");
    std::filesystem::resize_file(sound, std::filesystem::file_size(sound) / 2);
    expect_refused(sound, {}, ErrorCode::Damaged, "cut short");
}

}  // namespace
}  // namespace fh
