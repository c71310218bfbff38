#include "core/io/url.h"
#include "ui/pages/pages.h"

// This file asks for the player's consent to downloads, and lets them withdraw it.

namespace hairpin::ui {
namespace {

Card download_services_card(const MenuContext& context) {
  const Settings& settings = context.settings;
  Card card{tr("What is sent, and to whom")};
  if (!settings.elevation_url.empty())
    card.facts.emplace_back(tr("Elevation tiles"), host_of_url(settings.elevation_url));
  if (!settings.map_url.empty())
    card.facts.emplace_back("OpenStreetMap", host_of_url(settings.map_url));
  card.text =
      context.in_browser()
          ? tr("When you import a route, these services see your IP address, your browser's name, "
               "this "
               "site's address, and the area round the route. The route itself is not sent.")
          : tr("When you import a route, these services see your IP address, the game's name and "
               "version, and the area round the route. The route itself is not sent. Downloads are "
               "kept "
               "in your Hairpin folder, and the addresses are in settings.toml.");
  return card;
}

void set_download_consent(MenuContext& context, bool is_given) {
  context.change_settings([is_given](Settings& settings) {
    settings.downloads = is_given ? DownloadConsent::allowed : DownloadConsent::refused;
  });
}

}  // namespace

void ask_for_download_consent(MenuContext& context, const std::function<void()>& then) {
  const auto answering = [&context, then](std::optional<bool> is_given) {
    return [&context, then, is_given] {
      if (is_given) set_download_consent(context, *is_given);
      context.menus.close_page();
      then();
    };
  };
  context.menus.open([&context, answering](std::size_t) {
    Page page{"route-consent", tr("Download the land?"), tr("Its real hills, woods and villages")};
    const std::string help = tr("You are asked only once. Change it under Options, Downloads.");
    page.add(tr("No, invent the land"), answering(false), help);
    page.add(tr("Yes, download it"), answering(true), help);
    page.card = download_services_card(context);
    page.back = answering(std::nullopt);
    return page;
  });
}

void open_download_options(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    const DownloadConsent consent = context.settings.downloads;
    const bool is_given = consent == DownloadConsent::allowed;
    Page page{"downloads", tr("Downloads"), tr("For real roads")};
    page.add(
        tr("Download the land"),
        consent == DownloadConsent::ask ? tr("Ask first") : word_for_switch(is_given),
        [&context, is_given](int) { set_download_consent(context, !is_given); },
        tr("For a route file that you bring into the game."));
    page.card = download_services_card(context);
    return page;
  });
}

}  // namespace hairpin::ui
