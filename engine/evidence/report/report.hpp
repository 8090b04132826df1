#pragma once

#include <span>

#include "engine/evidence/report/records.hpp"

// A report is a folder with a dossier for each scenario, and two files about them all.
namespace fh::evidence {

struct Entry {
    Evidence evidence;
    std::optional<Counterpart> against;
};

struct Run {
    std::string title;    ///< The game and its version.
    std::string against;  ///< What the other run is called, if there is one.
    std::vector<Entry> entries;

    [[nodiscard]] int count(Status status) const;
};

constexpr const char* page_file = "index.html";

/// The dossiers of the report in this folder. Fails if it holds none.
[[nodiscard]] Result<std::vector<std::string>> list_dossiers(const Path& folder);

/// Makes way for a report with these dossiers. An earlier report there is removed; anything else
/// is left, and is an error if it is in the way.
[[nodiscard]] Result<> prepare_report(const Path& folder, std::span<const std::string> dossiers);

/// Writes `index.html` and `junit.xml`.
[[nodiscard]] Result<> finish_report(const Path& folder, const Run& run);

[[nodiscard]] std::string page_of(const Run& run);
[[nodiscard]] std::string junit_of(const Run& run);

}  // namespace fh::evidence
