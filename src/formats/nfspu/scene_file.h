#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

namespace hairpin::nfspu {

/// What the .scn files of one race add to its track, in the files' own space.
struct SceneFile {
  struct Element {
    std::string type;  ///< Of the prototype that it shows.
    glm::mat4 placing{1};
  };
  struct Viewpoint {
    glm::vec3 position{}, target{};
  };

  /// Adds one file. Throws an Error with its name and the line.
  void read(std::string_view text, const std::string& file_name);

  std::optional<glm::vec3> start_line, finish_line;
  std::vector<Element> elements;
  std::vector<Viewpoint> cameras;
  std::size_t triggers = 0;
};

}  // namespace hairpin::nfspu
