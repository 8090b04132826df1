#include "game/art/people/people.hpp"

namespace fh::game {

Figure PeopleArt::figure_of(const Person& person, const Bearing& bearing) const {
    Figure figure{.model = person.body,
                  .scale = person.height,
                  .girth = person.girth,
                  .pose = bearing.pose,
                  .dyes = {person.skin, person.hair, person.cloth, bearing.realm},
                  .cell = static_cast<int>(bearing.feeling)};
    // As cards, they are laid in this order.
    std::size_t count = 0;
    const auto wear = [&](BodySocket socket, FigureId piece, float scale) {
        figure.attached.at(count++) = {static_cast<int>(socket), piece, {}, scale};
    };
    const auto hold = [&](BodySocket socket, std::optional<SpriteId> picture) {
        if (picture) figure.attached.at(count++) = {static_cast<int>(socket), {}, *picture};
    };

    const Clip clip = Clip(std::max(bearing.pose.now.clip, 0));
    if (clip == Clip::Sleep) wear(BodySocket::Ground, bedding, 1);
    wear(BodySocket::Head, person.head, person.head_scale);
    wear(BodySocket::Head, person.face, person.head_scale);
    if (bearing.trade && clip != Clip::Sleep)
        wear(BodySocket::Head, bearing.trade->hat, person.head_scale);

    const std::optional<SpriteId> in_hand = held[static_cast<int>(clip)];
    if (clip == Clip::Hold || clip == Clip::Carry) {
        hold(BodySocket::Arms, bearing.load);
    } else if (in_hand) {
        hold(clip == Clip::Sow ? BodySocket::LeftHand : BodySocket::RightHand, in_hand);
    } else if (bearing.trade && bearing.has_tool && clip <= Clip::Run) {
        hold(BodySocket::Back, bearing.trade->slung);
    }
    return figure;
}

}  // namespace fh::game
