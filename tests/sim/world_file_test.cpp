#include "game/sim/world_file.hpp"

#include "game/sim/snapshots.hpp"
#include "tests/sim/camp.hpp"

namespace fh::test {
namespace {

using testing::HasSubstr;

class WorldFiles : public Camp {
protected:
    WorldFiles() {
        run(game, 2500, true);
        EXPECT_TRUE(succeeded(write_world_file(file, game.saved())));
    }

    /// It gets one message that names it, and no save replaces it.
    void expect_refused(ErrorCode code) {
        const Bytes before = read_file(file).value();
        const Result<WorldFile> read = read_world_file(file);
        ASSERT_FALSE(read);
        EXPECT_EQ(read.error().code, code) << read.error().message;
        EXPECT_THAT(read.error().message, HasSubstr("game.fh"));
        EXPECT_FALSE(write_world_file(file, game.saved()));
        EXPECT_TRUE(read_file(file).value() == before);
    }

    ScratchFolder folder;
    Path file = folder / "game.fh";
};

TEST_F(WorldFiles, land_alone_is_a_world_too) {
    ASSERT_TRUE(succeeded(write_world_file(file, {world().land.geography})));
    const WorldFile read = read_world_file(file).value();
    EXPECT_FALSE(read.game);
    EXPECT_EQ(read.geography->hash(), world().land.geography->hash());
}

TEST_F(WorldFiles, one_that_is_cut_short_is_refused_and_kept) {
    std::filesystem::resize_file(file, std::filesystem::file_size(file) / 2);
    expect_refused(ErrorCode::Damaged);
}

TEST_F(WorldFiles, a_foreign_one_is_refused_and_kept) {
    folder.write("game.fh", "Dear diary");
    expect_refused(ErrorCode::Foreign);
}

TEST_F(WorldFiles, a_newer_format_is_refused_and_kept) {
    Archive archive = read_archive(file).value();
    archive.version = SaveVersion{static_cast<std::uint32_t>(SaveVersion::Current) + 1};
    ASSERT_TRUE(succeeded(write_archive(file, archive)));
    expect_refused(ErrorCode::TooNew);
}

TEST_F(WorldFiles, a_newer_sim_version_is_refused_and_kept) {
    Archive archive = read_archive(file).value();
    Bytes header = unpack(archive.sections["game"]).value();
    header.front() = encode(sim_version + 1).front();
    archive.sections["game"] = pack(header);
    ASSERT_TRUE(succeeded(write_archive(file, archive)));
    expect_refused(ErrorCode::TooNew);
}

TEST_F(WorldFiles, a_flipped_bit_is_refused_or_harmless) {
    const Bytes whole = read_file(file).value();
    Random random{3};
    int refused = 0;
    for (int flip = 0; flip < 100; ++flip) {
        Bytes flipped = whole;
        flipped[random.next() % whole.size()] ^= 1 << random.between(0, 7);
        ASSERT_TRUE(succeeded(write_file(file, flipped)));
        Result<WorldFile> read = read_world_file(file);
        refused += read ? 0 : 1;
        if (!read) continue;
        ASSERT_TRUE(are_equal(game, {read->geography, std::move(read->game.value())}));
    }
    EXPECT_GT(refused, 10);
}

// As a buggy tool might write: the checksums hold, but the state is nonsense.
TEST_F(WorldFiles, any_state_is_refused_or_safe_to_play) {
    Archive archive = read_archive(file).value();
    const Bytes whole = unpack(archive.sections["state"]).value();
    const std::size_t before_edits = encode_moment(world().state, {}).size();
    Random random{4};
    int refused = 0;
    int played = 0;
    for (int round = 0; round < 200; ++round) {
        Bytes altered = whole;
        altered[random.next() % before_edits] ^= 1 << random.between(0, 6);
        archive.sections["state"] = pack(altered);
        ASSERT_TRUE(succeeded(write_archive(file, archive)));
        Result<WorldFile> read = read_world_file(file);
        ++(read ? played : refused);
        if (!read) continue;
        Game odd(read->geography, std::move(*read->game));
        run(odd, 600, true);
        Snapshot taken;
        SnapshotTaker().take(odd.world(), taken);
    }
    EXPECT_GT(refused, 20);
    EXPECT_GT(played, 20);
}

TEST(Fixtures, a_save_of_format_1_is_the_same_game_once_saved_again) {
    const WorldFile old = read_world_file(FARHEARTH_TESTS "/sim/fixtures/format-1.fh").value();
    const ScratchFolder folder;
    ASSERT_TRUE(succeeded(write_world_file(folder / "again.fh", old)));
    const WorldFile again = read_world_file(folder / "again.fh").value();
    EXPECT_EQ(again.geography->hash(), old.geography->hash());
    EXPECT_TRUE(
        are_equal({old.geography, old.game.value()}, {again.geography, again.game.value()}));
}

TEST(Fixtures, a_save_of_format_2_keeps_its_waters_and_plays_on) {
    WorldFile file = read_world_file(FARHEARTH_TESTS "/sim/fixtures/format-2.fh").value();
    const Field& field = file.geography->field();
    EXPECT_EQ(std::tuple(field.rivers.size(), field.lakes.size(), field.features.size()),
              std::tuple(11, 1, 6));
    Game game(file.geography, std::move(file.game.value()));
    EXPECT_EQ(game.summary().realm, "Secondwater");
    run(game, ticks_per_day, true);
    EXPECT_TRUE(is_consistent(game.world()));
}

TEST(Fixtures, a_save_of_format_1_opens_and_plays_on) {
    WorldFile file = read_world_file(FARHEARTH_TESTS "/sim/fixtures/format-1.fh").value();
    Game game(file.geography, std::move(file.game.value()));
    EXPECT_EQ(game.summary().realm, "Firstford");
    EXPECT_EQ(game.tick(), 12'000);
    EXPECT_EQ(game.summary().people, 10);
    run(game, ticks_per_day, true);
    EXPECT_GE(game.summary().people, 10);
    EXPECT_TRUE(is_consistent(game.world()));
}

}  // namespace
}  // namespace fh::test
