#include "game/modes/prizes.h"

#include "core/files.h"

namespace hairpin {

bool Prize::is_won_by(const Profile& profile) const {
  return std::ranges::any_of(profile.medals, [this](const Medal& medal) {
    return medal.event == event && medal.difficulty >= difficulty && medal.place == 1;
  });
}

std::span<const Prize> all_prizes() {
  static const std::vector<Prize> prizes = [] {
    std::vector<Prize> read;
    for (const Table& row : Table::from_asset("prizes.toml")["prize"].items()) {
      Prize& prize =
          read.emplace_back(Prize{row["event"].text(), row["difficulty"].choice<Difficulty>()});
      if (row.has("car")) prize.car = row["car"].text();
      if (row.has("extra")) prize.extra = row["extra"].choice<Cheat>();
    }
    return read;
  }();
  return prizes;
}

bool owns_car(const Profile& profile, Cheats cheats, const std::string& car) {
  const auto prize = std::ranges::find(all_prizes(), car, &Prize::car);
  return prize == all_prizes().end() || cheats.has(Cheat::all_extras) || prize->is_won_by(profile);
}

std::optional<Cheat> cheat_for_word(std::string_view word) {
  constexpr std::array<std::string_view, count_of<Cheat>> words{
      "lookingglass", "moonwalk", "tractorpull", "pinball",       "afterburner",
      "dragonbreath", "espresso", "elbowsout",   "spitandpolish", "opensesame"};
  std::string typed = lower_case(word);
  std::erase(typed, ' ');
  const auto found = std::ranges::find(words, typed);
  return found == words.end() ? std::nullopt
                              : std::optional(static_cast<Cheat>(found - words.begin()));
}

}  // namespace hairpin
