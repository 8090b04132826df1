#include "engine/scene/atlas.hpp"

#include <algorithm>
#include <atomic>

#include "engine/core/result.hpp"

namespace fh {
namespace {

PixelRect joined(PixelRect a, PixelRect b) {
    if (a.empty()) return b;
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
            std::max(a.y + a.height, b.y + b.height) - top};
}

}  // namespace

Atlas::Atlas(Size size, int alignment)
    : picture_(Picture::filled(size.width, size.height)), alignment_(alignment) {
    // Glyphs are added in the middle of play, which must not allocate.
    shelves_.reserve(size.height / 4);
    white_ = add(Picture::filled(4, 4, no_tint)).value();
}

PixelRect Atlas::with_margin(PixelRect region) const {
    const auto rounded = [&](int length) {
        return (length + 2 + alignment_ - 1) / alignment_ * alignment_;
    };
    return {region.x - 1, region.y - 1, rounded(region.width), rounded(region.height)};
}

int Atlas::used_height() const {
    return shelves_.empty() ? 0 : shelves_.back().y + shelves_.back().height;
}

std::optional<PixelRect> Atlas::add(const Picture& picture) {
    const PixelRect room = with_margin({0, 0, picture.width, picture.height});
    const auto holds = [&](const Shelf& shelf) {
        return shelf.height >= room.height && shelf.used_width + room.width <= picture_.width;
    };
    const auto is_snug = [&](const Shelf& shelf) { return shelf.height * 3 <= room.height * 4; };
    auto shelf = std::ranges::min_element(shelves_, {}, [&](const Shelf& candidate) {
        return holds(candidate) ? candidate.height : picture_.height + 1;
    });
    if (shelf != shelves_.end() && !holds(*shelf)) shelf = shelves_.end();
    if (shelf != shelves_.end() && !is_snug(*shelf)) {
        // The room beside a tall picture is split into lower shelves.
        const Shelf under{shelf->y + room.height, shelf->height - room.height, shelf->used_width};
        shelf->height = room.height;
        shelf = shelves_.insert(shelf + 1, under) - 1;
    }
    if (shelf == shelves_.end()) {
        if (used_height() + room.height > picture_.height || room.width > picture_.width)
            return std::nullopt;
        shelf = shelves_.insert(shelves_.end(), {used_height(), room.height, 0});
    }
    const PixelRect region{shelf->used_width + 1, shelf->y + 1, picture.width, picture.height};
    shelf->used_width += room.width;
    repaint(region, picture);
    return region;
}

void Atlas::repaint(PixelRect region, const Picture& picture) {
    FH_ASSERT(!region.empty() && picture.width == region.width && picture.height == region.height);
    const PixelRect room = with_margin(region);
    for (int y = 0; y < room.height; ++y) {
        const Colour* from =
            &picture.pixels[std::clamp(y - 1, 0, picture.height - 1) * picture.width];
        Colour* to = &picture_.at(room.x, room.y + y);
        *to = *from;
        std::fill(std::copy_n(from, picture.width, to + 1), to + room.width,
                  from[picture.width - 1]);
    }
    static std::atomic<std::uint64_t> revisions = 0;
    newest_ = (newest_ + 1) % changes_.size();
    changes_[newest_] = {++revisions, room};
}

PixelRect Atlas::changed_since(std::uint64_t revision) const {
    const bool remembered =
        revision != 0 && std::ranges::count(changes_, revision, &Change::revision) > 0;
    if (!remembered) return {0, 0, picture_.width, used_height()};
    PixelRect changed;
    for (const Change& change : changes_) {
        if (change.revision > revision) changed = joined(changed, change.area);
    }
    return changed;
}

}  // namespace fh
