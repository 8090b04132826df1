#include "engine/art/paint_box.hpp"

#include <algorithm>

#include "engine/core/jobs.hpp"
#include "engine/core/random.hpp"

namespace fh {
namespace {

constexpr int longest_side = 256;
constexpr int most_marks = 20'000;
constexpr Size usual_size{64, 64};

constexpr std::array<std::string_view, 6> coat_names{"mottle", "stamp",   "balls",
                                                     "facets", "courses", "lines"};
constexpr std::array<std::string_view, 3> ground_names{"solid", "clear", "disc"};

Size read_size(const Value& pair) {
    const std::vector<Value> sides = pair.items(2);
    return {sides[0].integer(1, longest_side), sides[1].integer(1, longest_side)};
}

bool is_letter(char mark) {
    return (mark >= 'a' && mark <= 'z') || (mark >= 'A' && mark <= 'Z');
}

/// The entry that `name` chooses, or a harmless one after a mistake.
template <class T>
T chosen(const Value& name, std::string_view kind, const std::vector<Value>& entries,
         const std::vector<T>& read, const T& fallback) {
    const std::size_t index = name.choice(kind, keys_of(entries));
    return index < read.size() ? read[index] : fallback;
}

}  // namespace

std::vector<std::string_view> keys_of(const std::vector<Value>& entries) {
    std::vector<std::string_view> keys;
    keys.reserve(entries.size());
    for (const Value& entry : entries) keys.emplace_back(entry.key());
    return keys;
}

int first_key_of(const Value& table, std::span<const std::string_view> keys) {
    std::string list;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (table[keys[i]].exists()) return static_cast<int>(i);
    }
    for (const std::string_view key : keys) list.append(list.empty() ? "" : ", ").append(key);
    table.reject(fmt::format("this should have one of the keys {}", list));
    return 0;
}

PaintBox::PaintBox(const Value& root)
    : palette_entries_(root["palettes"].children()),
      drawing_entries_(root["drawings"].children()),
      paint_entries_(root["paints"].children()),
      names_(keys_of(paint_entries_)) {
    for (const Value& entry : root["inks"].children()) {
        if (entry.key().size() == 1 && is_letter(entry.key()[0])) {
            inks_[entry.key()[0]] = entry.colour();
        } else {
            entry.reject("an ink is named by one letter");
        }
    }
    for (const Value& entry : palette_entries_) {
        const std::vector<Value> tones = entry.items(3);
        palettes_.push_back({tones[0].colour(), tones[1].colour(), tones[2].colour()});
    }
    for (const Value& entry : drawing_entries_) drawings_.push_back(read_drawing(entry));

    for (const Value& entry : paint_entries_) {
        const auto strength = [&](std::string_view key) {
            return static_cast<std::uint8_t>(entry[key].flag_or(false) ? 255 : 0);
        };
        Finish finish{
            .glow = strength("glows"), .tint = strength("tinted"), .unlit = strength("unlit")};
        if (entry["colour"].exists()) {
            finish.colour = entry["colour"].colour();
            paints_.emplace_back();
        } else {
            paints_.push_back(read_paint(entry, usual_size));
            finish.stretched = !paints_.back().drawing.rows.empty() ||
                               paints_.back().ground == Paint::Ground::Disc;
        }
        finishes_.push_back(finish);
    }
}

Palette PaintBox::read_palette(const Value& name) const {
    return chosen(name, "palette", palette_entries_, palettes_, {});
}

