#include "editor/map_view.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/floats.h"
#include "editor/model/road_drag.h"
#include "ui/hud/note_signs.h"
#include "ui/localisation.h"
#include "ui/palette.h"

namespace hairpin::editor {
namespace {

constexpr float min_units_per_m = 0.005F, max_units_per_m = 6;
constexpr float extend_handle_radius = 13;

/// Returns the way from the finish to the handle that draws more road, in units.
glm::vec2 extend_handle_offset(const Survey& survey) {
  return to_float(survey.route.sample(survey.route.length_m).direction) *
         (extend_handle_radius * 2.4F);
}

/// Clips a segment to a box by Liang and Barsky's method. Returns false if none of it is inside.
bool clip_segment(const ui::Box& box, glm::vec2& from, glm::vec2& to) {
  const glm::vec2 along = to - from;
  float enter = 0, leave = 1;
  for (int axis = 0; axis < 2; ++axis) {
    if (along[axis] == 0) {
      if (from[axis] < box.low[axis] || from[axis] > box.high()[axis]) return false;
      continue;
    }
    const float low = (box.low[axis] - from[axis]) / along[axis];
    const float high = (box.high()[axis] - from[axis]) / along[axis];
    enter = std::max(enter, std::min(low, high));
    leave = std::min(leave, std::max(low, high));
  }
  if (leave < 1) to = from + along * leave;
  from += along * enter;
  return enter < leave;
}

Rgba colour_of_surface(content::Surface surface) {
  using enum content::Surface;
  if (surface <= grippy_tarmac) return {150, 158, 172};
  if (surface == shallow_water) return ui::palette::blue;
  if (surface >= snow) return {232, 242, 255};
  return surface >= mud ? Rgba{150, 112, 80} : Rgba{214, 198, 168};
}

}  // namespace

void MapView::follow(const Survey& survey, float fraction) {
  // The margin leaves room to draw more road, and the foot is kept for messages.
  constexpr float min_extent_m = 300, filled = 0.74F, min_margin = 38;
  constexpr glm::vec2 foot{0, 44};
  if (!fits_) return;
  glm::vec2 low{}, high{};
  for (const content::RoutePoint& point : survey.route.points) {
    if (point.at_m < 0_fx || point.at_m > survey.route.length_m) continue;
    low = glm::min(low, to_float(flat(point.position)));
    high = glm::max(high, to_float(flat(point.position)));
  }
  const glm::vec2 room = box.size - foot;
  const glm::vec2 scales =
      glm::min(room * filled, room - 2 * min_margin) / glm::max(high - low, min_extent_m);
  const float scale = std::max(std::min(scales.x, scales.y), min_units_per_m);
  glm::vec2 middle_m = (low + high) / 2.0F;
  if (!survey.route.points.empty()) {
    // On a phone the handle could be beyond the margin or under the buttons, so the road moves.
    const glm::vec2 handle =
        (survey.place_at(survey.route.length_m) - middle_m) * scale + extend_handle_offset(survey);
    const glm::vec2 limit = glm::max(room / 2.0F - extend_handle_radius - 4.0F, 0.0F);
    glm::vec2 wanted = glm::clamp(handle, -limit, limit);
    if (buttons_corner) {
      const glm::vec2 corner = *buttons_corner - middle() + foot / 2.0F;
      if (wanted.y < corner.y + extend_handle_radius)
        wanted.x = std::min(wanted.x, corner.x - extend_handle_radius);
    }
    middle_m += (handle - wanted) / scale;
  }
  if (units_per_m_ == 0) fraction = 1;
  centre_m_ = glm::mix(centre_m_, middle_m + foot / (2 * scale), fraction);
  units_per_m_ = glm::mix(units_per_m_, scale, fraction);
}

void MapView::pan(glm::vec2 units) {
  constexpr float max_offset_m = 32'000;
  if (units == glm::vec2()) return;
  centre_m_ = glm::clamp(centre_m_ - units / units_per_m_, -max_offset_m, max_offset_m);
  fits_ = false;
}

void MapView::zoom(float factor, glm::vec2 about) {
  if (factor == 1) return;
  const glm::vec2 metres = centre_m_ + (about - middle()) / units_per_m_;
  units_per_m_ = std::clamp(units_per_m_ * factor, min_units_per_m, max_units_per_m);
  centre_m_ = metres - (about - middle()) / units_per_m_;
  fits_ = false;
}

bool MapView::shows(glm::vec2 place, float margin) const {
  return ui::Box{box.low + margin, box.size - 2 * margin}.contains(place);
}

void MapView::reveal(const Survey& survey, std::size_t call) {
  if (fits_ || survey.route.points.empty() || call >= survey.extents.size()) return;
  const glm::vec2 metres = survey.place_at(survey.extents[call].to_m);
  if (!shows(place_of(metres), 20)) centre_m_ = metres;
}

glm::vec2 MapView::extend_handle(const Survey& survey) const {
  return place_of(survey.place_at(survey.route.length_m)) + extend_handle_offset(survey);
}

std::optional<std::size_t> MapView::call_near(const Survey& survey, glm::vec2 place,
                                              float range) const {
  std::optional<std::size_t> found;
  float nearest = range / 2;
  for (std::size_t call = 0; call < survey.extents.size(); ++call) {
    const float gap = glm::distance(place_of(survey.place_at(survey.extents[call].to_m)), place);
    if (gap >= nearest || !RoadDrag::can_drag(survey.notes.calls[call])) continue;
    nearest = gap;
    found = call;
  }
  if (found) return found;
  const auto gap_to = [&](const content::RoutePoint& point) {
    const bool is_on_stage = point.at_m >= 0_fx && point.at_m <= survey.route.length_m;
    return is_on_stage ? glm::distance(place_of(to_float(flat(point.position))), place) : 1e9F;
  };
  const content::RoutePoint& point = *std::ranges::min_element(survey.route.points, {}, gap_to);
  if (gap_to(point) > range + 2 * units_per_m_) return std::nullopt;
  return survey.call_at(point.at_m);
}

void MapView::draw_grid(ui::Painter& painter) const {
  constexpr float min_spacing = 28;
  constexpr Rgba line{255, 255, 255, 14};
  const float step_m = std::pow(10.0F, std::ceil(std::log10(min_spacing / units_per_m_)));
  const float step = step_m * units_per_m_;
  const glm::vec2 first = glm::mod(place_of({}) - box.low, step);
  for (int column = 0; first.x + step * column < box.size.x; ++column)
    painter.rectangle(box.low + glm::vec2(first.x + step * column, 0), {1.2F, box.size.y}, line);
  for (int row = 0; first.y + step * row < box.size.y; ++row)
    painter.rectangle(box.low + glm::vec2(0, first.y + step * row), {box.size.x, 1.2F}, line);
  painter.text(ui::tr("Grid {} m", std::lround(step_m)), box.low + glm::vec2(12, 42),
               {9, ui::Align::left, ui::palette::dim, gfx::Face::text});
}

void MapView::draw_road(ui::Painter& painter, const Survey& survey, importer::CallExtent part,
                        float width, Rgba colour) const {
  constexpr float min_segment = 3;
  const ui::Box inside{box.low + width / 2, box.size - width};
  const content::Route& route = survey.route;
  std::vector<glm::vec2> path;
  const auto stroke = [&] {
    if (path.size() > 1) painter.line(path, width, colour);
    path.clear();
  };
  glm::vec2 last = place_of(survey.place_at(part.from_m));
  const std::size_t end = route.index_at(part.to_m) + 1;
  for (std::size_t index = route.index_at(part.from_m) + 1; index <= end; ++index) {
    const glm::vec2 next = place_of(index == end ? survey.place_at(part.to_m)
                                                 : to_float(flat(route.points[index].position)));
    if (glm::distance(last, next) < (index == end ? 0.05F : min_segment)) continue;
    glm::vec2 from = std::exchange(last, next), to = next;
    if (clip_segment(inside, from, to) && glm::distance(from, to) > 0.01F) {
      if (path.empty()) path.push_back(from);
      path.push_back(to);
    }
    if (!inside.contains(next)) stroke();
  }
  stroke();
}

void MapView::draw_marks(ui::Painter& painter, const Survey& survey, std::size_t selected) const {
  constexpr float sign_side = 24, min_handle_gap = 12;
  glm::vec2 last_sign(-1e6F), last_handle(-1e6F);
  for (std::size_t index = 0; index < survey.extents.size(); ++index) {
    const Call& call = survey.notes.calls[index];
    const auto [from_m, to_m] = survey.extents[index];
    const Fixed middle_m = from_m + (to_m - from_m) / 2;
    const glm::vec2 place = place_of(survey.place_at(middle_m));
    const glm::vec2 aside = to_float(right_of(survey.route.sample(middle_m).direction)) *
                            (sign_side * 0.8F + 4 * units_per_m_);
    if (call.written && !call.is_bend() && shows(place + aside, sign_side / 2) &&
        glm::distance(place, last_sign) > sign_side) {
      ui::draw_note_sign(painter, call.note, place + aside, sign_side);
      last_sign = place;
    }
    const glm::vec2 handle = place_of(survey.place_at(to_m));
    const bool is_selected = index == selected;
    const bool has_room =
        RoadDrag::can_drag(call) && glm::distance(handle, last_handle) > min_handle_gap;
    if (!shows(handle, 8) || !(is_selected || has_room)) continue;
    painter.disc(handle, is_selected ? 8 : 5,
                 is_selected ? ui::palette::white : ui::palette::night);
    painter.disc(handle, is_selected ? 5.5F : 3.5F,
                 is_selected ? ui::palette::blue : ui::palette::white);
    last_handle = handle;
  }
}

void MapView::draw_problems(ui::Painter& painter, const Survey& survey) const {
  for (const Problem& problem : survey.problems) {
    if (!problem.call) continue;
    const Fixed at_m = problem.at_m.value_or(survey.extents[*problem.call].from_m);
    const glm::vec2 place = place_of(survey.place_at(at_m)) - 14.0F;
    if (!shows(place, 10)) continue;
    painter.disc(place, 9, problem.is_error ? ui::palette::red : ui::palette::orange);
    painter.text("!", place + glm::vec2(0, 5.5F), {11, ui::Align::centre, ui::palette::night});
  }
}

void MapView::draw_ends(ui::Painter& painter, const Survey& survey) const {
  if (const glm::vec2 start = place_of({}); shows(start, 26)) {
    painter.rectangle(start - glm::vec2(11, 2), {22, 4}, ui::palette::green);
    painter.text(ui::tr("Start"), start + glm::vec2(-7, 20),
                 {10, ui::Align::right, ui::palette::green, gfx::Face::text});
  }
  const glm::vec2 handle = extend_handle(survey);
  if (!shows(handle, extend_handle_radius)) return;
  painter.disc(handle, extend_handle_radius, ui::palette::yellow);
  for (const glm::vec2 half : {glm::vec2(7, 1.5F), glm::vec2(1.5F, 7)})
    painter.rectangle(handle - half, 2.0F * half, ui::palette::night);
}

void MapView::draw(ui::Painter& painter, const Survey& survey, std::size_t selected) const {
  painter.rectangle(box.low, box.size, {22, 38, 40});
  if (units_per_m_ == 0) return;
  draw_grid(painter);
  const content::Route& route = survey.route;
  if (route.points.empty() || survey.extents.empty()) return;
  const float width = std::max(7 * units_per_m_, 4.5F);
  // The run-up and the run-off are road too, and can cross the stage.
  constexpr Rgba untimed{104, 118, 120};
  draw_road(painter, survey, {route.points.front().at_m, 0_fx}, width * 0.7F, untimed);
  draw_road(painter, survey, {route.length_m, route.points.back().at_m}, width * 0.7F, untimed);
  draw_road(painter, survey, survey.extents[selected], width + 9, ui::palette::blue);
  Fixed from_m;
  for (std::size_t index = route.index_at(0_fx); from_m < route.length_m; ++index) {
    const content::RoutePoint& next = route.points[index + 1];
    const content::Surface surface = route.points[index].surface;
    if (next.surface == surface && next.at_m < route.length_m) continue;
    const Fixed to_m = std::min(next.at_m, route.length_m);
    draw_road(painter, survey, {std::exchange(from_m, to_m), to_m}, width,
              colour_of_surface(surface));
  }
  for (std::size_t index = 0; index < survey.extents.size(); ++index) {
    const Call& call = survey.notes.calls[index];
    if (call.is_bend())
      draw_road(painter, survey, survey.extents[index], width, ui::colour_of_bend(call.note));
  }
  draw_marks(painter, survey, selected);
  draw_problems(painter, survey);
  draw_ends(painter, survey);
}

}  // namespace hairpin::editor
