#include "ui/hud/captions.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "game/remarks.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

/// A caption stays this long after its sound, so that it can be read.
constexpr int caption_reading_cs = 150;
constexpr std::size_t max_caption_lines = 2;

/// A voice may have several takes of a remark, which all mean this.
std::string caption_of(game::Remark remark) {
  constexpr std::array texts{tr_noop("Okay, here we go."),
                             tr_noop("We're up at the split."),
                             tr_noop("We're a little down."),
                             tr_noop("We're losing time, push on."),
                             tr_noop("We're okay, keep going!"),
                             tr_noop("Are you okay?"),
                             tr_noop("Wrong way! Turn round!"),
                             tr_noop("The engine's sick."),
                             tr_noop("The gearbox is damaged."),
                             tr_noop("The steering's bent."),
                             tr_noop("We've broken the suspension."),
                             tr_noop("Careful, the brakes are going."),
                             tr_noop("Puncture, at the front!"),
                             tr_noop("Puncture, at the back!"),
                             tr_noop("And over the finish."),
                             tr_noop("Fastest time! Well done!"),
                             tr_noop("Top three. Good job."),
                             tr_noop("We lost some time in there."),
                             tr_noop("That's it. We're out.")};
  static_assert(texts.size() == count_of<game::Remark>);
  return tr(texts[index_of(remark)]);
}

/// Returns an empty text for a sound that needs no caption.
std::string_view caption_of(const content::Event& event) {
  using Kind = content::Event::Kind;
  switch (event.kind) {
    case Kind::hit: return event.strength > 0.4_fx ? tr_noop("Heavy impact") : tr_noop("Impact");
    case Kind::landing: return event.strength > 0.5_fx ? tr_noop("Heavy landing") : "";
    case Kind::scrape: return tr_noop("Scraping");
    case Kind::roll: return tr_noop("The body hits the ground");
    case Kind::glass_breaks: return tr_noop("Glass breaks");
    default: return {};
  }
}

/// Another engine is how a driver knows of a car that is beside or behind them.
std::string_view caption_of_neighbour(const view::CarView& own, const view::CarView& other,
                                      bool mirrored) {
  constexpr float heard_within_m = 9, beside_from_m = 1.5F;
  const glm::vec3 offset = glm::conjugate(own.orientation) * (other.position - own.position);
  if (glm::length(offset) > heard_within_m || offset.z < -own.half_size_m.z) return {};
  if (std::abs(offset.x) < beside_from_m) return tr_noop("Car behind");
  return (offset.x < 0) != mirrored ? tr_noop("Car on the left") : tr_noop("Car on the right");
}

}  // namespace

void Captions::hear(std::string_view sound) {
  if (sound.empty()) return;
  const std::string text = fmt::format("[{}]", tr(sound));
  const auto shown = std::ranges::find(sounds_, text, &Line::text);
  (shown == sounds_.end() ? sounds_.emplace_back(Line{text}) : *shown).until_cs =
      time_cs_ + caption_reading_cs;
}

void Captions::follow(const view::RaceView& race, int car, bool mirrored) {
  time_cs_ = race.time_cs;
  for (std::vector<Line>* list : {&speech_, &sounds_})
    std::erase_if(*list, [this](const Line& line) { return line.until_cs <= time_cs_; });
  for (const content::Event& event : race.events) {
    if (event.car == car) hear(caption_of(event));
  }
  const view::CarView& own = race.cars[car];
  if (time_cs_ < 0 || !own.is_running()) return;
  for (const view::CarView& other : race.cars) {
    if (race.contact && &other != &own) hear(caption_of_neighbour(own, other, mirrored));
  }
}

void Captions::say(std::span<const std::string_view> words, const content::PaceNote* call,
                   int until_cs) {
  if (words.empty()) return;
  const std::string_view word = words.front();
  Line line{.until_cs = until_cs + caption_reading_cs};
  if (call != nullptr) {
    line.text = capitalised(content::text_of(*call));
  } else if (const std::optional<game::Remark> remark = named<game::Remark>(word)) {
    line.text = caption_of(*remark);
  } else {
    // Each number of the countdown replaces the last.
    speech_.clear();
    line = {word == "go" ? tr("Go!") : std::string(word.substr(word.find('_') + 1)),
            time_cs_ + content::cs_per_s};
  }
  if (speech_.size() == max_caption_lines) speech_.erase(speech_.begin());
  speech_.push_back(std::move(line));
}

std::vector<std::string> Captions::lines(CaptionChoice choice) const {
  std::vector<std::string> shown;
  if (choice == CaptionChoice::off) return shown;
  if (choice == CaptionChoice::all && !sounds_.empty()) {
    shown.emplace_back();
    for (const Line& sound : std::span(sounds_).last(std::min<std::size_t>(sounds_.size(), 3)))
      shown.back() += (shown.back().empty() ? "" : " ") + sound.text;
  }
  for (const Line& line : speech_) shown.push_back(line.text);
  return shown;
}

void draw_captions(Painter& painter, std::span<const std::string> lines) {
  // A notice has the strip below them.
  constexpr float line_height = 32, above_bottom = 66, corners_width = 580, padding = 12;
  const TextStyle style{16, Align::centre, palette::white, gfx::Face::text,
                        std::clamp(painter.size().x - corners_width, 340.0F, 760.0F)};
  std::vector<std::string_view> rows;
  for (const std::string& line : lines) {
    const std::vector<std::string_view> wrapped = painter.lines_of(line, style);
    rows.insert(rows.end(), wrapped.begin(), wrapped.end());
  }
  glm::vec2 top(painter.size().x / 2, painter.size().y - above_bottom - line_height * rows.size());
  for (const std::string_view row : rows) {
    const float width = std::min(painter.width(row, style), style.max_width) + 2 * padding;
    painter.rectangle(top - glm::vec2(width / 2, 0), {width, line_height}, palette::card);
    painter.text(row, top + glm::vec2(0, (line_height + style.cap_height) / 2), style);
    top.y += line_height;
  }
}

}  // namespace hairpin::ui
