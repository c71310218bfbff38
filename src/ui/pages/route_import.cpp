#include <algorithm>
#include <cmath>
#include <filesystem>

#include "ui/pages/pages.h"
#include "ui/pages/route_setup.h"
#include "ui/route_panel.h"

// This file has the pages that make a dropped route file into a stage.

namespace hairpin::ui {
namespace {

using SharedRouteSetup = std::shared_ptr<RouteSetup>;

/// This much of each end of a recorded ride may show where somebody lives.
constexpr double privacy_trim_m = 500;

std::string import_progress_text(const ImportProgress& progress) {
  switch (progress.step) {
    case ImportProgress::Step::reading: return tr("Reading the files");
    case ImportProgress::Step::elevation:
      return tr("Downloading the elevation: {} of {}", progress.done + 1, progress.total);
    case ImportProgress::Step::map:
      return tr("Downloading the map: {} MB", fmt::format("{:.1f}", progress.done / 1e6));
    case ImportProgress::Step::waiting:
      return tr("The service is busy: waiting {} s", progress.total - progress.done);
    case ImportProgress::Step::building: break;
  }
  return tr("Building the stage");
}

/// Gives each step a stretch of one bar. The map's size is not known, so it only nears its end.
float import_fraction(const ImportProgress& progress, bool is_for_stage) {
  constexpr float typical_map_bytes = 5e6F;
  const auto done = static_cast<float>(progress.done);
  switch (progress.step) {
    case ImportProgress::Step::reading: return 0;
    case ImportProgress::Step::elevation: return (is_for_stage ? 0.5F : 1) * done / progress.total;
    case ImportProgress::Step::map: return 0.5F + 0.35F * done / (done + typical_map_bytes);
    case ImportProgress::Step::waiting: return done / progress.total;
    case ImportProgress::Step::building: break;
  }
  return 0.9F;
}

void add_route_panel(MenuContext& context, Page& page, const SharedRouteSetup& setup) {
  if (!setup->preview) return;
  page.draw_beside = [&context, setup](Painter& painter, const Box& room) {
    const RoutePanel panel(*setup->preview, setup->choice.part, room);
    panel.draw(painter, context.settings.units);
    if (const std::optional<ImportProgress> progress = context.route_importer->progress()) {
      panel.draw_caption(painter, import_progress_text(*progress),
                         import_fraction(*progress, setup->is_making_stage()));
    } else if (!setup->preview->relief.texture) {
      panel.draw_caption(painter, tr("No elevation for this area"));
    }
  };
}

/// Moves whichever end is nearer along the road.
void click_route_panel(RouteSetup& setup, glm::vec2 place, const Box& room) {
  RoutePart& part = setup.choice.part;
  const std::optional<double> at_m = RoutePanel(*setup.preview, part, room).distance_at(place);
  if (!at_m) return;
  if (*at_m < (part.start_m + part.finish_m) / 2) {
    part.move_start(*at_m, setup.preview->length_m);
  } else {
    part.move_finish(*at_m, setup.preview->length_m);
  }
}

void offer_to_trim_ride(MenuContext& context, const SharedRouteSetup& setup, RoutePart trimmed) {
  const auto driving = [&context, setup](RoutePart part) {
    return [&context, setup, part] {
      context.menus.close_page();
      setup->choice.part = part;
      setup->make_stage();
    };
  };
  context.menus.open([&context, setup, trimmed, driving,
                      whole = setup->choice.part](std::size_t focus) {
    Page page{"route-trim", tr("Trim the ends?"), tr("A ride often begins or ends at home")};
    const std::string help =
        tr("Anyone who gets this stage or its replays can tell where it begins and ends.");
    page.add(tr("Leave out {} at each end", distance_text(privacy_trim_m, context.settings.units)),
             driving(trimmed), help);
    page.add(tr("Keep the ends"), driving(whole), help);
    page.draw_beside = [&context, setup, part = focus == 0 ? trimmed : whole](Painter& painter,
                                                                              const Box& room) {
      RoutePanel(*setup->preview, part, room).draw(painter, context.settings.units);
    };
    return page;
  });
}

void drive_route(MenuContext& context, const SharedRouteSetup& setup) {
  if (!setup->is_ready()) return;
  const RoutePart trimmed = setup->choice.part.trimmed(privacy_trim_m, setup->preview->length_m);
  if (setup->file.is_ride && trimmed != setup->choice.part) {
    offer_to_trim_ride(context, setup, trimmed);
  } else {
    setup->make_stage();
  }
}

/// The map follows the focus.
void open_route_tracks(MenuContext& context, const SharedRouteSetup& setup) {
  context.menus.open(
      [&context, setup](std::size_t focus) {
        Page page{"route-tracks", setup->file.name, tr("Choose one of its tracks")};
        for (const RouteImporter::Track& track : setup->file.tracks)
          page.add(track.name,
                   [&context, setup, index = page.items.size()] {
                     context.menus.close_page();
                     if (index != setup->track()) setup->choose_track(index);
                   })
              .value = distance_text(track.length_m, context.settings.units);
        page.on_input = [setup, focus](const input::DeviceState&, auto) {
          if (focus != setup->track()) setup->choose_track(focus);
          return false;
        };
        add_route_panel(context, page, setup);
        return page;
      },
      setup->track());
}

void add_route_track_item(MenuContext& context, Page& page, const SharedRouteSetup& setup) {
  const int count = static_cast<int>(setup->file.tracks.size());
  if (count < 2) return;
  page.add(tr("Track"), tr("{} of {}", setup->track() + 1, count),
           [setup, count](int direction) {
             setup->choose_track(cycled(static_cast<int>(setup->track()), direction, 0, count - 1));
           })
      .choose = [&context, setup] { open_route_tracks(context, setup); };
}

void add_route_part_items(MenuContext& context, Page& page, const SharedRouteSetup& setup) {
  // A held key crosses any track in about twenty seconds.
  constexpr double max_steps = 300;
  const double track_m = setup->preview->length_m;
  const double unit_m = context.settings.units == Units::metric ? 100 : 100 * km_per_mile;
  const double stride_m = unit_m * std::ceil(track_m / unit_m / max_steps);
  const auto add_end = [&](const std::string& label, double at_m, auto move) {
    page.add(
            label, distance_text(at_m, context.settings.units),
            [=](int direction) {
              const double to_m = (std::round(at_m / stride_m) + direction) * stride_m;
              (setup->choice.part.*move)(to_m, track_m);
            },
            tr("You can also choose a place on the road or its profile. A stage may be {} long.",
               distance_text(RoutePart::max_length_m, context.settings.units)))
        .level = at_m / track_m;
  };
  const RoutePart& part = setup->choice.part;
  add_end(tr("Start"), part.start_m, &RoutePart::move_start);
  add_end(tr("Finish"), part.finish_m, &RoutePart::move_finish);
  page.add(tr("Reverse"), word_for_switch(part.reversed),
           [setup, track_m](int) { setup->choice.part.reverse(track_m); });
}

/// Adds an item that cycles through `values`, and through none, which leaves it to the place.
template <class Value>
void add_route_override(Page& page, const std::string& label, std::optional<Value>& chosen,
                        std::vector<Value> values, const auto& text_of) {
  page.add(
      label, chosen ? text_of(*chosen) : tr("Automatic"),
      [&chosen, values = std::move(values)](int direction) {
        const int last = static_cast<int>(values.size()) - 1;
        const int now = chosen ? std::ranges::find(values, *chosen) - values.begin() : -1;
        const int next = cycled(now, direction, -1, last);
        chosen = next < 0 ? std::nullopt : std::optional(values[next]);
      },
      tr("Automatic follows the real place, as far as it is known."));
}

void add_route_overrides(MenuContext& context, Page& page, RouteImporter::Choice& choice) {
  const auto word = [](auto value) { return word_for(value); };
  const std::span<const content::Country> countries = content::Country::rallies();
  add_route_override(page, tr("Scenery"), choice.country, {countries.begin(), countries.end()},
                     word);
  add_route_override(page, tr("Surface"), choice.surface, context.route_importer->surfaces(), word);
  add_route_override(page, tr("Width"), choice.width_m, {4, 5, 6, 7, 8, 9, 10, 11, 12},
                     [](int width_m) { return fmt::format("{} m", width_m); });
}

void add_route_source_items(MenuContext& context, Page& page, const SharedRouteSetup& setup) {
  const auto add_source = [&](const std::string& label, const std::string& files, bool has_service,
                              const std::string& help, const std::function<void()>& forget) {
    const auto refresh = [setup] { setup->refresh_relief(); };
    Item& item = page.add(label, nullptr, help);
    item.value = has_service && setup->may_download() ? tr("Download") : tr("Invented");
    if (!files.empty()) {
      item.value = files;
      item.help = tr("Choose this to do without it.");
      item.choose = [forget, refresh] {
        forget();
        refresh();
      };
    } else if (has_service && context.route_importer->can_download()) {
      item.choose = [&context, refresh] { ask_for_download_consent(context, refresh); };
    }
  };
  const auto name_of_file = [](const std::string& path) {
    return std::filesystem::path(path).filename().string();
  };
  const std::vector<std::string>& paths = setup->sources.elevation_paths;
  add_source(tr("Elevation"),
             paths.size() > 1 ? tr("{} files", paths.size())
                              : name_of_file(paths.empty() ? "" : paths.front()),
             !context.settings.elevation_url.empty(),
             context.pick
                 ? ""
                 : tr("You can drop .hgt, GeoTIFF or Terrarium files here, or their folder."),
             [setup] { setup->sources.elevation_paths.clear(); });
  add_source(tr("Map"), name_of_file(setup->sources.map_path), !context.settings.map_url.empty(),
             context.pick ? "" : tr("You can drop an OpenStreetMap extract here."),
             [setup] { setup->sources.map_path.clear(); });
  add_picker_item(context, page, tr("Open elevation or map files"), Picking::files,
                  tr("SRTM, GeoTIFF or Terrarium heights, or an OpenStreetMap extract."));
}

Page route_progress_page(MenuContext& context, const SharedRouteSetup& setup,
                         const std::function<void()>& cancel) {
  const ImportProgress progress = context.route_importer->progress().value_or(ImportProgress());
  Page page{"route-progress", tr("Real road"), import_progress_text(progress)};
  page.add(tr("Cancel"), cancel, progress.host);
  page.back = cancel;
  add_route_panel(context, page, setup);
  return page;
}

Page route_page(MenuContext& context, const SharedRouteSetup& setup) {
  const auto leave = [&context] {
    context.route_importer->cancel();
    context.menus.close_page();
  };
  if (!setup->preview) return route_progress_page(context, setup, leave);
  if (setup->is_making_stage())
    return route_progress_page(context, setup, [setup] { setup->cancel_stage(); });

  Page page{"route", tr("Real road"), setup->file.tracks[setup->track()].name};
  page.add(
      tr("Drive"), [&context, setup] { drive_route(context, setup); },
      tr("Saves it among your own stages, and goes to the start line."));
  add_route_track_item(context, page, setup);
  add_route_part_items(context, page, setup);
  add_route_overrides(context, page, setup->choice);
  add_route_source_items(context, page, setup);
  add_route_panel(context, page, setup);
  page.click_beside = [setup](glm::vec2 place, const Box& room) {
    click_route_panel(*setup, place, room);
  };
  page.back = leave;
  return page;
}

}  // namespace

void open_real_road_help(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    Page page{"real-road", tr("Real road"),
              context.pick ? tr("Open a route file") : tr("Drop a route file on this window")};
    add_picker_item(context, page, tr("Open a route file"), Picking::files);
    page.add(tr("Downloads"), [&context] { open_download_options(context); });
    page.card = {.heading = tr("Any road, in its own landscape"),
                 .facts{{tr("Route"), "GPX, FIT, TCX, KML, KMZ, GeoJSON"},
                        {tr("Elevation"), "SRTM, GeoTIFF, Terrarium"},
                        {tr("Map"), "OpenStreetMap"}},
                 .text = tr("Record a drive, or export a route from a planner. Bring elevation and "
                            "map files with it, or let the game download them.")};
    return page;
  });
}

void open_route_import(MenuContext& context, const std::string& path,
                       const RouteImporter::Sources& sources) {
  const auto setup = std::make_shared<RouteSetup>(context);
  context.route_setup = setup;
  setup->sources = sources;
  open_main_menu(context);
  context.menus.open([&context, setup](std::size_t) { return route_page(context, setup); });
  setup->open(path);
}

bool is_importing_route(const MenuContext& context) {
  return context.menus.is_open() && context.menus.page().id.starts_with("route");
}

void add_route_sources(MenuContext& context, const RouteImporter::Sources& added) {
  const SharedRouteSetup setup = context.route_setup.lock();
  std::vector<std::string>& paths = setup->sources.elevation_paths;
  for (const std::string& path : added.elevation_paths) {
    if (std::ranges::count(paths, path) == 0) paths.push_back(path);
  }
  if (!added.map_path.empty()) setup->sources.map_path = added.map_path;
  setup->refresh_relief();
}

}  // namespace hairpin::ui
