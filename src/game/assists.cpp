#include "game/assists.h"

#include "game/session.h"

namespace hairpin::game {

AllowedAssists allowed_assists(const Session& session, const RaceConfig& race) {
  const ModeInfo* mode = session.mode_info();
  const bool is_championship = session.game_mode().season() != nullptr ||
                               (mode != nullptr && mode->stage_kind == StageKind::circuit_class);
  if (is_championship || race.attempt || session.online() != nullptr) return {};
  // A race that cannot be restarted counts towards later ones, as a rally's stage does.
  return {.braking_line = true, .rewind = race.restarts};
}

}  // namespace hairpin::game
