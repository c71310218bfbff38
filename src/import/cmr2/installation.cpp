#include "import/cmr2/installation.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace hairpin::importer::cmr2 {

bool Installation::is_root(const formats::GameFolder& root, const std::string& inside) {
  return std::ranges::any_of(
      std::array{"game/tracks", "game/cars", "sounds/music", "frontend/videos", "countryspecific"},
      [&](const char* folder) { return root.is_folder(inside + folder); });
}

bool Installation::add(formats::GameFolder root) {
  constexpr std::size_t max_folders_tried = 64;
  // The smallest install has the program and none of the data, which its CD then supplies.
  if (!is_root(root) && !root.has("CMR2.exe")) {
    std::vector<std::string> inside = root.list("");
    std::erase_if(inside, [&](const std::string& name) {
      return !root.is_folder(name) || name.starts_with('.') || name == "lost+found";
    });
    inside.resize(std::min(inside.size(), max_folders_tried));
    const auto found = std::ranges::find_if(
        inside, [&](const std::string& name) { return is_root(root, name + "/"); });
    if (found == inside.end()) return false;
    root.descend(*found);
  }
  roots_.push_back(std::move(root));
  return true;
}

bool Installation::has(std::string_view name) const {
  return std::ranges::any_of(roots_,
                             [name](const formats::GameFolder& root) { return root.has(name); });
}

std::vector<std::string> Installation::list(std::string_view folder) const {
  std::set<std::string> names;
  for (const formats::GameFolder& root : roots_)
    std::ranges::copy(root.list(folder), std::inserter(names, names.end()));
  return {names.begin(), names.end()};
}

formats::GameFile Installation::read(std::string_view name) const {
  const auto holder = std::ranges::find_if(
      roots_, [name](const formats::GameFolder& root) { return root.has(name); });
  return (holder == roots_.end() ? roots_.front() : *holder).read(name);
}

formats::GameFile Installation::read_unwrapped(std::string_view name) const {
  formats::GameFile file = read(name);
  file.bytes = formats::cmr2::unwrap(std::move(file.bytes), file.path);
  return file;
}

std::map<std::string, std::string> Installation::languages(std::string_view kind) const {
  const std::string ending = fmt::format("{}.bfl", kind);
  std::map<std::string, std::string> archives;
  for (const std::string& region : list("CountrySpecific")) {
    // An image without long names truncates these, so they are looked up by name.
    for (const char* language :
         {"english", "engusa", "french", "german", "italian", "spanish", "polish"}) {
      const std::string name = fmt::format("CountrySpecific/{}/{}{}", region, language, ending);
      if (has(name)) archives.emplace(language, name);
    }
    for (const std::string& name : list("CountrySpecific/" + region)) {
      if (name.ends_with(ending))
        archives.emplace(name.substr(0, name.size() - ending.size()),
                         fmt::format("CountrySpecific/{}/{}", region, name));
    }
  }
  return archives;
}

std::string Installation::main_language(std::string_view kind) const {
  const auto archives = languages(kind);
  for (const char* english : {"english", "engusa"}) {
    if (archives.contains(english)) return english;
  }
  return archives.empty() ? "" : archives.begin()->first;
}

std::string Installation::edition() const {
  const std::map<std::string, std::string> known{
      {"europe", "European"}, {"usa", "American"}, {"japan", "Japanese"}, {"poland", "Polish"}};
  std::vector<std::string> names;
  for (const std::string& region : list("CountrySpecific")) {
    if (known.contains(region)) names.push_back(known.at(region));
  }
  if (names.empty()) return "unknown edition";
  return fmt::format("{} edition", fmt::join(names, " and "));
}

bool Installation::attempt(std::string_view fallback, const std::function<void()>& work) const {
  try {
    work();
    return true;
  } catch (const Error& error) {
    warn(fmt::format("{}; {}", error.what(), fallback));
    return false;
  }
}

}  // namespace hairpin::importer::cmr2
