#include "procgen/landmarks/landmark_model.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "core/hash.h"
#include "core/math/random.h"

namespace hairpin::procgen {
namespace {

constexpr auto model_part_keys = std::to_array<std::string_view>(
    {"box",    "roof",   "arch",   "prism",   "lathe", "lattice", "tube",   "cards",
     "figure", "lamp",   "cable",  "use",     "top",   "depth",   "radius", "sides",
     "count",  "rough",  "accent", "paint",   "solid", "at",      "turn",   "tilt",
     "roll",   "scale",  "row",    "rows",    "ring",  "fan",     "mirror", "places",
     "jitter", "motion", "period", "footing", "in",    "not_in"});

/// Reads a list of `min_count` to four numbers. The missing ones are 0.
std::array<Fixed, 4> read_part_numbers(const TomlValue& list, std::size_t min_count) {
  std::array<Fixed, 4> numbers{};
  const std::vector<TomlValue> items = list.items();
  if (items.size() < min_count || items.size() > numbers.size())
    list.fail("has too few or too many numbers");
  std::ranges::transform(items, numbers.begin(), &TomlValue::fixed);
  return numbers;
}

Vec3 read_part_vector(const TomlValue& list) {
  const auto numbers = read_part_numbers(list, 3);
  return {numbers[0], numbers[1], numbers[2]};
}

Fixed part_number(const TomlValue& part, std::string_view key, Fixed usual = {}) {
  return part.has(key) ? part[key].fixed() : usual;
}

PartShape read_part_shape(const TomlValue& part) {
  using Kind = PartShape::Kind;
  const auto kinds = all_of<Kind>();
  const auto kind = std::ranges::find_if(kinds, [&](Kind each) { return part.has(name_of(each)); });
  if (kind == kinds.end()) part.fail("has no shape");
  const TomlValue value = part[name_of(*kind)];
  PartShape shape{
      .kind = *kind,
      .radius_m = part_number(part, "radius", 0.1_fx),
      .count = part_number(part, *kind == Kind::cards ? "count" : "sides", 4_fx).round(),
      .rough = part_number(part, "rough"),
      .accent = part.has("accent") ? part["accent"].text() : ""};
  switch (*kind) {
    case Kind::box:
    case Kind::roof:
    case Kind::arch:
    case Kind::cards: shape.size = read_part_vector(value); break;
    case Kind::prism: shape.size.z = part["depth"].fixed(); [[fallthrough]];
    case Kind::lathe:
    case Kind::lattice:
    case Kind::tube:
      for (const TomlValue& item : value.items()) {
        const auto [x, y, z, radius_m] = read_part_numbers(item, *kind == Kind::tube ? 3 : 2);
        shape.points.push_back({{x, y, z}, radius_m > 0_fx ? radius_m : shape.radius_m});
      }
      if (shape.points.size() < 2) value.fail("has too few points");
      break;
    case Kind::figure:
    case Kind::lamp:
    case Kind::cable: shape.count = value.integer(); break;
  }
  shape.top = flat(shape.size);
  if (part.has("top")) {
    const auto top = read_part_numbers(part["top"], 2);
    shape.top = {top[0], top[1]};
  }
  return shape;
}

PartFrame read_part_frame(const TomlValue& part) {
  const auto angle = [&](std::string_view key) {
    return Angle::from_degrees(part_number(part, key));
  };
  PartFrame frame = PartFrame::about_y(angle("turn")) * PartFrame::about_x(angle("tilt")) *
                    PartFrame::about_z(angle("roll"));
  if (part.has("at")) frame.origin = read_part_vector(part["at"]);
  if (!part.has("scale")) return frame;
  const TomlValue scale = part["scale"];
  return frame * PartFrame::scaled(scale.is_list() ? read_part_vector(scale)
                                                   : Vec3{1_fx, 1_fx, 1_fx} * scale.fixed());
}

/// Returns the transforms that one of a part's keys of repetition asks for.
std::vector<PartFrame> read_repetition(std::string_view key, const TomlValue& value) {
  std::vector<PartFrame> frames;
  if (key == "places") {
    for (const TomlValue& place : value.items()) {
      const auto [x, y, z, turn_deg] = read_part_numbers(place, 3);
      frames.push_back(PartFrame{.origin{x, y, z}} *
                       PartFrame::about_y(Angle::from_degrees(turn_deg)));
    }
  } else if (key == "mirror") {
    frames.emplace_back();
    const std::size_t axes = value.one_of(std::array{"x", "z", "xz"});
    if (axes != 1) frames.push_back(PartFrame::scaled({-1_fx, 1_fx, 1_fx}));
    if (axes != 0) frames.push_back(PartFrame::scaled({1_fx, 1_fx, -1_fx}));
    if (axes == 2) frames.push_back(PartFrame::scaled({-1_fx, 1_fx, -1_fx}));
  } else if (key == "ring" || key == "fan") {
    const auto numbers =
        value.is_list() ? read_part_numbers(value, 2) : std::array<Fixed, 4>{value.fixed()};
    for (int copy = 0; copy < numbers[0].round(); ++copy) {
      const Angle angle =
          Angle::from_degrees((value.is_list() ? numbers[1] : 360_fx / numbers[0]) * copy);
      frames.push_back(key == "ring" ? PartFrame::about_y(angle) : PartFrame::about_z(angle));
    }
  } else {
    const auto [count, x, y, z] = read_part_numbers(value, 4);
    for (int copy = 0; copy < count.round(); ++copy)
      frames.push_back({.origin = Vec3{x, y, z} * copy});
  }
  return frames;
}

/// Expands the groups and the repetition of one model's file.
class ModelReader {
 public:
  ModelReader(content::Landmark::Kind kind, content::Country country)
      : file_(landmark_file(kind)), country_(country), random_{hash_text(name_of(kind))} {}

