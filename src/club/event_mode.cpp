#include "club/event_mode.h"

#include "game/replay/replay_file.h"

namespace hairpin::club {
namespace {

game::RaceConfig config_on_road(const game::Replay& road, const game::Party& party) {
  game::RaceConfig config = party.race_config(road.stage_id, 0);
  config.race = road.setup;
  config.race.entries.clear();
  config.handling = road.setup.handling();
  config.hour = road.setup.conditions.start_hour;
  config.start_weather = road.setup.conditions.start_weather;
  config.finish_weather = road.setup.conditions.finish_weather;
  return config;
}

}  // namespace

EventMode::EventMode(const game::Replay& road, const game::Party& party, const std::string& event,
                     int stage)
    : TimeTrial(std::vector{config_on_road(road, party)}), attempt_{event, stage} {}

game::RaceConfig EventMode::next_race() const {
  game::RaceConfig config = TimeTrial::next_race();
  config.restarts = config.ghost = is_practice_;
  if (!is_practice_) config.attempt = attempt_;
  return config;
}

void EventMode::restart() {
  TimeTrial::restart();
  is_practice_ = true;
}

std::string encode_road(const game::Replay& road) {
  BitWriter writer;
  game::write_replay_head(writer, road);
  return writer.bytes();
}

game::Replay decode_road(std::string_view bytes) {
  BitReader reader(ByteReader(bytes, "the club's stage"));
  return game::read_replay_head(reader);
}

}  // namespace hairpin::club
