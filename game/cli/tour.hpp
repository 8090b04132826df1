#pragma once

#include "engine/cli/picture_options.hpp"

namespace fh::cli {

struct TourSettings {
    Path folder = "tour";
    std::string source = "scene:village";
    PictureArguments picture;
};

[[nodiscard]] Result<Report> run_tour(const TourSettings& settings, const Common& common);

}  // namespace fh::cli
