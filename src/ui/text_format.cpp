#include "ui/text_format.h"

#include <fmt/ranges.h>

#include "content/sound_bank.h"
#include "game/modes/standings.h"

namespace hairpin::ui {

std::string clock_text(double seconds) {
  const long hundredths = std::clamp<long>(std::lround(seconds * 100), 0, game::max_time_cs);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string gap_text(int gap_cs) {
  if (std::abs(gap_cs) < 6000) return fmt::format("{:+.2f}", gap_cs / 100.0);
  return (gap_cs < 0 ? "-" : "+") + time_text(std::abs(gap_cs));
}

std::string ordinal_text(int place) {
  constexpr std::array forms{tr_noop("{}th"), tr_noop("{}st"), tr_noop("{}nd"), tr_noop("{}rd")};
  const bool is_regular = place % 10 > 3 || place % 100 / 10 == 1;
  return tr(forms[is_regular ? 0 : place % 10], place);
}

std::string distance_text(double metres, Units units) {
  return units == Units::metric ? fmt::format("{:.1f} km", metres / 1000)
                                : fmt::format("{:.1f} mi", metres / 1000 / km_per_mile);
}

std::string surfaces_text(const content::Route& route) {
  constexpr std::array names{tr_noop("Tarmac"), tr_noop("Gravel"), tr_noop("Mud"),
                             tr_noop("Snow and ice"), tr_noop("Water")};
  constexpr std::size_t min_percent = 3;
  std::array<std::pair<std::size_t, std::size_t>, names.size()> counts{};
  for (const content::RoutePoint& point : route.points) {
    const std::size_t kind = index_of(content::surface_sound_of(point.surface));
    counts[kind] = {counts[kind].first + 1, kind};
  }
  std::ranges::sort(counts, std::greater());
  std::vector<std::string> parts;
  for (const auto& [count, kind] : counts) {
    const std::size_t percent = (200 * count / route.points.size() + 1) / 2;
    if (percent > 100 - min_percent) return tr(names[kind]);
    if (percent >= min_percent) parts.push_back(fmt::format("{} {}%", tr(names[kind]), percent));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string medal_name(int place) {
  return tr(std::array{tr_noop("Gold"), tr_noop("Silver"), tr_noop("Bronze")}[place - 1]);
}

std::string word_for(content::Country country) {
  // If a country's name is just its id capitalised, language files use the id as the key, such as
  // "kenya".
  return country.name() == capitalised(country.id()) ? word_for(country.id()) : tr(country.name());
}

std::string country_name(const std::string& id) {
  const std::optional<content::Country> country = content::Country::find(id);
  return country ? word_for(*country) : capitalised(id);
}

std::string event_name(const std::string& event) {
  if (const auto country = content::Country::find(event)) return word_for(*country);
  return event.starts_with("arcade-") ? tr("Arcade class {}", event.back()) : tr("Championship");
}

}  // namespace hairpin::ui
