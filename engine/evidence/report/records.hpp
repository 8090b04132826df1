#pragma once

#include "engine/core/files.hpp"
#include "engine/evidence/evidence.hpp"

// The files of a dossier that programs read. docs/evidence.md describes them.
namespace fh::evidence {

constexpr const char* evidence_file = "evidence.json";

[[nodiscard]] std::string evidence_json(const Evidence& evidence);
[[nodiscard]] std::string frames_csv(const Evidence& evidence);
[[nodiscard]] std::string events_text(const Evidence& evidence);
[[nodiscard]] std::string validation_text(const Evidence& evidence);
[[nodiscard]] std::string status_line(const Evidence& evidence);

/// What a page shows of the same scenario in another run.
struct Counterpart {
    std::string status;
    std::string device;
    Size size;
    std::string quality;
    Figures figures;
    std::vector<std::string> captures;
};

/// From an `evidence.json`. Errors name the file.
[[nodiscard]] Result<Counterpart> read_counterpart(const Path& file);

/// With each byte that is no part of UTF-8 replaced.
[[nodiscard]] std::string as_utf8(std::string_view text);

}  // namespace fh::evidence
