#include "input/menu_bindings.h"
#include "input/key_names.h"

#include <algorithm>
#include <iterator>

namespace hairpin::input {

const MenuBindings& MenuBindings::defaults() {
  const auto key = [](Key which) { return InputSource{.index = index_of(which)}; };
  const auto letter = [](std::string_view name) {
    return InputSource{.index = key_named(name).value_or(0)};
  };
  const auto pad = [](PadButton button) {
    return InputSource{InputSource::Kind::button, std::string(InputSource::player_pad),
                       index_of(button)};
  };
  // They are in the order of the actions.
  static const MenuBindings usual{{{{key(Key::up), pad(PadButton::up)},
                                    {key(Key::right), pad(PadButton::right)},
                                    {key(Key::down), pad(PadButton::down)},
                                    {key(Key::left), pad(PadButton::left)},
                                    {key(Key::enter), key(Key::keypad_enter), pad(PadButton::a)},
                                    {key(Key::escape), pad(PadButton::b)},
                                    {key(Key::page_up)},
                                    {key(Key::page_down)},
                                    {key(Key::f11)},
                                    {key(Key::space)},
                                    {key(Key::tab), pad(PadButton::right_shoulder)},
                                    {key(Key::i), pad(PadButton::x)},
                                    {letter("p"), pad(PadButton::back)},
                                    {letter("a")},
                                    {letter("d")},
                                    {letter("q")},
                                    {letter("e")},
                                    {letter("s")},
                                    {letter("w")},
                                    {letter("j")},
                                    {letter("l")},
                                    {letter("k")},
                                    {letter("i")},
                                    {letter("z"), pad(PadButton::left_shoulder)},
                                    {letter("x"), pad(PadButton::right_shoulder)},
                                    {key(Key::space), pad(PadButton::x)},
                                    {letter("h"), pad(PadButton::y)}}}};
  return usual;
}

bool MenuBindings::uses(const InputSource& source) const {
  return std::ranges::any_of(all_of<MenuAction>(), [&](MenuAction action) {
    return !is_for_photos(action) && std::ranges::count(of(action), source) > 0;
  });
}

void MenuBindings::rebind(MenuAction action, const InputSource& source) {
  std::vector<InputSource>& own = sources[index_of(action)];
  const auto is_on_that_device = [&](const InputSource& old) {
    return old.device == source.device;
  };
  for (const MenuAction each : all_of<MenuAction>()) {
    if (each == action || is_for_photos(each) != is_for_photos(action)) continue;
    std::vector<InputSource>& other = sources[index_of(each)];
    if (std::erase(other, source) > 0 && std::ranges::none_of(other, is_on_that_device))
      std::ranges::copy_if(own, std::back_inserter(other), is_on_that_device);
    other.resize(std::min(other.size(), Bindings::max_sources));
  }
  std::erase_if(own, is_on_that_device);
  if (own.size() == Bindings::max_sources) own.pop_back();
  own.push_back(source);
}

}  // namespace hairpin::input
