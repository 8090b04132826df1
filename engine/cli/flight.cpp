#include "engine/cli/flight.hpp"

#include "engine/core/parsing.hpp"
#include "engine/evidence/picture_settings.hpp"

namespace fh::cli {
namespace {

struct Press {
    Key key;
    int from_frame;
    int to_frame;
};

/// Each move is undone, so the same things stay in sight however long the run.
constexpr int round_frames = 400;
constexpr std::array<Press, 8> presses{{{Key::E, 0, 110},
                                        {Key::W, 110, 135},
                                        {Key::S, 135, 160},
                                        {Key::Minus, 160, 220},
                                        {Key::E, 170, 290},
                                        {Key::Equals, 250, 310},
                                        {Key::A, 330, 360},
                                        {Key::D, 360, 390}}};

constexpr std::size_t largest_flight_bytes = 64 << 20;

}  // namespace

Result<Flight> Flight::read(const Path& path) {
    FH_LET(bytes, read_file(path, largest_flight_bytes + 1));
    if (bytes.size() > largest_flight_bytes)
        return fail(ErrorCode::TooLarge, "'{}' is over 64 MiB", path.string());
    std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (text.find('\0') != std::string_view::npos)
        return fail(ErrorCode::Foreign, "'{}' is not UTF-8 text", path.string());
    if (constexpr std::string_view mark = "\xef\xbb\xbf"; text.starts_with(mark))
        text.remove_prefix(mark.size());

    Flight flight;
    for (const std::string_view line : split_words(text, "\r\n")) {
        const bool is_title = flight.cameras_.empty() && !line.empty() &&
                              std::isalpha(static_cast<unsigned char>(line[line[0] == '"'])) != 0;
        if (is_title || split_words(line, ",;\t \"").empty()) continue;
        const Result<ExactCamera> camera = parse_camera(line);
        if (!camera) {
            return fail(ErrorCode::Invalid, "'{}': line {}: {}", path.string(),
                        1 + std::count(text.begin(), line.begin(), '\n'), camera.error().message);
        }
        flight.cameras_.push_back(*camera);
    }
    if (flight.cameras_.empty())
        return fail(ErrorCode::Invalid, "'{}' holds no cameras", path.string());
    return flight;
}

void Flight::steer(Subject& application, int frame) const {
    if (!cameras_.empty()) return application.set_camera(cameras_[frame % cameras_.size()]);
    const int now = frame % round_frames;
    for (const Press& press : presses) {
        if (now == press.from_frame || now == press.to_frame)
            application.handle(KeyEvent{.key = press.key, .down = now == press.from_frame});
    }
}

}  // namespace fh::cli
