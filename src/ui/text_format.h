#pragma once

#include "ai/difficulty.h"
#include "content/country.h"
#include "content/stage/route.h"
#include "core/text.h"
#include "ui/localisation.h"
#include "ui/settings.h"

namespace hairpin::ui {

inline constexpr double km_per_mile = 1.609344;

/// Formats a time, such as 2:41.08.
[[nodiscard]] std::string clock_text(double seconds);
[[nodiscard]] inline std::string time_text(int time_cs) { return clock_text(time_cs / 100.0); }
/// Formats a time difference, such as +1.20 or -1:03.52.
[[nodiscard]] std::string gap_text(int gap_cs);
/// Formats a place, such as 3rd.
[[nodiscard]] std::string ordinal_text(int place);
[[nodiscard]] std::string distance_text(double metres, Units units);
/// Returns a summary such as "Gravel 80%, Tarmac 20%".
[[nodiscard]] std::string surfaces_text(const content::Route& route);

[[nodiscard]] inline std::string word_for(std::string_view name) { return capitalised(tr(name)); }
template <class Enum>
  requires std::is_enum_v<Enum>
[[nodiscard]] std::string word_for(Enum value) {
  return word_for(name_of(value));
}
[[nodiscard]] std::string word_for(content::Country country);
/// Returns the level's name, or the number if the difficulty lies between two levels.
[[nodiscard]] inline std::string word_for(ai::Difficulty difficulty) {
  return word_for(difficulty.text());
}
/// Returns the name for a stored id, which may be of a country that only a later version has.
[[nodiscard]] std::string country_name(const std::string& id);
[[nodiscard]] inline std::string word_for_switch(bool on) { return on ? tr("On") : tr("Off"); }
/// Returns the display name of `Award::event`.
[[nodiscard]] std::string event_name(const std::string& event);
/// `place` must be from 1 to 3.
[[nodiscard]] std::string medal_name(int place);

}  // namespace hairpin::ui
