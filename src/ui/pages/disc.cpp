#include <filesystem>
#include <set>

#include "ui/pages/pages.h"

namespace hairpin {
namespace {

std::string last_name_of(const std::string& path) {
  const std::string name = std::filesystem::path(path).filename().string();
  return name.empty() ? path : name;
}

void remember_discs(Front& front, const std::vector<std::string>& paths) {
  front.discs.use(paths);
  front.directory.refresh();
  front.change_settings([&](Settings& settings) {
    // A CD that is not in stays remembered, until all are forgotten.
    std::erase_if(settings.data, [&](const std::string& path) {
      return paths.empty() || std::ranges::count(paths, path) > 0;
    });
    settings.data.insert(settings.data.begin(), paths.begin(), paths.end());
    if (paths.empty() && settings.voice.find(':') != std::string::npos) settings.voice.clear();
  });
  const Plan usual;
  std::tie(front.plan.stage, front.plan.super_special, front.plan.circuit) =
      std::tie(usual.stage, usual.super_special, usual.circuit);
}

void open_browser(Front& front) {
  struct Place {
    std::string path;
    DiscDrive::Folder folder;
  };
  const auto place = std::make_shared<Place>(
      Place{front.discs.home_folder(), front.discs.look_in(front.discs.home_folder())});
  const auto going_to = [&front, place](const std::string& path) {
    return [&front, place, path] {
      *place = {path, front.discs.look_in(path)};
      front.menus.set_focus(0);
    };
  };
  front.menus.open([&front, place, going_to](std::size_t) {
    Page page{"browse", last_name_of(place->path), tr("Choose its folder, or an image")};
    if (place->folder.holds_copy)
      page.add(tr("Use this folder"), [&front, path = place->path] { add_disc(front, path); });
    page.add(tr("Up one folder"),
             going_to(std::filesystem::path(place->path).parent_path().string()), place->path);
    for (const std::string& image : place->folder.images)
      page.add(last_name_of(image), [&front, image] { add_disc(front, image); }).value =
          tr("Image");
    for (const std::string& folder : place->folder.folders)
      page.add(last_name_of(folder), going_to(folder));
    return page;
  });
}

Page check_page(Front& front, const CheckSheet& sheet, const std::string& report,
                std::size_t focus) {
  Page page{sheet.is_complete() ? "disc-checked" : "disc-check", tr("Check"),
            tr("{} ok, {} failed, {} warnings", sheet.ok(), sheet.failed(), sheet.warnings())};
  Item& state = page.add(sheet.is_complete() ? tr("Done") : tr("Stop"),
                         [&front] { front.menus.close_page(); });
  state.value = fmt::format("{} / {}", sheet.findings.size(), sheet.items);
  state.level = static_cast<float>(sheet.findings.size()) / sheet.items;
  if (!report.empty()) page.card = {.heading = tr("For a bug report"), .text = report};
  for (const Finding& finding : sheet.findings) {
    if (focus == page.items.size()) {
      page.card = {.heading = capitalised(finding.item), .text = finding.text + "."};
      for (const std::string& warning :
           std::span(finding.warnings).first(std::min<std::size_t>(finding.warnings.size(), 4)))
        page.card.text += " " + tr("Warning: {}.", warning);
    }
    const std::string passed = finding.warnings.empty() ? tr("OK") : tr("Warning");
    page.items.push_back({.label = capitalised(finding.item),
                          .value = finding.ok ? passed : tr("FAILED"),
                          .dimmed = finding.ok && finding.warnings.empty()});
  }
  return page;
}

void open_check(Front& front) {
  const CheckSheet& sheet = front.discs.begin_check();
  const auto report = std::make_shared<std::string>();
  front.menus.open([&front, &sheet, report](std::size_t focus) {
    Page page = check_page(front, sheet, *report, focus);
    page.listen = [&front, report](const DeviceState&, auto) {
      front.attempt([&] { *report += front.discs.go_on_checking(); });
      return false;
    };
    return page;
  });
}

void open_movies(Front& front) {
  front.menus.open([&front, movies = front.discs.movies()](std::size_t) {
    Page page{"movies", tr("Movies")};
    for (const std::string& name : movies)
      page.add(last_name_of(name),
               [&front, name] { front.attempt([&] { front.discs.play_movie(name); }); });
    return page;
  });
}

Card disc_card(const Front& front) {
  const auto count = [](const std::vector<Listing>& listings) {
    return std::ranges::count(listings, Listing::Origin::other_game, &Listing::origin);
  };
  std::set<std::string> games;
  for (const Listing& stage : front.directory.stages) games.insert(stage.game);
  games.erase("");
  Card card{games.size() == 1 ? *games.begin() : tr("Your games")};
  for (const std::string& path : front.settings.data) {
    if (std::ranges::count(front.discs.paths(), path) == 0)
      card.facts.emplace_back(tr("Not in use"), last_name_of(path));
  }
  if (front.discs.paths().empty()) {
    card.text =
        tr("If you own {}, Hairpin drives that too. Choose its folder, its CD or an image of that, "
           "or drop one on this window. Nothing is copied or changed.",
           front.discs.titles());
    return card;
  }
  for (const std::string& path : front.discs.paths())
    card.facts.emplace_back(tr("From"), last_name_of(path));
  card.facts.emplace_back(tr("Stages"), std::to_string(count(front.directory.stages)));
  card.facts.emplace_back(tr("Cars"), std::to_string(count(front.directory.cars)));
  card.text = tr("They are in the lists of stages, circuits and cars.");
  return card;
}

Page disc_page(Front& front, const std::vector<std::string>& found, bool has_movies) {
  const std::vector<std::string>& used = front.discs.paths();
  Page page{"disc", tr("Your disc"), "", {}, disc_card(front)};
  if (!used.empty()) {
    page.add(
        tr("Check it"), [&front] { front.attempt([&] { open_check(front); }); },
        tr("Loads and drives everything, and writes a report."));
    if (has_movies) page.add(tr("Movies"), [&front] { open_movies(front); });
  }
  for (const std::string& path : found) {
    if (std::ranges::count(used, path) == 0)
      page.add(
              last_name_of(path), [&front, path] { add_disc(front, path); }, path)
          .value = tr("Found");
  }
  page.add(
      used.empty() ? tr("Browse") : tr("Add another place"), [&front] { open_browser(front); },
      used.empty() ? "" : tr("For another game, or for what an install left on the CD."));
  if (!used.empty() || !front.settings.data.empty())
    page.add(
        tr("Forget it"),
        [&front] {
          remember_discs(front, {});
          go_home(front);
          open_disc(front);
        },
        tr("Its records and championships stay, for when it is back."));
  return page;
}

}  // namespace

void open_disc(Front& front) {
  front.menus.open([&front, found = front.discs.search(),
                    has_movies = !front.discs.movies().empty()](std::size_t) {
    return disc_page(front, found, has_movies);
  });
}

void add_disc(Front& front, const std::string& path) {
  std::vector<std::string> paths = front.discs.paths();
  // First, so that a good copy mends a damaged one.
  std::erase(paths, path);
  paths.insert(paths.begin(), path);
  for (std::string& each : paths) each = std::filesystem::absolute(each).string();
  front.attempt([&] {
    remember_discs(front, paths);
    go_home(front);
    open_disc(front);
  });
}

void play_rally_movie(Front& front, const std::string& stage_id) {
  // A stage's id begins with its rally's code, and so does that rally's movie's name.
  const std::size_t code = stage_id.find(':') + 1;
  const std::string ending =
      fmt::format("/{}.bik", stage_id.substr(code, stage_id.size() - code - 2));
  for (const std::string& name : code == 0 ? std::vector<std::string>() : front.discs.movies()) {
    if (name.ends_with(ending)) front.attempt([&] { front.discs.play_movie(name); });
  }
}

}  // namespace hairpin
