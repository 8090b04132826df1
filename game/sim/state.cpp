#include "game/sim/state.hpp"

#include "engine/store/codec.hpp"

namespace fh::game {

Bytes encode_moment(const State& state, const Edits& edits) {
    Encoder encoder;
    encoder.write(state);
    encoder.write(edits);
    return encoder.take();
}

Result<Moment> decode_moment(ByteView bytes, SaveVersion version) {
    return decode<Moment>(bytes, {version});
}

}  // namespace fh::game
