#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

namespace hairpin::formats::nfspu {

/// The objects that one race's .scn files add to its track, in the files' space.
struct SceneFile {
  struct Element {
    std::string type;  ///< The type of the prototype that it instantiates.
    glm::mat4 transform{1};
  };
  struct Viewpoint {
    glm::vec3 position{}, target{};
  };

  struct Trigger {
    enum class Kind : std::uint8_t { waypoint, finish, start, camera_zone, other };

    Kind kind = Kind::other;
    glm::vec3 position{}, forward{};
    bool is_line = false;  ///< Otherwise it is a sphere.
    std::array<glm::vec3, 2> ends{};
    float radius_m = 0, width_m = 0, min_speed = 0, max_speed = 0;
    glm::vec3 travel{}, facing{};  ///< The ways that a car must move and point, or zero for any.
    double id = -1;
    std::array<double, 5> links{};  ///< The ids of other elements, or -1.
  };

  /// Adds one file. Throws an Error with its name and the line.
  void read(std::string_view text, const std::string& file_name);

  std::optional<glm::vec3> start_line, finish_line;
  std::vector<Element> elements;
  std::vector<Viewpoint> cameras;
  std::vector<Trigger> triggers;
};

}  // namespace hairpin::formats::nfspu
