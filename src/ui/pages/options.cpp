#include "ui/pages/assist_items.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

/// Adds a setting that names one of the user's own files, or is empty for the built-in one.
void add_file_choice(MenuContext& context, Page& page, const std::string& label,
                     std::string Settings::* setting,
                     const std::function<std::vector<std::string>()>& list, const std::string& own,
                     std::string help) {
  const std::string now = context.settings.*setting;
  page.add(
      label, now.empty() ? own : now,
      [&context, setting, list, now](int direction) {
        std::vector<std::string> names = list();
        names.emplace_back();
        context.change_settings(
            [&](Settings& settings) { settings.*setting = cycled(now, direction, names); });
      },
      std::move(help));
}

Page section_page(MenuContext& context, const std::string& section) {
  if (section == "video") return video_page(context);
  Page page{section, word_for(section)};
  add_options(context, page, section);
  if (section == "telemetry") {
    page.card = {.heading = tr("Destinations"),
                 .text = tr("To change or add one, edit settings.toml in your Hairpin folder.")};
    for (const std::string& destination : context.settings.telemetry_to)
      page.card.facts.emplace_back("UDP", destination);
  }
  if (section == "sound")
    add_file_choice(
        context, page, tr("Voice"), &Settings::voice, [&context] { return context.discs.voices(); },
        tr("The stage's own"),
        context.in_browser()
            ? tr("Your disc's languages are here.")
            : tr("Your disc's languages are here, and any folder of clips under voices, in "
                 "your Hairpin folder."));
  if (section == "display")
    add_file_choice(
        context, page, tr("Language"), &Settings::language,
        [&context] {
          return installed_languages(context.storage,
                                     context.session.content_index.provider.presentation().get());
        },
        "English",
        context.in_browser() ? tr("Your disc's languages are here.")
                             : tr("Your disc's languages are here, and any translation under "
                                  "languages, in your Hairpin "
                                  "folder."));
  return page;
}

Page camera_page(MenuContext& context, std::size_t player) {
  const game::Profile now = context.session.profile(player);
  Page page{"camera", tr("Camera"), now.name};
  page.add(tr("View"), word_for(now.camera), [&context, player](int direction) {
    context.session.change_profile(player, [direction](game::Profile& profile) {
      profile.camera = cycled(profile.camera, direction, index_of(view::CameraKind::cockpit) + 1);
    });
  });
  const auto add_length = [&](const std::string& label, int game::Profile::* length_cm, int low_cm,
                              int high_cm) {
    constexpr int stride_cm = 25;
    page.add(label, fmt::format("{:.2f} m", now.*length_cm / 100.0),
             [=, &context](int direction) {
               context.session.change_profile(player, [&](game::Profile& profile) {
                 profile.*length_cm =
                     std::clamp(profile.*length_cm + direction * stride_cm, low_cm, high_cm);
               });
             })
        .level =
        std::clamp(static_cast<float>(now.*length_cm - low_cm) / (high_cm - low_cm), 0.0F, 1.0F);
  };
  add_length(tr("Chase distance"), &game::Profile::chase_distance_cm, 400, 1200);
  add_length(tr("Chase height"), &game::Profile::chase_height_cm, 50, 500);
  add_options(context, page, "cockpit");
  return page;
}

}  // namespace

void add_options(MenuContext& context, Page& page, std::string_view section,
                 std::initializer_list<std::string_view> keys) {
  for (const Option& option : all_options()) {
    if (section != option.section || *option.label == '\0') continue;
    if (keys.size() > 0 && std::ranges::count(keys, std::string_view(option.key)) == 0) continue;
    if (std::string_view(option.key) == "presentation" &&
        !context.session.content_index.provider.presentation())
      continue;
    const int now = option.get(context.settings);
    const bool is_number = !option.is_switch && option.names.empty();
    Item& item = page.add(
        tr(option.label), word_for_switch(now != 0),
        [&context, &option, now, is_number](int direction) {
          const int next =
              is_number ? std::clamp(now + direction * option.stride, option.low, option.high)
                        : cycled(now, direction, option.low, option.high);
          context.change_settings([&](Settings& settings) { option.set(settings, next); });
        },
        tr(option.meaning));
    if (!option.names.empty()) item.value = word_for(option.names[now]);
    if (!is_number) continue;
    item.value = fmt::format("{}{}", now, option.unit);
    item.level = static_cast<float>(now - option.low) / (option.high - option.low);
  }
}

void open_camera(MenuContext& context, std::size_t player) {
  context.menus.open([&context, player](std::size_t) { return camera_page(context, player); });
}

void open_options(MenuContext& context, bool from_main_menu) {
  context.menus.open([&context, from_main_menu](std::size_t) {
    Page page{"options", tr("Options")};
    for (const std::string section : {tr_noop("video"), tr_noop("sound"), tr_noop("display")})
      page.add(word_for(section), [&context, section] {
        context.menus.open(
            [&context, section](std::size_t) { return section_page(context, section); });
      });
    page.add(tr("Camera"), [&context] { open_camera(context, 0); });
    page.add(tr("Controls"), [&context] { open_controls(context); });
    page.add(
        tr("Assists"), [&context] { open_assists(context); }, tr("The braking line and rewind."));
    if (!context.in_browser())
      page.add(word_for(tr_noop("telemetry")), [&context] {
        context.menus.open([&context](std::size_t) { return section_page(context, "telemetry"); });
      });
    if (context.route_importer != nullptr)
      page.add(tr("Downloads"), [&context] { open_download_options(context); });
    if (from_main_menu && context.files != nullptr && !context.in_browser())
      page.add(tr("Your files"), [&context] { open_files(context); });
    return page;
  });
}

}  // namespace hairpin::ui
