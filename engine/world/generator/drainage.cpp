#include "engine/world/generator/drainage.hpp"

namespace fh {

Drainage::Drainage(const Grid& ground)
    : ground_(ground), steps_(ground.steps()), downstream_(ground.values.size()) {
    for (int i = 0; i < static_cast<int>(ground.values.size()); ++i) {
        if (ground.values[i] < 0) continue;
        const auto* way =
            std::ranges::find_if(steps_, [&](int step) { return ground.values[i + step] < 0; });
        if (way != steps_.end()) coast_.push_back({i, i + *way});
    }
}

Grid Drainage::begin_climb() {
    Grid heights = ground_;
    for (Fixed& height : heights.values)
        height = height < 0 ? 0 : std::numeric_limits<Fixed>::max();
    std::ranges::fill(firsts_, -1);
    waiting_.clear();
    order_.clear();
    return heights;
}

std::vector<std::uint32_t> Drainage::catchments() const {
    std::vector<std::uint32_t> counts(downstream_.size(), 1);
    for (std::size_t i = order_.size(); i-- > 0;)
        counts[downstream_[order_[i]]] += counts[order_[i]];
    return counts;
}

}  // namespace fh
