#include "formats/nfspu/scene_file.h"

#include <algorithm>
#include <array>
#include <glm/gtc/matrix_transform.hpp>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/number_text.h"

#include "core/text.h"

namespace hairpin::formats::nfspu {
namespace {

enum class ElementKind : std::uint8_t { trigger, geometry, camera, audio };

struct ElementShape {
  ElementKind kind;
  std::string_view keyword;
  int version;
  std::size_t numbers;
};

constexpr auto element_shapes =
    std::to_array<ElementShape>({{ElementKind::trigger, "trigger_element", 3, 40},
                                 {ElementKind::trigger, "trigger_element", 4, 42},
                                 {ElementKind::trigger, "trigger_element", 5, 43},
                                 {ElementKind::geometry, "geom_element", 4, 20},
                                 {ElementKind::geometry, "geom_element", 5, 22},
                                 {ElementKind::camera, "camera_element", 4, 27},
                                 {ElementKind::audio, "audio_element", 4, 15}});

std::string_view take_word(std::string_view& text) {
  text = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
  text.remove_prefix(word.size());
  return word;
}

void skip_line(std::string_view& text) {
  const std::size_t end = text.find('\n');
  text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
}

/// A type's four-character code is written as the integer that its bytes make.
std::string type_of_number(double number) {
  std::string type;
  for (auto bytes = static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
       (bytes & 0xff) != 0; bytes >>= 8)
    type += static_cast<char>(bytes & 0xff);
  return type;
}

constexpr std::size_t first_parameter = 12;

glm::vec3 vector_at(const std::vector<double>& numbers, std::size_t at) {
  return {numbers[at], numbers[at + 1], numbers[at + 2]};
}

SceneFile::Trigger trigger_of(const std::vector<double>& numbers) {
  using enum SceneFile::Trigger::Kind;
  const auto parameter = [&](std::size_t number) { return numbers[first_parameter + number - 1]; };
  // Versions differ in the number of their parameters, so what follows is found from the end.
  const std::size_t ends = numbers.size() - 14;
  const auto direction = [&](std::size_t flag) {
    return numbers[flag] == 0 ? glm::vec3() : vector_at(numbers, flag + 1);
  };
  SceneFile::Trigger trigger{
      .position = vector_at(numbers, 0),
      .forward = vector_at(numbers, 3),
      .is_line = parameter(2) != 0,
      .ends{vector_at(numbers, ends), vector_at(numbers, ends + 3)},
      .radius_m = static_cast<float>(parameter(3)),
      .width_m = static_cast<float>(parameter(4)),
      .min_speed = static_cast<float>(parameter(6)),
      .max_speed = static_cast<float>(parameter(7)),
      .travel = direction(ends + 6),
      .facing = direction(ends + 10),
      .id = parameter(8),
      .links{parameter(9), parameter(10), parameter(11), parameter(12), parameter(13)}};
  for (const auto& [type, kind] :
       {std::pair{0, waypoint}, {1, finish}, {2, start}, {6, camera_zone}}) {
    if (parameter(1) == type) trigger.kind = kind;
  }
  return trigger;
}

void add_element(SceneFile& scene, const ElementShape& shape, const std::vector<double>& numbers) {
  const auto vector = [&](std::size_t at) { return vector_at(numbers, at); };
  const glm::vec3 last_three = vector(numbers.size() - 3);
  switch (shape.kind) {
    case ElementKind::trigger:
      scene.triggers.push_back(trigger_of(numbers));
      if (numbers[first_parameter] == 2) scene.start_line = vector(0);
      if (numbers[first_parameter] == 1) scene.finish_line = vector(0);
      break;
    case ElementKind::geometry:
      scene.elements.push_back(
          {type_of_number(numbers[first_parameter + 1]),
           glm::scale(glm::mat4(glm::mat4x3(vector(3), vector(6), vector(9), vector(0))),
                      shape.version == 5 ? last_three / 100.0F : glm::vec3(1))});
      break;
    case ElementKind::camera: scene.cameras.push_back({vector(0), last_three}); break;
    case ElementKind::audio: break;
  }
}

}  // namespace

void SceneFile::read(std::string_view text, const std::string& file_name) {
  constexpr double max_number = 1e10;
  constexpr std::size_t max_elements = 4096;
  std::string_view rest = without_byte_order_mark(text);
  const auto fail = [&](const char* why) {
    throw Error("{}, line {}: {}", file_name,
                std::ranges::count(text.substr(0, text.size() - rest.size()), '\n') + 1, why);
  };
  while (!rest.empty()) {
    const std::string keyword = lower_case(take_word(rest));
    if (!keyword.ends_with("_element")) continue;
    const std::optional<double> version = parse_number(take_word(rest));
    const auto shape = std::ranges::find_if(element_shapes, [&](const ElementShape& known) {
      return known.keyword == keyword && known.version == version;
    });
    if (shape == element_shapes.end()) continue;

    std::vector<double> numbers(shape->numbers);
    for (double& number : numbers) {
      number = parse_number(take_word(rest)).value_or(max_number);
      if (std::abs(number) >= max_number) fail("an element lacks one of its numbers");
    }
    skip_line(rest);
    skip_line(rest);  // This skips the element's name, which is free text.
    add_element(*this, *shape, numbers);
    if (elements.size() + cameras.size() + triggers.size() > max_elements)
      fail("there are over 4,096 elements");
  }
}

}  // namespace hairpin::formats::nfspu
