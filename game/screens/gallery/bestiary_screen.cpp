#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/words.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/gallery/callouts.hpp"
#include "game/screens/gallery/gallery_screen.hpp"
#include "game/screens/gallery/kind_index.hpp"
#include "game/screens/gallery/measuring.hpp"
#include "game/screens/gallery/paddock.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

/// The pointer finds a thing this many units outside it.
constexpr float pointer_slack = 5;

struct Collection {
    Collection(const GameArt& art, const Source& source)
        : exhibits(exhibits_of(art)),
          paddocks{Paddock(source, exhibits, View::Land), Paddock(source, exhibits, View::Flat)} {}

    std::vector<Exhibit> exhibits;
    std::array<Paddock, view_names.size()> paddocks;
};

class BestiaryScreen final : public GalleryScreen {
public:
    BestiaryScreen(Desk& desk, Collection collection)
        : GalleryScreen(desk, 2),
          art_(*desk.content.art),
          all_(std::move(collection)),
          index_(corner_, all_.exhibits, [this](int number) { choose(number); }) {
        buttons_.add<ui::PushButton>(
            {.caption = "Index", .on_click = [this] { index_.set_open(!index_.is_open()); }},
            {.name = "index", .height = 34});
        buttons_.add<ui::Label>(
            {ui::Phrase(" {} ",
                        counted(int(art_.creatures.size()), "creature", "creatures").view()),
             {ui::Typeface::Bold, 17, ui::colours::gold}},
            {.name = "creature_count"});
        add_card_buttons();
        add_people_lists();
    }

    [[nodiscard]] Result<> pose(const ModelChoices& choices) override {
        if (!choices.kind) return fail(ErrorCode::Invalid, "say which, with --set model.kind=NAME");
        const std::vector<std::string_view> names = names_of(all_.exhibits);
        const auto found = std::ranges::find(names, *choices.kind);
        if (found == names.end())
            return fail(ErrorCode::Invalid, "model.kind: {}",
                        unknown_word("kind", *choices.kind, names));
        choose(static_cast<int>(found - names.begin()));
        return inspector_.pose(choices);
    }

private:
    [[nodiscard]] const Paddock& paddock() const {
        return all_.paddocks[static_cast<int>(orbit_.view())];
    }
    [[nodiscard]] const Lawn& lawn() const override { return paddock().lawn; }
    [[nodiscard]] int count() const { return static_cast<int>(all_.exhibits.size()); }
    [[nodiscard]] Exhibit& chosen() { return all_.exhibits[index_.chosen.value()]; }
    [[nodiscard]] std::string_view kind() const override {
        return index_.chosen ? std::string_view(all_.exhibits[*index_.chosen].name) : "";
    }

    void add_card_buttons() {
        for (const int step : {-1, 1}) {
            inspector_.title_row().add<ui::PushButton>(
                {.icon = desk_.icon(step < 0 ? "step_back" : "step_on"),
                 .icon_size = 12,
                 .icon_tint = ui::colours::ink,
                 .finish = ui::Finish::Token,
                 .on_click = [this, step] { choose_next(step); }},
                {.name = step < 0 ? "kind_back" : "kind_on",
                 .y = ui::Align::Start,
                 .tip = step < 0 ? "The one before (Shift+N)" : "The next (N)"});
        }
        add_close_button(inspector_.title_row(),
                         {.name = "close_card", .tip = "See them all (Esc)"},
                         [this] { choose({}); });
    }

    void add_people_lists() {
        using Entry = ui::ChoiceList::Entry;
        feelings_ = &inspector_.add_list(
            "Face",
            {.prefix = "feeling/",
             .entry =
                 [this](int i) { return Entry{feeling_names[i], chosen().feeling == Feeling(i)}; },
             .on_click = [this](int i) { chosen().feeling = Feeling(i); }});
        const auto trade = [](int i) { return i == 0 ? std::nullopt : std::optional(i - 1); };
        trades_ = &inspector_.add_list(
            "Trade", {.prefix = "trade/",
                      .entry =
                          [this, trade](int i) {
                              return Entry{i == 0 ? "none" : tool_names[i - 1],
                                           chosen().trade == trade(i)};
                          },
                      .on_click = [this, trade](int i) { chosen().trade = trade(i); }});
    }

