#include "ui/trial/target_names.h"

#include "game/car_class.h"
#include "ui/medal_icon.h"
#include "ui/text_format.h"

namespace hairpin::ui {

std::string target_name(const game::Target& target) {
  if (target.medal) return medal_name(*target.medal);
  if (target.kind == game::Target::Kind::own_best) return tr("Your best");
  return target.kind == game::Target::Kind::record ? tr("Record, {}", target.driver)
                                                   : target.driver;
}

std::string sector_name(const game::Sector& sector, Units units) {
  if (sector.number == 0) return tr("The start");
  return fmt::format("{}. {}", sector.number,
                     sector.corner.empty() ? tr("From {}", distance_text(sector.from_m, units))
                                           : capitalised(sector.corner));
}

std::string class_title(const game::ContentIndex& content_index, const std::string& car_class) {
  const auto first =
      std::ranges::find(content_index.cars, car_class,
                        [](const content::Listing& car) { return game::record_class_of(car.id); });
  return first == content_index.cars.end() ? car_class : first->name;
}

}  // namespace hairpin::ui
