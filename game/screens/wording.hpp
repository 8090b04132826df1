#pragma once

#include "engine/ui/label.hpp"
#include "game/rules/rules.hpp"

namespace fh::game {

/// "12 wood, 3 stone"
[[nodiscard]] ui::Phrase words_for(const Goods& goods, const Rules& rules);
/// "14:20", to the ten minutes.
[[nodiscard]] ui::Phrase time_of(Clock clock);
/// "Day 3, 14:20"
[[nodiscard]] ui::Phrase date_of(Clock clock);
/// "1 person", "8 people"
[[nodiscard]] ui::Phrase counted(int count, std::string_view one, std::string_view many);
/// "Berry bush", from the name "berry_bush".
[[nodiscard]] ui::Phrase label_for(std::string_view name);
/// "berry bush", from the label "Berry bush".
[[nodiscard]] ui::Phrase mid_sentence(std::string_view label);

/// Only A to Z are changed.
[[nodiscard]] std::string lower_case(std::string words);
/// An error's message with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string message);
/// `format` is as for strftime().
[[nodiscard]] std::string local_time(std::int64_t unix_s, const char* format);

}  // namespace fh::game
