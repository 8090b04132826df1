#pragma once

#include "game/screens/desk.hpp"

namespace fh::game {

/// Writes pictures beside the frames, into `screenshots` next to the saves, and says where.
class Screenshots {
public:
    explicit Screenshots(Desk& desk) : desk_(desk) {}

    void write(const Picture& picture);
    void update();

private:
    Desk& desk_;
    std::vector<Errand<Result<Path>>> writing_;
};

}  // namespace fh::game
