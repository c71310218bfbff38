#include "import/user_files/note_figures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "core/math/to_fixed.h"
#include "formats/number_text.h"

namespace hairpin::importer {
namespace {

constexpr double min_written_width_m = 3.8, max_written_width_m = 12, max_written_percent = 15;

/// Consumes the words of a phrase one by one. A failed match consumes nothing.
class PhraseReader {
 public:
  explicit PhraseReader(std::span<const NoteToken> tokens) : tokens_(tokens) {}

  [[nodiscard]] std::size_t count() const { return next_; }
  [[nodiscard]] bool is_at(std::string_view spellings) const {
    return is_spelled_among(spellings, text(0));
  }
  bool take(std::string_view spellings) { return advance(is_at(spellings) ? 1 : 0); }
  bool take_percent() {
    return take("%|percent|pct|pc") || advance(text(0) == "per" && text(1) == "cent" ? 2 : 0);
  }
  bool take_metres() { return take("m|metres|meters|metre|meter|mtrs"); }

  /// Reads "4.5", "4,5" or "eight".
  std::optional<double> take_figure() {
    constexpr auto names = std::to_array<std::string_view>(
        {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
         "eleven", "twelve", "thirteen", "fourteen", "fifteen"});
    if (const auto name = std::ranges::find(names, text(0)); name != names.end()) {
      advance(1);
      return static_cast<double>(name - names.begin());
    }
    if (!is_number(0)) return std::nullopt;
    std::string digits(text(0));
    const bool has_comma = text(1) == "," && is_number(2) && text(2).size() == 1 &&
                           tokens_[next_].end + 1 == tokens_[next_ + 2].offset;
    if (has_comma) digits.append(".").append(text(2));
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> figure = formats::parse_number(digits);
    if (figure) advance(has_comma ? 3 : 1);
    return figure;
  }

 private:
  [[nodiscard]] std::string_view text(std::size_t ahead) const {
    return next_ + ahead < tokens_.size() ? std::string_view(tokens_[next_ + ahead].text) : "\n";
  }
  [[nodiscard]] bool is_number(std::size_t ahead) const {
    return next_ + ahead < tokens_.size() && tokens_[next_ + ahead].kind == NoteToken::Kind::number;
  }
  bool advance(std::size_t count) {
    next_ += count;
    return count > 0;
  }

  std::span<const NoteToken> tokens_;
  std::size_t next_ = 0;
};

/// Returns 1 for a word that means up, -1 for one that means down, and otherwise 0.
int take_direction(PhraseReader& reader) {
  int way = reader.take("uphill|up|climb|climbs|climbing|rising|rises") ? 1 : 0;
  if (way == 0 && reader.take("downhill|down|dh|descent|descends|descending|falling|falls"))
    way = -1;
  if (way != 0) reader.take("hill");
  return way;
}

std::optional<NoteTerm> read_slope(PhraseReader& reader) {
  int way = take_direction(reader);
  bool is_named = reader.take("slope|gradient|incline");
  if (way == 0) way = take_direction(reader);
  if (way != 0 || is_named) reader.take(":|at|of|to|(");
  const int sign = is_named && reader.take("-|minus") ? -1 : 1;
  if (is_named) reader.take("+|plus");
  const std::optional<double> percent = reader.take_figure();
  if (!percent) return std::nullopt;
  // Without "%", the figure of "uphill 4 left" is a grade and that of "uphill 100" a distance.
  if (!reader.take_percent() &&
      (!is_named || *percent > max_written_percent || reader.is_at("l|r|left|right")))
    return std::nullopt;
  if (way == 0) way = take_direction(reader);
  is_named = is_named || reader.take("slope|gradient|incline");
  if (way == 0 && !is_named) return std::nullopt;

  const Fixed slope = to_fixed(std::min(*percent, max_written_percent)) / 100;
  NoteTerm term{.kind = way == 0 ? NoteTerm::Kind::detail : NoteTerm::Kind::word};
  if (way != 0)
    term.part.gradient =
        way > 0 ? content::PaceNote::Gradient::uphill : content::PaceNote::Gradient::downhill;
  term.detail = {.slope = slope * (way == 0 ? sign : way)};
  if (*percent > max_written_percent) term.notice = "a slope may be at most 15%, so that is used";
  return term;
}

std::optional<NoteTerm> read_width(PhraseReader& reader) {
  using Change = content::PaceNote::Change;
  const bool is_named = reader.take("width");
  Change change =
      !is_named && reader.take("narrows|narrow|narrowing") ? Change::narrows : Change::none;
  if (!is_named && change == Change::none && reader.take("widens|widen|widening"))
    change = Change::widens;
  const bool says_to = (is_named || change != Change::none) && reader.take(":|to|of|is");
  const std::optional<double> width_m = reader.take_figure();
  if (!width_m) return std::nullopt;
  const bool has_unit = reader.take_metres();
  const bool says_wide = has_unit && reader.take("wide|width");
  // The figure may instead be a grade, as in "narrows to 4 left", or a distance.
  const bool is_plausible = *width_m >= 3 && *width_m <= max_written_width_m;
  const bool ends_phrase = has_unit || !reader.is_at("l|r|left|right");
  const bool is_measured = says_to || (has_unit && *width_m < 10);
  if (!ends_phrase ||
      !(is_named || (is_plausible && (says_wide || (change != Change::none && is_measured)))))
    return std::nullopt;

  const double used_m = std::clamp(*width_m, min_written_width_m, max_written_width_m);
  NoteTerm term{.kind = change == Change::none ? NoteTerm::Kind::detail : NoteTerm::Kind::word,
                .part = {.change = change}};
  term.detail = {.width_m = to_fixed(used_m)};
  if (used_m != *width_m) term.notice = "a road is from 3.8 to 12 m wide, so the nearest is used";
  return term;
}

}  // namespace

std::optional<std::pair<NoteTerm, std::size_t>> read_slope_or_width(
    std::span<const NoteToken> tokens) {
  for (const auto read : {read_slope, read_width}) {
    PhraseReader reader(tokens);
    if (std::optional<NoteTerm> term = read(reader))
      return std::pair(std::move(*term), reader.count());
  }
  return std::nullopt;
}

}  // namespace hairpin::importer
