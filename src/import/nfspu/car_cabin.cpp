#include "import/nfspu/car_cabin.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace hairpin::importer::nfspu {
namespace {

using Mover = formats::nfspu::CarRole::Mover;

/// Returns each corner of the articles, measured from `origin`.
std::vector<glm::vec3> corners_from(glm::vec3 origin, std::span<const CarArticle> parts) {
  std::vector<glm::vec3> points;
  for (const CarArticle& part : parts) {
    for (const formats::nfspu::Batch& batch : part.batches) {
      for (const formats::nfspu::Batch::Corner& corner : batch.corners)
        points.push_back(corner.position - origin);
    }
  }
  return points;
}

glm::vec3 farthest_of(const std::vector<glm::vec3>& points) {
  return std::ranges::max(points, {}, [](glm::vec3 point) { return glm::length(point); });
}

/// The file does not give the column's axis, so the rim's tilt is found by a least-squares fit.
glm::mat4 column_of(std::span<const CarArticle> wheel) {
  constexpr float max_tilt_rad = 1.1F, rim_fraction = 0.75F;
  const glm::vec3 pivot = pivot_of(wheel);
  std::vector<glm::vec3> rim = corners_from(pivot, wheel);
  const float rim_m = rim_fraction * glm::length(farthest_of(rim));
  std::erase_if(rim, [&](glm::vec3 point) { return glm::length(point) < rim_m; });
  glm::vec3 mean{};
  for (const glm::vec3 point : rim) mean += point / static_cast<float>(rim.size());
  float spread = 0;
  float covariance = 0;
  for (glm::vec3 point : rim) {
    point -= mean;
    spread += point.y * point.y - point.z * point.z;
    covariance += point.y * point.z;
  }
  const float tilt_rad = std::atan2(2 * covariance, spread) / 2;
  return glm::rotate(glm::translate(glm::mat4(1), pivot),
                     std::clamp(tilt_rad, -max_tilt_rad, max_tilt_rad), {1, 0, 0});
}

/// The needle is turned upright in the plane of its dial, wherever it pointed in the file.
void add_needle(content::CarVisuals::Needle::Kind kind, std::span<const CarArticle> parts,
                const CarMeshes& meshes, content::CarVisuals& visuals) {
  constexpr float min_length_m = 0.005F, min_facing = 0.3F;
  const glm::vec3 pivot = pivot_of(parts);
  const std::vector<glm::vec3> points = corners_from(pivot, parts);
  const glm::vec3 tip = farthest_of(points);
  glm::vec3 face = glm::cross(points[1] - points[0], points[2] - points[0]);
  face = std::abs(face.z) > min_facing * glm::length(face) ? glm::normalize(face / face.z)
                                                           : glm::vec3(0, 0, 1);
  if (glm::length(glm::cross(tip, face)) < min_length_m) return;
  const auto frame = [&](glm::vec3 up) {
    const glm::vec3 right = glm::normalize(glm::cross(up, face));
    return glm::mat4(glm::mat4x3(right, glm::cross(face, right), face, pivot));
  };
  visuals.needles.push_back(
      {kind, meshes.model_of(parts, CarMeshes::Layer::solid, glm::inverse(frame(tip))),
       frame({0, 1, 0})});
}

/// A .tpg file's axes are the model's turned half round, from half the car's height.
std::optional<glm::vec3> eye_in(const formats::nfspu::IniSection& section, const CarShape& shape) {
  const std::vector<float> place = section.numbers("drivercampos");
  if (place.size() != 3) return std::nullopt;
  const glm::vec3 eye =
      shape.to_car * glm::vec4(-place[0], place[1] + shape.half_size_m.y, -place[2], 1);
  return glm::all(glm::lessThan(glm::abs(eye), shape.half_size_m * 1.3F)) ? std::optional(eye)
                                                                          : std::nullopt;
}

}  // namespace

std::vector<CarArticle> take_articles(std::vector<CarArticle>& parts,
                                      const std::function<bool(const CarArticle&)>& wanted) {
  const auto rest = std::ranges::stable_partition(parts, std::not_fn(wanted));
  std::vector<CarArticle> taken(std::move_iterator(rest.begin()), std::move_iterator(rest.end()));
  parts.erase(rest.begin(), rest.end());
  return taken;
}

glm::vec3 pivot_of(std::span<const CarArticle> parts) {
  constexpr float margin_m = 0.3F;
  content::CellBounds box;
  for (const CarArticle& part : parts) {
    box.include(part.bounds.low);
    box.include(part.bounds.high);
  }
  for (const CarArticle& part : parts) {
    if (part.pivot &&
        glm::clamp(*part.pivot, box.low - margin_m, box.high + margin_m) == part.pivot)
      return *part.pivot;
  }
  return box.middle();
}

void import_cabin(const CarShape& shape, const CarMeshes& meshes,
                  std::span<const formats::nfspu::IniSection> eye_sections,
                  std::vector<CarArticle>& parts, content::CarVisuals& visuals) {
  constexpr glm::vec3 usual_eye{-0.36F, 0.4F, 0.25F}, eye_from_wheel{0, 0.31F, 0.52F};
  const auto moved_by = [&](Mover mover, bool of_driver = false) {
    return take_articles(parts, [&](const CarArticle& part) {
      return part.role().mover == mover && part.is_driver() == of_driver;
    });
  };
  visuals.eye = usual_eye;
  if (const std::vector<CarArticle> wheel = moved_by(Mover::steering_wheel); !wheel.empty()) {
    visuals.steering_column = column_of(wheel);
    const glm::mat4 to_wheel = glm::inverse(visuals.steering_column);
    visuals.steering_wheel = meshes.model_of(wheel, CarMeshes::Layer::solid, to_wheel);
    visuals.hands =
        meshes.model_of(moved_by(Mover::steering_wheel, true), CarMeshes::Layer::solid, to_wheel);
    visuals.shares_steering_wheel = true;
    visuals.eye = glm::vec3(visuals.steering_column[3]) + eye_from_wheel;
  }
  for (const formats::nfspu::IniSection& section : eye_sections) {
    if (const std::optional<glm::vec3> eye = eye_in(section, shape)) {
      visuals.eye = *eye;
      break;
    }
  }
  using enum content::CarVisuals::Needle::Kind;
  for (const auto& [mover, kind] :
       {std::pair{Mover::first_needle, revs}, {Mover::second_needle, speed}}) {
    if (const std::vector<CarArticle> needle = moved_by(mover); !needle.empty())
      add_needle(kind, needle, meshes, visuals);
  }
  // The car has dials of its own, so the engine's display is hidden.
  visuals.instruments = glm::mat4(0);
}

}  // namespace hairpin::importer::nfspu
