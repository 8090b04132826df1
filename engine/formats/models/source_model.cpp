#include "engine/formats/models/source_model.hpp"

#include "engine/core/words.hpp"

namespace fh::models {

std::string label_of(std::string_view kind, std::size_t index, std::string_view name) {
    constexpr std::size_t most_letters = 120;
    if (name.empty()) return fmt::format("{} {}", kind, index);
    return fmt::format("{} {} ('{}')", kind, index, on_one_line(name.substr(0, most_letters)));
}

}  // namespace fh::models
