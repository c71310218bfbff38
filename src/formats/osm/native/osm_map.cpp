#include "formats/osm/osm_map.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"
#include "formats/gzip.h"
#include "formats/number_text.h"
#include "formats/osm/native/osm_elements.h"
#include "formats/osm/rings.h"
#include "formats/zip.h"

namespace hairpin::formats {
namespace {

/// Tags as `OsmElements` stores them.
struct PackedOsmTags {
  std::string_view bytes;

  /// Removes and returns the next key or value.
  std::string_view take() {
    const std::string_view text = bytes.substr(0, bytes.find('\0'));
    bytes.remove_prefix(std::min(text.size() + 1, bytes.size()));
    return text;
  }

  [[nodiscard]] OsmTags unpacked() const {
    OsmTags tags;
    for (PackedOsmTags rest = *this; !rest.bytes.empty();) {
      const std::string_view key = rest.take();
      tags.values.emplace(key, rest.take());
    }
    // This is the older way to tag a river's surface.
    if (tags["waterway"] == "riverbank") tags.values.emplace("natural", "water");
    return tags;
  }
};

/// What a stage can make of an element, by its tags.
struct OsmUse {
  bool is_line = false;
  /// The values of `building`, `natural` and `landuse` that make it an area.
  std::array<std::string_view, 3> area{};

  explicit OsmUse(PackedOsmTags tags) {
    bool may_be_area = true;
    while (!tags.bytes.empty()) {
      const std::string_view key = tags.take(), value = tags.take();
      if (value != "no")
        note(key, value);
      else if (key == "area")
        may_be_area = false;
    }
    if (!may_be_area) area = {};
  }

  [[nodiscard]] bool is_area() const { return area != decltype(area){}; }

 private:
  void note(std::string_view key, std::string_view value) {
    if (key == "waterway" && value == "riverbank")
      area[1] = "water";
    else if (key == "highway" || key == "waterway" || key == "barrier" ||
             (key == "natural" && value == "coastline"))
      is_line = true;
    else if (key == "building")
      area[0] = value;
    else if (key == "natural" && value != "cliff" && value != "tree_row")
      area[1] = value;
    else if (key == "landuse")
      area[2] = value;
  }
};

void extend_box(std::optional<GeoBox>& box, const GeoBox& other) {
  box = !box ? other
             : GeoBox{std::min(box->south_deg, other.south_deg),
                      std::min(box->west_deg, other.west_deg),
                      std::max(box->north_deg, other.north_deg),
                      std::max(box->east_deg, other.east_deg)};
}

void extend_box(std::optional<GeoBox>& box, GeoPoint point) {
  extend_box(box,
             {point.latitude_deg, point.longitude_deg, point.latitude_deg, point.longitude_deg});
}

/// Sorts by id, and keeps the copy with the most tags. Overpass may give an element twice.
template <class Element>
void sort_osm_elements(std::vector<Element>& elements) {
  const auto order = [](const Element& element) {
    return std::pair(element.id, ~element.tags.count);
  };
  if (!std::ranges::is_sorted(elements, {}, order)) std::ranges::stable_sort(elements, {}, order);
  elements.erase(std::ranges::unique(elements, {}, &Element::id).begin(), elements.end());
}

/// Resolves the references between elements, and keeps what overlaps an area.
class OsmMapBuilder {
 public:
  OsmMapBuilder(OsmElements elements, const std::string& file_name, GeoBox area)
      : elements_(std::move(elements)), area_(area), map_{.file_name = file_name} {}

  OsmMap build() && {
    std::optional<GeoBox> bounds;
    for (const Node& node : elements_.nodes) extend_box(bounds, node.point());
    if (!bounds && !elements_.ways.empty())
      throw Error("{}: its ways come without their nodes, so they have no positions",
                  map_.file_name);
    // A query for an area where nothing is mapped gives an empty file.
    map_.bounds = bounds.value_or(area_);

    if (!std::ranges::is_sorted(elements_.nodes, {}, &Node::id))
      std::ranges::stable_sort(elements_.nodes, {}, &Node::id);
    sort_osm_elements(elements_.ways);
    sort_osm_elements(elements_.multipolygons);
    is_in_multipolygon_.resize(elements_.ways.size());
    for (const OsmElements::Multipolygon& relation : elements_.multipolygons) add(relation);
    for (const Way& way : elements_.ways) add(way);
    std::ranges::copy_if(elements_.settlements, std::back_inserter(map_.settlements),
                         [&](const OsmSettlement& place) { return area_.contains(place.point); });
    return std::move(map_);
  }

 private:
  using Node = OsmElements::Node;
  using Way = OsmElements::Way;

  struct MemberWays {
    std::vector<const Way*> outer, inner;
    bool is_complete = true;
  };

