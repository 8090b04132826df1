#pragma once

#include "engine/world/generator/draft.hpp"

namespace fh {

/// Smooth noise in metres over a field, worked out for every few samples and only near land. On a
/// coarse field it is stretched, so as not to be finer than the samples.
class NoiseLayer {
public:
    NoiseLayer(const Field& field, const Fractal& noise, Fixed spacing);

    [[nodiscard]] int at(int column, int row) const {
        return grid_.between(static_cast<int>(column * step_ >> 16),
                             static_cast<int>(row * step_ >> 16));
    }

private:
    Grid grid_;
    std::int64_t step_ = 0;
};

/// Says what each sample of a draft is like, once it has a climate. Borrows the draft.
class Environs {
public:
    explicit Environs(const Draft& draft);

    [[nodiscard]] Conditions at(int column, int row) const;

private:
    const Field& field_;
    const Climate& climate_;
    std::int64_t step_;
    NoiseLayer waver_;
};

[[nodiscard]] constexpr int factor_of(const Conditions& conditions, Factor factor) {
    return conditions[static_cast<std::size_t>(factor)];
}

}  // namespace fh
