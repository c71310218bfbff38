#include "core/io/url.h"
#include "ui/pages/club_pages.h"

// This file has the page on which a club is joined, and the club's own menu.

namespace hairpin::ui {
namespace {

void join_as_active_driver(MenuContext& context, const std::string& address) {
  const ClubWait wait = wait_for_club(context, host_of_url(address));
  const auto welcome = [&context, wait] {
    if (wait.end() && context.menus.is_open()) context.menus.set_focus(0);
    context.notices.show(tr("You have joined {}.", context.club->name()));
  };
  context.club->join(address, context.session.profile().name, welcome,
                     [&context, wait](const std::string& why) {
                       wait.fail(why);
                       // The usual cause is a name that is taken, so the focus goes to where it is
                       // changed.
                       if (!context.menus.is_open()) return;
                       const std::vector<Item> items = context.menus.page().items;
                       const auto name = std::ranges::find(items, tr("Your name"), &Item::label);
                       if (name != items.end() && why.find("name") != std::string::npos)
                         context.menus.set_focus(name - items.begin());
                     });
}

/// Every new player has the same name, so they choose their own first.
void join_club(MenuContext& context, const std::string& address) {
  const std::string present = context.session.profile().name;
  if (present != game::Profiles().drivers.front().name) {
    join_as_active_driver(context, address);
    return;
  }
  open_text_entry(context, tr("Your name on the club's boards"), game::Profile::max_name_length,
                  [&context, address](const std::string& name) {
                    if (rename_active_driver(context, name))
                      join_as_active_driver(context, address);
                  });
}

void ask_for_club_link(MenuContext& context, const std::string& title,
                       const std::function<void(const club::ClubLink&)>& then) {
  constexpr std::size_t longest_link = 200;
  open_text_entry(
      context, title, longest_link,
      [&context, then](const std::string& text) {
        context.attempt([&] { then(club::ClubLink::parse(text)); });
      },
      ".:/?=");
}

void add_link_item(MenuContext& context, Page& page) {
  page.add(
      tr("Race a link"),
      [&context] {
        ask_for_club_link(context, tr("Paste the link to a run"),
                          [&context](const club::ClubLink& link) {
                            if (!link.run)
                              throw Error("{}", tr("That link does not lead to a run."));
                            open_club_run(context, link, false);
                          });
      },
      tr("Race the ghost of a run that a friend has sent you."));
}

void add_driver_name_item(MenuContext& context, Page& page) {
  page.add(
          tr("Your name"),
          [&context] {
            open_text_entry(
                context, tr("Your name on the club's boards"), game::Profile::max_name_length,
                [&context](const std::string& name) {
                  if (rename_active_driver(context, name) && context.club->has_joined(name))
                    join_as_active_driver(context, context.club->address());
                });
          },
          tr("No two drivers in a club have the same name."))
      .value = context.session.profile().name;
}

Page join_club_page(MenuContext& context) {
  const club::Client& client = *context.club;
  Page page{"join-club", tr("Club"), tr("Compare times, and race your friends")};
  const std::string known = client.address().empty() ? client.suggested_address : client.address();
  if (!known.empty())
    page.add(tr("Join this club"), [&context, known] { join_club(context, known); }).value =
        host_of_url(known);
  page.add(
      known.empty() ? tr("Join a club") : tr("Join another club"),
      [&context] {
        ask_for_club_link(
            context, tr("Paste the club's address"),
            [&context](const club::ClubLink& link) { join_club(context, link.address); });
      },
      tr("Its organiser can give you its address."));
  add_driver_name_item(context, page);
  add_link_item(context, page);
  page.card = {
      .heading = tr("What a club is"),
      .text = tr("It has a leaderboard for every stage, a new stage each day, rallies, and "
                 "rooms to race in. Once you join, your name and your finished runs on the "
                 "game's own stages are sent to it, and anyone can see them there. There is "
                 "no password and no e-mail.")};
  return page;
}

void add_event_items(MenuContext& context, Page& page, const club::ClubInfo& info,
                     std::size_t focus) {
  for (const club::Event& event : info.events) {
    if (event.is_daily && event.handling != context.session.handling()) continue;
    if (info.now > event.closes + 14 * club::seconds_per_day) continue;
    if (focus == page.items.size()) page.card = club_event_card(context, event, info.now);
    Item& item = page.add(event_title(event, info.now),
                          [&context, event] { open_club_event(context, event); });
    if (info.now >= event.closes) item.value = tr("Closed");
    if (!event.stages.empty() && info.now < event.stages.front().opens)
      item.value = club::date_text(event.stages.front().opens);
  }
}

void add_leave_item(MenuContext& context, Page& page) {
  page.add(tr("Leave the club"), [&context] {
    ask(context,
        {"leave-club", tr("Leave?"),
         context.club->unsent_runs() > 0 ? tr("The runs that are waiting will not be sent")
                                         : tr("Your times stay on its boards")},
        tr("No, go back"), tr("Yes"), [&context] {
          context.club->leave();
          context.menus.close_page();
          context.menus.set_focus(0);
        });
  });
}

Page club_page(MenuContext& context, std::size_t focus) {
  club::Client& client = *context.club;
  if (!client.has_joined(context.session.profile().name)) return join_club_page(context);
  const club::Fetched<club::ClubInfo>& info = client.info();
  Page page{"club", info.document ? info.document->name : client.name(),
            host_of_url(client.address())};
  if (!info.error.empty())
    page.card = {.heading = tr("The club does not answer"),
                 .text = tr("Your runs are kept, and are sent when it does.")};
  if (client.unsent_runs() > 0)
    page.card = {.heading = tr("Runs waiting to be sent: {}", client.unsent_runs()),
                 .text = client.send_error()};
  page.add(
      tr("Leaderboards"),
      [&context] { open_stage_board(context, context.session.selection.stage, 1); },
      tr("Watch any run, or race its ghost."));
  // The other rows wait for the events, which would otherwise move them under the focus.
  if (!info.document && info.error.empty()) return page;
  if (info.document) add_event_items(context, page, *info.document, focus);
  if (context.web_sockets != nullptr)
    page.add(
        tr("Rooms"), [&context] { open_online(context); },
        tr("Race your friends at the same time."));
  add_link_item(context, page);
  add_driver_name_item(context, page);
  add_leave_item(context, page);
  return page;
}

}  // namespace

ClubWait wait_for_club(MenuContext& context, const std::string& title) {
  // The page owns the token, so it expires when the page is closed.
  const auto token = std::make_shared<int>();
  context.menus.open([&context, title, token](std::size_t) {
    Page page{"club-wait", title, tr("Waiting for the club")};
    page.add(tr("Cancel"), [&context] { context.menus.close_page(); });
    return page;
  });
  const auto end = [&context, open = std::weak_ptr(token)] {
    const bool is_shown = !open.expired() && context.menus.page().id == "club-wait";
    if (is_shown) context.menus.close_page();
    return is_shown;
  };
  return {end, [&context, title, end](const std::string& why) {
            if (end()) context.notices.show(fmt::format("{}: {}", title, why));
          }};
}

void open_club(MenuContext& context) {
  context.menus.open([&context](std::size_t focus) { return club_page(context, focus); });
}

void open_club_run(MenuContext& context, const club::ClubLink& link, bool watches) {
  const ClubWait wait = wait_for_club(context, host_of_url(link.address));
  const auto open = [&context, wait, watches](const std::shared_ptr<const game::Replay>& replay) {
    if (!wait.end()) return;
    if (const std::optional<int> time_cs = replay->runs.front().finish_cs())
      context.notices.show(tr("{} drove this stage in {}.", replay->setup.entries.front().driver,
                              time_text(*time_cs)));
    if (watches) {
      context.navigate(ReplayRequest{.replay = replay, .in_front = true});
      return;
    }
    context.attempt([&] {
      context.session.start_ghost_race(replay);
      continue_game_mode(context);
    });
  };
  context.club->fetch_replay(link, open, wait.fail);
}

void show_club_receipt(MenuContext& context, const std::string& stage_name,
                       const club::Receipt& receipt) {
  if (!receipt.accepted) {
    context.notices.show(tr("The club refused your run on {}: {}.", stage_name, receipt.reason));
  } else if (receipt.is_best) {
    context.notices.show(tr("{}: you are {} of {} in the club.", stage_name,
                            ordinal_text(receipt.place.value_or(0)), receipt.total));
  }
}

}  // namespace hairpin::ui
