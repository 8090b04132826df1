#include <optional>
#include <variant>

#include <gtest/gtest.h>

#include "engine/store/codec.hpp"
#include "engine/store/diff.hpp"
#include "engine/store/pool.hpp"

namespace fh {
namespace {

constexpr auto later = static_cast<SaveVersion>(2);

struct Goat {
    std::string name;
    std::int32_t hunger = 0;
    std::optional<Handle<Goat>> mother;
    std::variant<std::uint8_t, std::string> mark;

    static constexpr auto fields() {
        return std::tuple{field("name", &Goat::name), field("hunger", &Goat::hunger),
                          field("mother", &Goat::mother), field("mark", &Goat::mark)};
    }
    [[nodiscard]] bool is_sound() const { return hunger <= 100; }
};

struct Pen {
    int key = 0;
    int goats = 0;

    static constexpr auto fields() {
        return std::tuple{field("key", &Pen::key), field("goats", &Pen::goats)};
    }
};

struct GatedPen {
    int key = 0;
    int gates = 1;
    int goats = 0;

    static constexpr auto fields() {
        return std::tuple{field("key", &GatedPen::key),
                          field("gates", &GatedPen::gates).since_sim_version(2),
                          field("goats", &GatedPen::goats)};
    }
};

Pool<Goat> herd() {
    Pool<Goat> goats;
    const auto first = goats.add({.name = "Bräunli", .hunger = -7});
    const auto gone = goats.add({.name = "Gone"});
    goats.add({.name = "Kid", .hunger = 30, .mother = first, .mark = "star"});
    goats.remove(gone);
    return goats;
}

TEST(FieldTables, the_encoding_is_pinned) {
    EXPECT_EQ(encode(Goat{.name = "A", .hunger = -65, .mark = std::uint8_t{3}}),
              (Bytes{2, 130, 1, 129, 1, 0, 0, 6}));
}

TEST(FieldTables, a_loaded_pool_is_the_same_and_hands_out_the_same_ids) {
    Pool<Goat> goats = herd();
    Pool<Goat> loaded = decode<Pool<Goat>>(encode(goats)).value();
    EXPECT_TRUE(are_same(goats, loaded));
    EXPECT_EQ(hash_of(goats), hash_of(loaded));
    EXPECT_EQ(goats.add({}), loaded.add({}));
}

TEST(FieldTables, a_changed_field_changes_the_hash_and_is_named) {
    const Pool<Goat> goats = herd();
    Pool<Goat> fed = goats;
    fed[{2, 1}].hunger = 0;
    EXPECT_NE(hash_of(goats), hash_of(fed));
    Differences differences;
    differences.compare("goats", goats, fed);
    const std::vector<Difference>& found = differences.kept();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].path(), "goats[2].hunger");
    EXPECT_EQ(found[0].a, "30");
    EXPECT_EQ(found[0].b, "0");
}

TEST(FieldTables, records_are_matched_by_slot_and_lists_by_key) {
    const auto paths = [](const auto& a, const auto& b) {
        Differences found(2);
        found.compare("all", a, b);
        std::string text = std::to_string(found.count());
        for (const Difference& difference : found.kept())
            text += ' ' + difference.path() + '=' + difference.b;
        return text;
    };
    Pool<Goat> fewer = herd();
    fewer.remove({2, 1});
    EXPECT_EQ(paths(herd(), fewer), "1 all[2].exists=false");
    Pool<Goat> reborn = fewer;
    reborn.remove(reborn.add({}));
    EXPECT_EQ(paths(fewer, reborn), "1 generations[2]=4");

    using Pens = std::vector<Pen>;
    EXPECT_EQ(paths(Pens{{5, 1}, {9, 1}}, Pens{{3, 1}, {5, 1}, {9, 2}, {11, 1}}),
              "3 all[3].exists=true all[9].goats=2");
}

TEST(FieldTables, a_field_that_a_later_sim_version_added_is_left_at_its_default) {
    const Bytes earlier = encode(Pen{5, 2});
    const GatedPen pen = decode<GatedPen>(earlier, {.sim_version = 1}).value();
    EXPECT_EQ(std::tuple(pen.key, pen.gates, pen.goats), std::tuple(5, 1, 2));
    EXPECT_FALSE(decode<GatedPen>(earlier, {.sim_version = 2}));
    EXPECT_EQ(decode<GatedPen>(encode(GatedPen{.gates = 3}), {.sim_version = 2}).value().gates, 3);
}

TEST(FieldTables, bytes_that_are_cut_short_too_long_or_unsound_are_refused) {
    Bytes bytes = encode(herd());
    for (std::size_t length = 0; length < bytes.size(); ++length)
        EXPECT_FALSE(decode<Pool<Goat>>(ByteView(bytes).first(length))) << length;
    bytes.push_back(0);
    EXPECT_FALSE(decode<Pool<Goat>>(bytes));
    EXPECT_FALSE(decode<Goat>(encode(Goat{.hunger = 101})));
    EXPECT_FALSE(decode<std::vector<int>>(encode(std::int64_t{1} << 50)));
    EXPECT_FALSE(decode<std::uint8_t>(encode(300)));
}

struct Coat {
    int length = 0;
    int warmth = 50;

    static constexpr auto fields() {
        return std::tuple{field("length", &Coat::length),
                          field("warmth", &Coat::warmth).since(later)};
    }
};

TEST(FieldTables, a_field_newer_than_the_save_keeps_its_default) {
    const Coat old = decode<Coat>(encode(4), {SaveVersion::Initial}).value();
    EXPECT_EQ(old.length, 4);
    EXPECT_EQ(old.warmth, 50);
    EXPECT_EQ(decode<Coat>(encode(Coat{4, 9}), {later})->warmth, 9);
}

TEST(Pools, a_handle_to_something_removed_finds_nothing_even_once_its_slot_is_reused) {
    Pool<Goat> goats;
    const auto old = goats.add({.name = "Old"});
    goats.remove(old);
    const auto young = goats.add({.name = "Young"});
    EXPECT_EQ(young.slot, old.slot);
    EXPECT_EQ(goats.find(old), nullptr);
    EXPECT_EQ(goats.find({}), nullptr);
    EXPECT_EQ(goats[young].name, "Young");
}

}  // namespace
}  // namespace fh