  [[nodiscard]] std::vector<Structure> read() {
    std::vector<Structure> structures;
    for (const TomlValue& part : file_["structures"].items()) {
      if (!is_built(part)) continue;
      const auto footing =
          part.has("footing") ? part["footing"].choice<Structure::Footing>() : Structure::Footing{};
      const PartGroup group = read_content(part, 0);
      std::size_t copy = 0;
      for (const PartFrame& frame : read_copies(part)) {
        // Only the position is left in the structure's frame, so that its y is always upright.
        const auto placed = std::make_shared<PartGroup>();
        append(*placed, group, {frame.x, frame.y, frame.z, {0_fx, frame.origin.y, 0_fx}},
               paint_of(part, copy++));
        structures.push_back({footing, {.origin = at_height(flat(frame.origin), 0_fx)}, placed});
      }
    }
    return structures;
  }

 private:
  [[nodiscard]] bool is_built(const TomlValue& part) const {
    part.allow_only(model_part_keys);
    const auto lists_country = [&](std::string_view key) {
      return std::ranges::any_of(part.items_of(key), [&](const TomlValue& id) {
        return content::Country::read(id) == country_;
      });
    };
    return (!part.has("in") || lists_country("in")) && !lists_country("not_in");
  }

  /// Returns one copy of a part, before its own transform.
  [[nodiscard]] PartGroup read_content(const TomlValue& part, int depth) {
    PartGroup group;
    if (part.has("use")) {
      group = read_group(part["use"], depth + 1);
    } else {
      group.parts.push_back({std::make_shared<const PartShape>(read_part_shape(part))});
    }
    if (part.has("solid") && !part["solid"].boolean()) {
      for (ModelPart& each : group.parts) each.solid = false;
    }
    if (part.has("motion")) {
      group.moving.push_back({.motion = part["motion"].choice<MovingParts::Motion>(),
                              .period_s = part["period"].fixed(),
                              .parts = std::exchange(group.parts, {})});
    }
    return group;
  }

  [[nodiscard]] PartGroup read_group(const TomlValue& use, int depth) {
    constexpr int max_depth = 8;
    if (depth > max_depth) use.fail("leads round in a circle");
    const std::string name = use.text();
    const bool is_own = file_.has("groups") && file_["groups"].has(name);
    PartGroup group;
    for (const TomlValue& part :
         (is_own ? file_ : common_landmark_file())["groups"][name].items()) {
      if (!is_built(part)) continue;
      const PartGroup content = read_content(part, depth);
      std::size_t copy = 0;
      for (const PartFrame& frame : read_copies(part))
        append(group, content, frame, paint_of(part, copy++));
    }
    return group;
  }

  [[nodiscard]] std::vector<PartFrame> read_copies(const TomlValue& part) {
    std::vector<PartFrame> copies{read_part_frame(part)};
    for (const std::string_view key : {"row", "rows", "fan", "ring", "mirror", "places"}) {
      if (!part.has(key)) continue;
      std::vector<PartFrame> repeated;
      for (const PartFrame& outer : read_repetition(key, part[key])) {
        for (const PartFrame& inner : copies) repeated.push_back(outer * inner);
      }
      copies = std::move(repeated);
    }
    if (part.has("jitter")) {
      const Vec3 jitter = read_part_vector(part["jitter"]);
      for (PartFrame& copy : copies) copy = jittered(copy, jitter.x, jitter.y, jitter.z);
    }
    return copies;
  }

  [[nodiscard]] PartFrame jittered(PartFrame frame, Fixed shift_m, Fixed turn_deg, Fixed scale) {
    const auto spread = [&](Fixed amount) { return random_.between(-amount, amount); };
    frame.origin += Vec3{spread(shift_m), 0_fx, spread(shift_m)};
    const Angle turn = Angle::from_degrees(spread(turn_deg));
    const Vec3 size{1_fx + spread(scale), 1_fx + spread(scale), 1_fx + spread(scale)};
    return frame * PartFrame::about_y(turn) * PartFrame::scaled(size);
  }

  /// Copies take the paints of a list in turn.
  [[nodiscard]] static std::string paint_of(const TomlValue& part, std::size_t copy) {
    if (!part.has("paint")) return {};
    if (!part["paint"].is_list()) return part["paint"].text();
    const std::vector<TomlValue> paints = part["paint"].items();
    if (paints.empty()) part["paint"].fail("is empty");
    return paints[copy % paints.size()].text();
  }

  /// Adds a copy of `source` to `group`. Its parts that have no paint yet take `paint`.
  static void append(PartGroup& group, const PartGroup& source, const PartFrame& frame,
                     const std::string& paint) {
    const auto give_paint = [&](ModelPart& part) {
      if (part.paint.empty()) part.paint = paint;
    };
    for (ModelPart part : source.parts) {
      part.frame = frame * part.frame;
      give_paint(part);
      group.parts.push_back(std::move(part));
    }
    for (MovingParts moving : source.moving) {
      moving.frame = frame * moving.frame;
      std::ranges::for_each(moving.parts, give_paint);
      group.moving.push_back(std::move(moving));
    }
  }

  TomlValue file_;
  content::Country country_;
  Random random_;
};

}  // namespace

std::vector<Structure> read_landmark_model(content::Landmark::Kind kind, content::Country country) {
  return ModelReader(kind, country).read();
}

TomlValue landmark_file(content::Landmark::Kind kind) {
  return TomlValue::from_asset(fmt::format("landmarks/{}.toml", name_of(kind)));
}

TomlValue common_landmark_file() { return TomlValue::from_asset("landmarks/common.toml"); }

}  // namespace hairpin::procgen
