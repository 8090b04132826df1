#pragma once

#include <optional>

#include "engine/art/foliage.hpp"
#include "engine/art/paint_box.hpp"

namespace fh {

class PackModels;

/// One shape of a model, or another model. Paints are indices into a PaintBox.
struct Part {
    enum class Shape : std::uint8_t {
        Model,
        Box,
        Panel,
        Gables,
        Roof,
        Lathe,
        Beam,
        Blob,
        Rock,
        Crown,
        Spire,
        File
    };

    Shape shape = Shape::Box;
    glm::vec3 size{};
    std::vector<glm::vec2> profile;   ///< Of a lathe.
    std::array<glm::vec3, 2> ends{};  ///< Of a beam.
    glm::vec2 radii{};
    int sides = 0;  ///< Or clumps, or tiers.
    int simple_sides = 0;
    int sprigs = 0;
    RoofShape roof;
    float lumpiness = 0;
    bool two_sided = false;
    bool lit_as_ground = false;
    std::vector<Mesh> meshes;  ///< Of a file, by Detail.

    int paint = 0;
    std::optional<int> second_paint;  ///< For the top, the ends or the sprigs.
    std::optional<int> bough_paint;
    int model = 0;
    std::vector<std::pair<int, int>> swaps;  ///< Paints that replace others within `model`.

    std::optional<Detail> only;
    std::optional<glm::vec2> shading;
    std::optional<glm::vec2> swaying;
    float outline_m = 0;
    Placement placement;
    /// Each copy is placed by `step` from the last; `mirror` then doubles them all.
    int copies = 1;
    Placement step;
    glm::vec3 mirror{1, 1, 1};
    float scatter = 0;  ///< How far chance moves each copy, in metres.
};

using Model = std::vector<Part>;

/// The models of some documents, which name each other. The documents, `paints` and `files` outlive
/// it.
class ModelBook {
public:
    /// Reads the entries of each of these tables.
    ModelBook(std::span<const Value> tables, const PaintBox& paints, PackModels& files);

    [[nodiscard]] PackModels& files() const { return files_; }

    /// The index of the model that `name` names.
    [[nodiscard]] int find(const Value& name);

    /// Call once the paints are in the atlas, from any threads. `seed` varies what chance decides.
    [[nodiscard]] Mesh build(int model, Detail detail, std::uint64_t seed) const;

private:
    struct Entry {
        Model parts;
        bool begun = false;
        std::optional<std::int64_t> most_vertices;  ///< Known once it is wholly read.
    };
    struct Job;

    void read(int model);
    [[nodiscard]] Part read_part(const Value& table);
    void read_shape(const Value& table, Part& part);
    [[nodiscard]] Mesh build(const Model& model, const Job& job, Random random) const;
    [[nodiscard]] Mesh build(const Part& part, const Job& job, Random random) const;

    const PaintBox& paints_;
    PackModels& files_;
    std::vector<Value> written_;
    std::vector<std::string_view> names_;
    std::vector<Entry> models_;
};

/// `[x, y, z]` in metres, within the size that a model may have.
[[nodiscard]] glm::vec3 read_point(const Value& triple);

}  // namespace fh
