#pragma once

#include "engine/formats/models/gltf_file.hpp"

namespace fh::models {

/// Reads a file's accessors, up to a limit on them all together. Errors name the accessor.
class Accessors {
public:
    explicit Accessors(GltfFile& file) : file_(file) {}

    /// Of every accessor, whether or not it will be read.
    [[nodiscard]] Result<> check_bounds();

    [[nodiscard]] Result<std::size_t> count(int index) const;
    /// The numbers in each element.
    [[nodiscard]] Result<int> width(int index) const;
    [[nodiscard]] std::string label(int index) const;

    /// Finite numbers, `width` for each element, of which there must be `count` if that is given.
    [[nodiscard]] Result<std::vector<float>> floats(int index, int width,
                                                    std::optional<std::size_t> count = {});
    /// The same for whole numbers, each of which is one of `limit` `things`: "vertices".
    [[nodiscard]] Result<std::vector<std::uint32_t>> indices(int index, int width,
                                                             std::optional<std::size_t> count,
                                                             std::size_t limit,
                                                             std::string_view things);

    /// As a glm vector or matrix for each element.
    template <class Element>
    [[nodiscard]] Result<std::vector<Element>> elements(int index,
                                                        std::optional<std::size_t> count = {}) {
        FH_LET(numbers, floats(index, sizeof(Element) / sizeof(float), count));
        std::vector<Element> made(numbers.size() * sizeof(float) / sizeof(Element));
        std::ranges::copy(std::as_bytes(std::span(numbers)),
                          std::as_writable_bytes(std::span(made)).begin());
        return made;
    }

private:
    template <class Number>
    [[nodiscard]] Result<std::vector<Number>> read(int index, int width,
                                                   std::optional<std::size_t> count);

    GltfFile& file_;
    std::size_t numbers_read_ = 0;
};

}  // namespace fh::models
