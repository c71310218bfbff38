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

Calendar::Calendar(const Storage& folder, game::ContentIndex& content_index, ClubStore& store,
                   LogSink log)
    : folder_(folder), content_index_(content_index), store_(store), log_(std::move(log)) {}

Event Calendar::daily(content::Handling handling, UnixTime day) const {
  const std::string id = daily_id(handling, day);
  Random random{hash_of(net::crypto::keyed_hash(store_.secret(), id))};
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

Event Calendar::parse_rally(const std::string& name, const std::string& text) {
  Event rally = read_rally_file(text, name, folder_, content_index_);
  rally.id = std::filesystem::path(name).stem().string();
  return rally;
}

void Calendar::read_rally(const std::string& name, RallyFile& file) {
  // A file with a mistake is read again, because a stage file that it lacked may have come.
  try {
    const std::string text = folder_.read(name).value_or("");
    if (text == file.text && file.event && file.mistake.empty()) return;
    file = {text, {}, parse_rally(name, text)};
    store_.keep_rally_text(name, text);
    return;
  } catch (const Error& error) {
    if (std::exchange(file.mistake, error.what()) == error.what()) return;
    log_(file.mistake);
  }
  // Attempts may be under way, so the rally stays as it was, even after a restart.
  try {
    if (const auto text = store_.rally_text(name)) file.event = parse_rally(name, *text);
  } catch (const Error&) {
    file.event.reset();
  }
}

void Calendar::read_rallies(UnixTime now) {
  if (std::exchange(read_at_, now) == now) return;
  std::map<std::string, RallyFile> before = std::exchange(rallies_, {});
  for (const std::string& name : folder_.list("events")) {
    if (lower_case(name).ends_with(".toml"))
      read_rally(name, rallies_[name] = std::move(before[name]));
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
  for (EventStage& stage : event.stages) {
    if (!is_secret(event, now) && now >= stage.opens) continue;
    const std::optional<content::Country> country = game::country_of(std::exchange(stage.id, {}));
    stage.name = country ? country->id() : "";
  }
  return event;
}

}  // namespace hairpin::club
