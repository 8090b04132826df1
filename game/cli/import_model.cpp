#include "engine/art/paint.hpp"
#include "engine/core/parsing.hpp"
#include "engine/formats/models/importing.hpp"
#include "engine/formats/models/model_file.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/model_description.hpp"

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
    report.say("Wrote", settings.output.string());
    describe_model(model, report);
    return report;
}

}  // namespace

void add_import_model(CommandLine& line) {
    line.add("import model", "Bake a glTF model and its clips", declare, run);
}

}  // namespace fh::cli
