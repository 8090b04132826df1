#include "engine/cli/set_up.hpp"

#include "engine/core/parsing.hpp"
#include "engine/loop/replay.hpp"

namespace fh::cli {
namespace {

constexpr std::array<std::string_view, 4> part_names{"view", "threads", "draw-every", "save-every"};
constexpr Size picture_size{640, 360};
constexpr int most_threads = 1024;
constexpr Tick longest_interval = 1'000'000'000;

Result<> parse_part(std::string_view text, ViewNames views, SetUpChoice& choice) {
    const std::vector<std::string_view> sides = split_words(text, "= ");
    if (sides.size() != 2)
        return fail(ErrorCode::Invalid, "'{}' should be KEY=VALUE, such as threads=1", text);
    FH_LET(part, parse_word("key", sides[0], part_names));
    if (part == 0) {
        std::vector<std::string_view> names{"none"};
        names.insert(names.end(), views.begin(), views.end());
        FH_LET(view, parse_word("view", sides[1], names));
        choice.view = view > 0 ? std::optional(view - 1) : std::nullopt;
        return {};
    }
    FH_LET(number, in_context(sides[0], parse_whole(sides[1], 1,
                                                    part == 1 ? most_threads : longest_interval)));
    if (part == 1) choice.threads = static_cast<int>(number);
    if (part == 2) choice.draw_every = number;
    if (part == 3) choice.save_every = number;
    return {};
}

class ChosenSetUp final : public SetUp {
public:
    ChosenSetUp(const SetUpChoice& choice, const Common& common, TemporaryFolder folder)
        : choice_(choice), common_(common), folder_(std::move(folder)) {}

    Result<> take(std::unique_ptr<OpenedSource> source) {
        source_ = std::move(source);
        if (!choice_.view) return {};
        if (!display_) {
            FH_LET(display, Display::open({.size = picture_size, .quality = Quality::Low}));
            display_ = std::move(display);
        }
        ShowOptions options = unattended();
        options.packs = common_.packs;
        options.picture.view = choice_.view;
        FH_LET(application, source_->show(options));
        application_ = std::move(application);
        return {};
    }

    Playthrough& game() override {
        set_thread_limit(choice_.threads);
        return *(application_ ? application_->playthrough() : source_->playthrough());
    }

    Result<std::string_view> between_ticks(Tick ticks_run) override {
        set_thread_limit(choice_.threads);
        const bool reloads = choice_.save_every > 0 && ticks_run % choice_.save_every == 0;
        const bool draws = application_ && ticks_run % choice_.draw_every == 0;
        if (reloads) {
            const Path file = folder_.path() / "saved.fh";
            FH_TRY(game().save(file));
            FH_LET(loaded, common_.game.open(file.string(), common_.packs, nullptr));
            FH_TRY(take(std::move(loaded)));
            return "saving and loading";
        }
        if (!application_) return "";
        // A snapshot is taken after every tick, as in play, although few are drawn.
        application_->skip(0);
        if (!draws) return "taking a snapshot";
        FH_TRY(display_->show(*application_,
                              static_cast<float>(choice_.draw_every) / ticks_per_second));
        return "drawing";
    }

private:
    SetUpChoice choice_;
    const Common& common_;
    TemporaryFolder folder_;
    std::unique_ptr<OpenedSource> source_;
    std::unique_ptr<Display> display_;
    std::unique_ptr<Subject> application_;
};

}  // namespace

Result<SetUpChoice> SetUpChoice::parse(std::string_view text, ViewNames views) {
    SetUpChoice choice;
    for (const std::string_view part : split_words(text, ",;"))
        FH_TRY(parse_part(part, views, choice));
    if (!choice.view && choice.draw_every != SetUpChoice().draw_every)
        return fail(ErrorCode::Invalid, "draw-every needs a view to draw, such as view={}",
                    views.front());
    return choice;
}

std::string SetUpChoice::words(ViewNames views) const {
    std::string text = fmt::format("view={}", view ? views[*view] : "none");
    if (view) text += fmt::format(",draw-every={}", draw_every);
    if (threads > 0) text += fmt::format(",threads={}", threads);
    if (save_every > 0) text += fmt::format(",save-every={}", save_every);
    return text;
}

Result<std::unique_ptr<SetUp>> open_set_up(const SetUpChoice& choice, const std::string& source,
                                           std::optional<Tick> from, const Common& common) {
    set_thread_limit(choice.threads);
    FH_LET(opened, open_game(source, common));
    if (Playthrough& game = *opened->playthrough(); from)
        FH_TRY(in_context(opening(source), rewind(game, History(game.history()), *from)));
    FH_LET(folder, TemporaryFolder::make());
    auto set_up = std::make_unique<ChosenSetUp>(choice, common, std::move(folder));
    FH_TRY(set_up->take(std::move(opened)));
    return set_up;
}

}  // namespace fh::cli
