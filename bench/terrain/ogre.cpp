// Ogre Terrain's side of the race. It is run by bench/terrain.sh, in a folder that holds hills.r32,
// flight.csv and Ogre's two .cfg files, and prints its figures as `farhearth bench` words them.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <vector>

#include <GL/gl.h>
#include <Ogre.h>
#include <OgreApplicationContext.h>
#include <Terrain/OgreTerrainGroup.h>
#include <fmt/format.h>

#include "bench/terrain/race.hpp"
#include "engine/core/random.hpp"

namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int tiles = 4;
constexpr int tile_cells = (race::samples - 1) / tiles;
constexpr float tile_m = tile_cells * race::cell_m;
constexpr int warm_up_frames = 30;

struct Terms {
    std::string size;  // As Ogre writes it: "640 x 360".
    float pixel_error = 0;
    float fov_deg = 0;
};

struct Pose {
    Ogre::Vector3 place;  // Its height is above the ground.
    float yaw_deg = 0;
    float pitch_deg = 0;
};

std::vector<Pose> read_poses() {
    std::ifstream file("flight.csv");
    std::vector<Pose> poses;
    Pose pose;
    for (char comma = 0; file >> pose.place.x >> comma >> pose.place.y >> comma >> pose.place.z >>
                         comma >> pose.yaw_deg >> comma >> pose.pitch_deg;)
        poses.push_back(pose);
    if (poses.empty()) throw std::runtime_error("flight.csv holds no cameras");
    return poses;
}

/// Ogre's rows and tiles run from the south, and a tile is placed by its middle.
void define_tiles(Ogre::TerrainGroup& land) {
    std::ifstream file("hills.r32", std::ios::binary);
    constexpr std::size_t side = tile_cells + 1;
    std::vector<float> heights(side * side);
    land.setOrigin({tile_m / 2, 0, (tiles - 0.5F) * tile_m});
    for (int tile = 0; tile < tiles * tiles; ++tile) {
        const int x = tile % tiles;
        const int y = tile / tiles;
        for (int up = 0; up <= tile_cells; ++up) {
            const std::streamoff row = race::samples - 1 - y * tile_cells - up;
            file.seekg((row * race::samples + std::streamoff{x} * tile_cells) *
                       std::streamoff{sizeof(float)});
            file.read(reinterpret_cast<char*>(&heights[up * side]), side * sizeof(float));
        }
        if (!file) throw std::runtime_error("hills.r32 is too short");
        land.defineTerrain(x, y, heights.data());
    }
}

void add_texture(const char* name, std::array<int, 3> colour, std::uint32_t speckle) {
    constexpr int side = 256;
    std::vector<Ogre::uchar> bytes;
    for (int texel = 0; texel < side * side; ++texel) {
        for (const int channel : colour)
            bytes.push_back(channel + (fh::hash_place(texel, 0, 0) & speckle));
        bytes.push_back(0);
    }
    Ogre::Image image;
    Ogre::TextureManager::getSingleton().loadImage(
        name, Ogre::RGN_DEFAULT,
        image.loadDynamicImage(bytes.data(), side, side, 1, Ogre::PF_BYTE_RGBA));
}

using Context = OgreBites::ApplicationContext;

class Racer : public Context {
public:
    explicit Racer(Terms terms) : Context("bench_ogre"), terms_(std::move(terms)) {}

    bool oneTimeConfig() override {
        Ogre::RenderSystem* system = mRoot->getAvailableRenderers().at(0);
        system->setConfigOption("Video Mode", terms_.size);
        for (const char* unwanted : {"VSync", "Full Screen"})
            system->setConfigOption(unwanted, "No");
        mRoot->setRenderSystem(system);
        return true;
    }

