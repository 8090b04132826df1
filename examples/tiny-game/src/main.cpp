#include "engine/starter/game.hpp"
#include "screen.hpp"

int main(int count, char** arguments) {
    const fh::starter::Game<tiny::Pasture, tiny::PastureScreen> game(
        "tiny-game", TINY_GAME_VERSION, "Come By: drive the sheep home with your dog.");
    return game.run(count, arguments);
}
