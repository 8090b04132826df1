// Reads art/people.toml, orders each body, head and hat once, and draws a cast from them.

#include "engine/art/rig.hpp"
#include "game/art/people/body.hpp"
#include "game/art/people/heads.hpp"
#include "game/art/studio.hpp"

namespace fh::game {
namespace {

constexpr int cast_size = 1024;
constexpr std::array<std::string_view, 2> sex_names{"men", "women"};
constexpr SpriteView tool_view{.yaw_deg = -80,
                               .pixels_per_m = 32,
                               .ground_scale = 0.12F,
                               .outline = 0.85F,
                               .cut_at_ground = false};

/// A face lies on a head, which has the outline, and is finer so that its feeling can be read.
constexpr CardStyle face_cards{.pixels_per_m = 2 * figure_view.pixels_per_m, .outline = 0};
/// Hair any nearer to the colour of the skin, summed over the channels, looks like none.
constexpr int least_hair_contrast = 120;

struct Age {
    float height = 1;
    float head_scale = 1;
    std::vector<Colour> hair;
};

std::vector<Colour> read_colours(const Value& list) {
    std::vector<Colour> colours;
    for (const Value& colour : at_least_one(list)) colours.push_back(colour.colour());
    return colours;
}

template <class Item>
const Item& one_of(const std::vector<Item>& items, Random& random) {
    return items[random.between(0, static_cast<int>(items.size()) - 1)];
}

Colour hair_for(Colour skin, std::vector<Colour> colours, Random& random) {
    const Colour any = one_of(colours, random);
    std::erase_if(colours, [&](Colour hair) {
        return std::abs(hair.r - skin.r) + std::abs(hair.g - skin.g) + std::abs(hair.b - skin.b) <
               least_hair_contrast;
    });
    return colours.empty() ? any : one_of(colours, random);
}

FigureId order_body(const Studio& studio, const Value& shared, const Value& table) {
    const PaintBox& paints = studio.paints;
    const Outfit plan{.torso = studio.models.find(table["torso"]),
                      .trim = studio.models.find(table["trim"]),
                      .hand = studio.models.find(shared["hand"]),
                      .boot = studio.models.find(shared["boot"]),
                      .sleeve = paints.finish(paints.find(table["sleeve"])),
                      .hose = paints.finish(paints.find(table["hose"])),
                      .outline = paints.outline()};
    return studio.workshop.order_figure(
        [&models = studio.models, plan] { return build_body(models, plan); });
}

FigureId order_head(const Studio& studio, const std::vector<Value>& hairlines, const Value& table) {
    HeadPlan plan{.outline = studio.paints.outline()};
    const int style = table["hairline"].choice("hairline", keys_of(hairlines));
    for (const Value& row : hairlines.empty() ? hairlines : at_least_one(hairlines[style]))
        plan.hairline.push_back(row.integer(0, hairline_rows));
    for (const Value& model : table["wears"].children())
        plan.wears.push_back(studio.models.find(model));
    return studio.workshop.order_figure(
        head_picture_size, [&models = studio.models, plan](PixelRect region, Picture& picture) {
            return build_head(models, plan, region, picture);
        });
}

FigureId order_face(const Studio& studio, const Value& table) {
    const FaceStyle style{.eyes = table["eyes"].colour(),
                          .brows = table["brows"].colour(),
                          .brow_width = table["brow_width"].number_or(1, 0.5F, 2.5F),
                          .has_lashes = table["lashes"].flag_or(false),
                          .has_wrinkles = table["wrinkles"].flag_or(false)};
    return studio.workshop.order_figure(
        face_sheet_size,
        [style](PixelRect region, Picture& picture) {
            picture = paint_faces(style);
            return build_face(region);
        },
        face_cards);
}

FigureId order_bedding(const Studio& studio, const Value& model) {
    return studio.workshop.order_figure([&models = studio.models, index = studio.models.find(model),
                                         outline = studio.paints.outline()] {
        Rig rig(outline);
        for (const Detail detail : {Detail::Simple, Detail::Detailed})
            rig.add(models.build(index, detail, 0), {.dye = int(Dye::Cloth), .only = detail});
        return rig.bake(person_error_m);
    });
}

void order_gear(const Studio& studio, const Value& root) {
    PeopleArt& people = studio.art.people;
    people.bedding = order_bedding(studio, root["figure"]["bedding"]);
    for (const Value& entry : root["held"].children()) {
        people.held.at(entry.key_choice("clip", names_of(people_clips()))) =
            order_picture(studio, entry, tool_view, {});
    }
    for (const Value& table : root["trades"].children()) {
        const int hat = studio.models.find(table["hat"]);
        people.trades.at(table.key_choice("tool", tool_names)) =
            TradeArt{studio.workshop.order_figure(
                         [&models = studio.models, hat, outline = studio.paints.outline()] {
                             return build_hat(models, hat, outline);
                         }),
                     order_picture(studio, table["slung"], tool_view, {})};
    }
}

/// What each sex may have at each age, by `2 * age + sex`. None is empty if the table is sound.
template <class Order>
std::vector<std::vector<FigureId>> read_choices(const Value& tables, const std::vector<Value>& ages,
                                                Order order) {
    std::vector<std::vector<FigureId>> choices(2 * ages.size());
    for (const Value& table : tables.children()) {
        const FigureId model = order(table);
        const int sex = table["for"].exists() ? table["for"].choice("sex", sex_names) : -1;
        std::vector<int> only_ages;
        for (const Value& age : table["ages"].children())
            only_ages.push_back(age.choice("age", keys_of(ages)));
        for (int group = 0; group < std::ssize(choices); ++group) {
            if ((sex < 0 || sex == group % 2) &&
                (only_ages.empty() || std::ranges::count(only_ages, group / 2) > 0))
                choices[group].push_back(model);
        }
    }
    for (std::size_t group = 0; group < choices.size(); ++group) {
        if (!choices[group].empty()) continue;
        tables.reject(fmt::format("none of the {} is for {} of the age '{}'", tables.key(),
                                  sex_names[group % 2], ages[group / 2].key()));
        choices[group].emplace_back();
    }
    return choices;
}

}  // namespace

SpriteId order_picture(const Studio& studio, const Value& model, const SpriteView& view,
                       glm::vec3 anchor) {
    return studio.workshop.order_sprite([&models = studio.models, &artwork = studio.artwork,
                                         index = studio.models.find(model), view, anchor] {
        Mesh mesh;
        append(mesh, models.build(index, Detail::Detailed, 0), {.at = -anchor});
        return paint_sprite(mesh, artwork.atlas.picture(), view);
    });
}

void order_people(const Studio& studio, const Value& root) {
    order_gear(studio, root);
    const Value figure = root["figure"];
    const std::vector<Value> age_tables = at_least_one(root["ages"]);
    const std::vector<Value> hairlines = at_least_one(root["hairlines"]);
    const auto bodies = read_choices(root["bodies"], age_tables, [&](const Value& table) {
        return order_body(studio, figure, table);
    });
    const auto heads = read_choices(root["heads"], age_tables, [&](const Value& table) {
        return order_head(studio, hairlines, table);
    });
    const auto faces = read_choices(root["faces"], age_tables,
                                    [&](const Value& table) { return order_face(studio, table); });

    std::vector<Age> ages;
    std::vector<int> lots;
    for (const Value& table : age_tables) {
        lots.insert(lots.end(), table["share"].integer(1, 100), static_cast<int>(ages.size()));
        ages.push_back({table["height"].number_or(1, 0.5F, 1.2F),
                        table["head"].number_or(1, 0.7F, 1.5F), read_colours(table["hair"])});
        if (ages.back().hair.empty()) return;
    }
    std::vector<glm::vec2> builds;
    for (const Value& table : at_least_one(root["builds"]))
        builds.emplace_back(table["height"].number(0.7F, 1.2F), table["girth"].number(0.7F, 1.4F));
    const std::vector<Colour> skins = read_colours(figure["skins"]);
    const std::vector<Colour> clothes = read_colours(figure["clothes"]);
    if (lots.empty() || builds.empty() || skins.empty() || clothes.empty()) return;

    Random random = Random::named(0, "cast");
    for (int looks = 0; looks < cast_size; ++looks) {
        const int age = one_of(lots, random);
        const glm::vec2 build = one_of(builds, random);
        const Colour skin = one_of(skins, random);
        const int group = 2 * age + looks % 2;
        // Braces keep these draws in order.
        studio.art.people.cast.push_back(
            {one_of(bodies[group], random), one_of(heads[group], random),
             one_of(faces[group], random), ages[age].height * build.x, build.y,
             ages[age].head_scale / build.x, skin, hair_for(skin, ages[age].hair, random),
             one_of(clothes, random)});
    }
}

}  // namespace fh::game
