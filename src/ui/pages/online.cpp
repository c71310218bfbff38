#include <charconv>
#include <chrono>
#include <future>
#include <memory>
#include <string>

#include "club/client.h"
#include "core/io/url.h"
#include "ui/pages/pages.h"

// This file has the pages for hosting, finding and joining an online game.
#include "net/online_session.h"

namespace hairpin::ui {

namespace {

constexpr std::size_t max_password_length = 40, max_address_length = 60;

void add_password(MenuContext& context, Page& page, std::string help) {
  std::string& password = context.session.selection.password;
  page.add(
          tr("Password"),
          password.empty() ? tr("None") : std::string(count_code_points(password), '*'),
          [&password](int) { password.clear(); }, std::move(help))
      .choose = [&context, &password] {
    open_text_entry(context, tr("Password"), max_password_length,
                    [&password](const std::string& typed) { password = typed; });
  };
}

void set_port(MenuContext& context, const std::string& typed) {
  std::uint16_t port = 0;
  const char* const end = typed.data() + typed.size();
  if (std::from_chars(typed.data(), end, port).ptr == end && port > 0) {
    context.session.selection.listen_on.port = port;
  } else {
    context.notices.show(tr("A port is a number from 1 to 65535."));
  }
}

Page hosting_page(MenuContext& context) {
  game::LobbySettings& lobby_settings = context.session.selection.lobby_settings;
  Page page{"host", tr("Host a game")};
  page.add(
      tr("Open the lobby"),
      [&context, &lobby_settings] {
        lobby_settings.handling = context.session.handling();
        lobby_settings.terminal_damage = context.session.terminal_damage();
        context.attempt([&] { host_game(context); });
      },
      tr("Others can then find it. You choose the race there."));
  page.add(
          tr("Name"),
          [&context, &lobby_settings] {
            open_text_entry(
                context, tr("The game's name"), net::max_game_name_length,
                [&lobby_settings](const std::string& typed) { lobby_settings.name = typed; });
          },
          tr("Anyone on your network can read it."))
      .value = lobby_settings.name.empty() ? tr("None") : lobby_settings.name;
  page.add(
      tr("Players"), std::to_string(lobby_settings.seats),
      [&lobby_settings](int direction) {
        lobby_settings.seats = cycled(lobby_settings.seats, direction, 2, sim::max_cars);
      },
      tr("The most who may be in it, you included."));
  add_password(context, page, tr("That the others must give. Left or right takes it away."));
  page.add(
          tr("Port"),
          [&context] {
            open_text_entry(context, tr("Port"), sizeof "65535" - 1,
                            [&context](const std::string& typed) { set_port(context, typed); });
          },
          tr("For players beyond your own network, your router must pass this UDP port on."))
      .value = std::to_string(context.session.selection.listen_on.port);
  return page;
}

void join_found_game(MenuContext& context, Address address, bool locked) {
  const auto join = [&context, address] { context.attempt([&] { join_game(context, address); }); };
  if (!locked) {
    context.session.selection.password.clear();
    join();
    return;
  }
  open_text_entry(context, tr("Password"), max_password_length,
                  [&context, join](const std::string& typed) {
                    context.session.selection.password = typed;
                    join();
                  });
}

Page nearby_page(MenuContext& context, const std::shared_ptr<net::LanBrowser>& browser,
                 std::size_t focus) {
  Page page{"nearby", tr("Games nearby"), browser->games().empty() ? tr("Looking…") : ""};
  for (const auto& [address, sighting] : browser->games()) {
    const net::Lobby& lobby = sighting.lobby;
    const std::string name = lobby.name.empty() ? address.text() : lobby.name;
    if (focus == page.items.size())
      page.card = {name,
                   {{tr("Race"), word_for(lobby.mode->id)},
                    {tr("Stage"), lobby.stage_name.empty() ? tr("Not shown") : lobby.stage_name},
                    {tr("Handling"), word_for(lobby.handling)},
                    {tr("Password"), lobby.locked ? tr("Needed") : tr("None")},
                    {tr("Address"), address.text()}},
                   {},
                   lobby.under_way ? tr("A race is under way. You can wait for the next.") : ""};
    page.add(name, [&context, host = address,
                    locked = lobby.locked] { join_found_game(context, host, locked); })
        .value = fmt::format("{} / {}", lobby.players.size(), lobby.seats);
  }
  page.add(tr("Back"), [&context] { context.menus.close_page(); });
  page.on_input = [browser](const input::DeviceState&, std::chrono::nanoseconds elapsed) {
    browser->poll(elapsed);
    return false;
  };
  return page;
}

/// A slow DNS lookup gets a page of its own, so that the game keeps running and the player can
/// cancel.
void join_by_name(MenuContext& context, const std::string& name) {
  constexpr std::chrono::milliseconds unnoticed(10);
  const std::shared_future<Address> host =
      context.network->resolve_async(name, game::default_game_port);
  const auto join = [&context, host] { context.attempt([&] { join_game(context, host.get()); }); };
  if (host.wait_for(unnoticed) != std::future_status::timeout) {
    join();
    return;
  }
  context.menus.open([&context, name, host, join](std::size_t) {
    Page page{"looking-up", tr("Looking…"), name};
    page.add(tr("Cancel"), [&context] { context.menus.close_page(); });
    page.on_input = [&context, host, join](const input::DeviceState&, std::chrono::nanoseconds) {
      if (host.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return false;
      context.menus.close_page();
      join();
      return true;
    };
    return page;
  });
}

Page joining_page(MenuContext& context) {
  std::string& address = context.session.selection.address;
  const auto ask_address = [&context, &address] {
    open_text_entry(
        context, tr("HOST or HOST:PORT"), max_address_length,
        [&address](const std::string& typed) { address = typed; }, ".:");
  };
  Page page{"join", tr("Join by address")};
  page.add(tr("Address"), ask_address, tr("The host's name or number, such as 192.168.1.20."))
      .value = address;
  add_password(context, page, tr("If the host has set one. Left or right takes it away."));
  page.add(tr("Join"), [&context, &address, ask_address] {
    if (address.empty()) {
      ask_address();
    } else {
      join_by_name(context, address);
    }
  });
  return page;
}

void enter_game(MenuContext& context, std::unique_ptr<net::OnlineSession> online,
                const std::string& place) {
  context.session.go_online(std::move(online));
  context.online_shown = {};
  context.menus.open([&context, place](std::size_t) {
    Page page{"joining", tr("Joining…"), place};
    page.add(tr("Cancel"), [&context] {
      context.session.go_offline();
      context.menus.close_page();
    });
    page.back = page.items.front().choose;
    return page;
  });
}

void make_room(MenuContext& context) {
  if (context.club->address().empty()) {
    context.notices.show(tr("A room is made on a club's server, so join a club first."));
    open_club(context);
    return;
  }
  game::LobbySettings& lobby_settings = context.session.selection.lobby_settings;
  lobby_settings.handling = context.session.handling();
  lobby_settings.terminal_damage = context.session.terminal_damage();
  join_room(context, {context.club->address()});
}

void join_typed_room(MenuContext& context, const std::string& typed) {
  const club::Client& club = *context.club;
  const std::string address = club.address().empty() ? club.suggested_address : club.address();
  const std::optional<std::string> code = net::parse_room_code(typed);
  if (const std::optional<net::RoomAddress> link = net::parse_room_link(typed)) {
    join_room(context, *link);
  } else if (!code) {
    context.notices.show(tr("That is not a room's link, or its code of six letters and digits."));
  } else if (address.empty()) {
    context.notices.show(tr("A code needs its club. Join the club, or paste the room's link."));
    open_club(context);
  } else {
    join_room(context, {address, *code});
  }
}

void add_room_items(MenuContext& context, Page& page) {
  constexpr std::size_t max_link_length = 200;
  page.add(
          tr("Make a room"), [&context] { make_room(context); },
          tr("Friends join by its code or its link, in a browser or in the installed game."))
      .value = context.club->name();
  page.add(
      tr("Join a room"),
      [&context] {
        open_text_entry(
            context, tr("Type the room's code, or paste its link"), max_link_length,
            [&context](const std::string& typed) { join_typed_room(context, typed); }, ".:/?=");
      },
      tr("With the code or the link that a friend has sent you."));
}

void add_direct_items(MenuContext& context, Page& page) {
  page.add(
      tr("Games nearby"),
      [&context] {
        context.attempt([&] {
          context.menus.open(
              [&context, browser = std::make_shared<net::LanBrowser>(*context.network)](
                  std::size_t focus) { return nearby_page(context, browser, focus); });
        });
      },
      tr("Those on your own network."));
  page.add(tr("Join by address"), [&context] {
    context.menus.open([&context](std::size_t) { return joining_page(context); });
  });
  page.add(
      tr("Host a game"),
      [&context] { context.menus.open([&context](std::size_t) { return hosting_page(context); }); },
      tr("Nothing listens on this machine until you do."));
}

}  // namespace

void host_game(MenuContext& context) {
  auto online = std::make_unique<net::OnlineSession>(*context.network, context.session);
  const std::string invitation = online->invitation();
  enter_game(context, std::move(online), invitation);
}

void join_game(MenuContext& context, Address host) {
  enter_game(context, std::make_unique<net::OnlineSession>(*context.network, context.session, host),
             host.text());
}

void join_room(MenuContext& context, const net::RoomAddress& room) {
  enter_game(context,
             std::make_unique<net::OnlineSession>(*context.web_sockets, context.session, room),
             host_of_url(room.club));
}

void open_online(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    Page page{"online", tr("Online"), context.session.profile().name};
    if (context.web_sockets != nullptr && context.club != nullptr) add_room_items(context, page);
    if (context.network != nullptr) add_direct_items(context, page);
    return page;
  });
}

}  // namespace hairpin::ui