Drawing PaintBox::read_drawing(const Value& text) const {
    Drawing drawing;
    bool in_row = false;
    for (const char mark : text.text()) {
        const bool blank = mark == ' ' || mark == '\n' || mark == '\r' || mark == '\t';
        if (!blank && !in_row) drawing.rows.emplace_back();
        in_row = !blank;
        if (blank) continue;
        const bool known =
            mark == '.' || (mark >= '1' && mark <= '7') || (is_letter(mark) && inks_[mark].a != 0);
        if (!known)
            text.reject("a drawing holds only '.', the tones 1 to 7 and the letters of inks");
        drawing.rows.back() += known ? mark : '.';
    }
    const auto fits = [&](const std::string& row) {
        return row.size() == drawing.rows.front().size() && row.size() <= longest_side;
    };
    if (!drawing.rows.empty() && drawing.rows.size() <= longest_side &&
        std::ranges::all_of(drawing.rows, fits))
        return drawing;
    text.reject(
        fmt::format("a drawing has 1 to {0} rows, all of one length up to {0}", longest_side));
    return {{"."}};
}

Coat PaintBox::read_coat(const Value& table, const Palette& palette) const {
    const int kind = first_key_of(table, coat_names);
    const Value subject = table[coat_names[kind]];
    Coat coat{.kind = Coat::Kind(kind),
              .palette = table["palette"].exists() ? read_palette(table["palette"]) : palette,
              .count = table["count"].integer_or(0, 0, most_marks),
              .tone = table["tone"].number_or(0, -2, 2),
              .vary = table["vary"].number_or(0.1F, 0, 2),
              .relief = table["relief"].number_or(0.3F, -2, 2),
              .joints = table["joints"].number_or(0, -2, 2),
              .ragged = table["ragged"].integer_or(0, 0, longest_side),
              .width = table["width"].integer_or(1, 1, longest_side)};
    if (coat.kind == Coat::Kind::Stamp) {
        coat.drawing = chosen(subject, "drawing", drawing_entries_, drawings_, {{"."}});
    } else if (coat.kind == Coat::Kind::Lines) {
        coat.size = read_size(table["every"]);
        for (const Value& line : subject.children()) {
            auto& ends = coat.lines.emplace_back();
            std::ranges::transform(line.items(ends.size()), ends.begin(), [](const Value& end) {
                return end.integer(-longest_side, longest_side);
            });
        }
    } else {
        coat.size = read_size(subject);
    }
    return coat;
}

Paint PaintBox::read_paint(const Value& table, Size size) const {
    Paint recipe{.size = size, .seed = Random::named(0, table.key()).next()};
    if (table["palette"].exists()) recipe.palette = read_palette(table["palette"]);

    // `like` borrows all but the palette, and only from a paint that is written out.
    const bool borrows = table["like"].exists() && !paint_entries_.empty();
    const Value source = borrows ? paint_entries_[find(table["like"])] : table;
    if (borrows && (source["like"].exists() || source["colour"].exists()))
        table["like"].reject("'like' should name a paint that has coats or rows of its own");

    if (source["size"].exists()) recipe.size = read_size(source["size"]);
    if (source["ground"].exists())
        recipe.ground = Paint::Ground(source["ground"].choice("ground", ground_names));
    if (source["rows"].exists()) {
        recipe.drawing = read_drawing(source["rows"]);
        recipe.size = recipe.drawing.size();
        recipe.ground = Paint::Ground::Clear;
    }
    for (const Value& coat : source["coats"].children())
        recipe.coats.push_back(read_coat(coat, recipe.palette));
    return recipe;
}

Result<> PaintBox::paint_into(Atlas& atlas) {
    outline_ = {.region = atlas.white(), .colour = ink};
    pictures_.resize(paints_.size());
    parallel_for(static_cast<int>(paints_.size()), [&](int i) {
        pictures_[i] = paints_[i].size.width > 0 ? paint(paints_[i], inks_)
                                                 : Picture::filled(1, 1, finishes_[i].colour);
    });
    for (std::size_t i = 0; i < paints_.size(); ++i) {
        const std::optional<PixelRect> region =
            paints_[i].size.width > 0 ? atlas.add(pictures_[i]) : atlas.white();
        if (!region)
            return fail(ErrorCode::TooLarge, "the paint '{}' does not fit in the atlas", names_[i]);
        finishes_[i].region = *region;
    }
    return {};
}

}  // namespace fh
