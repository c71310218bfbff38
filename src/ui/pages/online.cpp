#include <charconv>
#include <chrono>
#include <future>
#include <memory>
#include <string>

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

void enter_game(MenuContext& context, std::unique_ptr<net::OnlineSession> online) {
  const Address host = online->host();
  context.session.go_online(std::move(online));
  context.online_shown = {};
  context.menus.open([&context, host](std::size_t) {
    Page page{"joining", tr("Joining…"), host.text()};
    page.add(tr("Cancel"), [&context] {
      context.session.go_offline();
      context.menus.close_page();
    });
    page.back = page.items.front().choose;
    return page;
  });
}

}  // namespace

void host_game(MenuContext& context) {
  enter_game(context, std::make_unique<net::OnlineSession>(*context.network, context.session));
}

void join_game(MenuContext& context, Address host) {
  enter_game(context,
             std::make_unique<net::OnlineSession>(*context.network, context.session, host));
}

void open_online(MenuContext& context) {
  context.menus.open([&context](std::size_t) {
    Page page{"online", tr("Online"), context.session.profile().name};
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
        [&context] {
          context.menus.open([&context](std::size_t) { return hosting_page(context); });
        },
        tr("Nothing listens on this machine until you do."));
    return page;
  });
}

}  // namespace hairpin::ui