    void choose(std::optional<int> number) {
        index_.chosen = number;
        if (number) {
            const Exhibit& exhibit = chosen();
            inspector_.show(exhibit.label, (*art_.artwork)[exhibit.figure(art_, {}).model],
                            {exhibit.pastimes[0]});
            describe(exhibit);
            feelings_->count = exhibit.person ? feeling_names.size() : 0;
            trades_->count = exhibit.person ? tool_names.size() + 1 : 0;
        } else {
            inspector_.hide();
        }
        go_home();
    }

    void choose_next(int step) {
        choose(index_.chosen ? (*index_.chosen + step + count()) % count() : 0);
    }

    void describe(const Exhibit& exhibit) {
        const glm::vec3 size = exhibit.bounds.high - exhibit.bounds.low;
        if (exhibit.person) return inspector_.add_fact("Size", ui::Phrase("{:.2f} m tall", size.y));
        const CreatureKind& kind = exhibit.creature->kind;
        inspector_.add_fact("Role", label_for(role_names[static_cast<int>(kind.role)]));
        inspector_.add_fact("Body",
                            label_for(plan_names[static_cast<int>(exhibit.creature->plan)]));
        ui::Phrase biomes;
        for (const std::string& biome : kind.biomes) {
            if (biomes.view().empty()) {
                biomes = label_for(biome);
            } else {
                biomes.append(", {}", mid_sentence(label_for(biome)).view());
            }
        }
        inspector_.add_fact("Lives in", biomes);
        inspector_.add_fact("Size", ui::Phrase("{:.2f} m long, {:.2f} m tall", size.z, size.y));
    }

    /// Each faces the middle of the lawn, with the middle of its body on its spot.
    [[nodiscard]] Figure figure_of(int number, const FigurePose& pose) const {
        const Exhibit& exhibit = all_.exhibits[number];
        const glm::vec2 spot = paddock().menagerie.spots[number];
        Figure figure = exhibit.figure(art_, pose);
        figure.yaw_deg = lawn().yaw_deg() + std::copysign(exhibit.turn_deg(), spot.x);
        figure.position = paddock().at(spot);
        const float ahead_m = (exhibit.bounds.low.z + exhibit.bounds.high.z) / 2;
        figure.position = place_on(figure, (*art_.artwork)[figure.model], {}, {0, 0, -ahead_m});
        return figure;
    }

    [[nodiscard]] Orbit::Shot home_shot() const override {
        if (index_.chosen) {
            const Figure figure = figure_of(*index_.chosen, {});
            return close_shot(figure, (*art_.artwork)[figure.model],
                              all_.exhibits[*index_.chosen].bounds);
        }
        constexpr float flat_margin = 1.17F;
        const float eye_m = paddock().menagerie.eye_height_m;
        const float down = glm::radians(-Menagerie::pitch_deg);
        const float zoom = std::tan(glm::radians(usual_fov_deg / 2)) /
                           std::tan(glm::radians(orbit_.fov_deg() / 2));
        // A narrower picture must stand back until even the last row fits.
        const float back_m = std::max(zoom * narrowness(Menagerie::aspect) - 1, 0.0F) *
                             std::hypot(paddock().menagerie.high.y, eye_m);
        const glm::vec2 size_m = paddock().size_m();
        return {.target = paddock().at({0, eye_m / std::tan(down)}),
                .distance_m = eye_m / std::sin(down) + back_m,
                .yaw_deg = lawn().yaw_deg(),
                .pitch_deg = Menagerie::pitch_deg,
                .flat_target = lawn().at({0, size_m.y * (flat_margin - 1) / 3}),
                .span_m =
                    size_m.y * flat_margin * narrowness(size_m.x / size_m.y / flat_margin * 1.04F),
                .is_wide = true};
    }

