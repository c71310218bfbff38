#include <array>

#include "core/math/floats.h"
#include "game/modes/time_trial.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"

namespace hairpin::ui {
namespace {

struct ReceivedState {
  ReceivedShare share;
  std::string file;  ///< It is set if the page was opened from the list.
  bool kept = false, took_notes = false;
};

struct ReceivedList {
  std::vector<std::string> folder;  ///< The rows are read again only when these files change.
  std::vector<ReceivedListing> rows;
};

/// The player's own notes for that road go to the backups.
void take_notes(MenuContext& context, const content::NoteBook& book) {
  context.session.notes.reset(book.road);
  context.session.notes.save(book);
}

void receive_notes(MenuContext& context, const content::NoteBook& book) {
  Page question{"received-notes", tr("Use these notes?"), book.stage_name};
  question.card = {.heading = tr("Pace notes"),
                   .facts{{tr("Calls"), std::to_string(book.calls.size())}},
                   .text = context.session.notes.has(book.road)
                               ? tr("They replace yours for this stage, which go to your backups.")
                               : tr("Your co-driver will read them on this stage.")};
  ask(context, question, tr("No, go back"), tr("Yes"), [&context, book] {
    context.menus.close_page();
    context.attempt([&] {
      take_notes(context, book);
      context.notices.show(tr("Your co-driver has the notes for {}.", book.stage_name));
    });
  });
}

void drive_received(MenuContext& context, const ReceivedShare& share) {
  game::Session& session = context.session;
  session.selection.players = 1;
  if (share.ghost) {
    session.start_ghost_race(share.ghost);
  } else {
    const game::Party party{
        .crews{session.crew(0, false)}, .cheats = session.cheats, .handling = session.handling()};
    game::RaceConfig config = game::TimeTrial(party, share.stage, 1).next_race();
    config.own_weather = true;
    session.start_mode(std::make_unique<game::TimeTrial>(std::vector{config}));
  }
  continue_game_mode(context);
}

void keep_stage(MenuContext& context, const std::string& stage_id) {
  context.session.selection.stage = context.shares->keep(stage_id);
  context.notices.show(tr("{} is among your own stages.", context.session.content_index.stage_name(
                                                              context.session.selection.stage)));
}

Card received_card(MenuContext& context, const ReceivedShare& share) {
  Card card{share.name,
            {{tr("Length"), distance_text(to_double(share.route.length_m), context.settings.units)},
             {tr("Surface"), surfaces_text(share.route)}}};
  card.map = &share.route;
  if (!share.ghost) {
    card.facts.emplace_back(tr("Weather"), word_for(share.weather));
    return card;
  }
  const sim::RaceSetup& race = share.ghost->setup;
  const std::optional<int> time_cs = share.ghost->runs.front().finish_cs();
  card.facts.insert(card.facts.end(),
                    {{tr("Time to beat"), time_cs ? time_text(*time_cs) : tr("Not finished")},
                     {tr("Driver"), race.entries.front().driver},
                     {tr("Car"), context.session.content_index.car_name(race.entries.front().car)},
                     {tr("Handling"), word_for(race.handling())},
                     {tr("Weather"), word_for(race.conditions.start_weather)}});
  if (race.cheats.any()) card.text = tr("It was driven with an extra on.");
  if (share.ghost->rewound) card.text = tr("It was driven with rewind.");
  return card;
}

void add_forget_item(MenuContext& context, Page& page, const std::string& file) {
  page.add(
      tr("Remove from the list"),
      [&context, file, subtitle = page.subtitle] {
        ask(context, {"delete", tr("Remove it?"), subtitle}, tr("No, go back"), tr("Yes"),
            [&context, file] {
              context.shares->forget(file);
              context.menus.close_page();
              context.menus.close_page();
            });
      },
      tr("A stage or a ghost that you have kept stays."));
}

Page received_page(MenuContext& context, const std::shared_ptr<ReceivedState>& state) {
  const ReceivedShare& share = state->share;
  Page page{"received", tr("From a friend"), share.name, {}, received_card(context, share)};
  page.add(
      share.ghost ? tr("Race the ghost") : tr("Drive it"),
      [&context, state] { context.attempt([&] { drive_received(context, state->share); }); },
      tr("It stays under Rally > From a friend, to drive again."));
  if (share.ghost)
    page.add(tr("Watch the run"), [&context, state] {
      context.navigate(ReplayRequest{.replay = state->share.ghost, .in_front = true});
    });
  const bool has_file = context.shares->can_keep(share.stage);
  if (has_file || share.ghost || state->kept) {
    const auto keep = [&context, state, has_file] {
      if (has_file) keep_stage(context, state->share.stage);
      if (state->share.ghost) context.session.save_data.keep(*state->share.ghost);
      state->kept = true;
    };
    page.add(
            tr("Keep it"), [&context, keep] { context.attempt(keep); },
            tr("A new stage goes among your own, and a ghost among your replays."))
        .value = state->kept ? tr("Kept") : "";
  }
  if (share.notes) {
    const auto take = [&context, state] {
      if (!state->took_notes) take_notes(context, *state->share.notes);
      state->took_notes = true;
    };
    page.add(
            tr("Use their pace notes"), [&context, take] { context.attempt(take); },
            tr("Any that you have for this stage go to your backups."))
        .value = state->took_notes ? tr("In use") : "";
  }
  if (!state->file.empty()) add_forget_item(context, page, state->file);
  return page;
}

void open_listed(MenuContext& context, const ReceivedListing& listing) {
  try {
    const auto state = std::make_shared<ReceivedState>(
        ReceivedState{context.shares->reopen(listing.file), listing.file});
    context.menus.open([&context, state](std::size_t) { return received_page(context, state); });
  } catch (const Error& error) {
    context.menus.open([&context, listing, why = std::string(error.what())](std::size_t) {
      Page page{"received", tr("From a friend"), listing.name};
      page.card = {.heading = tr("It cannot be read"), .text = why};
      add_forget_item(context, page, listing.file);
      return page;
    });
  }
}

void add_received_items(MenuContext& context, Page& page, ReceivedList& list) {
  if (std::vector<std::string> folder = context.storage.list("received"); folder != list.folder)
    list = {std::move(folder), context.shares->list_received()};
  for (const ReceivedListing& listing : list.rows) {
    Item& item = page.add(
        listing.name.empty() ? tr("It cannot be read") : listing.name,
        [&context, listing] { open_listed(context, listing); },
        listing.driver.empty() ? "" : tr("Race the ghost that {} sent you.", listing.driver));
    item.value = listing.time_cs
                     ? fmt::format("{}  ·  {}", listing.driver, time_text(*listing.time_cs))
                     : listing.driver;
  }
}

}  // namespace

void open_received(MenuContext& context, ReceivedShare received) {
  // The earlier stage may have been replaced by one of the same name.
  if (context.menus.is_open() && context.menus.page().id == "received") context.menus.close_page();
  context.menus.open(
      [&context, state = std::make_shared<ReceivedState>(ReceivedState{std::move(received)})](
          std::size_t) { return received_page(context, state); });
}

void receive_share(MenuContext& context, std::string_view bytes, const std::string& source) {
  context.attempt([&] {
    // A shared file may hold notes too, but it is not text.
    if (content::NoteBook::is_one(bytes) && !bytes.starts_with("HAIRPIN SHARE")) {
      receive_notes(context,
                    content::NoteBook::read(bytes, source.empty() ? "the pace notes" : source));
    } else {
      open_received(context, context.shares->receive(bytes, source));
    }
  });
}

bool can_receive_share(const MenuContext& context) {
  constexpr std::array<std::string_view, 11> pages{
      "main",    "rally",   "arcade", "time-trial", "single-stage", "files",
      "receive", "replays", "replay", "received",   "recce-setup"};
  if (!context.menus.is_open() || context.session.online() != nullptr) return false;
  const std::string page = context.menus.page().id;
  const bool is_after_race = page == "results" || page == "stage-ranking";
  if (is_after_race) return !context.session.has_unsaved_progress();
  return std::ranges::count(pages, page) > 0 || page.starts_with("welcome");
}

void add_keep_stage_item(MenuContext& context, Page& page, const std::string& stage_id) {
  if (!context.shares->can_keep(stage_id)) return;
  page.add(
      tr("Keep the stage"),
      [&context, stage_id] { context.attempt([&] { keep_stage(context, stage_id); }); },
      tr("Puts your friend's stage among your own."));
}

void open_receive(MenuContext& context) {
  context.menus.open([&context, list = std::make_shared<ReceivedList>()](std::size_t) {
    constexpr std::size_t max_typed_letters = 20'000;
    Page page{"receive", tr("From a friend"), tr("A stage, a ghost or pace notes")};
    if (context.paste_text)
      page.add(
          tr("Paste the code"), [&context] { receive_share(context, context.paste_text()); },
          tr("Copy the code, the link or the whole message first."));
    page.add(context.paste_text ? tr("Type the code") : tr("Paste or type the code"), [&context] {
      open_text_entry(context, tr("Code or link"), max_typed_letters,
                      [&context](const std::string& text) { receive_share(context, text); });
    });
    add_picker_item(context, page, tr("Open a file"), Picking::files);
    add_received_items(context, page, *list);
    page.card = {.heading = tr("Three ways in"),
                 .facts{{tr("A code or a link"), tr("Press Ctrl+V")},
                        {tr("A shared file"), tr("Drop it on this window")},
                        {tr("Pace notes"), tr("Drop them on this window")}},
                 .text = tr("These work on the main menu too. To send a stage, choose Share after "
                            "a run, in a replay or in a list of stages.")};
    return page;
  });
}

}  // namespace hairpin::ui
