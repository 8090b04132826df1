#include "engine/platform/key_names.hpp"

#include <algorithm>

#include <strings.h>

#include "engine/core/parsing.hpp"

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

}  // namespace

Result<KeyEvent> parse_key(std::string_view text) {
    std::vector<std::string_view> words = split_words(text, "+ ");
    if (words.empty()) return fail(ErrorCode::Invalid, "'{}' names no key", text);
    const std::string_view word = words.back();
    words.pop_back();

    KeyEvent press;
    for (const std::string_view held : words) {
        FH_LET(modifier, parse_word("modifier", held, modifiers));
        (modifier == 0 ? press.control : press.shift) = true;
    }
    std::vector<std::string_view> names;
    std::vector<Key> keys;
    for (const Run& run : runs) {
        for (int number = static_cast<int>(run.first);
             const auto name : split_words(run.names, " ")) {
            names.push_back(name);
            keys.push_back(static_cast<Key>(number++));
        }
    }
    FH_LET(index, parse_word("key", word, names));
    press.key = keys[index];
    return press;
}

}  // namespace fh
