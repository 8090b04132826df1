#include "engine/formats/models/gltf_accessors.hpp"

#include <cmath>
#include <cstring>
#include <limits>

namespace fh::models {
namespace {

constexpr std::size_t most_numbers = 200'000'000;

/// Elements in a bufferView.
struct Run {
    int view = 0;
    std::size_t offset = 0;
    int component = 0;
    std::size_t count = 0;
    std::size_t width = 1;
    bool normalized = false;
};

/// The bytes of its view, and the step from one element to the next.
Result<std::pair<ByteView, std::size_t>> locate(GltfFile& file, const Run& run) {
    FH_LET(bytes, file.view(run.view));
    const std::size_t size = run.width * tinygltf::GetComponentSizeInBytes(run.component);
    const std::size_t given_stride = file.model().bufferViews[run.view].byteStride;
    const std::size_t stride = given_stride == 0 ? size : given_stride;
    if (stride < size) {
        return fail(ErrorCode::Damaged,
                    "its elements have {} bytes, but bufferView {} has a stride of {}", size,
                    run.view, stride);
    }
    const std::size_t end = run.count == 0 ? 0 : run.offset + (run.count - 1) * stride + size;
    if (end > bytes.size()) {
        return fail(ErrorCode::Damaged, "its {} elements end at byte {}, but bufferView {} has {}",
                    run.count, end, run.view, bytes.size());
    }
    return std::pair{bytes, stride};
}

Run run_of(const tinygltf::Accessor& accessor) {
    return {accessor.bufferView,
            accessor.byteOffset,
            accessor.componentType,
            accessor.count,
            static_cast<std::size_t>(tinygltf::GetNumComponentsInType(accessor.type)),
            accessor.normalized};
}

template <class Stored, class Number>
Result<std::vector<Number>> read_as(GltfFile& file, const Run& run) {
    FH_LET(found, locate(file, run));
    const auto [bytes, stride] = found;
    std::vector<Number> numbers(run.count * run.width);
    for (std::size_t element = 0; element < run.count; ++element) {
        for (std::size_t part = 0; part < run.width; ++part) {
            Stored stored{};
            std::memcpy(&stored, &bytes[run.offset + element * stride + part * sizeof stored],
                        sizeof stored);
            numbers[element * run.width + part] =
                static_cast<Number>(stored);  // NOLINT(*-signed-char-misuse)
        }
    }
    if constexpr (std::integral<Stored> && std::floating_point<Number>) {
        constexpr auto whole = static_cast<Number>(std::numeric_limits<Stored>::max());
        if (run.normalized) {
            for (Number& number : numbers) number = std::max<Number>(number / whole, -1);
        }
    }
    return numbers;
}

template <class Number>
Result<std::vector<Number>> read_run(GltfFile& file, const Run& run) {
    const int type = run.component;
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE)
        return read_as<std::uint8_t, Number>(file, run);
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
        return read_as<std::uint16_t, Number>(file, run);
    if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT)
        return read_as<std::uint32_t, Number>(file, run);
    if constexpr (std::floating_point<Number>) {
        if (type == TINYGLTF_COMPONENT_TYPE_BYTE) return read_as<std::int8_t, Number>(file, run);
        if (type == TINYGLTF_COMPONENT_TYPE_SHORT) return read_as<std::int16_t, Number>(file, run);
        if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return read_as<float, Number>(file, run);
    }
    return fail(ErrorCode::Damaged, "its componentType cannot be {} here", type);
}

