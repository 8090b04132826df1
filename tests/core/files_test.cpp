#include "engine/core/files.hpp"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/support/scratch.hpp"

namespace fh {
namespace {

using test::ScratchFolder;
using test::succeeded;
using testing::HasSubstr;

std::string text_of(const Path& path) {
    const Bytes bytes = read_file(path).value();
    return {bytes.begin(), bytes.end()};
}

TEST(Files, a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter) {
    const ScratchFolder folder;
    const Path path = folder.write("save", "old");
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit small{1000, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> written = write_file(path, std::string(5000, 'x'));
    setrlimit(RLIMIT_FSIZE, &limit);

    ASSERT_FALSE(written);
    EXPECT_EQ(written.error().code, ErrorCode::WriteFailed);
    EXPECT_THAT(written.error().message, HasSubstr(path.string()));
    EXPECT_EQ(text_of(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, writing_through_a_link_replaces_its_target) {
    const ScratchFolder folder;
    const Path target = folder.write("target", "old");
    std::filesystem::create_symlink(target, folder / "link");
    ASSERT_TRUE(succeeded(write_file(folder / "link", "new")));
    EXPECT_TRUE(std::filesystem::is_symlink(folder / "link"));
    EXPECT_EQ(text_of(target), "new");
}

TEST(Files, a_missing_file_and_a_folder_are_named) {
    const ScratchFolder folder;
    const Result<Bytes> missing = read_file(folder / "absent");
    ASSERT_FALSE(missing);
    EXPECT_EQ(missing.error().code, ErrorCode::Missing);
    EXPECT_THAT(missing.error().message, HasSubstr("absent"));
    const Result<Bytes> not_a_file = read_file(folder.path());
    ASSERT_FALSE(not_a_file);
    EXPECT_THAT(not_a_file.error().message, HasSubstr(folder.path().string()));
}

TEST(Files, a_read_can_stop_early) {
    const ScratchFolder folder;
    EXPECT_EQ(read_file(folder.write("long", "abcdef"), 2).value(), (Bytes{'a', 'b'}));
}

}  // namespace
}  // namespace fh
