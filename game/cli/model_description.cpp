#include "game/cli/model_description.hpp"

#include "engine/core/words.hpp"

namespace fh::cli {
namespace {

void add_levels(Report& report, const FigureModel& figure) {
    Report::Rows rows;
    std::vector<std::string> words;
    for (const FigureLevel& level : figure.levels) {
        rows.push_back(
            {{"triangles", std::ssize(level.surface) / 3}, {"error", double{level.error_m}}});
        words.push_back(std::to_string(level.surface.size() / 3));
    }
    const int vertices = count_vertices(figure, figure.levels.front().surface);
    report.set("vertices", vertices);
    report.set("triangles", figure.levels.front().surface.size() / 3);
    report.set("levels", std::move(rows));
    report.say("Vertices", std::to_string(vertices));
    report.say("Triangles",
               listed(views_of(words)) + (words.size() > 1 ? ", from near to far" : ""));
}

void add_clips(Report& report, const FigureModel& figure) {
    Report::Rows rows;
    for (const BakedClip& clip : figure.clips) {
        report.say(fmt::format("Clip {}", rows.size()),
                   fmt::format("{}, {:.2f} s", on_one_line(clip.name), clip.seconds));
        rows.push_back({{"name", clip.name}, {"seconds", double{clip.seconds}}});
    }
    report.set("clips", std::move(rows));
}

void add_sockets(Report& report, const FigureModel& figure) {
    constexpr std::size_t most_listed = 8;
    Report::Rows rows;
    std::vector<std::string_view> names;
    for (const Socket& socket : figure.sockets) {
        rows.push_back({{"name", socket.name}});
        if (names.size() < most_listed) names.emplace_back(socket.name);
    }
    const std::size_t unlisted = rows.size() - names.size();
    if (!names.empty())
        report.say("Sockets", on_one_line(listed(names)) +
                                  (unlisted > 0 ? fmt::format(" and {} more", unlisted) : ""));
    report.set("sockets", std::move(rows));
}

}  // namespace

void describe_model(const BakedModel& model, Report& report) {
    const Motion& motion = model.figure.motion;
    add_levels(report, model.figure);
    add_clips(report, model.figure);
    add_sockets(report, model.figure);
    report.set("texels", motion.texels.size());
    report.say("Motion", fmt::format("{} of {}", counted(motion.rows(), "row"),
                                     counted(motion.columns, "column")));
    report.set("picture.width", model.picture.width);
    report.set("picture.height", model.picture.height);
    report.say("Picture", fmt::format("{}x{}", model.picture.width, model.picture.height));
}

}  // namespace fh::cli
