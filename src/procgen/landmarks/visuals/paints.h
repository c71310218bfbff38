#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "content/country.h"
#include "content/stage/landmark.h"
#include "gfx/model.h"

namespace hairpin::procgen {

/// What a part is made of, which decides its texture and shading.
enum class Finish : std::uint8_t {
  plain,
  plaster,
  rubble,
  blocks,
  planks,
  logs,
  tiles,
  sheets,
  rock,
  leaves,
  flame,
  glow,
  smoke,
  cable,
};

constexpr auto enum_names(Finish /*tag*/) {
  return std::array{"plain",  "plaster", "rubble", "blocks", "planks", "logs",  "tiles",
                    "sheets", "rock",    "leaves", "flame",  "glow",   "smoke", "cable"};
}

struct Paint {
  Finish finish = Finish::plain;
  glm::vec3 colour{1};
};

/// Returns the size in metres at which a finish's texture repeats.
[[nodiscard]] float texture_size_m(Finish finish);

/// The named paints of one landmark in one country.
class Palette {
 public:
  Palette(content::Landmark::Kind kind, content::Country country);

  /// Throws an Error if there is no such paint.
  [[nodiscard]] const Paint& operator[](const std::string& name) const;
  [[nodiscard]] bool is_snowbound() const { return is_snowbound_; }

 private:
  std::map<std::string, Paint> paints_;
  bool is_snowbound_;
};

/// Makes each finish's material when it is first needed.
class FinishMaterials {
 public:
  [[nodiscard]] const gfx::Material& operator[](Finish finish);

 private:
  std::map<Finish, gfx::Material> materials_;
};

}  // namespace hairpin::procgen
