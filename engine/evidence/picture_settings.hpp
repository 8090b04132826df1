#pragma once

#include <span>
#include <string>

#include "engine/app/display.hpp"
#include "engine/app/picture_options.hpp"

namespace fh {

constexpr int longest_picture_side = 8192;

/// How to draw: the display's part, and the game's.
struct PictureSettings {
    DisplayOptions display;
    PictureOptions picture;
};

/// The names of a game's views, the usual one first.
using ViewNames = std::span<const std::string_view>;

/// An option of the command line, and a key of a scenario's `[picture]`.
struct PictureOption {
    std::string_view name;
    std::string_view form;  ///< What the help calls its value.
    std::string_view help;
    Result<> (*apply)(std::string_view text, ViewNames views, PictureSettings& settings);
};

[[nodiscard]] std::span<const PictureOption> picture_options();

/// Options that were given, to be laid over whatever defaults there turn out to be.
class PictureChoices {
public:
    /// `views` outlives these choices. Fails if the text makes no sense.
    [[nodiscard]] Result<> add(const PictureOption& option, std::string text, ViewNames views);
    void lay_over(PictureSettings& settings) const;
    /// Whether any but the size and the quality was given.
    [[nodiscard]] bool alters_subject() const;

private:
    std::vector<std::pair<const PictureOption*, std::string>> given_;
    ViewNames views_;
};

/// "1280x720".
[[nodiscard]] Result<Size> parse_size(std::string_view text, int longest_side);

/// "x,y,z,yaw,pitch". Semicolons, tabs or spaces may part the numbers instead.
[[nodiscard]] Result<ExactCamera> parse_camera(std::string_view text);

}  // namespace fh