    /// One light, and the cheapest material that the component has: a single layer.
    void setup() override {
        Context::setup();
        Ogre::SceneManager* scene = mRoot->createSceneManager();
        Ogre::RTShader::ShaderGenerator::getSingleton().addSceneManager(scene);
        const auto mount = [&](Ogre::MovableObject* thing) {
            Ogre::SceneNode* node = scene->getRootSceneNode()->createChildSceneNode();
            node->attachObject(thing);
            return node;
        };

        const Ogre::Vector3 rays = Ogre::Vector3(1, -1, 1).normalisedCopy();
        Ogre::Light* sun = scene->createLight();
        sun->setType(Ogre::Light::LT_DIRECTIONAL);
        mount(sun)->setDirection(rays);
        scene->setAmbientLight(Ogre::ColourValue::White * 0.4F);

        Ogre::Camera* lens = scene->createCamera("lens");
        lens->setFOVy(Ogre::Degree(terms_.fov_deg));
        lens->setNearClipDistance(5);
        lens->setFarClipDistance(60'000);
        lens->setAutoAspectRatio(true);
        getRenderWindow()->addViewport(lens);
        eye_ = mount(lens);

        options_ = std::make_unique<Ogre::TerrainGlobalOptions>();
        options_->setMaxPixelError(terms_.pixel_error);
        options_->setLightMapDirection(rays);
        options_->setLightMapSize(128);
        options_->setCompositeMapSize(512);
        options_->setCompositeMapDistance(3000);

        add_texture("turf", {80, 140, 50}, 31);
        add_texture("no bumps", {128, 128, 255}, 0);
        land_ = std::make_unique<Ogre::TerrainGroup>(scene, Ogre::Terrain::ALIGN_X_Z,
                                                     tile_cells + 1, tile_m);
        Ogre::Terrain::ImportData& import = land_->getDefaultImportSettings();
        import.minBatchSize = 33;
        import.maxBatchSize = 65;
        import.layerList.emplace_back().worldSize = 100;
        import.layerList.back().textureNames = {"turf", "no bumps"};
        define_tiles(*land_);
        land_->loadAllTerrains(true);
    }

    /// Returns when the frame is finished.
    void show(const Pose& pose) {
        eye_->setPosition(pose.place +
                          Ogre::Vector3::UNIT_Y * land_->getHeightAtWorldPosition(pose.place));
        eye_->resetOrientation();
        eye_->yaw(Ogre::Degree(-pose.yaw_deg));
        eye_->pitch(Ogre::Degree(pose.pitch_deg));
        mRoot->renderOneFrame();
        glFinish();
    }

    [[nodiscard]] bool is_baking() const { return land_->isDerivedDataUpdateInProgress(); }

private:
    Terms terms_;
    std::unique_ptr<Ogre::TerrainGlobalOptions> options_;
    std::unique_ptr<Ogre::TerrainGroup> land_;
    Ogre::SceneNode* eye_ = nullptr;
};

[[noreturn]] void run(Terms terms) {
    const Clock::time_point launch = Clock::now();
    const std::vector<Pose> poses = read_poses();
    Racer racer(std::move(terms));
    racer.initApp();
    racer.show(poses[0]);
    const Milliseconds first_frame = Clock::now() - launch;
    // Its light and normal maps are not held against it.
    for (int calm = 0; calm < warm_up_frames; calm = racer.is_baking() ? 0 : calm + 1)
        racer.show(poses[0]);

    std::vector<Milliseconds> times;
    std::size_t triangles = 0;
    for (const Pose& pose : poses) {
        const Clock::time_point start = Clock::now();
        racer.show(pose);
        times.emplace_back(Clock::now() - start);
        triangles += racer.getRenderWindow()->getStatistics().triangleCount;
    }
    std::ranges::sort(times);
    std::cout << fmt::format(
                     "First frame    {:.2f} s after starting\nFrames         {}: median {:.2f} "
                     "ms\nA frame        {} triangles\n",
                     first_frame.count() / 1000, times.size(), times[times.size() / 2].count(),
                     triangles / times.size())
              << std::flush;
    std::quick_exit(0);  // Closing Ogre takes long, and is no part of the race.
}

}  // namespace

int main(int count, char** words) {
    if (count != 5) {
        std::cerr << "usage: bench_ogre WIDTH HEIGHT PIXEL_ERROR FOV\n";
        return 2;
    }
    try {
        run({fmt::format("{} x {}", words[1], words[2]), std::stof(words[3]), std::stof(words[4])});
    } catch (const std::exception& error) {
        std::cerr << "bench_ogre: " << error.what() << '\n';
        return 2;
    }
}
