#include "procgen/cars/visuals/skin.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hairpin::procgen {
namespace {

/// A vertex this close to a cut counts as lying on it.
constexpr float on_cut_m = 0.0004F;

std::uint64_t key_of_edge(std::uint32_t a, std::uint32_t b) {
  return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

struct PlaneBounds {
  glm::vec2 low{1e9F}, high{-1e9F};

  void include(glm::vec2 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] bool overlaps(glm::vec2 other_low, glm::vec2 other_high) const {
    return low.x <= other_high.x && high.x >= other_low.x && low.y <= other_high.y &&
           high.y >= other_low.y;
  }
};

PlaneBounds bounds_in_view(const Skin& skin, const Skin::Face& face, BodyView view) {
  PlaneBounds bounds;
  for (const std::uint32_t corner : face.corners)
    bounds.include(seen_from(view, skin.vertices[corner].position));
  return bounds;
}

Skin::Vertex between(const Skin::Vertex& a, const Skin::Vertex& b, float t) {
  return {glm::mix(a.position, b.position, t), glm::normalize(glm::mix(a.normal, b.normal, t)),
          std::lerp(a.openness, b.openness, t)};
}

}  // namespace

void Skin::add(const Loft& loft, BodyZone zone) {
  const std::vector<int> rows = loft.rows_for(tessellation_);
  const std::vector<int> columns = loft.columns_for(tessellation_);
  const auto height = static_cast<std::uint32_t>(rows.size());
  for (const int column : columns) {
    for (const int row : rows) {
      const auto here = static_cast<std::uint32_t>(vertices.size());
      vertices.push_back(
          {loft.points[loft.index(row, column)], loft.normals[loft.index(row, column)]});
      if (row > 0 && column > 0)
        faces.push_back({{here - height - 1, here - height, here, here - 1}, zone});
    }
  }
}

void Skin::close_junctions(Face& face) const {
  std::vector<std::uint32_t>& corners = face.corners;
  for (std::size_t at = 0; at < corners.size();) {
    const auto found = splits_.find(key_of_edge(corners[at], corners[(at + 1) % corners.size()]));
    if (found == splits_.end()) {
      ++at;
    } else {
      corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(at) + 1, found->second);
    }
  }
}

void Skin::close_junctions() {
  for (Face& face : faces) close_junctions(face);
}

Skin::Vertex Skin::centre_of(const Face& face) const {
  Vertex sum{};
  for (const std::uint32_t corner : face.corners) {
    sum.position += vertices[corner].position;
    sum.normal += vertices[corner].normal;
  }
  return {sum.position / static_cast<float>(face.corners.size()), glm::normalize(sum.normal)};
}

Skin::Region Skin::faces_near(const ProjectedOutline& area, const Inlay* within) const {
  Region region;
  for (std::size_t index = 0; index < faces.size(); ++index) {
    const Face& face = faces[index];
    if (face.is_wall || (within != nullptr && (face.inlay == nullptr || face.inlay < within)) ||
        !bounds_in_view(*this, face, area.view).overlaps(area.outline.low(), area.outline.high()))
      continue;
    const bool is_reached = std::ranges::any_of(face.corners, [&](std::uint32_t corner) {
      return area.behind_m(vertices[corner].position) < 0;
    });
    if (is_reached && area.applies_to(face.zone, centre_of(face).normal)) region.push_back(index);
  }
  return region;
}

void Skin::split(std::size_t face, Region& region, const auto& value) {
  const auto side_of = [](float at) { return (at > on_cut_m ? 1 : 0) - (at < -on_cut_m ? 1 : 0); };
  const auto has_side = [&](int side) {
    return std::ranges::any_of(
        faces[face].corners, [&](std::uint32_t corner) { return side_of(value(corner)) == side; });
  };
  if (!has_side(1) || !has_side(-1)) return;
  close_junctions(faces[face]);
  const std::vector<std::uint32_t> corners = std::move(faces[face].corners);
  std::array<std::vector<std::uint32_t>, 2> halves;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const std::uint32_t here = corners[at], next = corners[(at + 1) % corners.size()];
    const float from = value(here), to = value(next);
    if (side_of(from) <= 0) halves[0].push_back(here);
    if (side_of(from) >= 0) halves[1].push_back(here);
    if (side_of(from) * side_of(to) >= 0) continue;
    const auto added = static_cast<std::uint32_t>(vertices.size());
    vertices.push_back(between(vertices[here], vertices[next], from / (from - to)));
    splits_[key_of_edge(here, next)] = added;
    for (auto& half : halves) half.push_back(added);
  }
  faces[face].corners = std::move(halves[0]);
  faces.push_back(faces[face]);
  faces.back().corners = std::move(halves[1]);
  region.push_back(faces.size() - 1);
}

