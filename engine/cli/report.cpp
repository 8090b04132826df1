#include "engine/cli/report.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace fh::cli {

void Report::say(std::string label, std::string text) {
    lines_.emplace_back(std::move(label), std::move(text));
}

void Report::set(std::string key, Fact fact) {
    facts_.emplace_back(std::move(key), std::move(fact));
}

void Report::set(const std::string& key, const Spread& spread) {
    set(key + ".mean", spread.mean);
    set(key + ".p50", spread.p50);
    set(key + ".p99", spread.p99);
    set(key + ".max", spread.max);
}

std::string Report::for_people() const {
    std::size_t widest = 0;
    for (const auto& [label, text] : lines_) widest = std::max(widest, label.size());
    std::string page;
    for (const auto& [label, text] : lines_)
        page += label.empty() ? text + '\n' : fmt::format("{:{}}  {}\n", label, widest, text);
    return page;
}

std::string Report::json() const {
    using Json = nlohmann::ordered_json;
    Json root = Json::object();
    for (const auto& [key, fact] : facts_) {
        // Only the first dot divides, since what follows may be a name from a pack.
        const std::size_t dot = key.find('.');
        Json& outer = root[key.substr(0, dot)];
        Json& place = dot == std::string::npos ? outer : outer[key.substr(dot + 1)];
        const auto assign = [&]<class Held>(const Held& value) {
            if constexpr (std::same_as<Held, Object>) {
                place = Json::object();
            } else if constexpr (std::same_as<Held, Rows>) {
                place = Json::array();
                for (const auto& row : value) {
                    Json& object = place.emplace_back(Json::object());
                    for (const auto& cell : row)
                        std::visit([&](const auto& held) { object[cell.first] = held; },
                                   cell.second);
                }
            } else {
                place = value;
            }
        };
        std::visit(assign, fact);
    }
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace fh::cli
