#include "engine/content/scenarios.hpp"

#include <algorithm>

#include "engine/core/words.hpp"

namespace fh {
namespace {

constexpr std::string_view scene_prefix = "scene:";
constexpr int longest_chain = 8;

/// TOML puts a key that follows a `[table]` inside it.
Result<> check_steps_come_first(const Path& file) {
    FH_LET(document, Document::load(file));
    for (const Value& table : document.root().children()) {
        if (!table.is_table() || !table["steps"].exists()) continue;
        return fail(ErrorCode::Invalid,
                    "{}: 'steps' is inside [{}] here; move it above the first [table]",
                    table["steps"].place(), table.key());
    }
    return {};
}

Result<Origin> trace_scenario(const Path& file, int links_left) {
    FH_TRY(check_steps_come_first(file));
    FH_LET(document, load_layout(file));
    const Value source = document["source"];
    if (!source.exists()) return Origin{Origin::Kind::Layout, file};

    const std::string name = source.text();
    FH_TRY(document.finish());
    if (name == "menu") return Origin{};
    const bool names_scene = is_scene(name);
    const Path named = names_scene ? name.substr(scene_prefix.size()) : name;
    const Path beside = named.has_extension() ? file.parent_path() / named : named;
    if (!names_scene && !named.has_extension()) {
        return fail(ErrorCode::Invalid,
                    "{}: 'source' is '{}', but should be \"menu\", \"scene:NAME\" or a world file",
                    source.place(), name);
    }
    if (!names_scene && named.extension() != ".toml") {
        FH_TRY(in_context(source.place(), read_file(beside, 1)));
        return Origin{Origin::Kind::WorldFile, beside};
    }
    if (links_left == 0)
        return fail(ErrorCode::Invalid, "{}: these scenarios start from each other",
                    source.place());
    FH_LET(next, in_context(source.place(), find_scenario(beside.string())));
    return trace_scenario(next, links_left - 1);
}

}  // namespace

std::vector<Path> built_in_scenarios() {
    std::vector<Path> files;
    std::error_code error;
    for (const auto& entry :
         std::filesystem::directory_iterator(data_folder() / "scenarios", error)) {
        if (entry.path().extension() == ".toml") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Result<Path> find_scenario(std::string_view name) {
    if (is_scene(name)) name.remove_prefix(scene_prefix.size());
    if (Path file(name); file.has_extension() || file.has_parent_path()) {
        if (file.extension() == ".fh") {
            return fail(ErrorCode::Foreign,
                        "'{0}' is a world file, not a scenario; a scenario can start from it with: "
                        "source = \"{0}\"",
                        name);
        }
        FH_TRY(read_file(file, 1));
        return file;
    }
    std::vector<std::string> names;
    for (const Path& file : built_in_scenarios()) {
        if (names.emplace_back(file.stem()) == name) return file;
    }
    return fail(ErrorCode::Missing, "{}", unknown_word("scene", name, views_of(names)));
}

bool is_scene(std::string_view source) {
    return source.starts_with(scene_prefix);
}

Result<Origin> trace_source(std::string_view source) {
    if (source.empty()) return Origin{};
    if (!is_scene(source)) return Origin{Origin::Kind::WorldFile, source, true};
    FH_LET(file, find_scenario(source));
    return trace_scenario(file, longest_chain);
}

Result<Document> load_layout(const Path& file) {
    FH_LET(document, Document::load(file));
    for (const char* key :
         {"about", "source", "require_gpu", "load_timeout", "picture", "gates", "timing", "steps"})
        document[key].leave_unread();
    return document;
}

}  // namespace fh