    /// In pixels, round a figure as the camera sees it. Nothing if any of it is behind the camera.
    [[nodiscard]] std::optional<ui::Rect> frame_round(const Figure& figure, const Bounds& bounds,
                                                      Size picture) const {
        std::optional<ui::Rect> frame;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
            const glm::dvec3 place =
                place_on(figure, (*art_.artwork)[figure.model], orbit_.camera(),
                         glm::mix(bounds.low, bounds.high, high));
            const std::optional<glm::vec2> pixel = pixel_of(orbit_.camera(), picture, place);
            if (!pixel) return {};
            frame = frame ? ui::Rect{glm::min(frame->from, *pixel), glm::max(frame->to, *pixel)}
                          : ui::Rect{*pixel, *pixel};
        }
        return frame;
    }

    /// Whether it stands between the camera and the chosen one, and so should step aside.
    [[nodiscard]] bool is_in_the_way(int number, Size picture) const {
        if (!index_.chosen || number == *index_.chosen) return false;
        const Camera& camera = orbit_.camera();
        const Figure own = figure_of(number, {});
        const Figure other = figure_of(*index_.chosen, {});
        if (camera.projection == Projection::Overhead ||
            glm::distance(own.position, camera.position) >
                glm::distance(other.position, camera.position))
            return false;
        const auto frame = frame_round(own, all_.exhibits[number].bounds, picture);
        const auto subject = frame_round(other, all_.exhibits[*index_.chosen].bounds, picture);
        return !frame || (subject && !frame->clipped_to(*subject).empty());
    }

    void add_figures(const FrameInfo& info, Scene& scene) override {
        const bool can_point = !desk_.interface.hovered() && !orbit_.is_dragged();
        const glm::vec2 slack(-pointer_slack * desk_.interface.scale());
        float nearest = 0;
        std::size_t hovered_figure = 0;
        hovered_.reset();
        scene.figures.reserve(all_.exhibits.size());
        for (int number = 0; number < count(); ++number) {
            if (is_in_the_way(number, info.size)) continue;
            Exhibit& exhibit = all_.exhibits[number];
            const bool is_chosen = number == index_.chosen;
            const Figure figure = figure_of(
                number, is_chosen ? inspector_.advance(info.elapsed_s)
                                  : exhibit.fade.follow(exhibit.left_alone(scene.seconds, number),
                                                        scene.seconds));
            stand(figure, exhibit.bounds, info, scene);
            if (is_chosen) inspector_.hang_gizmos(callouts_, figure, scene.camera);

            const auto frame =
                can_point ? frame_round(figure, exhibit.bounds, info.size) : std::nullopt;
            if (!frame || !frame->inset(slack).contains(orbit_.pointer()) || orbit_.pointer().x < 0)
                continue;
            const float off = glm::length((orbit_.pointer() - frame->centre()) / frame->size());
            if (hovered_ && off >= nearest) continue;
            nearest = off;
            hovered_ = number;
            hovered_figure = scene.figures.size() - 1;
        }
        if (hovered_ == index_.chosen) hovered_.reset();
        if (hovered_) name(all_.exhibits[*hovered_], scene.figures[hovered_figure]);
        if (!index_.chosen) hang_signs();
    }

    void name(const Exhibit& exhibit, Figure& figure) {
        figure.outlined = true;
        callouts_.hang_name(place_on(figure, (*art_.artwork)[figure.model], orbit_.camera(),
                                     {0, exhibit.bounds.high.y, 0}),
                            exhibit.label, Callouts::Side::Above);
    }

    void hang_signs() {
        for (const auto& [group, spot] : paddock().menagerie.signs) {
            callouts_.hang_name(paddock().at(spot), exhibit_groups[group].label,
                                Callouts::Side::Below);
        }
    }

    void click() override {
        desk_.interface.focus(nullptr);
        if (hovered_) choose(hovered_);
    }

    void press(const KeyEvent& event) override {
        if (event.key == Key::N) choose_next(event.shift ? -1 : 1);
    }

    void back() override {
        if (index_.is_open()) return index_.set_open(false);
        if (index_.chosen) return choose({});
        GalleryScreen::back();
    }

    const GameArt& art_;
    Collection all_;
    KindIndex index_;
    std::optional<int> hovered_;
    ui::ChoiceList* feelings_ = nullptr;
    ui::ChoiceList* trades_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> make_bestiary_screen(Desk& desk, const Source& source) {
    return std::make_unique<BestiaryScreen>(desk, Collection(*desk.content.art, source));
}

}  // namespace fh::game