template <class Number>
Result<> apply_sparse(GltfFile& file, const tinygltf::Accessor& accessor, Run run,
                      std::vector<Number>& numbers) {
    const auto& sparse = accessor.sparse;
    run.view = sparse.values.bufferView;
    run.offset = sparse.values.byteOffset;
    run.count = sparse.count;
    if (run.count > accessor.count)
        return fail(ErrorCode::Damaged, "it has {} values for {} elements", run.count,
                    accessor.count);
    FH_LET(values, read_run<Number>(file, run));
    FH_LET(places,
           read_run<std::uint32_t>(file, {sparse.indices.bufferView,
                                          static_cast<std::size_t>(sparse.indices.byteOffset),
                                          sparse.indices.componentType, run.count}));
    for (std::size_t i = 0; i < run.count; ++i) {
        if (places[i] >= accessor.count)
            return fail(ErrorCode::Damaged, "it sets element {} of {}", places[i], accessor.count);
        std::copy_n(&values[i * run.width], run.width, &numbers[places[i] * run.width]);
    }
    return {};
}

}  // namespace

Result<> Accessors::check_bounds() {
    for (int index = 0; index < std::ssize(file_.model().accessors); ++index) {
        const Run run = run_of(file_.model().accessors[index]);
        if (run.view >= 0) FH_TRY(in_context(label(index), locate(file_, run)));
    }
    return {};
}

Result<std::size_t> Accessors::count(int index) const {
    FH_TRY(check_index("accessor", index, file_.model().accessors));
    return file_.model().accessors[index].count;
}

Result<int> Accessors::width(int index) const {
    FH_TRY(check_index("accessor", index, file_.model().accessors));
    return tinygltf::GetNumComponentsInType(file_.model().accessors[index].type);
}

std::string Accessors::label(int index) const {
    return label_of("accessor", index, file_.model().accessors[index].name);
}

template <class Number>
Result<std::vector<Number>> Accessors::read(int index, int width,
                                            std::optional<std::size_t> count) {
    FH_LET(own_width, this->width(index));
    const tinygltf::Accessor& accessor = file_.model().accessors[index];
    if (own_width != width) {
        return fail(ErrorCode::Damaged, "{} has {} numbers in each element, and should have {}",
                    label(index), own_width, width);
    }
    if (count && accessor.count != *count) {
        return fail(ErrorCode::Damaged, "{} has {} elements, and should have {}", label(index),
                    accessor.count, *count);
    }
    numbers_read_ += accessor.count * width;
    if (numbers_read_ > most_numbers) {
        return fail(ErrorCode::TooLarge,
                    "{} has {} elements, which takes the model past the limit of {} million "
                    "numbers; export fewer vertices, morph targets or keys",
                    label(index), accessor.count, most_numbers / 1'000'000);
    }

    const Run run = run_of(accessor);
    Result<std::vector<Number>> numbers =
        run.view < 0 ? std::vector<Number>(run.count * width) : read_run<Number>(file_, run);
    if (numbers && accessor.sparse.isSparse)
        FH_TRY(
            in_context(label(index) + ": 'sparse'", apply_sparse(file_, accessor, run, *numbers)));
    return in_context(label(index), std::move(numbers));
}

Result<std::vector<float>> Accessors::floats(int index, int width,
                                             std::optional<std::size_t> count) {
    FH_LET(numbers, read<float>(index, width, count));
    const auto bad =
        std::ranges::find_if(numbers, [](float number) { return !std::isfinite(number); });
    if (bad == numbers.end()) return std::move(numbers);
    return fail(ErrorCode::Damaged, "{}: element {} is {}", label(index),
                (bad - numbers.begin()) / width,
                std::isnan(*bad) ? "not a number (NaN)" : "infinite");
}

Result<std::vector<std::uint32_t>> Accessors::indices(int index, int width,
                                                      std::optional<std::size_t> count,
                                                      std::size_t limit, std::string_view things) {
    FH_LET(numbers, read<std::uint32_t>(index, width, count));
    const auto bad =
        std::ranges::find_if(numbers, [&](std::uint32_t number) { return number >= limit; });
    if (bad == numbers.end()) return std::move(numbers);
    return fail(ErrorCode::Damaged, "{}: element {} is the index {}, but there are only {} {}",
                label(index), (bad - numbers.begin()) / width, *bad, limit, things);
}

}  // namespace fh::models
