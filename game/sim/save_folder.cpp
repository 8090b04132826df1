#include "game/sim/save_folder.hpp"

#include <chrono>

#include "game/sim/world_file.hpp"

namespace fh::game {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view autosave_prefix = "autosave-";
constexpr int autosave_slots = 3;
constexpr std::size_t longest_stem_bytes = 120;

bool is_autosave(const Path& file) {
    const std::string stem = file.stem().string();
    return stem.starts_with(autosave_prefix) && stem.size() > autosave_prefix.size() &&
           stem.find_first_not_of("0123456789", autosave_prefix.size()) == std::string::npos;
}

/// A link that leads nowhere is taken too.
bool is_taken(const Path& file) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(file, ignored));
}

fs::file_time_type time_of(const Path& file) {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(file, error);
    return error ? std::chrono::file_clock::from_sys(std::chrono::system_clock::time_point{})
                 : time;
}

Result<SaveSummary> summary_of(const Path& file) {
    FH_LET(summary, read_summary(file));
    if (!summary)
        return fail(ErrorCode::Missing, "'{}' holds land, but no game yet", file.string());
    return std::move(*summary);
}

/// The player's words as a file name that is visible, stays in its folder and is no autosave's.
std::string stem_for(std::string_view name) {
    if (name.ends_with(".fh")) name.remove_suffix(3);
    std::string stem(name);
    for (char& letter : stem) {
        if (static_cast<unsigned char>(letter) < ' ' ||
            std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos)
            letter = '_';
    }
    stem.erase(0, stem.find_first_not_of(". "));
    std::size_t length = std::min(stem.size(), longest_stem_bytes);
    while (length > 0 && (stem[length] & 0xc0) == 0x80) --length;  // Not within a letter.
    stem.resize(length);
    stem.erase(stem.find_last_not_of(' ') + 1);
    return stem.empty() || is_autosave(stem + ".fh") ? stem + "_" : stem;
}

Path first_usable(const Path& folder, std::string_view name,
                  FunctionRef<bool(const SaveSummary&)> may_replace) {
    const std::string stem = stem_for(name);
    for (int number = 1;; ++number) {
        Path file = folder / (number == 1 ? stem + ".fh" : fmt::format("{} {}.fh", stem, number));
        if (!is_taken(file)) return file;
        if (const Result<SaveSummary> held = summary_of(file); held && may_replace(*held))
            return file;
    }
}

}  // namespace

Path saves_folder() {
    return user_folder(UserFolder::Data) / "farhearth" / "saves";
}

std::vector<SaveEntry> list_saves(const Path& folder) {
    std::vector<std::pair<fs::file_time_type, Path>> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const Path& file = entry->path();
        if (file.extension() == ".fh" || file.extension() == ".FH")
            files.emplace_back(time_of(file), file);
    }
    std::ranges::sort(files, std::greater{});

    std::vector<SaveEntry> entries;
    for (const auto& [time, file] : files) {
        const auto since_epoch = std::chrono::file_clock::to_sys(time).time_since_epoch();
        SaveEntry& entry = entries.emplace_back(SaveEntry{
            file, is_autosave(file), std::chrono::floor<std::chrono::seconds>(since_epoch).count(),
            summary_of(file)});
        // A link to nothing must not be offered as land to settle.
        if (!entry.summary && !fs::exists(file, error))
            entry.summary.error().code = ErrorCode::Unreadable;
    }
    return entries;
}

Path manual_save_file(const Path& folder, const SaveSummary& game, const Path& origin) {
    if (!origin.empty() && !is_autosave(origin)) {
        const Result<SaveSummary> held = summary_of(origin);
        if (held && held->identity == game.identity) return origin;
    }
    return first_usable(folder, game.realm, [&](const SaveSummary& held) {
        return held.identity == game.identity && held.clock_ticks <= game.clock_ticks;
    });
}

Path named_save_file(const Path& folder, const SaveSummary& game, std::string_view name) {
    return first_usable(folder, name,
                        [&](const SaveSummary& held) { return held.identity == game.identity; });
}

Path autosave_file(const Path& folder) {
    std::vector<Path> slots;
    for (int number = 1; slots.size() < autosave_slots; ++number) {
        Path file = folder / fmt::format("{}{}.fh", autosave_prefix, number);
        if (!is_taken(file)) return file;
        if (summary_of(file)) slots.push_back(std::move(file));
    }
    return std::ranges::min(slots, {}, time_of);
}

}  // namespace fh::game
