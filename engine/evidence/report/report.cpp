#include "engine/evidence/report/report.hpp"

#include <algorithm>

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"
#include "engine/evidence/report/dossier.hpp"

namespace fh::evidence {
namespace {

constexpr const char* junit_file = "junit.xml";
/// Written first, so that even a report that was cut short is known for one.
constexpr const char* list_file = "scenarios.list";
constexpr std::size_t largest_list_bytes = 1 << 20;

}  // namespace

int Run::count(Status status) const {
    return static_cast<int>(std::ranges::count_if(
        entries, [&](const Entry& entry) { return entry.evidence.status() == status; }));
}

Result<std::vector<std::string>> list_dossiers(const Path& folder) {
    std::vector<std::string> names;
    const Bytes listed = read_file(folder / list_file, largest_list_bytes).value_or(Bytes());
    const std::string text(listed.begin(), listed.end());
    for (const std::string_view name : split_words(text, "\r\n")) {
        if (name == file_name_for(name)) names.emplace_back(name);
    }
    if (names.empty())
        return fail(ErrorCode::Missing, "'{}' is not a folder that check has written",
                    folder.string());
    return names;
}

Result<> prepare_report(const Path& folder, std::span<const std::string> dossiers) {
    const std::vector<std::string> earlier =
        list_dossiers(folder).value_or(std::vector<std::string>());
    std::vector<std::string> needed(dossiers.begin(), dossiers.end());
    std::erase_if(needed,
                  [&](const std::string& name) { return std::ranges::count(earlier, name) > 0; });
    if (earlier.empty()) needed.insert(needed.end(), {page_file, junit_file});
    std::error_code error;
    for (const std::string& name : needed) {
        if (std::filesystem::exists(folder / name, error) &&
            !std::filesystem::is_empty(folder / name, error)) {
            return fail(ErrorCode::WriteFailed,
                        "'{}' is no part of an earlier report; it is left as it is, so choose "
                        "another folder",
                        (folder / name).string());
        }
    }
    FH_TRY(make_folder(folder));
    std::string list;
    for (const std::string& name : dossiers) list += name + '\n';
    FH_TRY(write_file(folder / list_file, list));
    for (const std::string& name : earlier) Dossier::clear(folder / name);
    for (const char* name : {page_file, junit_file}) std::filesystem::remove(folder / name, error);
    return {};
}

Result<> finish_report(const Path& folder, const Run& run) {
    FH_TRY(write_file(folder / junit_file, junit_of(run)));
    return write_file(folder / page_file, page_of(run));
}

}  // namespace fh::evidence
