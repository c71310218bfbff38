#include "ui/menu_context.h"

#include "ui/phrases.h"

namespace hairpin {

MenuContext::MenuContext(Host& program, DiscDrive& drive, const Catalogue& catalogue,
                         Storage& storage, std::function<std::string()> now, Tell log,
                         std::uint64_t seed)
    : tell([this, log = std::move(log)](const std::string& text) {
        log(text);
        notices.tell(text);
      }),
      host(program),
      discs(drive),
      directory(catalogue),
      archive(storage, tell, std::move(now)),
      saved_settings(storage, tell),
      settings(*saved_settings),
      random{seed} {}

void MenuContext::change_settings(const std::function<void(Settings&)>& edit) {
  edit(settings);
  saved_settings.change(edit);
}

Profile MenuContext::profile(std::size_t player) const {
  std::vector<std::string> names{archive.profiles->drivers.front().name};
  while (names.size() <= player) {
    std::string name = selection.drivers[names.size()];
    for (std::size_t number = names.size() + 1; name.empty() || std::ranges::count(names, name) > 0;
         ++number)
      name = tr("Player {}", number);
    names.push_back(name);
  }
  return archive.profiles->of(names.back());
}

void MenuContext::change_profile(std::size_t player, const std::function<void(Profile&)>& edit) {
  const std::string name = profile(player).name;
  archive.profiles.change([&](Profiles& profiles) { edit(profiles.enrol(name)); });
}

void MenuContext::attempt(const std::function<void()>& work) const {
  try {
    work();
  } catch (const Error& error) {
    tell(error.what());
  }
}

}  // namespace hairpin
