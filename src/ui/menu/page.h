#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "content/car/damage.h"
#include "content/country.h"
#include "content/presentation.h"
#include "content/stage/route.h"
#include "game/medal_tier.h"
#include "input/menu_input.h"

namespace hairpin::ui {

class Painter;
struct Box;

/// One row of a page.
struct Item {
  std::string label, value;
  std::string help;
  std::function<void()> choose;
  /// It is given -1 or 1. Confirming gives 1, unless `choose` is set.
  std::function<void(int direction)> adjust;
  std::optional<float> level;  ///< It runs from 0 to 1, and is shown as a bar.
  std::string level_word;      ///< It is shown in place of a numeric `value`.
  bool dimmed = false;
  std::vector<float> stops;              ///< These levels are marked on the bar.
  std::optional<content::Country> flag;  ///< It is shown before the label.
  std::optional<game::MedalTier> medal;  ///< It is shown before the value.
};

/// The information panel beside a page's items.
struct Card {
  struct Row {
    std::string place, name, figure, gap;
    bool marked = false;
    bool ruled_off = false;  ///< A line separates it from the row above.
    std::optional<content::Country> flag;
    std::string detail;  ///< It follows the name, if the card is wide enough.
  };
  std::string heading;
  std::vector<std::pair<std::string, std::string>> facts;
  std::vector<Row> rows;
  std::string text;
  const content::Route* map = nullptr;
  std::optional<content::Country> flag;  ///< It is shown before the heading.
  std::size_t max_shown_rows = std::numeric_limits<std::size_t>::max();
  const content::DotMap* dot_map = nullptr;   ///< It is shown in place of `map`.
  std::span<const gfx::Material> pictures;    ///< A card with no map may have these in its place.
  std::optional<game::MedalStanding> medals;  ///< They are shown in a row, under the facts.

  [[nodiscard]] bool empty() const { return heading.empty(); }
  [[nodiscard]] std::span<const Row> shown_rows() const {
    return std::span(rows).first(std::min(rows.size(), max_shown_rows));
  }
};

/// A car for the turntable behind a page.
struct ShowroomCar {
  std::string car;
  content::Damage damage;
  int podium_place = 0;  ///< From 1 to 3 shows a podium, and 0 shows none.
};

/// The text that a page is editing.
struct TextField {
  std::string text;
  std::size_t max_letters = 0;
};

/// An immediate-mode description of a menu page. It is rebuilt in each frame, so it is never stale.
struct Page {
  std::string id;  ///< Scripts use the id, so it is never translated.
  std::string title, subtitle;
  std::vector<Item> items;
  Card card;
  std::optional<ShowroomCar> showroom_car;
  int columns = 1;             ///< Several columns make a grid of short labels.
  std::function<void()> back;  ///< If it is empty, going back closes the page.
  bool is_ceremony = false;    ///< The items go in a corner, so that the podium fills the screen.
  bool offers_back = true;     ///< Shows the Back button.
  /// Is called before the menu reads input. It returns true if it has consumed the input.
  std::function<bool(const input::DeviceState&, std::chrono::nanoseconds elapsed)> on_input;
  // A page may fill the room beside its column, and take the clicks there.
  std::function<void(Painter&, const Box& room)> draw_beside;
  std::function<void(glm::vec2 place, const Box& room)> click_beside;
  std::optional<TextField> field;  ///< A browser shows it as a field of its own, over the title.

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

/// Builds a page. `focus` is the focused item, which may be past the last if the page has shrunk.
using PageMaker = std::function<Page(std::size_t focus)>;

/// Returns `value` plus `direction`, wrapped to the range from `low` to `high`.
[[nodiscard]] constexpr int cycled(int value, int direction, int low, int high) {
  return low + (value - low + direction + high - low + 1) % (high - low + 1);
}
template <class Enum>
[[nodiscard]] constexpr Enum cycled(Enum value, int direction, std::size_t count = count_of<Enum>) {
  return static_cast<Enum>(
      cycled(static_cast<int>(value), direction, 0, static_cast<int>(count) - 1));
}
/// Cycles an optional enum, with the empty value between the last and the first.
template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> cycled_or_none(std::optional<Enum> value,
                                                           int direction) {
  const int last = static_cast<int>(count_of<Enum>) - 1;
  const int next = cycled(value ? static_cast<int>(*value) : -1, direction, -1, last);
  return next < 0 ? std::nullopt : std::optional(static_cast<Enum>(next));
}
/// Cycles through the countries that have a rally.
[[nodiscard]] inline content::Country cycled(content::Country value, int direction) {
  const std::span<const content::Country> rallies = content::Country::rallies();
  const int last = static_cast<int>(rallies.size()) - 1;
  const int index = static_cast<int>(std::ranges::find(rallies, value) - rallies.begin());
  return rallies[cycled(std::min(index, last), direction, 0, last)];
}
/// Cycles through `choices`, which must not be empty.
[[nodiscard]] inline std::string cycled(const std::string& value, int direction,
                                        std::span<const std::string> choices) {
  const int last = static_cast<int>(choices.size()) - 1;
  return choices[cycled(
      std::min(static_cast<int>(std::ranges::find(choices, value) - choices.begin()), last),
      direction, 0, last)];
}

}  // namespace hairpin::ui
