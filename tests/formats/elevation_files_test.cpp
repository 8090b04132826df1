#include <cmath>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <tiffio.h>

#include "engine/core/random.hpp"
#include "engine/formats/png.hpp"
#include "tests/formats/importing.hpp"

namespace fh::test {
namespace {

using ElevationFiles = Importing;
using Height = std::function<double(int x, int y)>;

constexpr int columns = 50;
constexpr int rows = 37;

double hills(int x, int y) {
    return std::round(700 + 400 * std::sin(x / 9.0) + 250 * std::cos(y / 7.0));
}

template <class Sample>
std::vector<Sample> samples_of(const Height& height, int width = columns, int depth = rows) {
    std::vector<Sample> samples;
    samples.reserve(width * depth);
    for (int i = 0; i < width * depth; ++i)
        samples.push_back(static_cast<Sample>(height(i % width, i / width)));
    return samples;
}

struct TiffForm {
    const char* mode = "w";
    bool tiled = false;
    int compression = COMPRESSION_NONE;
    std::vector<double> pixel_scale{30, 30, 0};
    std::vector<double> tie_point{0, 0, 0, 500'000, 4'000'000, 0};
    std::vector<std::uint16_t> keys{1, 1, 0, 1, 1024, 0, 1, 1};
    std::string no_data;
};

template <class T>
void set_list(TIFF* file, std::uint32_t tag, TIFFDataType type, const T* values,
              std::size_t count) {
    static std::string name = "Geo";
    const TIFFFieldInfo field{tag, TIFF_VARIABLE2, TIFF_VARIABLE2, type, FIELD_CUSTOM, 1,
                              1,   name.data()};
    if (count == 0) return;
    TIFFMergeFieldInfo(file, &field, 1);
    TIFFSetField(file, tag, static_cast<int>(count), values);
}

template <class Sample>
Path write_tiff(const Path& path, const Height& height, const TiffForm& form = {}) {
    constexpr int block = 16;
    TIFF* file = TIFFOpen(path.c_str(), form.mode);
    TIFFSetField(file, TIFFTAG_IMAGEWIDTH, columns);
    TIFFSetField(file, TIFFTAG_IMAGELENGTH, rows);
    TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, 8 * static_cast<int>(sizeof(Sample)));
    TIFFSetField(file, TIFFTAG_SAMPLEFORMAT,
                 std::is_floating_point_v<Sample> ? SAMPLEFORMAT_IEEEFP
                 : std::is_signed_v<Sample>       ? SAMPLEFORMAT_INT
                                                  : SAMPLEFORMAT_UINT);
    TIFFSetField(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(file, TIFFTAG_COMPRESSION, form.compression);
    TIFFSetField(file, form.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block);
    if (form.tiled) TIFFSetField(file, TIFFTAG_TILEWIDTH, block);
    set_list(file, 33'550, TIFF_DOUBLE, form.pixel_scale.data(), form.pixel_scale.size());
    set_list(file, 33'922, TIFF_DOUBLE, form.tie_point.data(), form.tie_point.size());
    set_list(file, 34'735, TIFF_SHORT, form.keys.data(), form.keys.size());
    if (!form.no_data.empty())
        set_list(file, 42'113, TIFF_ASCII, form.no_data.c_str(), form.no_data.size() + 1);
    const int width = form.tiled ? block : columns;
    for (int top = 0, number = 0; top < rows; top += block) {
        for (int left = 0; left < columns; left += width) {
            std::vector<Sample> samples =
                samples_of<Sample>([&](int x, int y) { return height(left + x, top + y); }, width,
                                   form.tiled ? block : std::min(block, rows - top));
            (form.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(
                file, number++, samples.data(), samples.size() * sizeof(Sample));
        }
    }
    TIFFClose(file);
    return path;
}

Path write_exr(const Path& path, const Height& height, const char* channel = "R") {
    const Imath::Box2i window({-5, 8}, {columns - 6, rows + 7});
    Imf::Header header(window, window);
    header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
    const std::vector<float> samples = samples_of<float>(height);
    Imf::FrameBuffer buffer;
    buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, samples.data(), window));
    Imf::OutputFile file(path.c_str(), header);
    file.setFrameBuffer(buffer);
    file.writePixels(rows);
    return path;
}

template <class Sample>
std::string raw_bytes(const std::vector<Sample>& samples, std::endian order = std::endian::little) {
    std::string bytes(reinterpret_cast<const char*>(samples.data()),
                      samples.size() * sizeof(Sample));
    for (auto sample = bytes.begin(); order == std::endian::big && sample != bytes.end();
         sample += sizeof(Sample))
        std::reverse(sample, sample + sizeof(Sample));
    return bytes;
}

TEST_F(ElevationFiles, a_geotiff_keeps_its_metres_and_size_however_it_is_stored) {
    const Path file = folder / "land.TIF";
    const Field plain = read(write_tiff<std::int16_t>(file, hills)).value();
    EXPECT_EQ(plain.cell, 30 * metre);
    EXPECT_EQ(plain.heights, samples_of<Fixed>([](int x, int y) { return hills(x, y) * metre; }));

    const auto heights = [&](const Path& path) { return read(path).value().heights; };
    EXPECT_EQ(
        heights(write_tiff<float>(file, hills, {.tiled = true, .compression = COMPRESSION_LZW})),
        plain.heights);
    EXPECT_EQ(heights(write_tiff<double>(
                  file, hills, {.mode = "wb8", .compression = COMPRESSION_ADOBE_DEFLATE})),
              plain.heights);
    EXPECT_EQ(heights(write_tiff<std::uint16_t>(file, hills, {.mode = "wb", .tiled = true})),
              plain.heights);
    const Height south_up = [](int x, int y) { return hills(x, rows - 1 - y); };
    EXPECT_EQ(heights(write_tiff<std::int32_t>(file, south_up, {.pixel_scale = {30, -30, 0}})),
              plain.heights);
}

TEST_F(ElevationFiles, degrees_and_feet_become_metres_and_the_whole_earth_is_shrunk_to_fit) {
    TiffForm degrees{.pixel_scale = {0.001, 0.001, 0},
                     .tie_point = {0, 0, 0, 10, 60.0185, 0},
                     .keys = {1, 1, 0, 1, 1024, 0, 1, 2}};
    const TileRect north =
        read(write_tiff<float>(folder / "a.tif", hills, degrees)).value().bounds();
    EXPECT_NEAR(north.width(), 49 * 55.6, 30);
    EXPECT_NEAR(north.depth(), 36 * 111.2, 30);

    const TiffForm feet{.keys = {1, 1, 0, 2, 3076, 0, 1, 9002, 4099, 0, 1, 9002}};
    const Field in_feet = read(write_tiff<float>(folder / "b.tif", hills, feet)).value();
    EXPECT_NEAR(to_metres(in_feet.cell), 9.144, 0.01);
    EXPECT_NEAR(to_metres(in_feet.height_at(0, 0)), 950 * 0.3048, 0.01);

    degrees.pixel_scale = {4, 4, 0};
    degrees.tie_point[4] = 74;
    std::vector<std::string> remarks;
    const Field earth =
        read_heightmap(write_tiff<float>(folder / "c.tif", hills, degrees), {}, rules, &remarks)
            .value();
    EXPECT_NEAR(earth.bounds().width(), 1'980'000, 1000);
    EXPECT_EQ(earth.height_at(0, 0), 950 * metre);
    EXPECT_THAT(remarks, testing::ElementsAre(testing::HasSubstr("divided by")));
}

TEST_F(ElevationFiles, no_data_is_filled_inland_and_is_sea_beyond_a_shore) {
    const Height coast = [](int x, int y) {
        return x < 10 || (x > 30 && x < 36 && y < 9) ? -9999 : 20.0 * (x - 10) + 1;
    };
    const Field field =
        read(write_tiff<float>(folder / "a.tif", coast, {.no_data = "-9999"})).value();
    EXPECT_NEAR(to_metres(field.height_at(33, 3)), 461, 25);
    EXPECT_LT(field.height_at(2, 20), -metre);
    EXPECT_GT(field.height_at(2, 20), -50 * metre);
}

TEST_F(ElevationFiles, floats_from_0_to_1_get_a_relief_and_larger_ones_are_metres) {
    const Height shares = [](int x, int y) { return hills(x, y) / 2048; };
    for (const Path& file :
         {write_exr(folder / "a.exr", shares), write_exr(folder / "b.exr", shares, "height"),
          write_tiff<float>(folder / "a.tif", shares, {.pixel_scale = {}, .keys = {}})}) {
        EXPECT_NEAR(to_metres(std::ranges::max(read(file).value().heights)), 96, 1) << file;
        EXPECT_EQ(read(file, {.range = {{0, 2048}}}).value().height_at(7, 30), hills(7, 30) * metre)
            << file;
    }
    EXPECT_EQ(read(write_exr(folder / "c.exr", hills)).value().height_at(49, 36),
              hills(49, 36) * metre);
}

TEST_F(ElevationFiles, rugged_data_is_not_made_into_needles) {
    const Height ridges = [](int x, int /*y*/) { return std::abs(x % 4 - 2) / 2.0; };
    const Field field = read(write_exr(folder / "ridges.exr", ridges)).value();
    EXPECT_EQ(field.height_at(0, 5) - field.height_at(1, 5), field.cell);
}

TEST_F(ElevationFiles, eight_bits_are_not_terraced) {
    Picture slope = Picture::filled(400, 8);
    for (std::size_t i = 0; i < slope.pixels.size(); ++i)
        slope.pixels[i] = rgb(i % 400 / 10 * 0x010101);
    ASSERT_TRUE(succeeded(write_png(folder / "slope.png", slope)));
    const Field field = read(folder / "slope.png").value();
    const double mean_step =
        static_cast<double>(field.height_at(350, 4) - field.height_at(50, 4)) / 300;
    for (int x = 50; x < 350; ++x)
        ASSERT_NEAR(field.height_at(x + 1, 4) - field.height_at(x, 4), mean_step, mean_step / 5)
            << x;
    EXPECT_LT(field.height_at(9, 4), 0);
    EXPECT_GT(field.height_at(10, 4), 0);
}

TEST_F(ElevationFiles, a_square_raw_file_needs_no_options_in_any_depth_or_byte_order) {
    const HeightmapOptions as_stored{.range = {{0, 255.99609375}}};
    const auto shorts = samples_of<std::uint16_t>(hills, 40, 40);
    for (const std::endian order : {std::endian::little, std::endian::big}) {
        for (const char* name : {"a.r16", "a.RAW"})
            EXPECT_EQ(read(folder.write(name, raw_bytes(shorts, order)), as_stored)
                          .value()
                          .height_at(9, 31),
                      hills(9, 31));
        for (const char* name : {"b.r32", "b.raw"}) {
            const Path file =
                folder.write(name, raw_bytes(samples_of<float>(hills, 40, 40), order));
            EXPECT_EQ(read(file).value().height_at(9, 31), hills(9, 31) * metre) << name;
        }
    }
    const auto bytes =
        samples_of<std::uint8_t>([](int x, int y) { return hills(x, y) / 6; }, 40, 40);
    EXPECT_EQ(read(folder.write("c.raw", raw_bytes(bytes))).value().width, 40);
}

TEST_F(ElevationFiles, a_raw_file_in_doubt_names_the_option_that_settles_it) {
    const Path oblong = folder.write("oblong.r16", raw_bytes(samples_of<std::uint16_t>(hills)));
    expect_refused(oblong, {}, ErrorCode::Invalid, "--size");
    expect_refused(oblong, {.raw = {.size = Size{50, 36}}}, ErrorCode::Invalid, "not 50x36");
    EXPECT_EQ(read(oblong, {.raw = {.size = Size{columns, rows}}}).value().height, rows);
    expect_refused(folder.write("long.r16", raw_bytes(samples_of<std::uint16_t>(hills, 128, 32))),
                   {}, ErrorCode::Invalid, "--size");

    const Path noise = folder.write(
        "noise.r16", raw_bytes(samples_of<std::uint16_t>(
                         [](int x, int y) { return hash_place(x, y, 1) & 0xffff; }, 40, 40)));
    expect_refused(noise, {}, ErrorCode::Invalid, "--byte-order");
    EXPECT_TRUE(read(noise, {.raw = {.size = Size{40, 40}, .order = std::endian::big}}));
}

TEST_F(ElevationFiles, bad_ones_are_refused_by_name_and_cause) {
    for (const Path& file :
         {write_tiff<float>(folder / "a.tif", hills), write_exr(folder / "a.exr", hills)}) {
        std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
        expect_refused(file, {}, ErrorCode::Damaged, "cut short");
        expect_refused(folder.write(file.filename().string(), "Dear reader,"), {},
                       ErrorCode::Foreign, "it is not");
    }
    const Path huge = folder.write("huge.r16", "");
    std::filesystem::resize_file(huge, std::uintmax_t{2} * 20'000 * 20'000);
    expect_refused(huge, {}, ErrorCode::TooLarge, "20000x20000");
    expect_refused(write_exr(folder / "void.exr", [](int, int) { return NAN; }), {},
                   ErrorCode::Invalid, "void");
    expect_refused(write_exr(folder / "b.exr", hills), {.raw = {.bits = 8}}, ErrorCode::Invalid,
                   "--bits");
}

TEST_F(ElevationFiles, what_is_exported_comes_back_with_its_heights_and_its_size) {
    Field field = Field::level(columns, rows, 25 * metre / 2, 0);
    for (const int relief : {1, 500}) {
        field.heights = samples_of<Fixed>(
            [&](int x, int y) { return y == 3 ? 0 : (hills(x, y) - 300) * relief + x; });
        for (const char* name : {"out.r32", "out.tif", "out.r16", "out.PNG"}) {
            const HeightmapWritten written = write_heightmap(folder / name, field).value();
            const Field back = read(folder / name).value();
            ASSERT_EQ(std::tuple(back.width, back.height, back.cell),
                      std::tuple(columns, rows, field.cell))
                << name;
            Fixed error = 0;
            for (std::size_t i = 0; i < back.heights.size(); ++i)
                error = std::max(error, std::abs(back.heights[i] - field.heights[i]));
            EXPECT_EQ(to_metres(error), written.greatest_error_m) << name;
            EXPECT_LE(error, written.range && relief > 1 ? 5 : 0) << name;
        }
    }
    EXPECT_FALSE(write_heightmap(folder / "out.jpg", field));
    folder.write("mine.r32.hdr", "My own notes");
    EXPECT_FALSE(write_heightmap(folder / "mine.r32", field));
    EXPECT_FALSE(std::filesystem::exists(folder / "mine.r32"));
}

}  // namespace
}  // namespace fh::test
