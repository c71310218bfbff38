#include <algorithm>
#include <cassert>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "ui/pages/pages.h"

// This file has the pages of an online game that has been joined.
#include "net/online_session.h"

namespace hairpin::ui {

namespace {

/// These pages are open only while the player is online.
net::OnlineSession& online_of(const MenuContext& context) {
  assert(context.session.online() != nullptr);
  return *net::online_session_of(context.session);
}

net::PlayerChoice choice_of(MenuContext& context, bool ready) {
  const game::Crew crew = context.session.crew(0, false);
  content::CarSetup setup = context.session.selection.setup.value_or(content::CarSetup());
  setup.automatic = crew.automatic;
  setup.damped_steering = context.settings.damped_steering;
  setup.aids = aids_of(context, 0);
  return {context.session.selection.online_car.empty() ? crew.car
                                                       : context.session.selection.online_car,
          setup, context.session.selection.setup.has_value(), ready,
          context.session.selection.online_name};
}

/// Moves the lobby to a stage that its mode can use.
void fit_lobby_settings(MenuContext& context) {
  game::LobbySettings& lobby_settings = context.session.selection.lobby_settings;
  const std::vector<std::string> circuits = context.session.content_index.circuits();
  if (lobby_settings.mode->stage_kind == game::StageKind::circuit &&
      std::ranges::count(circuits, lobby_settings.stage) == 0) {
    lobby_settings.stage = circuits.front();
    lobby_settings.laps = std::max(lobby_settings.laps, 3);
  }
  if (lobby_settings.is_rally()) {
    const content::Country country =
        game::country_of(lobby_settings.stage).value_or(content::Country());
    lobby_settings.stage =
        fmt::format("{}-01", (country.has_rally() ? country : content::Country()).id());
  }
}

void add_stage_choice(MenuContext& context, Page& page) {
  game::LobbySettings& lobby_settings = context.session.selection.lobby_settings;
  if (lobby_settings.is_rally()) {
    const content::Country country =
        game::country_of(lobby_settings.stage).value_or(content::Country());
    page.add(tr("Country"), word_for(country), [&lobby_settings, country](int direction) {
      lobby_settings.stage = fmt::format("{}-01", cycled(country, direction).id());
    });
    page.add(tr("Stages"), std::to_string(lobby_settings.stages), [&lobby_settings](int direction) {
      lobby_settings.stages =
          cycled(lobby_settings.stages, direction, 2, game::LobbySettings::max_stages);
    });
    return;
  }
  std::vector<std::string> ids = lobby_settings.mode->stage_kind == game::StageKind::circuit
                                     ? context.session.content_index.circuits()
                                     : context.session.content_index.stage_ids("");
  const bool in_room = online_of(context).client().room() != nullptr;
  if (in_room)
    std::erase_if(ids, [&context](const std::string& id) {
      return context.session.content_index.listing_of(id).origin != content::Listing::Origin::ours;
    });
  page.add(
          tr("Stage"), context.session.content_index.stage_name(lobby_settings.stage),
          [&lobby_settings, ids](int direction) {
            lobby_settings.stage = cycled(lobby_settings.stage, direction, ids);
          },
          in_room ? tr("Choose it to see them all.")
                  : tr("Choose it to see them all. One of your own is sent to the others."))
      .choose = [&context, &lobby_settings, ids] {
    if (lobby_settings.mode->stage_kind == game::StageKind::circuit) {
      open_stage_list(context, tr("Circuit"), ids, lobby_settings.stage);
    } else {
      open_countries(context, lobby_settings.stage);
    }
  };
  if (context.session.content_index.outline(lobby_settings.stage).route.loop)
    page.add(tr("Laps"), std::to_string(lobby_settings.laps), [&lobby_settings](int direction) {
      lobby_settings.laps = cycled(lobby_settings.laps, direction, 1, sim::max_laps);
    });
}

Page lobby_settings_page(MenuContext& context) {
  game::LobbySettings& lobby_settings = context.session.selection.lobby_settings;
  Page page{"programme", tr("The race")};
  page.add(
      tr("Kind"), word_for(lobby_settings.mode->id),
      [&context, &lobby_settings](int direction) {
        const std::vector<const game::ModeInfo*> modes = game::modes_in(game::ModeGroup::online);
        const int index =
            static_cast<int>(std::ranges::find(modes, lobby_settings.mode) - modes.begin());
        lobby_settings.mode =
            modes[cycled(index, direction, 0, static_cast<int>(modes.size()) - 1)];
        fit_lobby_settings(context);
      },
      tr(lobby_settings.mode->description));
  add_stage_choice(context, page);
  page.add(tr("Weather"),
           lobby_settings.weather ? word_for(*lobby_settings.weather) : tr("The stage's own"),
           [&lobby_settings](int direction) {
             lobby_settings.weather = cycled_or_none(lobby_settings.weather, direction);
           });
  add_handling_item(
      context, page, lobby_settings.handling,
      [&lobby_settings](content::Handling handling) { lobby_settings.handling = handling; });
  if (lobby_settings.mode->has(game::ModeOption::damage))
    add_terminal_damage_item(context, page, lobby_settings.terminal_damage,
                             [&lobby_settings](bool on) { lobby_settings.terminal_damage = on; });
  page.add(tr("Back"), [&context] { context.menus.close_page(); });
  page.card = stage_card(context, lobby_settings.stage, lobby_settings.laps);
  return page;
}

std::string race_text(const net::Lobby& lobby) {
  std::string text = fmt::format("{}  ·  {}", word_for(lobby.mode->id), lobby.stage_name);
  if (const auto country = game::country_of(lobby.stage);
      country && lobby.mode->stage_kind == game::StageKind::country)
    text = tr("{}  ·  stage {} of {}", word_for(*country), lobby.stages_done + 1, lobby.stages);
  if (lobby.mode->stage_kind == game::StageKind::circuit)
    text += "  ·  " + tr("{} laps", lobby.laps);
  if (lobby.handling != content::Handling::classic) text += "  ·  " + word_for(lobby.handling);
  return lobby.weather ? fmt::format("{}  ·  {}", text, word_for(*lobby.weather)) : text;
}

std::string line_of(const net::ChatLine& said) {
  return said.name.empty() ? said.text : fmt::format("{}: {}", said.name, said.text);
}

Card players_card(MenuContext& context, const net::Client& client) {
  const net::Lobby& lobby = client.lobby();
  Card card{tr("Players, {} of {}", lobby.players.size(), lobby.seats)};
  for (const net::Lobby::Player& player : lobby.players) {
    std::string state = player.ready ? tr("Ready") : "";
    if (player.away) state = tr("Away");
    card.rows.push_back({std::to_string(card.rows.size() + 1), player.name,
                         context.session.content_index.car_name(player.car), state,
                         card.rows.size() == lobby.own});
  }
  if (client.room() != nullptr && lobby.host != lobby.own)
    card.text = tr("{} chooses the race.", lobby.players[lobby.host].name);
  return card;
}

Card chat_card(const net::Client& client) {
  constexpr std::size_t lines_shown = 8;
  const std::deque<net::ChatLine>& chat = client.chat();
  Card card{tr("Chat")};
  for (std::size_t line = chat.size() - std::min(chat.size(), lines_shown); line < chat.size();
       ++line)
    card.text += line_of(chat[line]) + "\n";
  return card;
}

void add_chat(MenuContext& context, Page& page, std::size_t focus) {
  net::Client& client = online_of(context).client();
  if (focus == page.items.size()) page.card = chat_card(client);
  page.add(tr("Chat"), [&context, &client] {
    open_text_entry(context, tr("Say"), net::max_chat_length,
                    [&client](const std::string& text) { client.say(text); });
  });
}

void open_leaderboard(MenuContext& context, const std::string& title, const Card& card) {
  context.menus.open([&context, title, card](std::size_t) {
    Page page{"online-results", title, "", {}, card};
    page.add(tr("Back"), [&context] { context.menus.close_page(); });
    return page;
  });
}

/// Adds items for the last race's leaderboards and its replay.
void add_results(MenuContext& context, Page& page, std::size_t focus) {
  net::OnlineSession& online = online_of(context);
  const std::optional<net::Results>& results = online.client().results();
  if (!results) return;
  for (const game::Leaderboard& board : net::boards_of(*results, online.client().name())) {
    const Card card = board_card(context, board);
    if (focus == page.items.size()) page.card = card;
    const std::string label =
        board.kind == game::Leaderboard::Kind::rally ? tr("Standings") : tr("Results");
    page.add(label, [&context, label, card] { open_leaderboard(context, label, card); });
  }
  if (!online.replay()) return;
  page.add(
          tr("Keep the replay"), [&online] { online.keep_replay(); },
          tr("With every car. Watch it under Replays."))
      .value = online.is_replay_kept() ? tr("Kept") : "";
}

void add_leave(MenuContext& context, Page& page) {
  page.add(tr("Leave"), [&context] { leave_game_mode(context); });
  make_last_item_the_exit(context, page);
}

void add_invitation(MenuContext& context, Page& page, const net::RoomAddress& room) {
  page.add(
          tr("Invite"),
          [&context, link = room.link()] {
            if (context.copy_text) context.copy_text(link);
            context.notices.show(context.copy_text ? tr("The link is copied: {}", link) : link);
          },
          tr("Tell your friends the code, or send them the link, which this copies."))
      .value = room.code;
}

/// A visitor who follows a link has had no chance to choose a name.
void add_name_in_room(MenuContext& context, Page& page, const net::Client& client) {
  page.add(tr("Your name"),
           [&context] {
             open_text_entry(context, tr("Your name in this room"), net::max_player_name_length,
                             [&context](const std::string& name) {
                               context.session.selection.online_name = name;
                             });
           })
      .value = client.name();
}

std::string lobby_title(const net::Client& client) {
  const net::Lobby& lobby = client.lobby();
  if (client.room() != nullptr) return tr("Room {}", client.room()->address().code);
  return lobby.name.empty() ? tr("{}'s game", lobby.players.front().name) : lobby.name;
}

Page lobby_page(MenuContext& context, std::size_t focus) {
  net::OnlineSession& online = online_of(context);
  net::Client& client = online.client();
  const net::Lobby& lobby = client.lobby();
  Page page{"lobby",
            lobby_title(client),
            client.is_reconnecting() ? tr("Reconnecting…") : race_text(lobby),
            {},
            players_card(context, client)};
  if (online.is_host()) page.card.heading += "  ·  " + online.invitation();
  const bool ready = client.is_ready();
  page.add(
      tr("Ready"), ready ? tr("Yes") : tr("No"),
      [&context, &client, ready](int) { client.choose(choice_of(context, !ready)); },
      lobby.under_way ? tr("The event goes on when its drivers are ready, or in a minute.")
                      : tr("The race starts when all its drivers are here and ready."));
  add_results(context, page, focus);
  if (client.room() != nullptr) add_invitation(context, page, client.room()->address());
  add_chat(context, page, focus);
  if (!lobby.under_way) {
    if (online.chooses_race())
      page.add(tr("Choose the race"), [&context] {
        context.menus.open([&context](std::size_t) { return lobby_settings_page(context); });
      });
    add_car_items(context, page, 0, false);
    page.add(tr("Set-up"), [&context, stage = lobby.stage] { open_own_setup(context, stage); })
        .value = context.session.selection.setup ? word_for(context.session.selection.setup->tyre)
                                                 : tr("To suit the stage");
    add_aids_item(context, page, 0, shown_handling(context));
    if (client.room() != nullptr) add_name_in_room(context, page, client);
  }
  add_leave(context, page);
  page.showroom_car = {choice_of(context, ready).car};
  return page;
}

void open_ending(MenuContext& context) {
  context.menus.open_alone([&context](std::size_t focus) {
    Page page{"online-over", tr("The game is over"), tr("These are the results so far")};
    add_results(context, page, focus);
    page.add(tr("Main menu"), [&context] { open_main_menu(context); });
    page.back = page.items.back().choose;
    return page;
  });
}

/// Stores the race, and plays its replay behind the menus.
void show_finished_race(MenuContext& context, net::OnlineSession& online) {
  if (online.store_finished_race()) context.navigate(ReplayRequest{online.replay()});
}

void leave_ended_game(MenuContext& context, net::OnlineSession& online, net::Client::State was) {
  const net::Client& client = online.client();
  context.log(client.ending());
  if (was == net::Client::State::joining) {
    context.session.go_offline();
    context.menus.close_page();
  } else if (client.results()) {
    if (was == net::Client::State::racing) show_finished_race(context, online);
    open_ending(context);
  } else {
    open_main_menu(context);
  }
}

void show_client_state(MenuContext& context, net::OnlineSession& online) {
  const net::Client& client = online.client();
  const net::Client::State was = std::exchange(context.online_shown.state, client.state());
  switch (client.state()) {
    case net::Client::State::lobby: {
      const bool has_news = std::exchange(context.online_shown.races, client.races_decided()) !=
                            client.races_decided();
      if (has_news) show_finished_race(context, online);
      context.menus.open_alone([&context](std::size_t focus) { return lobby_page(context, focus); },
                               has_news ? 1 : 0);
      break;
    }
    case net::Client::State::service: open_service(context); break;
    case net::Client::State::loading:
      context.menus.close_all();
      context.navigate(OnlineRaceRequest());
      break;
    case net::Client::State::ended: leave_ended_game(context, online, was); break;
    case net::Client::State::joining:
    case net::Client::State::racing: break;
  }
}

}  // namespace

void update_online_pages(MenuContext& context) {
  net::OnlineSession& online = online_of(context);
  const net::Client& client = online.client();
  if (client.state() == net::Client::State::lobby)
    online.send_choices(choice_of(context, client.is_ready()));
  // Chat that arrives faster than it can be read appears only on the chat card.
  if (std::exchange(context.online_shown.chat_lines, client.chat_lines_received()) !=
          client.chat_lines_received() &&
      context.notices.queue().size() < 2)
    context.notices.show(line_of(client.chat().back()));

  const net::RollbackRace* race = client.race().get();
  const bool is_stopping = race != nullptr &&
                           context.online_shown.state == net::Client::State::racing &&
                           client.state() == net::Client::State::lobby &&
                           !race->own_state().progress.is_running() && !race->has_stopped();
  // A player who rejoins a room may be given the next race while still loading the last.
  const bool has_new_race = std::exchange(context.online_shown.races_offered,
                                          client.races_offered()) != client.races_offered();
  if ((client.state() != context.online_shown.state && !is_stopping) || has_new_race)
    show_client_state(context, online);
}

void open_online_pause(MenuContext& context) {
  context.menus.open_alone([&context](std::size_t focus) {
    const net::Client& client = online_of(context).client();
    const net::RollbackRace& race = *client.race();
    const sim::Progress& progress = race.own_state().progress;
    const bool is_over = !progress.is_running() || race.is_withdrawn();
    const std::string ending =
        progress.has_retired() || race.is_withdrawn() ? tr("Retired") : tr("Finished");
    Page page{is_over ? "online-finish" : "online-pause", is_over ? ending : tr("The race goes on"),
              is_over ? tr("Waiting for the others") : ""};
    page.card = board_card(
        context, net::boards_of(race.confirmed().results({}, 1, 1), client.name()).front());
    page.add(is_over ? tr("Watch") : tr("Continue"), [&context] { context.menus.close_all(); });
    add_chat(context, page, focus);
    page.add(tr("Options"), [&context] { open_options(context); });
    if (!is_over) add_retire_item(context, page, tr("Retire"), 0);
    page.add(tr("Leave"), [&context] { leave_game_mode(context); });
    return page;
  });
}

}  // namespace hairpin::ui
