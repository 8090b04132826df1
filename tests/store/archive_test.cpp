#include "engine/store/archive.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch.hpp"

namespace fh {
namespace {

using test::succeeded;

class Archives : public testing::Test {
protected:
    Archives() {
        Random random = Random::named(1, "numbers");
        for (int& number : numbers) number = random.between(0, 1'000'000);
        archive.put("numbers", numbers);
        archive.put("name", std::string("Hazelhaven"));
    }

    void expect_refusal(ErrorCode code) const {
        const Result<Archive> read = read_archive(path);
        ASSERT_FALSE(read);
        EXPECT_EQ(read.error().code, code) << read.error().message;
        EXPECT_THAT(read.error().message, testing::HasSubstr("world.fh"));
    }

    test::ScratchFolder folder;
    Path path = folder / "world.fh";
    std::vector<int> numbers = std::vector<int>(20'000);
    Archive archive;
};

TEST_F(Archives, sections_come_back_as_they_were_put) {
    ASSERT_TRUE(succeeded(write_archive(path, archive)));
    const Archive read = read_archive(path).value();
    EXPECT_EQ(read.get<std::vector<int>>("numbers").value(), numbers);
    EXPECT_EQ(read.get<std::string>("name").value(), "Hazelhaven");
    EXPECT_FALSE(read.find("absent"));
}

TEST_F(Archives, missing_foreign_and_newer_files_are_told_apart) {
    expect_refusal(ErrorCode::Missing);
    folder.write("world.fh", "A shopping list, and much longer than any header that SQLite has.");
    expect_refusal(ErrorCode::Foreign);
    archive.version = static_cast<SaveVersion>(static_cast<int>(SaveVersion::Current) + 1);
    ASSERT_TRUE(succeeded(write_archive(path, archive)));
    expect_refusal(ErrorCode::TooNew);
}

TEST_F(Archives, a_file_cut_short_is_damaged) {
    ASSERT_TRUE(succeeded(write_archive(path, archive)));
    std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
    expect_refusal(ErrorCode::Damaged);
}

TEST_F(Archives, no_flipped_byte_gives_other_contents) {
    ASSERT_TRUE(succeeded(write_archive(path, archive)));
    const Bytes whole = read_file(path).value();
    int refused = 0;
    for (std::size_t place = 0; place < whole.size(); place += 997) {
        Bytes flipped = whole;
        flipped[place] ^= 0x10;
        ASSERT_TRUE(succeeded(write_file(path, flipped)));
        const auto read = read_archive(path).and_then(
            [](const Archive& opened) { return opened.get<std::vector<int>>("numbers"); });
        refused += read ? 0 : 1;
        EXPECT_TRUE(!read || *read == numbers) << place;
    }
    EXPECT_GT(refused, 20);
}

}  // namespace
}  // namespace fh
