#include "procgen/landmarks/visuals/landmark_visuals.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "procgen/landmarks/visuals/part_shapes.h"

namespace hairpin::procgen {
namespace {

/// A level of detail. The parts that it leaves out are about two pixels across where it begins.
struct LandmarkLod {
  float range_m;
  float min_part_m;
};

constexpr std::array<LandmarkLod, 3> landmark_lods{{{260, 0}, {800, 0.9F}, {5000, 2.6F}}};

/// Returns a point of a cable that sags between each of its anchors and the next. `place` runs from
/// 0 to the number of spans.
glm::vec3 point_on_cable(const std::vector<glm::vec3>& anchors, float place) {
  constexpr float sag_per_m = 0.035F;
  const std::size_t span = std::min(static_cast<std::size_t>(place), anchors.size() - 2);
  const float fraction = place - span;
  const float sag_m = sag_per_m * glm::distance(anchors[span], anchors[span + 1]);
  return glm::mix(anchors[span], anchors[span + 1], fraction) -
         glm::vec3(0, 4 * sag_m * fraction * (1 - fraction), 0);
}

/// Builds the set pieces of one landmark.
class LandmarkPieces {
 public:
  LandmarkPieces(const PlacedLandmark& landmark, content::Country country,
                 FinishMaterials& materials)
      : landmark_(landmark),
        palette_(landmark.kind, country),
        materials_(materials),
        origin_(to_float(landmark.structures.front().frame.origin)) {}

  void add_to(content::Surroundings& surroundings) {
    for (const PlacedStructure& structure : landmark_.structures) {
      for (const ModelPart& part : structure.group->parts) {
        const glm::vec3 place = to_float(structure.frame.point(part.frame.origin));
        if (part.shape->kind == PartShape::Kind::lamp) surroundings.street_lamps.push_back(place);
        if (part.shape->kind == PartShape::Kind::cable)
          cables_[part.shape->count].push_back(place - origin_);
      }
    }
    std::erase_if(cables_, [](const auto& cable) { return cable.second.size() < 2; });
    for (auto& [number, anchors] : cables_) {
      const glm::vec3 across = to_float(landmark_.structures.front().frame.x);
      std::ranges::stable_sort(anchors, {},
                               [&](glm::vec3 anchor) { return glm::dot(anchor, across); });
    }

    surroundings.set_pieces.push_back(still_piece());
    for (const PlacedStructure& structure : landmark_.structures) {
      for (const MovingParts& moving : structure.group->moving)
        surroundings.set_pieces.push_back(moving_piece(structure, moving));
    }
  }

 private:
  /// Makes a piece whose levels of detail are filled by `add_parts(mesher, min_part_m)`.
  [[nodiscard]] content::SetPiece piece_of(const auto& add_parts, bool has_snow) {
    content::SetPiece piece{.name = std::string(name_of(landmark_.kind)),
                            .base = glm::translate(glm::mat4(1), origin_)};
    for (const LandmarkLod& lod : landmark_lods) {
      PartMesher mesher(piece.levels.empty(), has_snow);
      add_parts(mesher, lod.min_part_m);
      piece.levels.push_back({{mesher.take(materials_)}, lod.range_m});
    }
    return piece;
  }

  [[nodiscard]] content::SetPiece still_piece() {
    const auto add_parts = [&](PartMesher& mesher, float min_part_m) {
      add_cables(mesher);
      for (const PlacedStructure& structure : landmark_.structures) {
        mesher.structure = glm::translate(glm::mat4(1), -origin_) * to_matrix(structure.frame);
        mesher.foundation_m = to_float(structure.foundation_m);
        for (const ModelPart& part : structure.group->parts) {
          if (apparent_size_m(part) >= min_part_m) add_model_part(mesher, part, palette_);
        }
      }
    };
    content::SetPiece piece = piece_of(add_parts, palette_.is_snowbound());
    piece.measure();
    return piece;
  }

  void add_cables(PartMesher& mesher) const {
    constexpr int steps_per_span = 8;
    constexpr float radius_m = 0.05F;
    mesher.paint = palette_["cable"];
    for (const auto& [number, anchors] : cables_) {
      std::vector<glm::vec4> points;
      for (std::size_t step = 0; step <= (anchors.size() - 1) * steps_per_span; ++step)
        points.emplace_back(point_on_cable(anchors, 1.0F * step / steps_per_span), radius_m);
      add_open_tube(mesher, points, 3);
    }
  }

  [[nodiscard]] content::SetPiece moving_piece(const PlacedStructure& structure,
                                               const MovingParts& moving) {
    // The pivot's mirroring and scale go into the mesh, because a piece's pose may only turn it.
    const glm::mat4 pivot = to_matrix(structure.frame * moving.frame);
    const glm::vec3 x = glm::normalize(pivot[0]);
    const glm::vec3 z = glm::normalize(glm::cross(x, glm::vec3(pivot[1])));
    const glm::mat3 turn(x, glm::cross(z, x), z);
    content::SetPiece piece = piece_of(
        [&](PartMesher& mesher, float /*min_part_m*/) {
          const PartFrame& own = moving.frame;
          const PartFrame unturned = PartFrame::scaled(
              Vec3{length(own.x), length(own.y), length(own.z)} * structure.frame.y.y);
          for (ModelPart part : moving.parts) {
            part.frame = unturned * part.frame;
            add_model_part(mesher, part, palette_);
          }
        },
        false);
    piece.base = glm::mat4(turn);
    piece.base[3] = pivot[3];

    const auto cable = cables_.find(rides_++ % 2);
    const int keys =
        std::max<int>(std::lround(to_float(moving.period_s) / content::key_interval_s), 2);
    for (int key = 0; key < keys; ++key) {
      content::SetPiece::Key& pose = piece.keys.emplace_back();
      const float angle_rad = 2 * std::numbers::pi_v<float> * key / keys;
      switch (moving.motion) {
        case MovingParts::Motion::spin:
          pose.turn = glm::angleAxis(-angle_rad, glm::vec3(0, 0, 1));
          break;
        case MovingParts::Motion::bob: pose.position.y = 1.2F * std::sin(angle_rad); break;
        case MovingParts::Motion::flicker:
          pose.scale = glm::vec3(0.9F) + glm::vec3(0.15F, 0.4F, 0.15F) * hash_noise(keys, key, 0);
          pose.turn = glm::angleAxis(angle_rad, glm::vec3(0, 1, 0));
          break;
        case MovingParts::Motion::ride:
          if (cable == cables_.end()) break;
          const float along =
              0.5F + (cable->first == 0 ? 0.36F : -0.36F) * std::sin(angle_rad + 0.5F);
          const glm::vec3 place = point_on_cable(cable->second, along * (cable->second.size() - 1));
          pose.position = (origin_ + place - glm::vec3(pivot[3])) * turn;
          break;
      }
    }
    piece.measure();
    return piece;
  }

  const PlacedLandmark& landmark_;
  Palette palette_;
  FinishMaterials& materials_;
  glm::vec3 origin_;
  std::map<int, std::vector<glm::vec3>> cables_;  ///< Their anchors are measured from `origin_`.
  int rides_ = 0;
};

}  // namespace

void add_landmark_visuals(const Landmarks& landmarks, content::Country country,
                          content::Surroundings& surroundings) {
  FinishMaterials materials;
  for (const PlacedLandmark& landmark : landmarks.placed())
    LandmarkPieces(landmark, country, materials).add_to(surroundings);
}

}  // namespace hairpin::procgen
