#include "content/scenery.h"

#include <fmt/format.h>

namespace hairpin::content {

std::vector<std::string> scenery_names(Country country) {
  return country.asset("scenery.toml").keys();
}

TomlValue scenery_table(Country country, std::string_view scenery, std::string_view file_stem) {
  const TomlValue plain = country.asset(fmt::format("{}.toml", file_stem));
  const TomlValue all = country.asset("scenery.toml");
  return all.has(scenery) && all[scenery].has(file_stem) ? plain.overlaid(all[scenery][file_stem])
                                                         : plain;
}

}  // namespace hairpin::content
