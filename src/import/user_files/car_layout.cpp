#include "import/user_files/car_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "content/visuals/stage_visuals.h"
#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::importer {
namespace {

/// One mesh of a model, with the words of its node's path in lower case.
struct ModelPiece {
  gfx::Part part;
  std::vector<std::string> words;
  content::CellBounds bounds;

  [[nodiscard]] glm::vec3 size() const { return bounds.high - bounds.low; }
};

/// Splits a name into words. For example, "Car/WheelFL_02" gives car, wheel and fl.
std::vector<std::string> words_of_node_name(std::string_view name) {
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  std::vector<std::string> words;
  char last = ' ';
  for (std::size_t index = 0; index < name.size(); last = name[index++]) {
    const char letter = name[index];
    if (!is_upper(letter) && !is_lower(letter)) continue;
    const bool leads_word =
        is_upper(letter) && index + 1 < name.size() && is_lower(name[index + 1]);
    if (leads_word || (is_lower(last) ? is_upper(letter) : !is_upper(last))) words.emplace_back();
    words.back() += lower_case({&letter, 1});
  }
  return words;
}

bool has_word_with(const ModelPiece& piece, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(piece.words, [&](const std::string& word) {
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return word.starts_with(start); });
  });
}

bool is_named_as_wheel(const ModelPiece& piece) {
  return has_word_with(piece, {"tyre", "tire", "rim", "whl"}) ||
         std::ranges::any_of(piece.words, [](const std::string& word) {
           return word.find("wheel") != std::string::npos;
         });
}

content::CellBounds bounds_of_pieces(std::span<const ModelPiece> pieces) {
  content::CellBounds all;
  for (const ModelPiece& piece : pieces) {
    all.include(piece.bounds.low);
    all.include(piece.bounds.high);
  }
  return all;
}

/// Removes floors, turntables and painted shadows, which are flat, lie under the car, and are about
/// as large as it.
void remove_floors(std::vector<ModelPiece>& pieces) {
  const auto is_flat = [](const ModelPiece& piece) {
    return piece.size().y < 0.06F * std::min(piece.size().x, piece.size().z);
  };
  std::vector<ModelPiece> solids = pieces;
  std::erase_if(solids, is_flat);
  if (solids.empty()) return;
  const content::CellBounds car = bounds_of_pieces(solids);
  const glm::vec3 size = car.high - car.low;
  std::erase_if(pieces, [&](const ModelPiece& piece) {
    return is_flat(piece) && piece.bounds.high.y < car.low.y + 0.04F * size.y &&
           piece.size().x > 0.8F * size.x && piece.size().z > 0.8F * size.z;
  });
}

/// Returns 1 if the piece's name puts it at the front, -1 if at the rear, and otherwise 0.
int named_end_of(const ModelPiece& piece) {
  constexpr auto front = std::to_array<std::string_view>(
      {"front", "fl", "fr", "lf", "rf", "headlight", "headlights", "headlamp", "bonnet", "hood"});
  constexpr auto rear = std::to_array<std::string_view>(
      {"rear", "back", "rl", "rr", "lr", "bl", "br", "taillight", "taillights", "tail", "trunk"});
  for (std::size_t index = piece.words.size(); index-- > 0;) {
    if (std::ranges::count(front, piece.words[index]) > 0) return 1;
    if (std::ranges::count(rear, piece.words[index]) > 0) return -1;
  }
  return 0;
}

/// Infers the nose's direction along `axis` from the parts' names. Returns 1, -1, or 0 if unclear.
int nose_along(int axis, std::span<const ModelPiece> pieces, const content::CellBounds& car) {
  float agreement = 0;
  float evidence = 0;
  for (const ModelPiece& piece : pieces) {
    const float offset = (piece.bounds.middle() - car.middle())[axis] / (car.high - car.low)[axis];
    agreement += offset * named_end_of(piece);
    evidence += std::abs(offset * named_end_of(piece));
  }
  if (std::abs(agreement) < std::max(0.4F, 0.7F * evidence)) return 0;
  return agreement > 0 ? 1 : -1;
}

void turn_nose_to_z(std::vector<ModelPiece>& pieces, glm::vec3 nose) {
  const glm::mat3 turn = glm::transpose(glm::mat3(glm::cross({0, 1, 0}, nose), {0, 1, 0}, nose));
  for (ModelPiece& piece : pieces) {
    gfx::Mesh mesh = *piece.part.mesh;
    for (gfx::Vertex& vertex : mesh.vertices) {
      vertex.position = turn * vertex.position;
      vertex.normal = turn * vertex.normal;
    }
    piece.bounds = content::CellBounds().include(mesh);
    piece.part.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
  }
}