void Skin::press(const Pressing& pressing) {
  const ProjectedOutline& area = pressing.area;
  Region region = faces_near(area, nullptr);
  std::vector<std::optional<float>> distances_m(vertices.size());
  const auto distance_m = [&](std::uint32_t vertex) {
    if (!distances_m[vertex])
      distances_m[vertex] =
          area.outline.distance_m(seen_from(area.view, vertices[vertex].position));
    return *distances_m[vertex];
  };
  // Edges along the contours of the slope keep its highlights smooth.
  const std::vector<float> contours = tessellation_.has_details
                                          ? std::vector{0.0F, 0.2F, 0.5F, 0.8F, 1.0F}
                                          : std::vector{0.2F, 0.8F};
  for (const float contour : contours) {
    const float level_m = -contour * pressing.slope_m;
    for (std::size_t at = 0, count = region.size(); at < count; ++at) {
      split(region[at], region, [&](std::uint32_t vertex) { return distance_m(vertex) - level_m; });
      distances_m.resize(vertices.size(), level_m);
    }
  }
  std::vector<bool> is_pressed(vertices.size());
  const glm::vec3 axis = towards_viewer(area.view);
  for (const std::size_t face : region) {
    close_junctions(faces[face]);
    for (const std::uint32_t corner : faces[face].corners) {
      if (is_pressed[corner] || distance_m(corner) >= 0) continue;
      is_pressed[corner] = true;
      Vertex& vertex = vertices[corner];
      const glm::vec2 place = seen_from(area.view, vertex.position);
      // A flare stretches the top of the wing, instead of tearing it from the bonnet.
      const float strength =
          area.view == BodyView::side ? glm::smoothstep(0.3F, 0.62F, vertex.position.x) : 1;
      constexpr float step_m = 0.002F;
      const float height_m = pressing.height_at(place);
      const glm::vec2 gradient = (glm::vec2(pressing.height_at(place + glm::vec2(step_m, 0)),
                                            pressing.height_at(place + glm::vec2(0, step_m))) -
                                  height_m) /
                                 step_m;
      vertex.position += axis * height_m * strength;
      vertex.normal = glm::normalize(vertex.normal - in_plane_of(area.view, gradient) * strength *
                                                         glm::dot(axis, vertex.normal));
    }
  }
}

void Skin::cut_along(glm::vec2 from, glm::vec2 to, BodyView view, Region& region) {
  const glm::vec2 along = glm::normalize(to - from);
  const auto aside_m = [&](std::uint32_t vertex) {
    return cross_2d(along, seen_from(view, vertices[vertex].position) - from);
  };
  const glm::vec2 low = glm::min(from, to), high = glm::max(from, to);
  for (std::size_t at = 0, count = region.size(); at < count; ++at) {
    if (bounds_in_view(*this, faces[region[at]], view).overlaps(low, high))
      split(region[at], region, aside_m);
  }
}

Skin::Region Skin::cut(const ProjectedOutline& area, const Inlay* within) {
  Region region = faces_near(area, within);
  // The driver sees the edges of the windows from very near.
  const std::vector<glm::vec2> polygon = area.outline.polygon(
      tessellation_.tolerance_m *
      (tessellation_.has_details && area.zone == BodyZone::greenhouse ? 0.3F : 1));
  glm::vec2 from = polygon.back();
  for (const glm::vec2 to : polygon) {
    if (from != to) cut_along(from, to, area.view, region);
    from = to;
  }
  const auto behind_m = [&](std::uint32_t vertex) {
    return area.behind_m(vertices[vertex].position);
  };
  std::erase_if(region, [&](std::size_t face) {
    return !polygon_contains(polygon, seen_from(area.view, centre_of(faces[face]).position));
  });
  for (std::size_t at = 0, count = region.size(); at < count; ++at)
    split(region[at], region, behind_m);
  std::erase_if(
      region, [&](std::size_t face) { return area.behind_m(centre_of(faces[face]).position) > 0; });
  return region;
}

std::vector<Skin::BorderEdge> Skin::border_of(const Region& region) {
  std::vector<BorderEdge> border;
  std::vector<Edge> edges;
  for (const std::size_t face : region) {
    close_junctions(faces[face]);
    std::uint32_t from = faces[face].corners.back();
    for (const std::uint32_t to : faces[face].corners) {
      edges.emplace_back(std::exchange(from, to), to);
      border.push_back({edges.back(), face});
    }
  }
  std::ranges::sort(edges);
  std::erase_if(border, [&](const BorderEdge& candidate) {
    const auto [from, to] = candidate.edge;
    const bool is_on_centre_line = vertices[from].position.x + vertices[to].position.x < on_cut_m;
    return is_on_centre_line || std::ranges::binary_search(edges, Edge(to, from));
  });
  return border;
}

