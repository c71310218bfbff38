#include "game/co_driver.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/hash.h"
#include "core/math/floats.h"

namespace hairpin::game {
namespace {

constexpr std::size_t notes_read_ahead = 5;
constexpr int breath_cs = 6;
constexpr float endless_gap_s = std::numeric_limits<float>::infinity();

int time_to_say_cs(const content::Utterance& utterance) {
  return static_cast<int>(utterance.seconds() * content::cs_per_s) + breath_cs;
}

bool calls_for_urgency(const content::PaceNote& note) {
  return note.is_dangerous() || note.warning == content::PaceNote::Warning::caution ||
         note.braking == content::PaceNote::Braking::brake ||
         note.size == content::PaceNote::Size::big;
}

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
                               [&](std::string_view name) { return !voice.has(name); });
  };
  // Without these, the call falls back on the grade, "turn" and "200".
  if (lacks({.flat = true})) note.flat = false;
  if (lacks({.square = true}) && note.junction) {
    note.square = false;
    note.layout = {};
  }
  if (lacks({.lead = note.lead})) note.lead = content::PaceNote::Lead::m200;
  std::vector<std::string_view> words = content::words_of(note);
  std::erase_if(words, [&](std::string_view word) { return !voice.has(word); });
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

CoDriver::CoDriver(std::vector<content::PaceNote> notes,
                   std::shared_ptr<const content::Voice> voice, CallTiming timing)
    : notes_(std::move(notes)), margin_s_(std::array{1.8F, 1.0F, 0.4F}[index_of(timing)]) {
  set_voice(std::move(voice));
  remark(Remark::start, -sim::countdown_cs);
}

void CoDriver::set_voice(std::shared_ptr<const content::Voice> voice) {
  voice_ = std::move(voice);
  calls_cs_.clear();
  for (std::size_t note = 0; note < notes_.size(); ++note)
    calls_cs_.push_back(time_to_say_cs(call_of(note, 0).utterance));
}

CoDriver::Speech CoDriver::call_of(std::size_t note, float overdue_s) const {
  constexpr float max_hurry = 0.08F;
  const float hurry = glm::smoothstep(0.15F, 0.7F, overdue_s);
  Speech speech{.words = spoken_words(notes_[note], *voice_), .note = &notes_[note]};
  speech.utterance = voice_->say(speech.words, hurry > 0 || calls_for_urgency(notes_[note]),
                                 static_cast<std::size_t>(mix_bits(note) >> 40));
  speech.utterance.rate = 1 + max_hurry * hurry;
  return speech;
}

float CoDriver::spare_s(const view::CarView& car) const {
  const auto due_in_s = [&](std::size_t note) {
    return soonest_s(to_float(notes_[note].due_m) - car.at_m, glm::length(car.velocity));
  };
  if (notes_[next_].placed)
    return car.at_m >= to_float(notes_[next_].due_m) ? 0 : std::max(due_in_s(next_), 1e-3F);
  float least_s = endless_gap_s;
  float speaking_s = 0;
  for (std::size_t note = next_; note < std::min(next_ + notes_read_ahead, notes_.size()); ++note) {
    speaking_s += static_cast<float>(content::seconds_of_cs(calls_cs_[note]));
    least_s = std::min(least_s, due_in_s(note) - speaking_s - margin_s_);
  }
  return least_s;
}

CoDriver::Speech CoDriver::count_down(int time_cs) const {
  constexpr std::array<std::string_view, 4> countdown{"go", "countdown_1", "countdown_2",
                                                      "countdown_3"};
  const std::size_t seconds_left = -time_cs / content::cs_per_s;
  if (time_cs % content::cs_per_s != 0 || seconds_left >= countdown.size()) return {};
  Speech speech{{countdown[seconds_left]}};
  speech.utterance = voice_->say(speech.words);
  return speech;
}

void CoDriver::remark(Remark remark, int time_cs) {
  if (remark == Remark::finish || remark == Remark::retired) remarks_.clear();
  const bool is_waiting = std::ranges::count(remarks_, remark, &WaitingRemark::remark) > 0;
  if (voice_->has(name_of(remark)) && !is_waiting) remarks_.push_back({remark, time_cs});
}

CoDriver::Speech CoDriver::take_remark(float gap_s, int time_cs) {
  std::erase_if(remarks_, [&](const WaitingRemark& waiting) {
    // A fault is still news much later, unlike a moment's event.
    const bool lasts =
        waiting.remark >= Remark::engine_damage && waiting.remark <= Remark::rear_puncture;
    return time_cs - waiting.since_cs > (lasts ? 30 : 4) * content::cs_per_s;
  });
  if (remarks_.empty()) return {};
  Speech speech{{name_of(remarks_.front().remark)}};
  // The number of notes varies the takes from one stage to the next.
  speech.utterance = voice_->say(speech.words, false, remarks_made_ + notes_.size());
  if (content::seconds_of_cs(time_to_say_cs(speech.utterance)) > gap_s) return {};
  remarks_.pop_front();
  ++remarks_made_;
  return speech;
}

CoDriver::Speech CoDriver::break_off(int time_cs) {
  const bool was_speaking = std::exchange(busy_until_cs_, time_cs) > time_cs;
  if (was_speaking && is_calling_note_ && next_ > 0) --next_;
  return {.breaks_off = was_speaking};
}

CoDriver::Speech CoDriver::follow(const view::CarView& car, int time_cs, bool on_branch) {
  constexpr int counting_from_cs = -3 * content::cs_per_s;
  const std::size_t ahead =
      std::ranges::upper_bound(notes_, to_fixed(car.at_m), {}, &content::PaceNote::at_m) -
      notes_.begin();
  // A recovery can move the car back, so the next note is looked up again.
  next_ =
      std::exchange(recoveries_, car.recoveries) == car.recoveries ? std::max(next_, ahead) : ahead;
  for (const Remark noticed : watcher_.follow(car)) remark(noticed, time_cs);
  if (car.tumbling && car.is_running()) return break_off(time_cs);

  const std::size_t next_before = next_;
  Speech speech;
  if (time_cs >= counting_from_cs && time_cs <= 0) {
    speech = count_down(time_cs);
  } else if (time_cs < busy_until_cs_) {
    return {};
  } else if (time_cs < 0) {
    const auto gap_s = static_cast<float>(content::seconds_of_cs(counting_from_cs - time_cs));
    speech = take_remark(gap_s, time_cs);
  } else {
    const bool reads = next_ < notes_.size() && !car.wrong_way && !on_branch && !car.has_retired();
    const float gap_s = reads ? spare_s(car) : endless_gap_s;
    speech = gap_s > 0 ? take_remark(gap_s, time_cs) : call_of(next_++, -gap_s);
  }
  if (speech.words.empty()) return speech;
  busy_until_cs_ = time_cs + time_to_say_cs(speech.utterance);
  is_calling_note_ = next_ > next_before;
  return speech;
}

}  // namespace hairpin::game
