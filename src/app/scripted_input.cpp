#include "app/scripted_input.h"

#include <fmt/ranges.h>

#include "core/io/files.h"

namespace hairpin::app {

ScriptedInput::ScriptedInput(Application& app) : app_(app) {
  app.builds_scenery = false;
  frame();
}

void ScriptedInput::frame(std::chrono::nanoseconds elapsed) {
  const bool was_loading = app_.is_loading();
  ended_ = ended_ || !app_.frame(elapsed, devices_);
  devices_ = {.keys_held = devices_.keys_held,
              .pointer{devices_.pointer.place},
              .controllers = devices_.controllers};
  for (input::Controller& pad : devices_.controllers) pad.pressed = pad.held;
  // An import takes real time, which a script's clock does not count.
  if (ui::RouteImporter* importer = app_.menu_context().route_importer;
      importer != nullptr && importer->progress() && !ended_) {
    importer->finish();
    ended_ = !app_.frame({}, devices_);
  }
  if (!was_loading && !app_.is_loading()) return;
  while (!ended_ && app_.is_loading()) ended_ = !app_.frame({}, devices_);
  ended_ = ended_ || !app_.frame({}, devices_);
}

void ScriptedInput::press(std::size_t key) {
  devices_.keys_pressed.set(key);
  frame();
}

void ScriptedInput::hold(std::size_t key, bool held) {
  devices_.keys_pressed[key] = devices_.keys_held[key] = held;
  frame();
}

void ScriptedInput::press(input::PadButton button) {
  const std::vector<bool> buttons(count_of<input::PadButton>);
  if (devices_.controllers.empty())
    devices_.controllers.push_back({"script",
                                    "Script",
                                    true,
                                    {index_of(input::PadAxis::right_trigger) + 1, 0.0F},
                                    buttons,
                                    buttons});
  devices_.controllers.front().pressed[index_of(button)] = true;
  frame();
}

void ScriptedInput::type(const std::string& text) {
  devices_.typed = text;
  frame();
}

void ScriptedInput::click(glm::vec2 place) {
  devices_.pointer = {.place = place * glm::vec2(size_), .moved = true, .clicked = true};
  devices_.pointer.pressed_at = devices_.pointer.place;
  frame();
}

void ScriptedInput::drag(glm::vec2 from, glm::vec2 to) {
  constexpr int moves = 4;
  devices_.pointer.pressed_at = from * glm::vec2(size_);
  for (int move = 0; move <= moves; ++move) {
    devices_.pointer.place =
        glm::mix(from, to, static_cast<float>(move) / moves) * glm::vec2(size_);
    devices_.pointer.moved = devices_.pointer.held = true;
    frame();
  }
  frame();
}

void ScriptedInput::drop(const std::vector<std::string>& paths) {
  devices_.dropped = paths;
  frame();
}

void ScriptedInput::paste(const std::string& text) {
  devices_.pasted = text;
  frame();
}

void ScriptedInput::choose(const std::string& label) {
  const Json shown = app_.describe();
  const auto labels = shown["items"].get<std::vector<std::string>>();
  auto found = std::ranges::find(labels, lower_case(label), lower_case);
  if (found == labels.end())
    found = std::ranges::find_if(labels, [&](const std::string& item) {
      return lower_case(item).starts_with(lower_case(label));
    });
  if (found == labels.end())
    throw Error("the page {} has no '{}', but: {}", shown["page"].get<std::string>(), label,
                fmt::join(labels, ", "));
  // The stage editor's buttons are in no single order, so they are clicked.
  if (shown.contains("places")) {
    const Json& place = shown["places"][found - labels.begin()];
    click({place[0].get<float>(), place[1].get<float>()});
    return;
  }
  const input::Key next = app_.shows_menus() && app_.menu_context().menus.page().columns > 1
                              ? input::Key::right
                              : input::Key::down;
  for (std::size_t moves =
           (found - labels.begin() + labels.size() - shown["focus"].get<std::size_t>()) %
           labels.size();
       moves > 0; --moves)
    press(index_of(next));
  press(index_of(input::Key::enter));
}

void ScriptedInput::wait(double seconds) {
  for (std::chrono::nanoseconds left = std::chrono::microseconds(std::llround(seconds * 1e6));
       left.count() > 0 && !ended_; left -= game::longest_step)
    frame(std::min(left, game::longest_step));
}

void ScriptedInput::wait_for(const std::string& page) {
  constexpr int longest_wait_s = 1200;
  constexpr int polls_per_second = 5;
  for (int polls = 0; app_.describe()["page"] != page; ++polls) {
    if (ended_ || polls == longest_wait_s * polls_per_second)
      throw Error("the page {} did not come; it is {}", page,
                  app_.describe()["page"].get<std::string>());
    wait(1.0 / polls_per_second);
  }
}

}  // namespace hairpin::app
