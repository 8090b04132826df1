#include <glm/geometric.hpp>

#include "game/screens/desk.hpp"
#include "game/screens/gallery/gallery_screen.hpp"
#include "game/screens/gallery/measuring.hpp"
#include "game/screens/gallery/specimen.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

/// Whatever its units, a model is shown this long from corner to corner.
constexpr float shown_size_m = 4;
constexpr float turn_deg = 38;
constexpr float bare_radius_m = 2.4F;
constexpr glm::vec2 lawn_half_size_m{9, 9};
constexpr double look_every_s = 0.3;

constexpr auto ground_at = [](glm::vec2 spot) -> std::string_view {
    return glm::length(spot) < bare_radius_m ? "dirt" : "";
};

class ModelScreen final : public GalleryScreen {
public:
    ModelScreen(Desk& desk, const Source& source, Specimen specimen)
        : GalleryScreen(desk, 1),
          lawn_(source, lawn_half_size_m, ground_at),
          specimen_(std::move(specimen)),
          name_(specimen_.file.filename().string()),
          seen_(specimen_.stamp) {
        inspector_.show(name_, model(), {model().clips.empty() ? -1 : 0});
        describe();
    }

    [[nodiscard]] Result<> pose(const ModelChoices& choices) override {
        if (choices.kind) return fail(ErrorCode::Invalid, "model.kind is for {}", bestiary_scene);
        return in_context(opening(specimen_.file), inspector_.pose(choices));
    }

private:
    [[nodiscard]] const Lawn& lawn() const override { return lawn_; }
    [[nodiscard]] const FigureModel& model() const { return (*specimen_.artwork)[specimen_.model]; }
    [[nodiscard]] std::string_view kind() const override { return name_; }

    [[nodiscard]] Figure figure() const {
        const float size = glm::distance(specimen_.bounds.low, specimen_.bounds.high);
        return {.model = specimen_.model,
                .position = lawn_.at({}),
                .yaw_deg = lawn_.yaw_deg() + turn_deg,
                .scale = size > 0 ? shown_size_m / size : 1};
    }

    [[nodiscard]] Bounds in_metres(const Bounds& bounds) const {
        return {bounds.low * figure().scale, bounds.high * figure().scale};
    }

    /// Of all that the chosen clip sweeps through.
    [[nodiscard]] Orbit::Shot home_shot() const override {
        constexpr int moments = 12;
        constexpr std::size_t vertices = 1000;
        const Playback& playback = inspector_.playback();
        Bounds swept = specimen_.bounds;
        for (int i = 0; playback.clip() && i <= moments; ++i) {
            const Moment moment{playback.moment().clip, playback.clip()->seconds * i / moments};
            swept = joined(swept, bounds_in_pose(model(), {moment}, vertices));
        }
        return close_shot(figure(), model(), in_metres(swept));
    }

    void describe() {
        const glm::vec3 size = specimen_.bounds.high - specimen_.bounds.low;
        inspector_.add_fact("Size",
                            ui::Phrase("{:.4g} × {:.4g} × {:.4g} m", size.x, size.y, size.z));
        inspector_.add_fact("Vertices", ui::Phrase("{}", specimen_.vertices));
        ui::Phrase triangles;
        for (const FigureLevel& level : model().levels)
            triangles.append("{}{}", triangles.view().empty() ? "" : ", ",
                             level.surface.size() / 3);
        inspector_.add_fact("Triangles", triangles);
        inspector_.add_fact("Frames",
                            ui::Phrase("{} in {}", model().rows_needed() - 1,
                                       counted(int(model().clips.size()), "clip", "clips").view()));
        inspector_.add_fact("Sockets", ui::Phrase("{}", model().sockets.size()));
    }

    /// A file is read once it has stopped changing, and one that is wrong leaves the model be.
    void watch_file() {
        if (auto loaded = reloading_.take()) {
            if (!*loaded) return desk_.toasts.warn(as_sentence(loaded->error().message));
            const Specimen old = std::exchange(specimen_, std::move(**loaded));
            inspector_.replace(model());
            describe();
            if (!orbit_.has_strayed()) go_home();
            desk_.toasts.tell("Reloaded");
        }
        const double now_s = desk_.interface.seconds();
        if (reloading_.is_pending() || now_s < next_look_s_) return;
        next_look_s_ = now_s + look_every_s;
        const FileStamp stamp = FileStamp::of(specimen_.file);
        if (std::exchange(seen_, stamp) != stamp || stamp == specimen_.stamp) return;
        specimen_.stamp = stamp;
        reloading_ = desk_.errands.start([&packs = desk_.launch.packs, file = specimen_.file,
                                          stamp](Progress&) -> Result<Specimen> {
            FH_LET(baked, open_model(file));
            return Specimen::make(file, stamp, std::move(baked), packs);
        });
    }

    void add_figures(const FrameInfo& info, Scene& scene) override {
        if (desk_.launch.has_player) watch_file();
        scene.artwork = specimen_.artwork;
        Figure shown = figure();
        shown.pose = inspector_.advance(info.elapsed_s);
        stand(shown, in_metres(specimen_.bounds), info, scene);
        inspector_.hang_gizmos(callouts_, shown, scene.camera);
    }

    Lawn lawn_;
    Specimen specimen_;
    std::string name_;
    FileStamp seen_;
    double next_look_s_ = 0;
    Errand<Result<Specimen>> reloading_;
};

}  // namespace

std::unique_ptr<Screen> make_model_screen(Desk& desk, const Source& source, Specimen specimen) {
    return std::make_unique<ModelScreen>(desk, source, std::move(specimen));
}

}  // namespace fh::game
