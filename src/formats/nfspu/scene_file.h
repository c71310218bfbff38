#pragma once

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

  /// Adds one file. Throws an Error with its name and the line.
  void read(std::string_view text, const std::string& file_name);

  std::optional<glm::vec3> start_line, finish_line;
  std::vector<Element> elements;
  std::vector<Viewpoint> cameras;
  std::size_t triggers = 0;
};

}  // namespace hairpin::formats::nfspu
