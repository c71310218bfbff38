#include "input/binding_capture.h"
#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

constexpr std::chrono::seconds capture_timeout{10};

void rebind_and_notify(MenuContext& context, std::size_t player, input::Action action,
                       const input::InputSource& source) {
  const input::PlayerBindings before = context.settings.bindings;
  context.change_settings(
      [&](Settings& settings) { input::rebind(settings.bindings, player, action, source); });
  for (std::size_t owner = 0; owner < before.size(); ++owner) {
    for (const input::Action other : all_of<input::Action>()) {
      if ((owner != player || other != action) &&
          before[owner].of(other) != context.settings.bindings[owner].of(other))
        context.notices.show(tr("That was player {}'s: {}.", owner + 1, word_for(other)));
    }
  }
}

void open_capture(MenuContext& context, std::size_t player, input::Action action) {
  const auto capture =
      std::make_shared<std::pair<input::BindingCapture, std::chrono::nanoseconds>>(action, 0);
  context.menus.open([&context, player, action, capture](std::size_t) {
    Page page{"capture", word_for(action), tr("Player {}", player + 1)};
    page.items.push_back(
        {.label = tr("Press it now"),
         .value =
             tr("{} s",
                std::chrono::ceil<std::chrono::seconds>(capture_timeout - capture->second).count()),
         .help = tr("Move a pedal or a wheel as far as you want to use it, then let it go back. "
                    "Delete clears this action."),
         .level = capture->first.travel()});
    page.on_input = [&context, player, action, capture](const input::DeviceState& devices,
                                                        std::chrono::nanoseconds elapsed) {
      capture->second += elapsed;
      if (devices.pressed(input::Key::escape) || devices.pointer.clicked ||
          devices.pointer.right_clicked || capture->second > capture_timeout) {
        context.menus.close_page();
      } else if (devices.pressed(input::Key::del)) {
        context.change_settings([&](Settings& settings) {
          settings.bindings[player].sources[index_of(action)].clear();
        });
        context.menus.close_page();
      } else if (const std::optional<input::InputSource> source = capture->first.watch(devices)) {
        rebind_and_notify(context, player, action, *source);
        context.menus.close_page();
      }
      return true;
    };
    return page;
  });
}

/// A row has room for only the first two words of a device's name.
std::string short_label_of(input::InputSource source, const input::KeyLabels& key_labels) {
  const std::string_view name = input::device_name(source.device);
  if (const std::size_t space = name.find(' '); space != std::string_view::npos)
    source.device = std::string(name.substr(0, name.find(' ', space + 1)));
  return input::label_of(source, key_labels);
}

std::string binding_help(input::Action action) {
  if (action == input::Action::rewind) return tr("Hold it. Turn it on under Options, Assists.");
  if (action == input::Action::clutch) return tr("For simulation handling.");
  return action >= input::Action::reverse ? tr("A gate of a shifter, for the manual gearbox.") : "";
}

Page bindings_page(MenuContext& context, std::size_t player, std::size_t focus) {
  Page page{"bindings", tr("Player {}", player + 1),
            player == 1 ? tr("One player alone has these too") : ""};
  for (const input::Action action : all_of<input::Action>()) {
    const std::vector<input::InputSource>& sources = context.settings.bindings[player].of(action);
    const auto capture = [&context, player, action] { open_capture(context, player, action); };
    const std::size_t first = page.items.size();
    Card card{.heading = word_for(action), .text = sources.empty() ? tr("Not bound.") : ""};
    if (sources.empty()) page.add(word_for(action), capture, binding_help(action)).value = "–";
    for (const input::InputSource& source : sources) {
      const bool is_first = page.items.size() == first;
      page.add(is_first ? word_for(action) : "    " + tr("or"), capture, binding_help(action))
          .value = short_label_of(source, context.key_labels);
      card.text += (is_first ? "" : "  ·  ") + input::label_of(source, context.key_labels);
    }
    if (focus >= first && focus < page.items.size()) page.card = card;
  }
  page.add(tr("Back to the defaults"), [&context, player] {
    context.change_settings(
        [&](Settings& settings) { settings.bindings[player] = input::Bindings::defaults(player); });
  });
  return page;
}

