#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hairpin::formats::nfspu {

/// One block of animdefs.txt, which says how a type of object collides with a car.
struct ObjectType {
  enum class Collision : std::uint8_t { none, post, box, flies_off };

  std::string tag;
  Collision collision = Collision::none;
  bool driven_through = false;
  bool only_in_missions = false;
};

/// Skips anything that it does not recognise, as the game does.
[[nodiscard]] std::vector<ObjectType> read_object_types(std::string_view text);

}  // namespace hairpin::formats::nfspu
