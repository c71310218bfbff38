#include "game/modes/prizes.h"

#include "core/io/files.h"

namespace hairpin::game {

bool Prize::is_won_by(const Profile& profile) const {
  return std::ranges::any_of(profile.medals, [this](const Medal& medal) {
    return medal.event == event && medal.difficulty >= difficulty && medal.place == 1;
  });
}

std::span<const Prize> all_prizes() {
  static const std::vector<Prize> prizes = [] {
    std::vector<Prize> read;
    for (const TomlValue& row : TomlValue::from_asset("prizes.toml")["prize"].items()) {
      Prize& prize =
          read.emplace_back(Prize{row["event"].text(), row["difficulty"].choice<ai::Level>()});
      if (row.has("car")) prize.car = row["car"].text();
      if (row.has("extra")) prize.extra = row["extra"].choice<content::Cheat>();
    }
    return read;
  }();
  return prizes;
}

const Prize* prize_locking(const Profile& profile, content::Cheats cheats, const content::Car& car,
                           const std::set<std::string>& given) {
  if (cheats.has(content::Cheat::all_extras)) return nullptr;
  const TomlValue garage = TomlValue::from_asset("cars/garage.toml");
  const Prize* easiest = nullptr;
  for (const std::string& id : garage.has(car.id) ? std::vector{car.id} : garage.keys()) {
    if (garage[id]["class"].text() != car.class_name) continue;
    const auto prize = std::ranges::find(all_prizes(), id, &Prize::car);
    if (prize == all_prizes().end() || prize->is_won_by(profile) || given.contains(id))
      return nullptr;
    if (easiest == nullptr || prize->difficulty < easiest->difficulty) easiest = &*prize;
  }
  return easiest;
}

std::optional<CheatWord> cheat_for_word(std::string_view word) {
  std::string typed = lower_case(word);
  std::erase(typed, ' ');
  const TomlValue words = TomlValue::from_asset("prizes.toml")["words"];
  if (!words.has(typed)) return std::nullopt;
  const TomlValue row = words[typed];
  CheatWord found;
  if (row.has("extra")) found.extra = row["extra"].choice<content::Cheat>();
  if (row.has("car")) found.car = row["car"].text();
  return found;
}

}  // namespace hairpin::game
