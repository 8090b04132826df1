#include "game/screens/banner_dialog.hpp"

#include "game/art/icons.hpp"

namespace fh::game {
namespace {

constexpr Size large_banner{240, 320};
constexpr Size small_banner{60, 80};
constexpr glm::vec2 shown_large{135, 180};
constexpr glm::vec2 shown_small{27, 36};
constexpr float choice_width = 38;
constexpr std::size_t most_name_letters = 24;

auto setting_colour(Colour Banner::* colour) {
    return [colour](Banner banner, int choice) {
        banner.*colour = tinctures[choice];
        return banner;
    };
}

template <class Kind>
auto setting(Kind Banner::* part) {
    return [part](Banner banner, int choice) {
        banner.*part = static_cast<Kind>(choice);
        return banner;
    };
}

Banner without_charge(Banner banner) {
    banner.charge = Charge{};
    return banner;
}

Banner without_division(Banner banner) {
    banner.division = Division{};
    return banner;
}

}  // namespace

BannerDialog::BannerDialog(Desk& desk, ui::Panel& layer, std::uint64_t seed, const Action& on_found)
    : Dialog(layer,
             {.name = "banner_dialog", .title = "Name and banner", .width = 610, .veiled = false}),
      desk_(desk) {
    const auto add_dice = [&](ui::Panel& parent, ui::Slot place, Action action) {
        parent.add<ui::PushButton>({.icon = desk.icon("dice"),
                                    .icon_size = 28,
                                    .finish = ui::Finish::Token,
                                    .on_click = std::move(action)},
                                   std::move(place));
    };
    ui::Panel& naming = body().add_row(6);
    naming.add<ui::Label>({"Your realm", ui::styles::strong}, {.width = 96});
    name_ = &naming.add<ui::TextField>({.text = desk.content.rules.realm_name(seed),
                                        .most_letters = most_name_letters,
                                        .on_change = [this] { check_name(); },
                                        .on_enter =
                                            [this] {
                                                if (found_->enabled) found_->click();
                                            }},
                                       {.name = "name", .grow = 1});
    add_dice(naming, {.name = "name_dice", .tip = "Another name"}, [this] {
        name_->set(desk_.content.rules.realm_name(desk_.throw_dice()));
        check_name();
    });
    name_fault_ =
        &body().add<ui::Label>({.style = {.colour = ui::colours::red_ink}, .centred = true});
    focus_first(*name_);

    ui::Panel& halves = body().add_row(14);
    ui::Panel& showing = halves.add_column(6);
    showing.add<ui::Icon>({&desk.interface.image("new_banner"), shown_large});
    add_dice(showing, {.name = "banner_dice", .x = ui::Align::Centre, .tip = "Another banner"},
             [this] { set_banner(Banner::from_seed(desk_.throw_dice())); });
    ui::Panel& column = halves.add_column(7, {.grow = 1});
    constexpr int colours = tinctures.size();
    add_part(column, "Pattern",
             {"division", setting(&Banner::division), division_names.size(), without_charge});
    add_part(column, "Cloth", {"first", setting_colour(&Banner::first), colours});
    add_part(column, "Trim", {"second", setting_colour(&Banner::second), colours});
    add_part(column, "Emblem",
             {"charge", setting(&Banner::charge), charge_names.size(), without_division});
    add_part(column, "Thread", {"charge_colour", setting_colour(&Banner::charge_colour), colours});

    add_back_button("Back");
    found_ = &add_button("found", "Make camp", on_found, ui::Finish::Lacquer);
    set_banner(Banner::from_seed(seed));
    check_name();
}

void BannerDialog::add_part(ui::Panel& column, std::string_view label, Part part) {
    ui::Panel& row = column.add_row(6);
    row.add<ui::Label>({label, ui::styles::strong}, {.grow = 1});
    part.group = &row.add<ui::ToggleGroup>(
        {.on_choose = [this, with = part.with](int choice) { set_banner(with(banner_, choice)); }});
    for (int choice = 0; choice < part.count; ++choice) {
        const std::string name = fmt::format("{}/{}", part.name, choice);
        auto& button = part.group->add_choice({.finish = ui::Finish::Token},
                                              {.name = name, .width = choice_width});
        if (part.shown) {
            button.add<ui::Icon>({&desk_.interface.image(name), shown_small});
        } else {
            button.add<ui::Icon>({desk_.icon("swatch"), {26, 26}, tinctures[choice]});
        }
    }
    parts_.push_back(std::move(part));
}

void BannerDialog::set_banner(const Banner& banner) {
    banner_ = banner;
    struct Sample {
        std::string name;
        Banner banner;
        Size size;
        Picture picture;
    };
    std::vector<Sample> samples{{"new_banner", banner, large_banner}};
    for (const Part& part : parts_) {
        for (int choice = 0; choice < part.count; ++choice) {
            const Banner offered = part.with(banner, choice);
            if (offered == banner) part.group->show_chosen(choice);
            if (part.shown)
                samples.push_back(
                    {fmt::format("{}/{}", part.name, choice), part.shown(offered), small_banner});
        }
    }
    parallel_for(static_cast<int>(samples.size()), [&](int index) {
        Sample& sample = samples[index];
        sample.picture = paint_banner(*desk_.content.art, sample.banner, sample.size);
    });
    for (const Sample& sample : samples) desk_.interface.paint_image(sample.name, sample.picture);
}

std::string BannerDialog::name() const {
    const std::string& words = name_->words();
    const std::size_t first = words.find_first_not_of(' ');
    if (first == std::string::npos) return {};
    return words.substr(first, words.find_last_not_of(' ') + 1 - first);
}

void BannerDialog::check_name() {
    name_fault_->set("That name is too long.");
    name_fault_->visible = name().size() > longest_realm_name_bytes;
    found_->enabled = !name().empty() && !name_fault_->visible;
}

}  // namespace fh::game
