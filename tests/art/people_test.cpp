#include <set>

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "engine/scene/posing.hpp"
#include "game/art/icons.hpp"
#include "game/art/people/faces.hpp"
#include "tests/art/art_packs.hpp"

namespace fh::game {
namespace {

using testing::HasSubstr;

const FigureModel& model(FigureId id) {
    return (*base_art().artwork)[id];
}

const FigureModel& a_body() {
    return model(base_art().people.person(0).body);
}

RowBlend rows_at(Clip clip, float phase) {
    const int index = static_cast<int>(clip);
    return rows_of(a_body(), {{index, phase * people_clips()[index].seconds}});
}

TEST(People, have_every_clip_and_each_moves) {
    for (const char* name : {"idle", "walk", "run", "carry", "chop", "dig", "hammer", "sow", "eat",
                             "sit", "sleep", "fight", "cast", "fall"}) {
        const Clip clip = Clip(a_body().find_clip(name).value());
        const Socket& head = a_body().sockets[static_cast<int>(BodySocket::Head)];
        const SocketPlace first = socket_at(head, rows_at(clip, 0));
        const SocketPlace later = socket_at(head, rows_at(clip, 0.4F));
        EXPECT_GT(glm::distance(first.at, later.at) + glm::length(first.turn - later.turn), 0.01)
            << name;
    }
}

TEST(People, loops_end_as_they_begin) {
    for (const BakedClip& clip : a_body().clips) {
        if (!clip.loops) continue;
        for (int column = 0; column < a_body().motion.columns; ++column) {
            ASSERT_LT(
                glm::distance(a_body().motion.place(clip.first_row, column),
                              a_body().motion.place(clip.first_row + clip.rows() - 1, column)),
                0.002)
                << clip.name;
        }
    }
}

TEST(People, planted_foot_stays_where_it_was_put_down) {
    const std::vector<Vertex>& rest = a_body().vertices;
    const auto sole = static_cast<std::uint32_t>(
        std::ranges::find_if(rest,
                             [](const Vertex& vertex) {
                                 return vertex.position.x < 0 &&
                                        std::abs(vertex.position.y) < 0.001F;
                             }) -
        rest.begin());
    ASSERT_LT(sole, rest.size());
    for (const Clip clip : {Clip::Walk, Clip::Run, Clip::Carry}) {
        const float stride_m = people_clips()[static_cast<int>(clip)].stride_m;
        const float put_down = vertex_at(a_body(), sole, rows_at(clip, 0)).position.z;
        for (const float phase : {0.1F, 0.2F, 0.3F}) {
            const glm::vec3 foot = vertex_at(a_body(), sole, rows_at(clip, phase)).position;
            EXPECT_NEAR(foot.y, 0, 1e-4);
            EXPECT_NEAR(foot.z + phase * stride_m, put_down, 1e-4);
        }
    }
}

TEST(People, hand_socket_stays_in_the_hand) {
    const Socket& socket = a_body().sockets[a_body().find_socket("right_hand").value()];
    for (int clip = 0; clip < clip_count; ++clip) {
        const RowBlend rows = rows_at(Clip(clip), 0.37F);
        float nearest_m = 1;
        for (const std::uint32_t index : a_body().levels[0].surface) {
            const Vertex vertex = vertex_at(a_body(), index, rows);
            if (Dye(vertex.tint) == Dye::Skin)
                nearest_m =
                    std::min(nearest_m, glm::distance(vertex.position, socket_at(socket, rows).at));
        }
        EXPECT_LT(nearest_m, 0.11) << people_clips()[clip].name;
    }
}

TEST(People, keep_to_the_budget_of_low_quality) {
    const auto triangles = [](FigureId id) {
        const FigureLevel& level = model(id).levels.back();
        return (level.surface.size() + level.outline.size()) / 3;
    };
    const PeopleArt& people = base_art().people;
    std::size_t hat = 0;
    for (const std::optional<TradeArt>& trade : people.trades)
        hat = std::max(hat, triangles(trade.value().hat));
    std::size_t most = 0;
    for (const PeopleArt::Person& person : people.cast)
        most = std::max(
            most, triangles(person.body) + triangles(person.head) + triangles(person.face) + hat);
    EXPECT_LE(most, 300U);
}

TEST(People, vary_in_build_age_hair_skin_and_clothes) {
    const auto kinds = [](auto key_of) {
        std::set<decltype(key_of(PeopleArt::Person{}))> seen;
        for (std::uint32_t looks = 0; looks < 100; ++looks)
            seen.insert(key_of(base_art().people.person(looks)));
        return seen.size();
    };
    EXPECT_GE(kinds([](const auto& person) { return person.girth; }), 5U);
    EXPECT_GE(kinds([](const auto& person) { return person.height; }), 9U);
    EXPECT_GE(kinds([](const auto& person) { return person.head; }), 9U);
    EXPECT_GE(kinds([](const auto& person) { return person.body; }), 4U);
    EXPECT_GE(kinds([](const auto& person) { return person.skin.g; }), 7U);
    EXPECT_GE(kinds([](const auto& person) { return person.cloth.r; }), 9U);
}

TEST(People, each_feeling_gives_another_portrait) {
    std::vector<std::vector<Colour>> seen;
    for (std::size_t feeling = 0; feeling < feeling_names.size(); ++feeling) {
        const Picture portrait = paint_portrait(base_art(), {1, Feeling(feeling)}, 64);
        EXPECT_EQ(std::ranges::count(seen, portrait.pixels), 0) << feeling_names[feeling];
        seen.push_back(portrait.pixels);
    }
}

TEST(People, a_pack_adds_a_head_and_mistakes_name_their_cause) {
    const auto art = art_with({{"art/people.toml", "[heads]\nshaven = { hairline = 'receding' }"}});
    ASSERT_TRUE(test::succeeded(art));
    EXPECT_EQ((*art)->artwork->figures.size(), base_art().artwork->figures.size() + 1);

    const auto mistake = [](std::string_view text) {
        const auto made = art_with({{"art/people.toml", text}});
        return made ? "accepted" : made.error().message;
    };
    EXPECT_THAT(mistake("[faces.aged]\nfor = 'men'"), HasSubstr("women of the age 'elder'"));
    EXPECT_THAT(mistake("[held]\nchip = 'axe'"), HasSubstr("'chop'"));
    EXPECT_THAT(mistake("[figure]\nskins = []"), HasSubstr("at least one"));
}

}  // namespace
}  // namespace fh::game
