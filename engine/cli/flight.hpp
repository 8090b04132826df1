#pragma once

#include <vector>

#include "engine/core/files.hpp"
#include "engine/evidence/subject.hpp"

namespace fh::cli {

/// How the camera moves in a benchmark.
class Flight {
public:
    /// Works the keys as a player would: round the subject, to and fro, out and in again.
    Flight() = default;
    /// One camera a line, and a line a frame. Errors name the file and the line.
    [[nodiscard]] static Result<Flight> read(const Path& path);

    /// 0 unless it was read from a file.
    [[nodiscard]] int frames() const { return static_cast<int>(cameras_.size()); }
    /// Past its end, it starts again.
    void steer(Subject& application, int frame) const;

private:
    std::vector<ExactCamera> cameras_;
};

}  // namespace fh::cli
