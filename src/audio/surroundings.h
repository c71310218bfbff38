#pragma once

#include <array>

#include "audio/reverb.h"
#include "content/stage/stage.h"
#include "view/race_view.h"

// What a stage's collision shapes say about how it sounds.

namespace hairpin::audio {

/// Finds the walls, buildings, rock faces, woods, tunnels and hills round the listener. `at_m` is
/// the distance along the route of the car that is being listened to.
[[nodiscard]] Acoustics acoustics_round(const view::Listener& listener, const content::Stage& stage,
                                        float at_m);

/// What each side of a car is rubbing against. The left comes first.
struct BodyContacts {
  std::array<bool, 2> bush{};
  std::array<bool, 2> soft_wall{};  ///< This is a bank or a fence, which throws no sparks.
};

[[nodiscard]] BodyContacts contacts_of(const view::CarView& car, const content::Stage& stage);

}  // namespace hairpin::audio