/// Changes the response of both directions of the axis of `like`, so that left mirrors right.
void change_response(MenuContext& context, std::size_t player, const input::InputSource& like,
                     int input::InputSource::* percent, int value) {
  context.change_settings([&](Settings& settings) {
    for (std::vector<input::InputSource>& sources : settings.bindings[player].sources) {
      for (input::InputSource& source : sources) {
        if (source.kind == like.kind && source.device == like.device && source.index == like.index)
          source.*percent = value;
      }
    }
  });
}

Page response_page(MenuContext& context, std::size_t player,
                   const std::shared_ptr<input::DeviceState>& latest, std::size_t focus) {
  Page page{"response", tr("Response"), tr("Player {}", player + 1)};
  track_devices(page, latest);
  for (const input::Action action :
       {input::Action::left, input::Action::right, input::Action::throttle, input::Action::brake,
        input::Action::clutch, input::Action::handbrake}) {
    for (const input::InputSource& source : context.settings.bindings[player].of(action)) {
      if (source.kind != input::InputSource::Kind::axis) continue;
      const std::size_t first = page.items.size();
      const float level = context.input.level(player, source, *latest);
      page.items.push_back({.label = word_for(action),
                            .value = fmt::format("{:.0f}%", level * 100),
                            .level = level});
      page.add(
          "    " + tr("Dead zone"), fmt::format("{}%", source.dead_zone_percent),
          [&context, player, source](int direction) {
            change_response(context, player, source, &input::InputSource::dead_zone_percent,
                            std::clamp(source.dead_zone_percent + direction, 0,
                                       input::InputSource::max_dead_zone_percent));
          },
          tr("How far it moves before anything happens."));
      page.add(
          "    " + tr("Curve"), fmt::format("{:.1f}", source.curve_percent / 100.0),
          [&context, player, source](int direction) {
            change_response(context, player, source, &input::InputSource::curve_percent,
                            std::clamp(source.curve_percent + 10 * direction,
                                       input::InputSource::min_curve_percent,
                                       input::InputSource::max_curve_percent));
          },
          tr("1 is straight. More is finer near rest."));
      if (focus >= first)
        page.card = {.heading = input::label_of(source, context.key_labels),
                     .text = tr("To calibrate it again, bind it again.")};
    }
  }
  if (page.items.empty())
    page.add(tr("No axis is bound"), [&context] { context.menus.close_page(); });
  return page;
}

}  // namespace

void track_devices(Page& page, const std::shared_ptr<input::DeviceState>& latest) {
  page.on_input = [latest](const input::DeviceState& devices, auto) {
    *latest = devices;
    return false;
  };
}

void open_controls(MenuContext& context) {
  const auto latest = std::make_shared<input::DeviceState>();
  context.menus.open([&context, latest](std::size_t) {
    Page page{"controls", tr("Controls")};
    track_devices(page, latest);
    for (std::size_t player = 0; player < input::max_local_players; ++player) {
      page.add(
          tr("Player {}", player + 1),
          [&context, player] {
            context.menus.open([&context, player](std::size_t focus) {
              return bindings_page(context, player, focus);
            });
          },
          tr("Keys, buttons, wheel, pedals and shifter."));
      page.add(
          tr("Player {}'s response", player + 1),
          [&context, player, latest] {
            context.menus.open([&context, player, latest](std::size_t focus) {
              return response_page(context, player, latest, focus);
            });
          },
          tr("The dead zone and the curve of each axis."));
    }
    page.add(
        tr("Menus and replays"), [&context] { open_menu_controls(context); },
        tr("The keys and buttons that are used outside the car."));
    page.add(
        tr("Wheel"), [&context] { open_wheel(context); },
        tr("Set up a wheel, pedals and a shifter, and test the force."));
    add_options(context, page, "controls");
    page.card = {tr("Connected"), {{tr("Keyboard"), ""}}};
    for (const input::Controller& controller : latest->controllers)
      page.card.facts.emplace_back(
          controller.name, controller.is_pad ? tr("Gamepad")
                                             : tr("{} axes, {} buttons", controller.axes.size(),
                                                  controller.held.size()));
    return page;
  });
}

}  // namespace hairpin::ui
