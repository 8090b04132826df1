#include "game/screens/wording.hpp"

#include <ctime>

namespace fh::game {
namespace {

char capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

char small(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

ui::Phrase words_for(const Goods& goods, const Rules& rules) {
    ui::Phrase words;
    goods.for_each([&](ItemId item, int count) {
        words.append("{}{} {}", words.view().empty() ? "" : ", ", count,
                     mid_sentence(rules.items[item].label).view());
    });
    return words;
}

ui::Phrase time_of(Clock clock) {
    const int minutes = clock.ticks_today() * 60 / ticks_per_hour;
    return ui::Phrase("{:02}:{}0", minutes / 60, minutes % 60 / 10);
}

ui::Phrase date_of(Clock clock) {
    return ui::Phrase("Day {}, {}", clock.day(), time_of(clock).view());
}

ui::Phrase counted(int count, std::string_view one, std::string_view many) {
    return ui::Phrase("{} {}", count, count == 1 ? one : many);
}

ui::Phrase label_for(std::string_view name) {
    ui::Phrase label;
    for (const char letter : name)
        label.append("{}", letter == '_' ? ' ' : label.view().empty() ? capital(letter) : letter);
    return label;
}

ui::Phrase mid_sentence(std::string_view label) {
    return label.empty() ? ui::Phrase() : ui::Phrase("{}{}", small(label.front()), label.substr(1));
}

std::string lower_case(std::string words) {
    std::ranges::transform(words, words.begin(), small);
    return words;
}

std::string as_sentence(std::string message) {
    if (message.empty()) return message;
    message.front() = capital(message.front());
    return message.back() == '.' || message.back() == '?' ? message : message + '.';
}

std::string local_time(std::int64_t unix_s, const char* format) {
    const std::time_t moment = unix_s;
    std::tm parts{};
    std::array<char, 64> text{};
    if (localtime_r(&moment, &parts)) std::strftime(text.data(), text.size(), format, &parts);
    return text.data();
}

}  // namespace fh::game
