#include "engine/content/document_tree.hpp"

#include <algorithm>

#include <toml++/toml.h>

namespace fh {
namespace {

constexpr std::size_t largest_file_bytes = 16 << 20;

std::string place_of(const Path& file, const toml::source_region& source) {
    return fmt::format("'{}': line {}", file.string(), std::max(source.begin.line, 1U));
}

DocumentNode convert(const toml::node& source, std::string_view key, const Path& file) {
    DocumentNode node{.key = std::string(key),
                      .place = place_of(file, source.source()),
                      .line = static_cast<int>(source.source().begin.line)};
    if (const toml::table* table = source.as_table()) {
        // The parser sorts keys by name, but ids follow the order in which things are written.
        std::vector<std::pair<std::string_view, const toml::node*>> entries;
        for (const auto& [name, child] : *table) entries.emplace_back(name.str(), &child);
        std::ranges::stable_sort(entries, [](const auto& a, const auto& b) {
            return a.second->source().begin < b.second->source().begin;
        });
        for (const auto& [name, child] : entries)
            node.children.push_back(convert(*child, name, file));
    } else if (const toml::array* array = source.as_array()) {
        node.value = DocumentNode::Array{};
        for (const toml::node& child : *array) node.children.push_back(convert(child, key, file));
    } else if (source.is_integer()) {
        node.value = source.as_integer()->get();
    } else if (source.is_floating_point()) {
        node.value = source.as_floating_point()->get();
    } else if (source.is_boolean()) {
        node.value = source.as_boolean()->get();
    } else if (source.is_string()) {
        node.value = source.as_string()->get();
    } else {
        node.value = DocumentNode::Date{};
    }
    return node;
}

}  // namespace

Result<DocumentNode> parse_toml(const Path& file) {
    FH_LET(bytes, read_file(file, largest_file_bytes + 1));
    if (bytes.size() > largest_file_bytes)
        return fail(ErrorCode::TooLarge, "'{}' is over the limit of 16 MiB", file.string());
    try {
        return convert(toml::parse(std::string(bytes.begin(), bytes.end())), "", file);
    } catch (const toml::parse_error& error) {
        return fail(ErrorCode::Invalid, "{}: {}", place_of(file, error.source()),
                    error.description());
    }
}

}  // namespace fh
