#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"

namespace hairpin::ui {
namespace {

/// The game names a replay after the time that it was driven. Returns that as "2000-06-09 14:30",
/// or nothing for any other name.
std::string driven_when(std::string_view name) {
  constexpr std::size_t stamp_size = sizeof "2000-06-09-14-30-00" - 1;
  name = name.substr(name.rfind('/') + 1);
  if (name.find('_') != stamp_size) return {};
  return fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(14, 2));
}

std::string result_of_replay(const game::Replay& replay) {
  const game::Run& run = replay.runs.front();
  if (const std::optional<int> time_cs = run.finish_cs()) return time_text(*time_cs);
  return run.retired == content::Retirement::none ? tr("Not finished") : tr("Retired");
}

/// Says whether the run is a record that still stands, or its driver's best.
std::string standing_of_replay(const game::Records& records, const game::Replay& replay) {
  const auto own = std::ranges::find_if(records.stages, [&](const game::Record& record) {
    return record.drive_hash == replay.drive_hash && record.handling == replay.setup.handling() &&
           std::ranges::equal(record.splits_cs, replay.runs.front().splits_cs);
  });
  if (own == records.stages.end() || own->has_older_rules()) return {};
  return records.best(*own) == &*own ? tr("Record") : tr("Driver's best");
}

/// What the list shows of one replay.
struct ReplaySummary {
  Card card;
  std::string label, result, details;
};

ReplaySummary summary_of_replay(MenuContext& context, const std::string& name) {
  const std::string when = driven_when(name);
  const std::size_t slash = name.rfind('/') + 1;
  const std::string stem = name.substr(slash, name.size() - slash - game::replay_extension.size());
  try {
    const game::Replay replay = context.session.save_data.summary(name);
    const sim::Entry& entry = replay.setup.entries.front();
    const std::string car = context.session.content_index.car_name(entry.car);
    const std::string handling = word_for(replay.setup.handling());
    const std::string weather = word_for(replay.setup.conditions.start_weather);
    const std::string standing = standing_of_replay(*context.session.save_data.records, replay);
    const std::string result = result_of_replay(replay);
    Card card{replay.stage_name,
              {{tr("Driver"), entry.driver},
               {tr("Car"), car},
               {tr("Time"), result},
               {tr("Handling"), handling},
               {tr("Weather"), weather}}};
    if (!when.empty()) card.facts.emplace_back(tr("Driven"), when);
    if (!standing.empty()) card.facts.emplace_back(tr("Standing"), standing);
    if (replay.rules != game::rules_of(replay.setup.handling()))
      card.text = tr("It is from other rules. It plays and can be raced, but cannot be checked.");
    // Only an older run needs its day in the row. The card has the whole date.
    const bool is_todays = when.starts_with(context.session.save_data.today());
    std::string label = when.empty() ? stem : replay.stage_name;
    if (entry.driver != context.session.profile().name)
      label = fmt::format("{}: {}", entry.driver, label);
    return {
        card, standing == tr("Record") ? tr("{} (record)", label) : label,
        when.empty() ? result : fmt::format("{}  ·  {}", when.substr(is_todays ? 11 : 5), result),
        fmt::format("{}, {}, {}.", car, handling, weather)};
  } catch (const Error& error) {
    return {{.heading = tr("It cannot be read"), .text = error.what()}, stem};
  }
}

std::string kept_text(const MenuContext& context, std::string_view name) {
  return context.in_browser() ? tr("It is kept in this browser.") : tr("Kept as {}", name);
}

Item replay_item(const ReplaySummary& summary, std::string_view name) {
  const bool is_kept = name.find('/') == name.rfind('/');
  return {summary.label, summary.result,
          fmt::format("{} {}", summary.details, is_kept ? tr("It is kept.") : tr("A recent run."))};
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
  page.add(tr("Share"), with_replay([&context](const auto& replay) { share_run(context, replay); }),
           tr("Gives a friend this stage, with this ghost to beat."));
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
  context.menus.open(
      [&context, name, may_go, card = summary_of_replay(context, name).card](std::size_t) {
        Page page = replay_page(context, name, card);
        if (may_go) add_delete(context, page, name);
        return page;
      });
}

void open_replays(MenuContext& context) {
  struct ReplayList {
    std::vector<std::string> names;  ///< It is cleared when the list may have changed.
    std::map<std::string, ReplaySummary> summaries;
  };
  context.menus.open([&context, list = std::make_shared<ReplayList>()](std::size_t focus) {
    Page page{"replays", tr("Replays")};
    if (list->names.empty()) list->names = context.session.save_data.replays();
    for (const std::string& name : list->names) {
      const auto [entry, is_new] = list->summaries.try_emplace(name);
      if (is_new) entry->second = summary_of_replay(context, name);
      if (focus == page.items.size()) page.card = entry->second.card;
      page.items.emplace_back(replay_item(entry->second, name)).choose = [&context, list, name] {
        list->names.clear();
        open_replay(context, name);
      };
    }
    if (page.items.empty())
      page.add(
          tr("None yet"), [&context] { context.menus.close_page(); },
          tr("Every run that you drive is recorded here."));
    add_folder_item(context, page, "replays");
    return page;
  });
}

}  // namespace hairpin::ui
