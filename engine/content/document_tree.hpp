#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/files.hpp"

namespace fh {

/// Parsed TOML, free of the parser's heavy header.
struct DocumentNode {
    struct Table {};
    struct Array {};
    struct Date {};

    std::string key;
    std::string place;  ///< "'items.toml': line 7"
    int line = 1;
    std::variant<Table, Array, Date, std::int64_t, double, bool, std::string> value;
    std::vector<DocumentNode> children;

    bool was_read = false;
    std::vector<std::string> keys_asked;
};

[[nodiscard]] Result<DocumentNode> parse_toml(const Path& file);

}  // namespace fh
