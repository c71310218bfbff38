#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "ui/pages/pages.h"

// The pages of an online game that has been joined.

namespace hairpin {

namespace {

Choice choice_of(Front& front, bool ready) {
  const Crew crew = crew_of(front, 0, false);
  CarSetup setup = front.plan.setup.value_or(CarSetup());
  setup.automatic = crew.automatic;
  setup.damped_steering = front.settings.damped_steering;
  return {front.plan.online_car.empty() ? crew.car : front.plan.online_car, setup,
          front.plan.setup.has_value(), ready};
}

/// Makes the programme one that its mode can hold.
void fit_programme(Front& front) {
  Programme& programme = front.plan.programme;
  const std::vector<std::string> circuits = front.directory.circuits();
  if (programme.mode == OnlineMode::arcade && std::ranges::count(circuits, programme.stage) == 0) {
    programme.stage = circuits.front();
    programme.laps = std::max(programme.laps, 3);
  }
  if (programme.mode == OnlineMode::rally) {
    const Country country = country_of(programme.stage).value_or(Country());
    programme.stage = fmt::format("{}-01", (country.has_rally() ? country : Country()).id());
  }
}

void add_stage_choice(Front& front, Page& page) {
  Programme& programme = front.plan.programme;
  if (programme.mode == OnlineMode::rally) {
    const Country country = country_of(programme.stage).value_or(Country());
    page.add(tr("Country"), word_for(country), [&programme, country](int way) {
      programme.stage = fmt::format("{}-01", cycled(country, way).id());
    });
    page.add(tr("Stages"), std::to_string(programme.stages), [&programme](int way) {
      programme.stages = cycled(programme.stages, way, 2, Programme::most_stages);
    });
    return;
  }
  const std::vector<std::string> ids = programme.mode == OnlineMode::arcade
                                           ? front.directory.circuits()
                                           : front.directory.stage_ids("");
  page.add(
          tr("Stage"), front.directory.stage_name(programme.stage),
          [&programme, ids](int way) { programme.stage = cycled(programme.stage, way, ids); },
          tr("Choose it to see them all. One of your own is sent to the others."))
      .choose = [&front, &programme, ids] {
    if (programme.mode == OnlineMode::arcade) {
      open_stage_list(front, tr("Circuit"), ids, programme.stage);
    } else {
      open_countries(front, programme.stage);
    }
  };
  if (front.directory.outline(programme.stage).route.loop)
    page.add(tr("Laps"), std::to_string(programme.laps),
             [&programme](int way) { programme.laps = cycled(programme.laps, way, 1, max_laps); });
}

Page programme_page(Front& front) {
  constexpr std::array meanings{later("One stage. The others are seen, but cannot be touched."),
                                later("Several stages, with service between them."),
                                later("One stage, with no damage."),
                                later("A circuit, door to door.")};
  Programme& programme = front.plan.programme;
  Page page{"programme", tr("The race")};
  page.add(
      tr("Kind"), word_for(programme.mode),
      [&front, &programme](int way) {
        programme.mode = cycled(programme.mode, way);
        fit_programme(front);
      },
      tr(meanings[index_of(programme.mode)]));
  add_stage_choice(front, page);
  page.add(tr("Weather"), programme.weather ? word_for(*programme.weather) : tr("The stage's own"),
           [&programme](int way) { programme.weather = cycled_or_none(programme.weather, way); });
  page.add(tr("Back"), [&front] { front.menus.close_page(); });
  page.card = stage_card(front, programme.stage, programme.laps);
  return page;
}

std::string race_text(const Lobby& lobby) {
  std::string text = fmt::format("{}  ·  {}", word_for(lobby.mode), lobby.stage_name);
  if (const auto country = country_of(lobby.stage); country && lobby.mode == OnlineMode::rally)
    text = tr("{}  ·  stage {} of {}", word_for(*country), lobby.stages_done + 1, lobby.stages);
  if (lobby.mode == OnlineMode::arcade) text += "  ·  " + tr("{} laps", lobby.laps);
  return lobby.weather ? fmt::format("{}  ·  {}", text, word_for(*lobby.weather)) : text;
}

std::string line_of(const Said& said) {
  return said.name.empty() ? said.text : fmt::format("{}: {}", said.name, said.text);
}

Card players_card(Front& front, const Client& client) {
  const Lobby& lobby = client.lobby();
  Card card{tr("Players, {} of {}", lobby.players.size(), lobby.seats)};
  for (const Lobby::Player& player : lobby.players)
    card.rows.push_back({std::to_string(card.rows.size() + 1), player.name,
                         front.directory.car_name(player.car), player.ready ? tr("Ready") : "",
                         card.rows.size() == lobby.own});
  return card;
}

Card chat_card(const Client& client) {
  constexpr std::size_t lines_shown = 8;
  const std::deque<Said>& chat = client.chat();
  Card card{tr("Chat")};
  for (std::size_t line = chat.size() - std::min(chat.size(), lines_shown); line < chat.size();
       ++line)
    card.text += line_of(chat[line]) + "\n";
  return card;
}

void add_chat(Front& front, Page& page, std::size_t focus) {
  Client& client = *front.online.value().client;
  if (focus == page.items.size()) page.card = chat_card(client);
  page.add(tr("Chat"), [&front, &client] {
    open_text_entry(front, tr("Say"), longest_chat,
                    [&client](const std::string& text) { client.say(text); });
  });
}

/// The last race's tables and its replay.
void add_results(Front& front, Page& page, std::size_t focus) {
  Online& online = front.online.value();
  const std::optional<Results>& results = online.client->results();
  if (!results) return;
  for (const Board& board : boards_of(*results, online.client->name())) {
    const Card card = board_card(board);
    if (focus == page.items.size()) page.card = card;
    page.items.push_back({board.kind == Board::Kind::rally ? tr("Standings") : tr("Results")});
  }
  if (!online.replay) return;
  page.add(
          tr("Keep the replay"),
          [&front, &online] {
            online.replay_kept = online.replay_kept || !front.archive.keep(*online.replay).empty();
          },
          tr("With every car. Watch it under Replays."))
      .value = online.replay_kept ? tr("Kept") : "";
}

void add_leave(Front& front, Page& page) {
  page.add(tr("Leave"), [&front] { leave_contest(front); });
  end_with_way_out(front, page);
}

Page lobby_page(Front& front, std::size_t focus) {
  Online& online = front.online.value();
  Client& client = *online.client;
  const Lobby& lobby = client.lobby();
  const std::string title =
      lobby.name.empty() ? tr("{}'s game", lobby.players.front().name) : lobby.name;
  Page page{"lobby", title, race_text(lobby), {}, players_card(front, client)};
  if (online.server) page.card.heading += "  ·  " + online.invitation;
  const bool ready = client.is_ready();
  page.add(
      tr("Ready"), ready ? tr("Yes") : tr("No"),
      [&front, &client, ready](int) { client.choose(choice_of(front, !ready)); },
      lobby.under_way ? tr("The event goes on when its drivers are ready, or in a minute.")
                      : tr("The race starts when all its drivers are here and ready."));
  add_results(front, page, focus);
  add_chat(front, page, focus);
  if (!lobby.under_way) {
    if (online.server)
      page.add(tr("Choose the race"), [&front] {
        front.menus.open([&front](std::size_t) { return programme_page(front); });
      });
    add_car_items(front, page, 0, false);
    page.add(tr("Set-up"), [&front, stage = lobby.stage] { open_own_setup(front, stage); }).value =
        front.plan.setup ? word_for(front.plan.setup->tyre) : tr("To suit the stage");
  }
  add_leave(front, page);
  page.exhibit = {choice_of(front, ready).car};
  return page;
}

void open_ending(Front& front) {
  front.menus.open_alone([&front](std::size_t focus) {
    Page page{"online-over", tr("The game is over"), tr("These are the results so far")};
    add_results(front, page, focus);
    page.add(tr("Main menu"), [&front] { go_home(front); });
    page.back = page.items.back().choose;
    return page;
  });
}

/// Keeps the player's own run among the recent ones, and has the whole race to show.
void take_up_race(Front& front, Online& online) {
  if (!online.client->race()) return;
  const OnlineRace& race = *online.client->race();
  front.archive.add_recent(race.shared().replay_with(race.own_car()));
  online.replay = std::make_shared<const Replay>(race.shared().replay());
  online.replay_kept = false;
  front.host.watch(online.replay, false);
}

void leave_ended_game(Front& front, Online& online, Client::Act was) {
  const Client& client = *online.client;
  front.tell(client.ending());
  if (was == Client::Act::joining) {
    front.online.reset();
    front.menus.close_page();
  } else if (client.results()) {
    if (was == Client::Act::racing) take_up_race(front, online);
    open_ending(front);
  } else {
    go_home(front);
  }
}

void show_act(Front& front, Online& online) {
  const Client& client = *online.client;
  const Client::Act was = std::exchange(online.shown, client.act());
  switch (client.act()) {
    case Client::Act::lobby: {
      const bool has_news =
          std::exchange(online.races_shown, client.races_decided()) != client.races_decided();
      if (has_news) take_up_race(front, online);
      front.menus.open_alone([&front](std::size_t focus) { return lobby_page(front, focus); },
                             has_news ? 1 : 0);
      break;
    }
    case Client::Act::service: open_service(front); break;
    case Client::Act::loading:
      front.menus.close_all();
      front.host.drive_online();
      break;
    case Client::Act::ended: leave_ended_game(front, online, was); break;
    case Client::Act::joining:
    case Client::Act::racing: break;
  }
}

/// Tells the others of whatever the pages have changed.
void share_choices(Front& front, Online& online) {
  const Choice choice = choice_of(front, online.client->is_ready());
  const auto same = [&](Choice last) {
    last.ready = choice.ready;
    return encode_message(last) == encode_message(choice);
  };
  if (!online.choice || !same(*online.choice)) online.client->choose(online.choice.emplace(choice));
  if (!online.server) return;
  Programme programme = front.plan.programme;
  programme.name = online.server->programme().name;
  if (programme != online.server->programme()) online.server->set_programme(programme);
}

}  // namespace

void follow_online(Front& front, std::chrono::nanoseconds elapsed) {
  Online& online = front.online.value();
  Client& client = *online.client;
  if (online.server) online.server->pump(elapsed);
  client.pump(elapsed);
  if (client.act() == Client::Act::lobby) share_choices(front, online);
  // A flood of chat is only in the list.
  if (std::exchange(online.lines_shown, client.lines_heard()) != client.lines_heard() &&
      front.notices.waiting().size() < 2)
    front.notices.tell(line_of(client.chat().back()));

  const OnlineRace* race = client.race().get();
  const bool is_stopping = race != nullptr && online.shown == Client::Act::racing &&
                           client.act() == Client::Act::lobby &&
                           race->own_state().progress.finished && !race->has_stopped();
  if (client.act() != online.shown && !is_stopping) show_act(front, online);
}

void open_online_pause(Front& front) {
  front.menus.open_alone([&front](std::size_t focus) {
    const Client& client = *front.online.value().client;
    const OnlineRace& race = *client.race();
    const bool finished = race.own_state().progress.finished;
    Page page{finished ? "online-finish" : "online-pause",
              finished ? tr("Finished") : tr("The race goes on"),
              finished ? tr("Waiting for the others") : ""};
    page.card = board_card(boards_of(race.shared().results({}, 1, 1), client.name()).front());
    page.add(finished ? tr("Watch") : tr("Continue"), [&front] { front.menus.close_all(); });
    add_chat(front, page, focus);
    page.add(tr("Options"), [&front] { open_options(front); });
    page.add(tr("Leave"), [&front] { leave_contest(front); });
    return page;
  });
}

}  // namespace hairpin
