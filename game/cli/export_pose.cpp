#include <limits>

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"
#include "engine/formats/ending.hpp"
#include "engine/formats/models/model_file.hpp"
#include "engine/formats/models/obj.hpp"
#include "game/cli/commands.hpp"

namespace fh::cli {
namespace {

struct PoseSettings {
    Path model;
    Path output;
    std::optional<std::string> clip;
    double seconds = 0;
    int level = 0;
};

void declare(Options& options, PoseSettings& settings) {
    constexpr double longest_s = 1e6;
    options.path("MODEL", settings.model, "A .fhmodel file").required();
    options.path("-o,--output", settings.output, "The .obj file to write").required();
    const auto set_clip = [&settings](const std::string& word) -> Result<> {
        settings.clip = word;
        return {};
    };
    const Option clip =
        options.custom("--clip", set_clip, "By number or name (default: the model at rest)")
            .shown_as("INDEX");
    options.number("--time", settings.seconds, 0, longest_s, "Seconds into the clip, which loops")
        .shown_as("S")
        .needs(clip);
    options.integer("--level", settings.level, 0, std::numeric_limits<int>::max(),
                    "Of detail (default: 0, the finest)");
}

Result<int> clip_of(const FigureModel& figure, const std::string& word) {
    if (figure.clips.empty()) return fail(ErrorCode::Invalid, "it has no clips");
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    if (!parse_whole(word, -any, any)) return parse_word("clip", word, names_of(figure.clips));
    FH_LET(index, parse_whole(word, 0, std::ssize(figure.clips) - 1));
    return static_cast<int>(index);
}

Result<> check_is_obj(const Path& path) {
    constexpr std::size_t telling_bytes = 4096;
    FH_LET(start, read_file(path, telling_bytes));
    const std::string text(start.begin(), start.end());
    const bool is_text = text.find('\0') == std::string::npos;
    if (is_text && (ending_of(path) == ".obj" || text.starts_with("v "))) return {};
    return fail(ErrorCode::Foreign, "'{}' is not an OBJ file", path.string());
}

Result<Report> run(const PoseSettings& settings, const Common& /*common*/) {
    std::error_code error;
    if (std::filesystem::equivalent(settings.model, settings.output, error))
        return fail(ErrorCode::Invalid, "'{}' is the model itself; give -o another name",
                    settings.model.string());
    FH_LET(model, read_model_file(settings.model));
    const FigureModel& figure = model.figure;
    Moment moment;
    if (settings.clip) {
        FH_LET(clip, in_context(fmt::format("'{}': --clip", settings.model.string()),
                                clip_of(figure, *settings.clip)));
        moment = {clip, settings.seconds};
    }
    if (settings.level >= std::ssize(figure.levels)) {
        return fail(ErrorCode::Invalid, "'{}': --level: it has only {}", settings.model.string(),
                    counted(std::ssize(figure.levels), "level"));
    }
    FH_TRY(check_replaceable_by(settings.output, [&] { return check_is_obj(settings.output); }));
    FH_TRY(write_file(settings.output, obj_of(figure, settings.level, moment)));

    const std::vector<std::uint32_t>& triangles = figure.levels[settings.level].surface;
    const int vertices = count_vertices(figure, triangles);
    Report report;
    report.set("vertices", vertices);
    report.set("triangles", triangles.size() / 3);
    report.say("Wrote", fmt::format("{}, {} vertices and {}", settings.output.string(), vertices,
                                    counted(std::ssize(triangles) / 3, "triangle")));
    return report;
}

}  // namespace

void add_export_pose(CommandLine& line) {
    line.add("export pose", "Write a baked model at one moment as OBJ", declare, run);
}

}  // namespace fh::cli