  [[nodiscard]] PackedOsmTags tags_of(const auto& element) const {
    return {std::string_view(elements_.tags).substr(element.tags.first, element.tags.count)};
  }
  [[nodiscard]] std::span<const std::int64_t> nodes_of(const Way& way) const {
    return std::span(elements_.way_nodes).subspan(way.nodes.first, way.nodes.count);
  }

  /// A way's nodes mostly have ids close together, so this searches round the last one first.
  const Node* find_node(std::int64_t id) {
    constexpr std::size_t near = 32;
    std::span<const Node> nodes = elements_.nodes;
    const std::size_t first = last_node_ - std::min(last_node_, near);
    const auto around = nodes.subspan(first, std::min(2 * near, nodes.size() - first));
    if (id > around.front().id && id <= around.back().id) nodes = around;
    const auto found = std::ranges::lower_bound(nodes, id, {}, &Node::id);
    if (found == nodes.end() || found->id != id) return nullptr;
    last_node_ = &*found - elements_.nodes.data();
    return &*found;
  }

  /// Multipolygons can share ways, so the work is not bounded by the file's size.
  void count_work(std::size_t steps) {
    constexpr std::size_t max_steps = 200'000'000;
    steps_ += steps;
    if (steps_ > max_steps) refuse_large_map(map_.file_name, max_steps, "points in its shapes");
  }

  /// Counts the memory of what is kept, in which a tag takes as much as eight points.
  void count_kept(std::size_t points, std::size_t tags) {
    constexpr std::size_t max_points = 20'000'000;
    kept_ += points + 8 * tags;
    if (kept_ > max_points)
      throw Error("{}: the area round the route is mapped in too much detail to hold",
                  map_.file_name);
  }

  void extend_by_way(std::optional<GeoBox>& box, const Way& way) {
    count_work(way.nodes.count + way.tags.count);
    for (const std::int64_t id : nodes_of(way)) {
      if (const Node* node = find_node(id)) extend_box(box, node->point());
    }
  }

  /// Splits a way where the file lacks its nodes.
  std::vector<OsmWay> runs_of(const Way& way) {
    count_kept(way.nodes.count, 0);
    std::vector<OsmWay> runs{{.id = way.id}};
    for (const std::int64_t id : nodes_of(way)) {
      if (const Node* node = find_node(id)) {
        runs.back().nodes.push_back(id);
        runs.back().points.push_back(node->point());
      } else if (!runs.back().nodes.empty()) {
        runs.push_back({.id = way.id});
      }
    }
    std::erase_if(runs, [](const OsmWay& run) { return run.nodes.size() < 2; });
    return runs;
  }

  /// A ring whose bounds miss the area makes no difference inside it, and is left out.
  std::vector<GeoLine> rings_of(std::span<const Way* const> ways) {
    std::vector<GeoLine> lines;
    for (const Way* way : ways) {
      for (OsmWay& run : runs_of(*way)) lines.push_back(std::move(run.points));
    }
    std::vector<GeoLine> rings = join_rings(std::move(lines));
    std::erase_if(rings,
                  [&](const GeoLine& ring) { return !GeoBox::around(ring).overlaps(area_); });
    return rings;
  }

  OsmTags kept_tags(PackedOsmTags packed) {
    OsmTags tags = packed.unpacked();
    count_kept(packed.bytes.size() / sizeof(GeoPoint), tags.values.size() + 1);
    return tags;
  }

  void add(const Way& way) {
    const OsmUse use(tags_of(way));
    const auto nodes = nodes_of(way);
    const bool is_area = use.is_area() && nodes.size() >= 4 && nodes.front() == nodes.back() &&
                         !is_in_multipolygon_[&way - elements_.ways.data()];
    if (!use.is_line && !is_area) return;
    std::optional<GeoBox> box;
    extend_by_way(box, way);
    if (!box || !box->overlaps(area_)) return;
    if (use.is_line) {
      for (OsmWay& run : runs_of(way)) {
        run.tags = kept_tags(tags_of(way));
        map_.ways.push_back(std::move(run));
      }
    }
    if (!is_area) return;
    std::vector<GeoLine> rings = rings_of(std::array{&way});
    if (!rings.empty()) map_.areas.push_back({kept_tags(tags_of(way)), std::move(rings)});
  }

  [[nodiscard]] MemberWays members_of(const OsmElements::Multipolygon& relation) const {
    MemberWays ways;
    for (const auto& [id, is_inner] :
         std::span(elements_.members).subspan(relation.members.first, relation.members.count)) {
      const auto way = std::ranges::lower_bound(elements_.ways, id, {}, &Way::id);
      if (way == elements_.ways.end() || way->id != id)
        ways.is_complete = false;
      else
        (is_inner ? ways.inner : ways.outer).push_back(&*way);
    }
    // By the even-odd rule, a ring that is listed twice would cancel itself.
    for (std::vector<const Way*>* list : {&ways.outer, &ways.inner}) {
      std::ranges::sort(*list);
      list->erase(std::ranges::unique(*list).begin(), list->end());
    }
    return ways;
  }

