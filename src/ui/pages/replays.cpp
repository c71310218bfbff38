#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

Card replay_card(MenuContext& context, const std::string& name) {
  try {
    const game::Replay replay = context.session.save_data.summary(name);
    const sim::Entry& entry = replay.setup.entries.front();
    const std::optional<int> time_cs = replay.runs.front().finish_cs();
    return {
        replay.stage_name,
        {{tr("Driver"), entry.driver},
         {tr("Car"), context.session.content_index.car_name(entry.car)},
         {tr("Time"), time_cs ? clock_text(content::seconds_of_cs(*time_cs)) : tr("Not finished")},
         {tr("Handling"), word_for(replay.setup.handling())},
         {tr("Weather"), word_for(replay.setup.conditions.start_weather)}},
        {},
        replay.rules == game::rules_of(replay.setup.handling())
            ? ""
            : tr("It is from other rules. It plays and can be raced, but cannot be checked.")};
  } catch (const Error& error) {
    return {.heading = tr("It cannot be read"), .text = error.what()};
  }
}

std::string kept_text(const MenuContext& context, std::string_view name) {
  return context.in_browser() ? tr("It is kept in this browser.") : tr("Kept as {}", name);
}

/// The game names a replay after the time that it was driven. Any other name is shown as it is.
Item replay_item(const MenuContext& context, const Card& card, std::string_view name) {
  constexpr std::size_t stamp_size = sizeof "2000-06-09-14-30-00" - 1;
  const std::string help =
      name.find('/') == name.rfind('/') ? kept_text(context, name) : tr("A recent run.");
  name = name.substr(name.rfind('/') + 1);
  name.remove_suffix(game::replay_extension.size());
  if (name.find('_') != stamp_size) return {std::string(name), "", help};
  return {card.heading,
          fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(14, 2)),
          help};
}

void check_replay(MenuContext& context, const game::Replay& replay) {
  const game::Verdict verdict =
      game::verify(replay, game::ReplayAssets(replay, context.session.content_index.provider));
  context.notices.show(verdict.valid ? tr("Valid: those controls give that run. That proves it "
                                          "possible, not that a person drove it.")
                                     : tr("Not valid: {}.", verdict.reason));
}

Page replay_page(MenuContext& context, const std::string& name, const Card& card) {
  const auto with_replay =
      [&context, name](const std::function<void(const std::shared_ptr<const game::Replay>&)>& use) {
        return [&context, name, use] {
          context.attempt([&] { use(context.session.save_data.replay(name)); });
        };
      };
  Page page{"replay", tr("Replay"), card.heading, {}, card};
  page.add(tr("Watch"), with_replay([&context](const auto& replay) {
             context.navigate(ReplayRequest{.replay = replay, .in_front = true});
           }));
  page.add(tr("Race its ghost"), with_replay([&context](const auto& replay) {
             context.session.start_ghost_race(replay);
             continue_game_mode(context);
           }));
  page.add(tr("Check"),
           with_replay([&context](const auto& replay) { check_replay(context, *replay); }),
           tr("Drives its controls again, to prove its time."));
  page.add(tr("Keep"), with_replay([&context](const auto& replay) {
             if (const std::string kept = context.session.save_data.keep(*replay); !kept.empty())
               context.notices.show(kept_text(context, kept));
           }),
           tr("Only the last {} runs stay by themselves.", game::SaveData::max_recent_replays));
  if (context.in_browser())
    page.add(
        tr("Download"), [&context, name] { download_file(context, name); },
        tr("Anyone can open the file in their game, to watch it."));
  return page;
}

void add_delete(MenuContext& context, Page& page, const std::string& name) {
  page.add(tr("Delete"), [&context, name, subtitle = page.subtitle] {
    ask(context, {"delete", tr("Delete it?"), subtitle}, tr("No, go back"), tr("Yes"),
        [&context, name] {
          context.attempt([&] { context.session.save_data.delete_replay(name); });
          context.menus.close_page();
          context.menus.close_page();
        });
  });
}

}  // namespace

void open_replay(MenuContext& context, const std::string& name) {
  // A record's replay is not in this list, and cannot be deleted.
  const bool may_go = std::ranges::count(context.session.save_data.replays(), name) > 0;
  context.menus.open([&context, name, may_go, card = replay_card(context, name)](std::size_t) {
    Page page = replay_page(context, name, card);
    if (may_go) add_delete(context, page, name);
    return page;
  });
}

void open_replays(MenuContext& context) {
  struct ReplayList {
    std::vector<std::string> names;  ///< It is cleared when the list may have changed.
    std::map<std::string, Card> cards;
  };
  context.menus.open([&context, list = std::make_shared<ReplayList>()](std::size_t focus) {
    Page page{"replays", tr("Replays")};
    if (list->names.empty()) list->names = context.session.save_data.replays();
    for (const std::string& name : list->names) {
      if (!list->cards.contains(name)) list->cards[name] = replay_card(context, name);
      if (focus == page.items.size()) page.card = list->cards[name];
      page.items.emplace_back(replay_item(context, list->cards[name], name)).choose = [&context,
                                                                                       list, name] {
        list->names.clear();
        open_replay(context, name);
      };
    }
    if (page.items.empty())
      page.add(
          tr("None yet"), [&context] { context.menus.close_page(); },
          tr("Every run that you drive is recorded here."));
    return page;
  });
}

}  // namespace hairpin::ui
