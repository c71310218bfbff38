#include "ui/pages/join_page.h"

#include <memory>

#include "input/joining.h"
#include "ui/hud/control_hints.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

struct JoinPageState {
  std::size_t players = 0;
  std::function<void()> start;
  std::vector<input::Seat> seats;
  input::DeviceState devices;
};

ControlNames key_names_of(const MenuContext& context, std::size_t bindings) {
  return {input::DeviceKind::keyboard, context.settings.bindings[bindings], context.key_labels};
}

/// Names the wheel of a player's bindings if it is plugged in, and otherwise their driving keys.
std::string keys_or_wheel_text(const MenuContext& context, std::size_t bindings) {
  using enum input::Action;
  const input::InputSource* wheel = context.settings.bindings[bindings].wheel();
  if (wheel != nullptr && context.has_wheel[bindings])
    return std::string(input::device_name(wheel->device));
  const ControlNames names = key_names_of(context, bindings);
  return fmt::format("{} {} {} {}", names.of(throttle), names.of(left), names.of(brake),
                     names.of(right));
}

std::string seat_text(const MenuContext& context, const JoinPageState& state, std::size_t player) {
  if (player >= state.seats.size()) return player == state.seats.size() ? tr("Press to join") : "–";
  const input::Seat& seat = state.seats[player];
  if (seat.has_keys) return keys_or_wheel_text(context, seat.bindings);
  const input::Controller* pad = state.devices.find(seat.pad.value_or(""));
  return pad == nullptr ? tr("Unplugged") : pad->name;
}

Card join_card(const MenuContext& context, const JoinPageState& state) {
  if (state.seats.size() == state.players) return {.heading = tr("Everyone has joined")};
  Card card{tr("Player {}, press to join", state.seats.size() + 1),
            {{tr("A gamepad"), tr("Press {}", "A")}}};
  for (const std::size_t index : input::free_bindings(state.seats))
    card.facts.emplace_back(
        keys_or_wheel_text(context, index),
        context.has_wheel[index]
            ? tr("Press the throttle")
            : tr("Press {}", key_names_of(context, index).of(input::Action::throttle)));
  return card;
}

Page join_page(MenuContext& context, const std::shared_ptr<JoinPageState>& state) {
  Page page{"join", tr("Who drives with what"),
            tr("{} of {} have joined", state->seats.size(), state->players)};
  page.add(
      state->start ? tr("Start") : tr("Done"),
      [&context, state] {
        input::fill_seats(state->devices, state->players, state->seats);
        context.input.joined = state->seats;
        context.menus.close_page();
        if (state->start) state->start();
      },
      state->seats.size() < state->players
          ? tr("Those who have not joined get the free gamepads, and then the free keys.")
          : "");
  for (std::size_t player = 0; player < state->players; ++player) {
    Item& item = page.add(
        tr("Player {}", player + 1),
        [state, player] { state->seats.resize(std::min(player, state->seats.size())); },
        tr("Choose it to join again from this player on."));
    item.value = seat_text(context, *state, player);
    item.dimmed = player > state->seats.size();
  }
  page.card = join_card(context, *state);
  page.on_input = [&context, state](const input::DeviceState& devices, auto) {
    state->devices = devices;
    if (state->seats.size() == state->players) return false;
    const auto seat = input::seat_claimed(devices, context.settings.bindings, state->seats);
    if (seat) state->seats.push_back(*seat);
    return seat.has_value();
  };
  return page;
}

}  // namespace

void open_join_page(MenuContext& context, std::size_t players, const std::function<void()>& start) {
  const auto state = std::make_shared<JoinPageState>(JoinPageState{players, start});
  context.menus.open([&context, state](std::size_t) { return join_page(context, state); });
}

void add_join_item(MenuContext& context, Page& page, std::size_t players) {
  if (players < 2) return;
  page.add(
      tr("Controllers"), [&context, players] { open_join_page(context, players); },
      tr("Each player presses a button to say which device is theirs."));
}

}  // namespace hairpin::ui