void Skin::add_wall(const BorderEdge& border, glm::vec3 first_offset, glm::vec3 second_offset,
                    const CarMaterial* material) {
  const Vertex first = vertices[border.edge.first], second = vertices[border.edge.second];
  const glm::vec3 across = glm::cross(second.position - first.position, first_offset);
  if (glm::dot(across, across) < 1e-16F) return;
  const glm::vec3 normal = glm::normalize(across);
  const bool is_raised = glm::dot(first_offset, first.normal) > 0;
  // The outer edge leans towards the surface's normal, so that it catches light as a bevel would.
  const auto add = [&](const Vertex& from, glm::vec3 offset, bool is_outer) {
    vertices.push_back(
        {from.position + offset, glm::normalize(normal + from.normal * (is_outer ? 0.8F : 0)),
         from.openness * (is_outer ? 1 : std::max(1 - 12 * glm::length(offset), 0.4F))});
  };
  const auto base = static_cast<std::uint32_t>(vertices.size());
  add(first, {}, !is_raised);
  add(second, {}, !is_raised);
  add(second, second_offset, is_raised);
  add(first, first_offset, is_raised);
  const Face& source = faces[border.face];
  faces.push_back(
      {{base, base + 1, base + 2, base + 3}, source.zone, source.panel, material, nullptr, true});
}

void Skin::add_walls(const Region& region, glm::vec3 offset, const CarMaterial* material) {
  for (const BorderEdge& edge : border_of(region)) add_wall(edge, offset, offset, material);
}

void Skin::extrude(const Region& region, float height_m, glm::vec3 axes,
                   const CarMaterial* wall_material) {
  const auto offset_at = [&](std::uint32_t vertex) {
    const glm::vec3 direction = vertices[vertex].normal * axes;
    return direction * (height_m / std::max(glm::length(direction), 0.3F));
  };
  const std::vector<BorderEdge> border = border_of(region);
  // On a simplified mesh a shallow step is not worth its walls, and stays flush.
  const bool is_flush = std::abs(height_m) < 2.5F * tessellation_.tolerance_m;
  for (std::size_t at = 0; at < border.size() && !is_flush; ++at) {
    const auto [first, second] = border[at].edge;
    add_wall(border[at], offset_at(first), offset_at(second), wall_material);
  }
  const std::size_t first_copy = vertices.size();
  const Region copy = duplicate(region);
  for (std::size_t at = 0; at < region.size(); ++at)
    faces[region[at]].corners = std::move(faces[copy[at]].corners);
  faces.resize(faces.size() - copy.size());
  for (std::size_t vertex = first_copy; vertex < vertices.size(); ++vertex) {
    if (!is_flush) vertices[vertex].position += offset_at(vertex);
    vertices[vertex].openness *= std::clamp(1 + 6 * height_m, 0.5F, 1.0F);
  }
}

Skin::Region Skin::duplicate(const Region& region) {
  std::unordered_map<std::uint32_t, std::uint32_t> copies;
  Region added;
  for (const std::size_t index : region) {
    close_junctions(faces[index]);
    Face face = faces[index];
    for (std::uint32_t& corner : face.corners) {
      const auto [copy, is_new] = copies.try_emplace(corner, vertices.size());
      if (is_new) vertices.push_back(vertices[corner]);
      corner = copy->second;
    }
    added.push_back(faces.size());
    faces.push_back(std::move(face));
  }
  return added;
}

void Skin::remove(const Region& region) {
  for (const std::size_t face : region) faces[face].corners.clear();
}

std::optional<Skin::Vertex> Skin::point_at(BodyView view, glm::vec2 place) const {
  // The ray keeps just off the centre line, where the half ends.
  if (view != BodyView::side) place.x = std::max(std::abs(place.x), 0.001F);
  const glm::vec3 axis = towards_viewer(view);
  std::optional<Vertex> outermost;
  for (const Face& face : faces) {
    if (face.is_wall || face.corners.empty()) continue;
    const glm::vec2 away = glm::abs(seen_from(view, vertices[face.corners[0]].position) - place);
    if (std::max(away.x, away.y) > 2 * tessellation_.max_edge_m ||
        !bounds_in_view(*this, face, view).overlaps(place, place))
      continue;
    for (std::size_t at = 2; at < face.corners.size(); ++at) {
      const Vertex &a = vertices[face.corners[0]], &b = vertices[face.corners[at - 1]],
                   &c = vertices[face.corners[at]];
      const auto offset = [&](const Vertex& to) { return seen_from(view, to.position) - place; };
      glm::vec3 weights(cross_2d(offset(b), offset(c)), cross_2d(offset(c), offset(a)),
                        cross_2d(offset(a), offset(b)));
      weights /= weights.x + weights.y + weights.z;
      if (!glm::all(glm::greaterThanEqual(weights, glm::vec3(-1e-3F)))) continue;
      const glm::vec3 position = glm::mat3(a.position, b.position, c.position) * weights;
      if (!outermost || glm::dot(position - outermost->position, axis) > 0)
        outermost = {position, glm::normalize(glm::mat3(a.normal, b.normal, c.normal) * weights)};
    }
  }
  return outermost;
}

}  // namespace hairpin::procgen