/// Returns the direction from the rear wheels to the front ones, if they are named so and lie in
/// pairs. A lone wheel at one end would make a straight car look skewed.
std::optional<glm::vec3> nose_from_wheels(std::span<const ModelPiece> pieces) {
  content::CellBounds front, rear;
  std::array<int, 2> counts{};
  for (const ModelPiece& piece : pieces) {
    const int end = named_end_of(piece);
    if (end == 0 || !is_named_as_wheel(piece) || has_word_with(piece, {"spare", "steering"}))
      continue;
    (end > 0 ? front : rear).include(piece.bounds.middle());
    ++counts[end > 0 ? 1 : 0];
  }
  if (counts[0] == 0 || counts[0] != counts[1]) return std::nullopt;
  const glm::vec3 along = front.middle() - rear.middle();
  const glm::vec3 level(along.x, 0, along.z);
  const content::CellBounds car = bounds_of_pieces(pieces);
  if (glm::length(level) <= 0.3F * glm::distance(car.low, car.high)) return std::nullopt;
  return glm::normalize(level);
}

/// Turns a model that stands at an angle, as in a showroom scene, onto the z axis.
void straighten(std::vector<ModelPiece>& pieces) {
  constexpr float min_skew = 0.02F;  // The sine of about one degree.
  const std::optional<glm::vec3> nose = nose_from_wheels(pieces);
  if (nose && std::min(std::abs(nose->x), std::abs(nose->z)) > min_skew)
    turn_nose_to_z(pieces, *nose);
}

/// If `is_turned`, the car file has said which way it faces, so it is only checked.
void orient_as_car(std::vector<ModelPiece>& pieces, const std::string& name, bool is_turned) {
  const content::CellBounds car = bounds_of_pieces(pieces);
  const glm::vec3 size = car.high - car.low;
  const auto refuse = [&](std::string_view advice) {
    throw Error("{}: it measures {:.3g} by {:.3g} by {:.3g} along x, y and z; {}", name, size.x,
                size.y, size.z, advice);
  };
  const int axis = size.z > size.x ? 2 : 0;
  if (size[axis] < 1e-4F || size.y < 0.1F * size[axis])
    refuse("that is too flat for a car, so remove any floor or scenery from it");
  if (axis == 0 && size.y > size.x) refuse("it stands on end, so export it with +y up");
  const int way = is_turned ? 0 : nose_along(axis, pieces, car);
  if (axis == 0 && (way == 0 || size.x < 1.2F * size.z))
    refuse(
        "a car must be longer than it is wide, with its nose towards +z; "
        "set 'turn' in the car file, such as turn = 90");
  glm::vec3 nose(0);
  nose[axis] = way < 0 ? -1 : 1;
  if (nose.z != 1) turn_nose_to_z(pieces, nose);
}

using CornerPieces = std::array<std::optional<ModelPiece>, 4>;

/// One mesh may hold two wheels or all four, so each triangle goes to the corner that it lies in.
CornerPieces split_by_corner(const ModelPiece& piece, glm::vec3 middle) {
  const gfx::Mesh& whole = *piece.part.mesh;
  std::array<gfx::Mesh, 4> meshes;
  constexpr std::uint32_t unused = ~0U;
  std::vector<std::array<std::uint32_t, 4>> renumbered(whole.vertices.size(),
                                                       {unused, unused, unused, unused});
  for (std::size_t at = 0; at < whole.indices.size(); ++at) {
    const glm::vec3 first = whole.vertices[whole.indices[at - at % 3]].position;
    const std::size_t corner = (first.x > middle.x ? 1 : 0) + (first.z > middle.z ? 2 : 0);
    std::uint32_t& index = renumbered[whole.indices[at]][corner];
    if (index == unused) {
      index = meshes[corner].vertices.size();
      meshes[corner].vertices.push_back(whole.vertices[whole.indices[at]]);
    }
    meshes[corner].indices.push_back(index);
  }
  CornerPieces corners;
  for (std::size_t corner = 0; corner < meshes.size(); ++corner) {
    if (meshes[corner].indices.empty()) continue;
    const content::CellBounds bounds = content::CellBounds().include(meshes[corner]);
    corners[corner] = {
        {std::make_shared<const gfx::Mesh>(std::move(meshes[corner])), piece.part.material},
        {},
        bounds};
  }
  return corners;
}

