#include "engine/evidence/script.hpp"

#include <fmt/format.h>

#include "engine/evidence/readings.hpp"

namespace fh::evidence {

bool Bounds::hold(const Reading& reading) const {
    const auto* number = std::get_if<double>(&reading);
    const auto* text = std::get_if<std::string>(&reading);
    return (!is || reading == *is) && (!at_least || (number && *number >= *at_least)) &&
           (!at_most || (number && *number <= *at_most)) &&
           (!contains || (text && text->find(*contains) != std::string::npos));
}

std::string Bounds::words() const {
    std::vector<std::string> parts;
    if (is) parts.push_back(words_for(*is));
    if (at_least) parts.push_back("at least " + words_for(*at_least));
    if (at_most) parts.push_back("at most " + words_for(*at_most));
    if (contains) parts.push_back("text that contains " + words_for(*contains));
    return fmt::to_string(fmt::join(parts, " and "));
}

std::vector<Step> plain_steps(const Script& script) {
    return {{actions::Run{1}, "run = 1", 1},
            {actions::Capture{.name = "opening", .tolerance = script.tolerance},
             "capture = \"opening\"", 1}};
}

}  // namespace fh::evidence
