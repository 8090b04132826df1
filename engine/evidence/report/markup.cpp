#include "engine/evidence/report/markup.hpp"

#include "engine/evidence/report/records.hpp"

namespace fh::evidence {

std::string Markup::made_safe(std::string_view text) {
    std::string safe;
    for (const char letter : as_utf8(text)) {
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
            safe += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            // XML has no way to write the other control characters.
            safe += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
        }
    }
    return safe;
}

}  // namespace fh::evidence
