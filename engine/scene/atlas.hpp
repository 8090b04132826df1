#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/scene/picture.hpp"

namespace fh {

/// Many pictures in one, which the renderer keeps a copy of and updates where it has changed.
class Atlas {
public:
    /// Each region sits in a block of whole `alignment`s, with at least a pixel round it that
    /// repeats its edge, so filtering and mips of up to that size do not mix neighbours.
    Atlas(Size size, int alignment);

    /// Nothing if the atlas is full.
    [[nodiscard]] std::optional<PixelRect> add(const Picture& picture);
    /// `picture` has the size of `region`, which add() returned.
    void repaint(PixelRect region, const Picture& picture);

    /// A patch of opaque white, for shapes of one colour.
    [[nodiscard]] PixelRect white() const { return white_; }
    [[nodiscard]] const Picture& picture() const { return picture_; }

    /// Rises with every change, and is never shared by two atlases.
    [[nodiscard]] std::uint64_t revision() const { return changes_[newest_].revision; }
    /// Holds every pixel changed since `revision`; all that is in use if that was long ago, or was
    /// another atlas's.
    [[nodiscard]] PixelRect changed_since(std::uint64_t revision) const;

private:
    struct Shelf {
        int y = 0;
        int height = 0;
        int used_width = 0;
    };
    struct Change {
        std::uint64_t revision = 0;
        PixelRect area;
    };

    [[nodiscard]] PixelRect with_margin(PixelRect region) const;
    [[nodiscard]] int used_height() const;

    Picture picture_;
    int alignment_;
    std::vector<Shelf> shelves_;
    std::array<Change, 64> changes_{};
    std::size_t newest_ = 0;
    PixelRect white_;
};

}  // namespace fh
