#include <charconv>
#include <chrono>
#include <future>
#include <memory>
#include <string>

#include "ui/pages/pages.h"

// The way into an online game.

namespace hairpin {

namespace {

constexpr std::size_t longest_password = 40, longest_address = 60;

void add_password(Front& front, Page& page, std::string help) {
  std::string& password = front.plan.password;
  page.add(
          tr("Password"), password.empty() ? tr("None") : std::string(count_letters(password), '*'),
          [&password](int) { password.clear(); }, std::move(help))
      .choose = [&front, &password] {
    open_text_entry(front, tr("Password"), longest_password,
                    [&password](const std::string& typed) { password = typed; });
  };
}

void set_port(Front& front, const std::string& typed) {
  std::uint16_t port = 0;
  const char* const end = typed.data() + typed.size();
  if (std::from_chars(typed.data(), end, port).ptr == end && port > 0) {
    front.plan.listen_on.port = port;
  } else {
    front.notices.tell(tr("A port is a number from 1 to 65535."));
  }
}

Page hosting_page(Front& front) {
  Programme& programme = front.plan.programme;
  Page page{"host", tr("Host a game")};
  page.add(
      tr("Open the lobby"), [&front] { front.attempt([&] { host_game(front); }); },
      tr("Others can then find it. You choose the race there."));
  page.add(
          tr("Name"),
          [&front, &programme] {
            open_text_entry(front, tr("The game's name"), longest_game_name,
                            [&programme](const std::string& typed) { programme.name = typed; });
          },
          tr("Anyone on your network can read it."))
      .value = programme.name.empty() ? tr("None") : programme.name;
  page.add(
      tr("Players"), std::to_string(programme.seats),
      [&programme](int way) { programme.seats = cycled(programme.seats, way, 2, max_cars); },
      tr("The most who may be in it, you included."));
  add_password(front, page, tr("That the others must give. Left or right takes it away."));
  page.add(
          tr("Port"),
          [&front] {
            open_text_entry(front, tr("Port"), sizeof "65535" - 1,
                            [&front](const std::string& typed) { set_port(front, typed); });
          },
          tr("For players beyond your own network, your router must pass this UDP port on."))
      .value = std::to_string(front.plan.listen_on.port);
  return page;
}

void join_found_game(Front& front, Address address, bool locked) {
  const auto join = [&front, address] { front.attempt([&] { join_game(front, address); }); };
  if (!locked) {
    front.plan.password.clear();
    join();
    return;
  }
  open_text_entry(front, tr("Password"), longest_password,
                  [&front, join](const std::string& typed) {
                    front.plan.password = typed;
                    join();
                  });
}

Page nearby_page(Front& front, const std::shared_ptr<Scout>& scout, std::size_t focus) {
  Page page{"nearby", tr("Games nearby"), scout->games().empty() ? tr("Looking…") : ""};
  for (const auto& [address, sighting] : scout->games()) {
    const Lobby& lobby = sighting.lobby;
    const std::string name = lobby.name.empty() ? address.text() : lobby.name;
    if (focus == page.items.size())
      page.card = {name,
                   {{tr("Race"), word_for(lobby.mode)},
                    {tr("Stage"), lobby.stage_name.empty() ? tr("Not shown") : lobby.stage_name},
                    {tr("Password"), lobby.locked ? tr("Needed") : tr("None")},
                    {tr("Address"), address.text()}},
                   {},
                   lobby.under_way ? tr("A race is under way. You can wait for the next.") : ""};
    page.add(name, [&front, host = address,
                    locked = lobby.locked] { join_found_game(front, host, locked); })
        .value = fmt::format("{} / {}", lobby.players.size(), lobby.seats);
  }
  page.add(tr("Back"), [&front] { front.menus.close_page(); });
  page.listen = [scout](const DeviceState&, std::chrono::nanoseconds elapsed) {
    scout->look(elapsed);
    return false;
  };
  return page;
}

/// A slow name server gets a page of its own, so that the game goes on and the player can give up.
void join_by_name(Front& front, const std::string& name) {
  constexpr std::chrono::milliseconds unnoticed(10);
  const std::shared_future<Address> host = front.network->look_up(name, usual_game_port);
  const auto join = [&front, host] { front.attempt([&] { join_game(front, host.get()); }); };
  if (host.wait_for(unnoticed) != std::future_status::timeout) {
    join();
    return;
  }
  front.menus.open([&front, name, host, join](std::size_t) {
    Page page{"looking-up", tr("Looking…"), name};
    page.add(tr("Cancel"), [&front] { front.menus.close_page(); });
    page.listen = [&front, host, join](const DeviceState&, std::chrono::nanoseconds) {
      if (host.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return false;
      front.menus.close_page();
      join();
      return true;
    };
    return page;
  });
}

Page joining_page(Front& front) {
  std::string& address = front.plan.address;
  const auto ask_address = [&front, &address] {
    open_text_entry(
        front, tr("HOST or HOST:PORT"), longest_address,
        [&address](const std::string& typed) { address = typed; }, ".:");
  };
  Page page{"join", tr("Join by address")};
  page.add(tr("Address"), ask_address, tr("The host's name or number, such as 192.168.1.20."))
      .value = address;
  add_password(front, page, tr("If the host has set one. Left or right takes it away."));
  page.add(tr("Join"), [&front, &address, ask_address] {
    if (address.empty()) {
      ask_address();
    } else {
      join_by_name(front, address);
    }
  });
  return page;
}

void enter_game(Front& front, Address host, std::unique_ptr<Server> server) {
  const Plan& plan = front.plan;
  auto client = std::make_unique<Client>(
      *front.network, host, front.directory.catalogue,
      plan.online_name.empty() ? front.profile().name : plan.online_name, plan.password);
  front.online = Online{std::move(server), std::move(client)};
  front.menus.open([&front, host](std::size_t) {
    Page page{"joining", tr("Joining…"), host.text()};
    page.add(tr("Cancel"), [&front] {
      front.online.reset();
      front.menus.close_page();
    });
    page.back = page.items.front().choose;
    return page;
  });
}

}  // namespace

void host_game(Front& front) {
  const Plan& plan = front.plan;
  auto server = std::make_unique<Server>(*front.network, plan.listen_on, front.directory.catalogue,
                                         plan.programme, plan.password, [](const std::string&) {});
  Address own = server->address();
  Address invitation = own;
  if (own.host == Address::any_host) {
    own.host = Address::own_host;
    invitation.host = front.network->host_nearby();
  }
  enter_game(front, own, std::move(server));
  front.online->invitation = invitation.text();
}

void join_game(Front& front, Address host) { enter_game(front, host, nullptr); }

void open_online(Front& front) {
  front.menus.open([&front](std::size_t) {
    Page page{"online", tr("Online"), front.profile().name};
    page.add(
        tr("Games nearby"),
        [&front] {
          front.attempt([&] {
            front.menus.open([&front, scout = std::make_shared<Scout>(*front.network)](
                                 std::size_t focus) { return nearby_page(front, scout, focus); });
          });
        },
        tr("Those on your own network."));
    page.add(tr("Join by address"),
             [&front] { front.menus.open([&front](std::size_t) { return joining_page(front); }); });
    page.add(
        tr("Host a game"),
        [&front] { front.menus.open([&front](std::size_t) { return hosting_page(front); }); },
        tr("Nothing listens on this machine until you do."));
    return page;
  });
}

}  // namespace hairpin
