#include "engine/platform/key_names.hpp"

#include <algorithm>

#include <strings.h>

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"

namespace fh {
namespace {

/// Keys whose numbers follow one another.
struct Run {
    Key first;
    std::string_view names;
};

constexpr std::array<Run, 6> runs{{
    {Key::A, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"},
    {Key::Enter, "Enter Escape Backspace Tab Space Minus Equals"},
    {Key::Escape, "Esc"},
    {Key::Grave, "Grave"},
    {Key::F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"},
    {Key::Home, "Home PageUp Delete End PageDown Right Left Down Up"},
}};

constexpr std::array<std::string_view, 2> modifiers{"Ctrl", "Shift"};

bool is_named(std::string_view word, std::string_view name) {
    return word.size() == name.size() && strncasecmp(word.data(), name.data(), name.size()) == 0;
}

}  // namespace

Result<KeyEvent> parse_key(std::string_view text) {
    std::vector<std::string_view> words = split_words(text, "+ ");
    if (words.empty()) return fail(ErrorCode::Invalid, "'{}' names no key", text);
    const std::string_view word = words.back();
    words.pop_back();

    KeyEvent press;
    for (const std::string_view modifier : words) {
        const bool is_control = is_named(modifier, modifiers[0]);
        if (!is_control && !is_named(modifier, modifiers[1]))
            return fail(ErrorCode::Invalid, "{}", unknown_word("modifier", modifier, modifiers));
        (is_control ? press.control : press.shift) = true;
    }
    std::vector<std::string_view> known;
    for (const Run& run : runs) {
        for (int number = static_cast<int>(run.first);
             const auto name : split_words(run.names, " ")) {
            press.key = static_cast<Key>(number++);
            if (is_named(word, name)) return press;
            known.push_back(name);
        }
    }
    return fail(ErrorCode::Invalid, "{}", unknown_word("key", word, known));
}

}  // namespace fh
