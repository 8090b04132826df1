#include "engine/store/codec.hpp"

#include <xxhash.h>

namespace fh {

void Encoder::write_number(std::int64_t number) {
    auto bits =
        (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
    for (; bits >= 0x80; bits >>= 7) bytes_.push_back(static_cast<std::uint8_t>(bits | 0x80));
    bytes_.push_back(static_cast<std::uint8_t>(bits));
}

std::int64_t Decoder::read_number() {
    std::uint64_t bits = 0;
    for (int shift = 0; shift < 64 && sound_ && !rest_.empty(); shift += 7) {
        const std::uint64_t byte = rest_.front();
        rest_ = rest_.subspan(1);
        bits |= (byte & 0x7f) << shift;
        if (byte < 0x80) return static_cast<std::int64_t>((bits >> 1) ^ (0 - (bits & 1)));
    }
    sound_ = false;
    return 0;
}

std::size_t Decoder::read_below(std::size_t limit) {
    const auto number = static_cast<std::size_t>(read_number());
    sound_ &= number < limit;
    return sound_ ? number : 0;
}

Result<> Decoder::finish() const {
    if (sound_ && rest_.empty()) return {};
    return fail(ErrorCode::Damaged, "it is damaged: a record holds impossible values");
}

std::uint64_t hash_bytes(ByteView bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace fh
