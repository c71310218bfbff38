#include <filesystem>
#include <set>

#include "core/io/files.h"
#include "ui/pages/pages.h"
#include "ui/visitor_wording.h"

namespace hairpin::ui {
namespace {

std::string last_name_of(const std::string& path) {
  const std::string name = std::filesystem::path(path).filename().string();
  return name.empty() ? path : name;
}

void remember_discs(MenuContext& context, const std::vector<std::string>& paths) {
  context.discs.use(paths);
  context.session.content_index.refresh();
  context.change_settings([&](Settings& settings) {
    // A CD that is not in the drive stays remembered, until the player forgets all discs.
    std::erase_if(settings.data, [&](const std::string& path) {
      return paths.empty() || std::ranges::count(paths, path) > 0;
    });
    settings.data.insert(settings.data.begin(), paths.begin(), paths.end());
    if (paths.empty() && settings.voice.find(':') != std::string::npos) settings.voice.clear();
    if (paths.empty() && is_disc_language(settings.language)) settings.language.clear();
  });
  const game::MenuSelection usual;
  std::tie(context.session.selection.stage, context.session.selection.super_special,
           context.session.selection.circuit) =
      std::tie(usual.stage, usual.super_special, usual.circuit);
}

void open_browser(MenuContext& context) {
  struct Place {
    std::string path;
    DiscProvider::Folder folder;
  };
  const auto place = std::make_shared<Place>(
      Place{context.discs.home_folder(), context.discs.list_folder(context.discs.home_folder())});
  const auto going_to = [&context, place](const std::string& path) {
    return [&context, place, path] {
      *place = {path, context.discs.list_folder(path)};
      context.menus.set_focus(0);
    };
  };
  context.menus.open([&context, place, going_to](std::size_t) {
    Page page{"browse", last_name_of(place->path), tr("Choose its folder, or an image")};
    if (place->folder.holds_copy)
      page.add(tr("Use this folder"), [&context, path = place->path] { add_disc(context, path); });
    if (place->path.empty()) {
      page.title = tr("Drives");
    } else {
      page.add(tr("Up one folder"), going_to(place->folder.parent), place->path);
    }
    for (const std::string& image : place->folder.images)
      page.add(last_name_of(image), [&context, image] { add_disc(context, image); }).value =
          tr("Image");
    for (const std::string& folder : place->folder.folders)
      page.add(last_name_of(folder), going_to(folder));
    return page;
  });
}

Page check_page(MenuContext& context, const CheckReport& summary, const std::string& report,
                std::size_t focus) {
  Page page{
      summary.is_complete() ? "disc-checked" : "disc-check", tr("Check"),
      tr("{} ok, {} failed, {} warnings", summary.ok(), summary.failed(), summary.warnings())};
  Item& state = page.add(summary.is_complete() ? tr("Done") : tr("Stop"),
                         [&context] { context.menus.close_page(); });
  state.value = fmt::format("{} / {}", summary.results.size(), summary.items);
  state.level = static_cast<float>(summary.results.size()) / summary.items;
  if (!report.empty() && !context.in_browser())
    page.card = {.heading = tr("For a bug report"), .text = report};
  if (!report.empty() && context.in_browser())
    page.add(tr("Download the report"), [&context, report] { download_file(context, report); });
  for (const CheckResult& result : summary.results) {
    if (focus == page.items.size()) {
      page.card = {.heading = capitalised(result.item), .text = result.text + "."};
      for (const std::string& warning :
           std::span(result.warnings).first(std::min<std::size_t>(result.warnings.size(), 4)))
        page.card.text += " " + tr("Warning: {}.", warning);
      if (context.in_browser()) page.card.text = worded_for_visitor(page.card.text);
    }
    const std::string passed = result.warnings.empty() ? tr("OK") : tr("Warning");
    page.items.push_back({.label = capitalised(result.item),
                          .value = result.ok ? passed : tr("FAILED"),
                          .dimmed = result.ok && result.warnings.empty()});
  }
  return page;
}

void open_check(MenuContext& context) {
  const CheckReport& summary = context.discs.begin_check();
  const auto report = std::make_shared<std::string>();
  context.menus.open([&context, &summary, report](std::size_t focus) {
    Page page = check_page(context, summary, *report, focus);
    page.on_input = [&context, report](const input::DeviceState&, auto) {
      context.attempt([&] { *report += context.discs.check_next_item(); });
      return false;
    };
    return page;
  });
}

void open_movies(MenuContext& context) {
  context.menus.open([&context, movies = context.discs.movies()](std::size_t) {
    Page page{"movies", tr("Movies")};
    for (const std::string& name : movies)
      page.add(last_name_of(name),
               [&context, name] { context.attempt([&] { context.discs.play_movie(name); }); });
    return page;
  });
}

Card disc_card(const MenuContext& context) {
  const auto count = [](const std::vector<content::Listing>& listings) {
    return std::ranges::count(listings, content::Listing::Origin::other_game,
                              &content::Listing::origin);
  };
  std::set<std::string> games;
  for (const content::Listing& stage : context.session.content_index.stages)
    games.insert(stage.game);
  games.erase("");
  Card card{games.size() == 1 ? *games.begin() : tr("Your games")};
  for (const std::string& path : context.settings.data) {
    if (std::ranges::count(context.discs.paths(), path) == 0)
      card.facts.emplace_back(tr("Not in use"), last_name_of(path));
  }
  if (context.discs.paths().empty()) {
    card.text = context.in_browser()
                    ? tr("If you own {}, Hairpin drives that too. Choose an image of its CD, or "
                         "its folder. This "
                         "browser remembers it, and it is sent nowhere.",
                         context.discs.titles())
                    : tr("If you own {}, Hairpin drives that too. Choose its folder, its CD or an "
                         "image of that, "
                         "or drop one on this window. Nothing is copied or changed.",
                         context.discs.titles());
    return card;
  }
  for (const std::string& path : context.discs.paths())
    card.facts.emplace_back(tr("From"), last_name_of(path));
  card.facts.emplace_back(tr("Stages"),
                          std::to_string(count(context.session.content_index.stages)));
  card.facts.emplace_back(tr("Cars"), std::to_string(count(context.session.content_index.cars)));
  card.text = tr("They are in the lists of stages, circuits and cars.");
  return card;
}

Page disc_page(MenuContext& context, const std::vector<std::string>& found, bool has_movies) {
  const std::vector<std::string>& used = context.discs.paths();
  Page page{"disc", tr("Your disc"), "", {}, disc_card(context)};
  if (!used.empty()) {
    page.add(
        tr("Check it"), [&context] { context.attempt([&] { open_check(context); }); },
        tr("Loads and drives everything, and writes a report."));
    if (has_movies) page.add(tr("Movies"), [&context] { open_movies(context); });
    add_options(context, page, "display", {"presentation"});
  }
  for (const std::string& path : found) {
    if (std::ranges::count(used, path) == 0)
      page.add(
              last_name_of(path), [&context, path] { add_disc(context, path); }, path)
          .value = tr("Found");
  }
  add_picker_item(context, page, tr("Choose an image"), Picking::files,
                  tr("An ISO, BIN, IMG, MDF or NRG file."));
  add_picker_item(context, page, tr("Choose a folder"), Picking::folder,
                  tr("Where the game is installed, or its CD."));
  if (!context.in_browser())
    page.add(
        used.empty() ? tr("Browse") : tr("Add another place"),
        [&context] { open_browser(context); },
        used.empty() ? "" : tr("For another game, or for what an install left on the CD."));
  if (!used.empty() || !context.settings.data.empty())
    page.add(
        tr("Forget it"),
        [&context] {
          remember_discs(context, {});
          open_main_menu(context);
          open_disc(context);
        },
        tr("Its records and championships stay, for when it is back."));
  return page;
}

}  // namespace

void open_disc(MenuContext& context) {
  std::vector<std::string> found;
  if (!context.in_browser()) found = context.discs.search();
  context.menus.open([&context, found, has_movies = !context.discs.movies().empty()](std::size_t) {
    return disc_page(context, found, has_movies);
  });
}

void add_disc(MenuContext& context, const std::string& path) {
  std::vector<std::string> paths = context.discs.paths();
  // The new path goes first, so that its files override those of a damaged copy.
  std::erase(paths, path);
  paths.insert(paths.begin(), path);
  for (std::string& each : paths) each = absolute_path(each).string();
  context.attempt([&] {
    remember_discs(context, paths);
    open_main_menu(context);
    open_disc(context);
  });
}

void play_rally_movie(MenuContext& context, const std::string& stage_id) {
  if (context.settings.presentation == PresentationChoice::modern) return;
  // A stage's id begins with its rally's code, and so does that rally's movie's name.
  const std::size_t code = stage_id.find(':') + 1;
  const std::string ending =
      fmt::format("/{}.bik", stage_id.substr(code, stage_id.size() - code - 2));
  for (const std::string& name : code == 0 ? std::vector<std::string>() : context.discs.movies()) {
    if (name.ends_with(ending)) context.attempt([&] { context.discs.play_movie(name); });
  }
}

}  // namespace hairpin::ui
