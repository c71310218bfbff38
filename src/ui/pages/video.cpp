#include <algorithm>
#include <array>

#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

constexpr auto window_sizes = std::to_array<std::pair<int, int>>({{800, 600},
                                                                  {1024, 768},
                                                                  {1280, 720},
                                                                  {1280, 800},
                                                                  {1600, 900},
                                                                  {1920, 1080},
                                                                  {2560, 1440},
                                                                  {3440, 1440},
                                                                  {3840, 2160}});

void add_window_size(MenuContext& context, Page& page) {
  const std::pair now(context.settings.width, context.settings.height);
  page.add(
      tr("Window"), fmt::format("{} × {}", now.first, now.second),
      [&context, now](int direction) {
        const int last = window_sizes.size() - 1;
        const int nearest = std::min(
            static_cast<int>(std::ranges::lower_bound(window_sizes, now) - window_sizes.begin()),
            last);
        context.change_settings([&](Settings& settings) {
          std::tie(settings.width, settings.height) =
              window_sizes[cycled(nearest, direction, 0, last)];
        });
      },
      tr("You can also drag its edges."));
}

/// Adds a number that steps through `choices`, which are in ascending order. The file may have any.
void add_steps(MenuContext& context, Page& page, const std::string& label, const std::string& value,
               int Settings::* setting, std::vector<int> choices, const std::string& help) {
  page.add(
      label, value,
      [&context, setting, choices = std::move(choices)](int direction) {
        const int now = context.settings.*setting;
        const auto above = std::ranges::upper_bound(choices, now);
        const auto at = std::ranges::lower_bound(choices, now);
        const int next = direction > 0 ? (above == choices.end() ? choices.front() : *above)
                                       : (at == choices.begin() ? choices.back() : at[-1]);
        context.change_settings([&](Settings& settings) { settings.*setting = next; });
      },
      help);
}

void add_render_scale(MenuContext& context, Page& page) {
  const int percent = context.settings.render_scale_percent;
  add_steps(context, page, tr("Render scale"),
            percent == Settings::automatic_render_scale ? word_for(QualityChoice::automatic)
                                                        : fmt::format("{}%", percent),
            &Settings::render_scale_percent,
            {Settings::automatic_render_scale, 25, 50, 67, 75, 85, 100, 125, 150, 200},
            tr("The world's resolution. Lower is faster, and the HUD stays sharp."));
}

void add_display(MenuContext& context, Page& page) {
  const int count = static_cast<int>(context.displays.size());
  if (count < 2) return;
  const int now = context.settings.display <= count ? context.settings.display : 1;
  page.add(
      tr("Screen"), fmt::format("{} / {}", now, count),
      [&context, now, count](int direction) {
        context.change_settings(
            [&](Settings& settings) { settings.display = cycled(now, direction, 1, count); });
      },
      context.displays[now - 1]);
}

void add_frame_cap(MenuContext& context, Page& page) {
  const int cap = context.settings.frame_cap;
  add_steps(context, page, tr("Frame cap"), cap == 0 ? word_for_switch(false) : std::to_string(cap),
            &Settings::frame_cap, {0, 30, 40, 60, 90, 120, 144, 165, 240},
            tr("The most frames a second. Fewer save power."));
}

}  // namespace

Page video_page(MenuContext& context) {
  Page page{"video", word_for(std::string("video"))};
  add_options(context, page, "video", {"quality", "full_screen", "split_screen"});
  if (context.owns_window) add_window_size(context, page);
  add_render_scale(context, page);
  page.add(tr("Effects"),
           [&context] {
             context.menus.open([&context](std::size_t) {
               Page effects{"effects", tr("Effects")};
               add_options(context, effects, "effects", {});
               return effects;
             });
           })
      .help = tr("Each can be turned off. The low quality has none of them.");
  if (!context.owns_window) return page;
  add_options(context, page, "video", {"vsync"});
  add_frame_cap(context, page);
  add_display(context, page);
  return page;
}

}  // namespace hairpin::ui