/// A tyre is round from the side, stands on the ground, and lies on one side of the car.
bool is_shaped_as_tyre(const ModelPiece& piece, const content::CellBounds& car) {
  const glm::vec3 size = piece.size();
  return std::abs(size.z - size.y) < 0.2F * size.y && size.y < 0.45F * (car.high.z - car.low.z) &&
         piece.bounds.low.y - car.low.y < 0.2F * size.y &&
         std::abs(piece.bounds.middle().x - car.middle().x) > size.x / 2;
}

/// Returns the largest tyre at each corner. It fails if a corner has none or they differ in size,
/// because the game draws one wheel four times.
std::optional<std::array<content::CellBounds, 4>> find_tyres(std::span<const ModelPiece> pieces,
                                                             const content::CellBounds& car) {
  std::array<content::CellBounds, 4> tyres;
  std::array<float, 4> diameters{};
  for (const ModelPiece& piece : pieces) {
    if (!is_named_as_wheel(piece) || has_word_with(piece, {"arch", "wheelarch", "fender"}))
      continue;
    const CornerPieces corners = split_by_corner(piece, car.middle());
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const std::optional<ModelPiece>& found = corners[corner];
      if (!found || !is_shaped_as_tyre(*found, car) || found->size().y <= diameters[corner])
        continue;
      tyres[corner] = found->bounds;
      diameters[corner] = found->size().y;
    }
  }
  if (std::ranges::min(diameters) <= 0.9F * std::ranges::max(diameters)) return std::nullopt;
  return tyres;
}

/// A part that is not named as a wheel must also be centred on the axle, as a brake disc is.
bool turns_with_tyre(const ModelPiece& piece, bool is_named, const content::CellBounds& tyre) {
  const glm::vec3 size = tyre.high - tyre.low;
  const glm::vec3 margin(size.x / 2 + 0.1F * size.y, 0.02F * size.y, 0.02F * size.y);
  const glm::vec3 offset = piece.bounds.middle() - tyre.middle();
  return glm::all(glm::greaterThan(piece.bounds.low, tyre.low - margin)) &&
         glm::all(glm::lessThan(piece.bounds.high, tyre.high + margin)) &&
         (is_named || std::hypot(offset.y, offset.z) < 0.05F * size.y);
}

/// Splits a piece among the wheels. The result is empty if any of it belongs to the body.
gfx::Assembly as_wheel_parts(const ModelPiece& piece,
                             const std::array<content::CellBounds, 4>& tyres,
                             const content::CellBounds& car) {
  if (has_word_with(piece, {"caliper", "calliper"})) return {};
  const CornerPieces corners = split_by_corner(piece, car.middle());
  gfx::Assembly parts;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    if (!corners[corner]) continue;
    if (!turns_with_tyre(*corners[corner], is_named_as_wheel(piece), tyres[corner])) return {};
    parts.push_back({"wheel", {corners[corner]->part}});
  }
  return parts;
}

}  // namespace

gfx::Assembly read_car_model(const std::string& name, const formats::ReadBeside& beside,
                             std::optional<float> turn_deg) {
  std::vector<ModelPiece> pieces;
  for (const gfx::PlacedModel& placed : formats::read_gltf(name, beside)) {
    for (const gfx::Part& part : placed.model)
      pieces.push_back(
          {part, words_of_node_name(placed.name), content::CellBounds().include(*part.mesh)});
  }
  remove_floors(pieces);
  if (turn_deg) {
    const float turn = glm::radians(*turn_deg);
    turn_nose_to_z(pieces, {-std::sin(turn), 0, std::cos(turn)});
  } else {
    straighten(pieces);
  }
  orient_as_car(pieces, name, turn_deg.has_value());
  const content::CellBounds car = bounds_of_pieces(pieces);
  const std::optional<std::array<content::CellBounds, 4>> tyres = find_tyres(pieces, car);
  gfx::Assembly assembly;
  for (const ModelPiece& piece : pieces) {
    const gfx::Assembly wheel_parts = tyres ? as_wheel_parts(piece, *tyres, car) : gfx::Assembly();
    assembly.insert(assembly.end(), wheel_parts.begin(), wheel_parts.end());
    if (wheel_parts.empty()) assembly.push_back({"body", {piece.part}});
  }
  return assembly;
}

}  // namespace hairpin::importer
