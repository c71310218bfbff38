#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "content/car/damage.h"
#include "content/country.h"
#include "content/stage/route.h"
#include "input/menu_input.h"

namespace hairpin::ui {

/// One row of a page.
struct Item {
  std::string label, value;
  std::string help;
  std::function<void()> choose;
  std::function<void(int way)> adjust;  ///< By -1 or 1. Choosing it is 1, unless it has a `choose`.
  std::optional<float> level;           ///< From 0 to 1, shown as a bar.
  std::string level_word;               ///< Is shown in place of a `value` that is only a number.
  bool dimmed = false;
};

/// What a page shows beside its items.
struct Card {
  struct Row {
    std::string place, name, figure, gap;
    bool marked = false;
    bool ruled_off = false;  ///< From the row above.
  };
  std::string heading;
  std::vector<std::pair<std::string, std::string>> facts;
  std::vector<Row> rows;
  std::string text;
  const content::Route* map = nullptr;
  std::size_t max_shown_rows = std::numeric_limits<std::size_t>::max();

  [[nodiscard]] bool empty() const { return heading.empty(); }
  [[nodiscard]] std::span<const Row> shown_rows() const {
    return std::span(rows).first(std::min(rows.size(), max_shown_rows));
  }
};

/// A car for the turntable behind a page.
struct ShowroomCar {
  std::string car;
  content::Damage damage;
  int podium_place = 0;  ///< From 1 to 3, if its crew is to be cheered.
};

/// A page says only what it holds and does. It is made anew for each frame, so it is never stale.
struct Page {
  std::string id;  ///< For scripts: it is never translated.
  std::string title, subtitle;
  std::vector<Item> items;
  Card card;
  std::optional<ShowroomCar> showroom_car;
  int columns = 1;             ///< More makes a grid of short labels.
  std::function<void()> back;  ///< None: to the page that opened it.
  bool offers_back = true;     ///< Otherwise there is nowhere to go back to.
  /// Sees the devices first, and says whether it has dealt with them.
  std::function<bool(const input::DeviceState&, std::chrono::nanoseconds elapsed)> listen;

  Item& add(std::string label, std::function<void()> choose, std::string help = {}) {
    return items.emplace_back(
        Item{.label = std::move(label), .help = std::move(help), .choose = std::move(choose)});
  }
  Item& add(std::string label, std::string value, std::function<void(int)> adjust,
            std::string help = {}) {
    return items.emplace_back(Item{.label = std::move(label),
                                   .value = std::move(value),
                                   .help = std::move(help),
                                   .adjust = std::move(adjust)});
  }
};

/// Is given which item has the focus, which may be past the last if the page has shrunk.
using PageMaker = std::function<Page(std::size_t focus)>;

/// `value` moved by `way` among those from `low` to `high`, going round at the ends.
[[nodiscard]] constexpr int cycled(int value, int way, int low, int high) {
  return low + (value - low + way + high - low + 1) % (high - low + 1);
}
template <class Enum>
[[nodiscard]] constexpr Enum cycled(Enum value, int way, std::size_t count = count_of<Enum>) {
  return static_cast<Enum>(cycled(static_cast<int>(value), way, 0, static_cast<int>(count) - 1));
}
/// The same, with none between the last and the first.
template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> cycled_or_none(std::optional<Enum> value, int way) {
  const int last = static_cast<int>(count_of<Enum>) - 1;
  const int next = cycled(value ? static_cast<int>(*value) : -1, way, -1, last);
  return next < 0 ? std::nullopt : std::optional(static_cast<Enum>(next));
}
/// The same among the countries that have a rally.
[[nodiscard]] inline content::Country cycled(content::Country value, int way) {
  const std::span<const content::Country> rallies = content::Country::rallies();
  const int last = static_cast<int>(rallies.size()) - 1;
  const int index = static_cast<int>(std::ranges::find(rallies, value) - rallies.begin());
  return rallies[cycled(std::min(index, last), way, 0, last)];
}
/// The same among `choices`, of which there is at least one.
[[nodiscard]] inline std::string cycled(const std::string& value, int way,
                                        std::span<const std::string> choices) {
  const int last = static_cast<int>(choices.size()) - 1;
  return choices[cycled(
      std::min(static_cast<int>(std::ranges::find(choices, value) - choices.begin()), last), way, 0,
      last)];
}

}  // namespace hairpin::ui
