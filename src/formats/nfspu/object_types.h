#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hairpin::nfspu {

/// One block of animdefs.txt: what a kind of object does to a car.
struct ObjectType {
  enum class Collision : std::uint8_t { none, post, box, flies_off };

  std::string tag;
  Collision collision = Collision::none;
  bool driven_through = false;
  bool only_in_missions = false;
};

/// As the game does, it passes over whatever it does not know.
[[nodiscard]] std::vector<ObjectType> read_object_types(std::string_view text);

}  // namespace hairpin::nfspu
