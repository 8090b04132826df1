#include "engine/art/paint.hpp"
#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"
#include "engine/formats/models/importing.hpp"
#include "engine/formats/models/model_file.hpp"
#include "game/cli/commands.hpp"

namespace fh::cli {
namespace {

struct ImportModelSettings {
    Path input;
    Path output;
    ModelOptions model;
    bool no_normals = false;
    bool no_outline = false;
};

void declare(Options& options, ImportModelSettings& settings) {
    ModelOptions& model = settings.model;
    options.path("FILE", settings.input, "A .gltf or .glb file").required();
    options.path("-o,--output", settings.output, "The .fhmodel file to write").required();
    options.number("--fps", model.frames_per_second, 1, most_model_frames_per_second,
                   "Frames baked for each second (default: 30)");
    const auto add_clips = [&model](const std::string& list) -> Result<> {
        const std::vector<std::string_view> words = split_words(list, ",");
        if (words.empty()) return fail(ErrorCode::Invalid, "it names no clip");
        model.clips.insert(model.clips.end(), words.begin(), words.end());
        return {};
    };
    options.custom("--clips", add_clips, "Bake only these, by name or number").shown_as("A,B");
    options.integer("--triangles", model.most_triangles, 1, most_model_vertices,
                    "Simplify it to no more than this many");
    options.integer("--picture", model.picture_side, least_model_picture_side,
                    most_model_picture_side,
                    "Scale its textures down to about this many pixels a side (default: 512)");
    options.flag("--no-normals", settings.no_normals,
                 "Keep the rest pose's normals in every frame, for a smaller file");
    options.flag("--no-outline", settings.no_outline, "Leave out the outline");
}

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

Result<Report> run(const ImportModelSettings& settings, const Common& /*common*/) {
    ModelOptions options = settings.model;
    options.moving_normals = !settings.no_normals;
    if (!settings.no_outline) options.outline = ink;
    std::vector<std::string> remarks;
    FH_LET(model, import_model(settings.input, options, &remarks));
    FH_TRY(check_replaceable_by_model(settings.output));
    FH_TRY(write_model_file(settings.output, model));
    for (const std::string& remark : remarks)
        fmt::print(stderr, "'{}': {}\n", settings.input.string(), remark);

    Report report;
    const Motion& motion = model.figure.motion;
    report.say("Wrote", settings.output.string());
    add_levels(report, model.figure);
    add_clips(report, model.figure);
    add_sockets(report, model.figure);
    report.set("texels", motion.texels.size());
    report.say("Motion", fmt::format("{} of {}", counted(motion.rows(), "row"),
                                     counted(motion.columns, "column")));
    report.set("picture.width", model.picture.width);
    report.set("picture.height", model.picture.height);
    report.say("Picture", fmt::format("{}x{}", model.picture.width, model.picture.height));
    return report;
}

}  // namespace

void add_import_model(CommandLine& line) {
    line.add("import model", "Bake a glTF model and its clips", declare, run);
}

}  // namespace fh::cli
