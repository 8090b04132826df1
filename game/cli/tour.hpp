#pragma once

#include "game/cli/picture_options.hpp"

namespace fh::cli {

struct TourSettings {
    Path folder = "tour";
    std::string source = "scene:village";
    PictureSettings picture{.display = {.size = {1600, 900}, .quality = Quality::High}};
};

[[nodiscard]] Result<Report> run_tour(const TourSettings& settings, const Common& common);

}  // namespace fh::cli
