#include "club/native/calendar.h"

#include <algorithm>
#include <filesystem>

#include "club/native/rally_file.h"
#include "core/io/serialise.h"
#include "core/math/random.h"

namespace hairpin::club {
namespace {

std::string pronounceable_word(Random& random) {
  constexpr std::string_view consonants = "bdfghjklmnprstvz", vowels = "aeiou";
  constexpr int syllables = 6;
  std::string word;
  for (int syllable = 0; syllable < syllables; ++syllable) {
    word += consonants[random.below(consonants.size())];
    word += vowels[random.below(vowels.size())];
  }
  return word;
}

UnixTime start_of_day(UnixTime time) { return time - time % seconds_per_day; }

std::string daily_id(content::Handling handling, UnixTime day) {
  return fmt::format("daily:{}:{}", name_of(handling), date_text(day));
}

}  // namespace

Calendar::Calendar(const Storage& folder, game::ContentIndex& content_index,
                   const net::crypto::Key& secret, LogSink log)
    : folder_(folder), content_index_(content_index), secret_(secret), log_(std::move(log)) {}

Event Calendar::daily(content::Handling handling, UnixTime day) const {
  const std::string id = daily_id(handling, day);
  Random random{hash_of(net::crypto::keyed_hash(secret_, id))};
  const std::string country(
      content::original_rallies[random.below(content::original_rallies.size())]);
  const std::string word = pronounceable_word(random);
  return {.id = id,
          .name = "Daily stage, " + date_text(day),
          .is_daily = true,
          .handling = handling,
          .closes = day + seconds_per_day,
          .stages{{.id = country + '@' + word, .name = word, .opens = day}}};
}

void Calendar::read_rallies(UnixTime now) {
  if (std::exchange(read_at_, now) == now) return;
  std::map<std::string, RallyFile> before = std::exchange(rallies_, {});
  for (const std::string& name : folder_.list("events")) {
    if (!lower_case(name).ends_with(".toml")) continue;
    const bool is_known = before.contains(name);
    // A mistake in an edit leaves the rally as it was.
    RallyFile& file = rallies_[name] = std::move(before[name]);
    try {
      const std::string text = folder_.read(name).value_or("");
      if (std::exchange(file.text, text) == text && is_known) continue;
      Event rally = read_rally_file(text, name, folder_, content_index_);
      rally.id = std::filesystem::path(name).stem().string();
      file.event = std::move(rally);
    } catch (const Error& error) {
      log_(error.what());
    }
  }
}

std::vector<Event> Calendar::events(UnixTime now) {
  read_rallies(now);
  std::vector<Event> events;
  for (const UnixTime day : {start_of_day(now), start_of_day(now) - seconds_per_day}) {
    for (const content::Handling handling : all_of<content::Handling>())
      events.push_back(daily(handling, day));
  }
  for (const auto& [name, file] : rallies_) {
    if (file.event) events.push_back(*file.event);
  }
  std::ranges::stable_sort(events, std::greater(), &Event::closes);
  return events;
}

std::optional<Event> Calendar::find(const std::string& id, UnixTime now) {
  constexpr int days_remembered = 3660;
  for (int days = 0; id.starts_with("daily:") && days < days_remembered; ++days) {
    const UnixTime day = start_of_day(now) - UnixTime{days} * seconds_per_day;
    for (const content::Handling handling : all_of<content::Handling>()) {
      if (daily_id(handling, day) == id) return daily(handling, day);
    }
  }
  read_rallies(now);
  for (const auto& [name, file] : rallies_) {
    if (file.event && file.event->id == id) return file.event;
  }
  return std::nullopt;
}

bool Calendar::is_secret_stage(const std::string& stage_id, UnixTime now) const {
  return std::ranges::any_of(all_of<content::Handling>(), [&](content::Handling handling) {
    return daily(handling, start_of_day(now)).stages.front().id == content::forward_id(stage_id);
  });
}

Event published(Event event, UnixTime now) {
  if (!is_secret(event, now)) return event;
  EventStage& stage = event.stages.front();
  stage.name = stage.id.substr(0, stage.id.find('@'));
  stage.id.clear();
  return event;
}

}  // namespace hairpin::club
