#include "game/co_driver.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/floats.h"

namespace hairpin::game {
namespace {

constexpr std::size_t notes_read_ahead = 5;
constexpr int breath_cs = 6;

/// Returns the shortest time in which a car could cover `distance_m` if it kept accelerating.
float soonest_s(float distance_m, float speed_m_per_s) {
  const float gain_m_per_s2 = std::max(6.5F - speed_m_per_s / 8, 0.5F);
  return (std::sqrt(speed_m_per_s * speed_m_per_s +
                    2 * gain_m_per_s2 * std::max(distance_m, 0.0F)) -
          speed_m_per_s) /
         gain_m_per_s2;
}

/// Returns a call in the words that `voice` has. A voice may lack those that only refine a call.
std::vector<std::string_view> spoken_words(content::PaceNote note, const content::Voice& voice) {
  const auto lacks = [&](const content::PaceNote& word) {
    return std::ranges::any_of(content::words_of(word),
                               [&](std::string_view name) { return !voice.contains(name); });
  };
  // Without these, the call falls back on the grade, "turn" and "200".
  if (lacks({.flat = true})) note.flat = false;
  if (lacks({.square = true}) && note.junction) {
    note.square = false;
    note.layout = {};
  }
  if (lacks({.lead = note.lead})) note.lead = content::PaceNote::Lead::m200;
  std::vector<std::string_view> words = content::words_of(note);
  std::erase_if(words, [&](std::string_view word) { return !voice.contains(word); });
  return words;
}

}  // namespace

std::vector<content::PaceNote> notes_to_call(std::span<const content::PaceNote> of_a_lap,
                                             Fixed lap_m, int laps, bool mirrored) {
  std::vector<content::PaceNote> notes;
  for (int lap = 0; lap < laps; ++lap) {
    for (content::PaceNote note : of_a_lap) {
      note.at_m += lap_m * lap;
      note.due_m += lap_m * lap;
      notes.push_back(mirrored ? content::mirrored(note) : note);
    }
  }
  return notes;
}

CoDriver::CoDriver(std::vector<content::PaceNote> notes, const content::Voice& voice,
                   CallTiming timing)
    : notes_(std::move(notes)),
      voice_(voice),
      margin_s_(std::array{1.8F, 1.0F, 0.4F}[index_of(timing)]) {
  for (const content::PaceNote& note : notes_)
    calls_cs_.push_back(time_to_say_cs(spoken_words(note, voice)));
}

int CoDriver::time_to_say_cs(std::span<const std::string_view> words) const {
  double seconds = 0;
  for (const std::string_view word : words) seconds += voice_.find(word)->second.seconds();
  return static_cast<int>(seconds * content::cs_per_s) + breath_cs;
}

bool CoDriver::is_due(const view::CarView& car) const {
  if (notes_[next_].placed) return car.at_m >= to_float(notes_[next_].due_m);
  int speaking_cs = 0;
  for (std::size_t note = next_; note < std::min(next_ + notes_read_ahead, notes_.size()); ++note) {
    speaking_cs += calls_cs_[note];
    if (soonest_s(to_float(notes_[note].due_m) - car.at_m, glm::length(car.velocity)) <
        content::seconds_of_cs(speaking_cs) + margin_s_)
      return true;
  }
  return false;
}

CoDriver::Speech CoDriver::follow(const view::CarView& car, int time_cs, bool on_branch) {
  constexpr std::array<std::string_view, 4> countdown{"go", "countdown_1", "countdown_2",
                                                      "countdown_3"};

  const std::size_t ahead =
      std::ranges::upper_bound(notes_, to_fixed(car.at_m), {}, &content::PaceNote::at_m) -
      notes_.begin();
  // A recovery can move the car back, so the next note is looked up again.
  next_ =
      std::exchange(recoveries_, car.recoveries) == car.recoveries ? std::max(next_, ahead) : ahead;
  if (car.tumbling) return {.breaks_off = std::exchange(busy_until_cs_, time_cs) > time_cs};

  Speech speech;
  if (time_cs <= 0) {
    const std::size_t seconds_left = -time_cs / content::cs_per_s;
    if (time_cs % content::cs_per_s == 0 && seconds_left < countdown.size())
      speech.words = {countdown[seconds_left]};
  } else if (time_cs >= busy_until_cs_ && next_ < notes_.size() && !car.wrong_way && !on_branch &&
             is_due(car)) {
    speech.words = spoken_words(notes_[next_++], voice_);
  }
  if (!speech.words.empty()) busy_until_cs_ = time_cs + time_to_say_cs(speech.words);
  return speech;
}

}  // namespace hairpin::game
