#pragma once

#include <cstdint>
#include <string_view>

namespace fh {

/// Scrambles 64 bits, one to one.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/// Random bits that belong to a place. Saved worlds depend on this never changing.
[[nodiscard]] constexpr std::uint32_t hash_place(std::int32_t x, std::int32_t z,
                                                 std::uint32_t salt) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(z) * 0x85ebca77U + salt * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return bits ^ (bits >> 16);
}

/// A random stream. Streams of different names are independent, so drawing more often in one
/// system never changes what another draws.
struct Random {
    std::uint64_t state = 0;

    [[nodiscard]] static constexpr Random named(std::uint64_t seed, std::string_view name) {
        for (const char letter : name) seed = scramble(seed + static_cast<unsigned char>(letter));
        return {seed};
    }

    constexpr std::uint64_t next() { return scramble(state += 0x9e3779b97f4a7c15U); }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(((next() >> 32) * span) >> 32));
    }

    constexpr bool chance(int percent) { return between(0, 99) < percent; }

    /// For pictures only.
    constexpr float uniform(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(next() >> 40) / (1 << 24);
    }

    friend constexpr bool operator==(const Random&, const Random&) = default;
};

}  // namespace fh