  /// Applies the even-odd rule.
  bool is_inside(GeoPoint point, std::span<const GeoLine> rings) {
    bool inside = false;
    for (const GeoLine& ring : rings) {
      count_work(ring.size() / 16 + 1);
      for (std::size_t index = 1; index < ring.size(); ++index) {
        const GeoPoint a = ring[index - 1], b = ring[index];
        if ((a.latitude_deg > point.latitude_deg) == (b.latitude_deg > point.latitude_deg))
          continue;
        const double along =
            (point.latitude_deg - a.latitude_deg) / (b.latitude_deg - a.latitude_deg);
        inside ^=
            point.longitude_deg < a.longitude_deg + along * (b.longitude_deg - a.longitude_deg);
      }
    }
    return inside;
  }

  void add(const OsmElements::Multipolygon& relation) {
    const MemberWays ways = members_of(relation);
    if (ways.outer.empty()) return;
    PackedOsmTags tags = tags_of(relation);
    // Until 2017 the tags could be on the outer way instead.
    if (!OsmUse(tags).is_area()) tags = tags_of(*ways.outer.front());
    count_work(tags.bytes.size());
    const OsmUse use(tags);
    if (!use.is_area()) return;
    std::optional<GeoBox> box;
    for (const Way* way : ways.outer) extend_by_way(box, *way);
    if (!box || !box->overlaps(area_)) return;

    std::vector<GeoLine> rings = rings_of(ways.outer);
    if (rings.empty()) return;
    std::vector<GeoLine> holes = rings_of(ways.inner);
    // A hole whose outer ring is missing would count as inside.
    if (!ways.is_complete)
      std::erase_if(holes, [&](const GeoLine& hole) { return !is_inside(hole.front(), rings); });
    std::ranges::move(holes, std::back_inserter(rings));
    map_.areas.push_back({kept_tags(tags), std::move(rings)});

    // A member that repeats the multipolygon's tags would fill its holes.
    for (const std::vector<const Way*>* list : {&ways.outer, &ways.inner}) {
      for (const Way* way : *list) {
        count_work(way->tags.count);
        if (OsmUse(tags_of(*way)).area == use.area)
          is_in_multipolygon_[way - elements_.ways.data()] = true;
      }
    }
  }

  OsmElements elements_;
  GeoBox area_;
  OsmMap map_;
  std::vector<bool> is_in_multipolygon_;
  std::size_t last_node_ = 0, steps_ = 0, kept_ = 0;
};

OsmElements read_unpacked_osm(std::string_view bytes, const std::string& file_name) {
  const std::string_view text = trimmed(without_byte_order_mark(bytes));
  if (text.empty()) throw Error("{}: the file is empty", file_name);
  if (bytes.substr(0, 16).find("\x09OSMHeader") != std::string_view::npos)
    return read_osm_elements(bytes, OsmEncoding::pbf, file_name);
  if (text.starts_with('<')) return read_osm_elements(text, OsmEncoding::xml, file_name);
  if (bytes.starts_with("\xff\xfe<")) return read_osm_elements(bytes, OsmEncoding::xml, file_name);
  if (bytes.starts_with("BZh"))
    throw Error("{}: bzip2 is not read; unpack it, or use the .pbf file", file_name);
  if (text.starts_with('{'))
    throw Error("{}: this is JSON; export the map as OSM XML or PBF", file_name);
  throw Error("{}: this is not an OpenStreetMap file (.osm or .pbf)", file_name);
}

OsmElements read_packed_osm(std::string_view bytes, const std::string& file_name) {
  if (bytes.starts_with("\x1f\x8b")) return read_unpacked_osm(gunzip(bytes, file_name), file_name);
  if (!bytes.starts_with("PK")) return read_unpacked_osm(bytes, file_name);
  const std::vector<ZipMember> members = unzip(bytes, file_name, [](std::string_view name) {
    return lower_case(name).ends_with(".osm") || lower_case(name).ends_with(".pbf");
  });
  if (members.size() != 1)
    throw Error("{}: this archive must hold one .osm or .pbf file, and holds {}", file_name,
                members.size());
  if (!members.front().bytes) throw Error("{}: its map is damaged or encrypted", file_name);
  return read_unpacked_osm(*members.front().bytes, file_name);
}

}  // namespace

OsmMap read_osm(std::string_view bytes, const std::string& file_name, GeoBox area) {
  return OsmMapBuilder(read_packed_osm(bytes, file_name), file_name, area).build();
}

}  // namespace hairpin::formats
