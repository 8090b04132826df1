#pragma once

#include <string_view>

#include "engine/art/paint.hpp"
#include "engine/art/shapes.hpp"
#include "engine/content/document.hpp"

namespace fh {

/// The palettes, drawings and paints of one document, by name.
class PaintBox {
public:
    /// Reads `inks`, `palettes`, `drawings` and `paints`. `root`'s document must outlive the box.
    explicit PaintBox(const Value& root);

    /// Reads a paint written in place, such as a ground's. `size` serves if it gives none.
    [[nodiscard]] Paint read_paint(const Value& table, Size size) const;
    [[nodiscard]] Palette read_palette(const Value& name) const;
    /// The index of the paint that `name` names.
    [[nodiscard]] int find(const Value& name) const { return name.choice("paint", names_); }
    [[nodiscard]] int find_key(const Value& entry) const {
        return entry.key_choice("paint", names_);
    }

    /// Paints them all into the atlas; call once the document is known to be sound.
    [[nodiscard]] Result<> paint_into(Atlas& atlas);

    [[nodiscard]] const Inks& inks() const { return inks_; }
    [[nodiscard]] const Finish& finish(int paint) const { return finishes_[paint]; }
    /// Plain ink.
    [[nodiscard]] const Finish& outline() const { return outline_; }
    [[nodiscard]] const Picture& picture(int paint) const { return pictures_[paint]; }

private:
    [[nodiscard]] Drawing read_drawing(const Value& text) const;
    [[nodiscard]] Coat read_coat(const Value& table, const Palette& palette) const;

    Inks inks_{};
    Finish outline_;
    std::vector<Value> palette_entries_;
    std::vector<Value> drawing_entries_;
    std::vector<Value> paint_entries_;
    std::vector<std::string_view> names_;
    std::vector<Palette> palettes_;
    std::vector<Drawing> drawings_;
    std::vector<Paint> paints_;
    std::vector<Finish> finishes_;
    std::vector<Picture> pictures_;
};

/// The keys of a table's entries, for Value::choice(). Borrows their strings.
[[nodiscard]] std::vector<std::string_view> keys_of(const std::vector<Value>& entries);

/// The index of the first of `keys` that the table has; if it has none, that is a mistake.
[[nodiscard]] int first_key_of(const Value& table, std::span<const std::string_view> keys);

}  // namespace fh
