#include "engine/content/document.hpp"

#include <gmock/gmock.h>

#include "engine/content/terrain_rules.hpp"
#include "tests/support/scratch.hpp"

namespace fh {
namespace {

using test::succeeded;
using testing::AllOf;
using testing::HasSubstr;

class Documents : public testing::Test {
protected:
    /// What is wrong with a hut, which has a cost from 1 to 9 and may have a name.
    [[nodiscard]] std::string mistake_in(std::string_view text) const {
        const Result<Document> document = Document::load(folder.write("huts.toml", text));
        if (!document) return document.error().message;
        static_cast<void>((*document)["hut"]["cost"].integer(1, 9));
        static_cast<void>((*document)["hut"]["name"].text_or(""));
        const Result<> finished = document->finish();
        return finished ? "" : finished.error().message;
    }

    test::ScratchFolder folder;
};

TEST_F(Documents, mistakes_name_the_file_the_line_and_the_cause) {
    EXPECT_THAT(mistake_in("[hut]\n\ncost = 12\n"),
                AllOf(HasSubstr("huts.toml"), HasSubstr("line 3"), HasSubstr("1 to 9")));
    EXPECT_THAT(mistake_in("[hut]\ncost = 'two'\n"), AllOf(HasSubstr("line 2"), HasSubstr("cost")));
    EXPECT_THAT(mistake_in("[hut]\ncost = 2\nnmae = 'Hut'\n"),
                AllOf(HasSubstr("line 3"), HasSubstr("did you mean 'name'")));
    EXPECT_THAT(mistake_in("[hut]\nname = 'Hut'\n"), HasSubstr("cost"));
    EXPECT_THAT(mistake_in("[hut]\ncost = = 2\n"),
                AllOf(HasSubstr("huts.toml"), HasSubstr("line 2")));
}

TEST_F(Documents, a_file_from_another_system_reads_the_same) {
    EXPECT_EQ(mistake_in("\xef\xbb\xbf[hut]\r\n\r\ncost = 2\r\n"), "");
}

TEST_F(Documents, a_later_file_changes_only_the_keys_that_it_has) {
    const std::array files{folder.write("a.toml", "[hut]\ncost = 2\nname = 'Hut'\n[barn]\n"),
                           folder.write("b.toml", "[attic]\n[hut]\ncost = 5\n")};
    const Document document = Document::load(files).value();
    EXPECT_EQ(document["hut"]["cost"].integer(1, 9), 5);
    EXPECT_EQ(document["hut"]["name"].text(), "Hut");
    std::string keys;
    for (const Value& table : document.root().children()) keys += table.key() + " ";
    EXPECT_EQ(keys, "hut barn attic ");
    EXPECT_TRUE(succeeded(document.finish()));
}

TEST_F(Documents, a_pack_cannot_name_a_ground_that_does_not_exist) {
    Packs packs = Packs::base();
    ASSERT_TRUE(succeeded(load_terrain_rules(packs)));
    folder.write("terrain.toml", "shore_ground = 'snad'\n");
    packs.folders.push_back(folder.path());
    const Result<TerrainRules> rules = load_terrain_rules(packs);
    ASSERT_FALSE(rules);
    EXPECT_THAT(rules.error().message,
                AllOf(HasSubstr(folder.path().string()), HasSubstr("did you mean 'sand'")));
}

}  // namespace
}  // namespace fh
