#include "engine/formats/png.hpp"
#include "tests/cli/checking.hpp"

namespace fh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Reports = Checking;

constexpr const char* two_captures =
    "steps = [{ key = 'F' }, { capture = 'one' }, { run = 0.1 }, { capture = 'two' }]\n";

TEST_F(Reports, hold_the_frames_the_sheet_and_a_row_for_each_frame) {
    ASSERT_EQ(check(two_captures).code, 0);
    EXPECT_EQ(read_png(folder / "out/test/frames/two.png").value().width, 160);
    EXPECT_TRUE(succeeded(read_png(folder / "out/test/contact-sheet.png")));
    EXPECT_EQ(evidence()["frames"], 8);
    EXPECT_EQ(std::ranges::count(contents("out/test/frames.csv"), '\n'), 11);
    EXPECT_EQ(evidence()["captures"][1]["colours"], 3);
    EXPECT_GT(evidence()["captures"][1]["changed_percent"], 0);
    EXPECT_THAT(contents("out/index.html"),
                AllOf(HasSubstr("<polyline"), HasSubstr("test/frames/one.png")));
}

TEST_F(Reports, keep_names_and_messages_as_text_and_inside_the_folder) {
    folder.write("<i>'&.toml", R"(about = "<script>alert(1)</script> {} \u0001"
        steps = [{ type = "<u>" }, { key = "G" }, { capture = "../../\"><b onload=x>", about = "<s>" },
                 { expect = "typed", is = "]]><q>" }])");
    EXPECT_EQ(run({"check", "<i>'&.toml", "-o", "out", "--size", "160x100"}).code, 1);
    for (const char* file : {"out/index.html", "out/junit.xml"}) {
        EXPECT_THAT(contents(file), HasSubstr("&#60;u&#62;"));
        for (const char* markup : {"<script", "<i>", "<u>", "<s>", "<q>", "<b onload", "\x01"})
            EXPECT_THAT(contents(file), Not(HasSubstr(markup))) << file;
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "out")) {
        if (entry.path().extension() != ".png" || entry.path().stem() == "contact-sheet") continue;
        EXPECT_EQ(entry.path().parent_path().filename(), "frames");
        EXPECT_THAT(contents("out/index.html"),
                    HasSubstr(entry.path().lexically_relative(folder / "out").string()));
    }
}

TEST_F(Reports, replace_an_earlier_one_and_nothing_else) {
    folder.write("out/index.html", "My own page");
    EXPECT_THAT(check(two_captures).err, HasSubstr("index.html' is no part of an earlier report"));
    EXPECT_EQ(contents("out/index.html"), "My own page");

    std::filesystem::remove(folder / "out/index.html");
    ASSERT_EQ(check(two_captures).code, 0);
    folder.write("out/test/notes.txt", "Mine");
    ASSERT_EQ(check("steps = [{ capture = 'one' }]").code, 0);
    EXPECT_FALSE(std::filesystem::exists(folder / "out/test/frames/two.png"));
    EXPECT_EQ(contents("out/test/notes.txt"), "Mine");
}

TEST_F(Reports, a_run_that_is_killed_leaves_what_it_had_done_and_fails_the_rest) {
    folder.write("first.toml", two_captures);
    folder.write("second.toml", two_captures + std::string("fault = 'killed'"));
    EXPECT_GT(run({"check", "first.toml", "second.toml", "-o", "out", "--size", "64x64"}).code,
              128);
    EXPECT_THAT(contents("out/index.html"), HasSubstr("first/frames/two.png"));
    EXPECT_THAT(contents("out/junit.xml"),
                AllOf(HasSubstr("failures=\"1\""), HasSubstr("had not finished")));
}

TEST_F(Reports, put_another_run_beside_this_one_with_the_differences) {
    ASSERT_EQ(check(two_captures).code, 0);
    EXPECT_THAT(check(two_captures, {"--against", "out"}).err, HasSubstr("would replace"));
    EXPECT_THAT(check(two_captures, {"--against", "."}).err,
                HasSubstr("not a folder that check has written"));
    std::filesystem::rename(folder / "out", folder / "before");

    ASSERT_EQ(check(two_captures + std::string("fault = 'tinted'"), {"--against", "before"}).code,
              0);
    const nlohmann::json against = evidence()["captures"][0]["against"];
    EXPECT_EQ(against["differing_percent"], 25);
    const Picture marked =
        read_png(folder / "out/test" / against["difference_file"].get<std::string>()).value();
    EXPECT_NE(marked.at(150, 90).r, marked.at(150, 90).g);
    EXPECT_EQ(marked.at(150, 70).r, marked.at(150, 70).g);
    EXPECT_THAT(contents("out/index.html"),
                AllOf(HasSubstr("test/against/one.png"), HasSubstr("<polyline class=\"other\"")));

    folder.write("before/test/evidence.json", "{}");
    EXPECT_THAT(check(two_captures, {"--against", "before"}).err,
                HasSubstr("evidence.json' is damaged"));
}

}  // namespace
}  // namespace fh::test
