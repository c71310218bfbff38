#include "import/nfspu/retail.h"

#include <fmt/ranges.h>

#include "formats/nfspu/content_counts.h"
#include "formats/nfspu/road_records.h"
#include "formats/nfspu/sky_file.h"
#include "import/nfspu/car_model.h"
#include "import/nfspu/car_shape.h"

namespace hairpin::importer::nfspu {
namespace {

/// Gathers the differences of one item, so that they take one line of the report.
class Differences {
 public:
  void expect(std::string_view what, const auto& expected, const auto& found) {
    if (expected != found) add(what, expected, found);
  }

  /// A value in `published` is a count, or the lowest and the highest of a range.
  void expect_counts(const TomlValue& published, formats::Counts found) {
    for (const std::string& what : published.keys()) {
      const TomlValue value = published[what];
      const auto count = static_cast<int>(found[what]);
      if (!value.is_list()) {
        expect(what, value.integer(), count);
      } else if (const std::vector<TomlValue> ends = value.items(2);
                 count < ends[0].integer() || count > ends[1].integer()) {
        add(what, fmt::format("{} to {}", ends[0].integer(), ends[1].integer()), count);
      }
    }
  }

  void report(std::string_view item, const LogSink& warn) const {
    if (!lines_.empty())
      warn(fmt::format("{} differs from the game's CD: {}", item, fmt::join(lines_, "; ")));
  }

  [[nodiscard]] bool empty() const { return lines_.empty(); }

 private:
  void add(std::string_view what, const auto& expected, const auto& found) {
    lines_.push_back(fmt::format("{}: expected {}, found {}", what, expected, found));
  }

  std::vector<std::string> lines_;
};

TomlValue retail_facts() { return TomlValue::from_asset("nfspu.toml")["retail"]; }

/// Adds the counts of the files that accompany a track.
void count_side_files(const SideFiles& tracks, const std::string& name, formats::Counts& counts) {
  const auto count = [&](const std::string& file_name, const SideFiles::Reader& read) {
    tracks.read_if_there(file_name, "it cannot be compared", read);
  };
  count(name + ".edg", [&](const ByteReader& file) {
    counts["edges"] = file.size() / formats::nfspu::edge_record_bytes;
  });
  count(name + ".jnc", [&](const ByteReader& file) {
    counts["junction_records"] = formats::nfspu::read_junction_odds(file).size();
  });
  count("sky/" + name + ".bin", [&](const ByteReader& file) {
    const formats::nfspu::SkyFile sky(file);
    counts["sky_version"] = sky.version;
    counts["horizon_cells"] = std::size_t{sky.columns} * sky.rows;
    counts["horizon_height_m"] = static_cast<std::size_t>(sky.height_m);
  });
}

}  // namespace

std::optional<TomlValue> retail_track(std::string_view name) {
  const TomlValue tracks = TomlValue::from_asset("nfspu.toml")["track"];
  return tracks.has(name) ? std::optional(tracks[name]) : std::nullopt;
}

std::string check_contents(const SideFiles* tracks, const Garage* garage, const LogSink& warn) {
  formats::Counts counts;
  if (tracks != nullptr)
    counts = {{"tracks", tracks->stems(".crp").size()},
              {"racing_lines", tracks->stems(".lsp", "racer/work").size()}};
  if (garage != nullptr)
    counts.insert({{"models", garage->models.stems(".crp").size()},
                   {"paint_files", garage->models.stems(".clr").size()},
                   {"handling_files", garage->handling.stems(".sim").size()}});
  Differences differences;
  differences.expect_counts(retail_facts()["files"], counts);
  differences.report("this copy", warn);
  return fmt::format("{}, tracks {}, models {}",
                     differences.empty() ? retail_facts()["edition"].text() : "an unknown edition",
                     counts["tracks"], counts["models"]);
}

std::string check_track(const SideFiles& tracks, const std::string& name) {
  const ModelFile file(tracks.folder.read(name + ".crp"));
  formats::Counts counts = formats::nfspu::count_contents(file.tree);
  count_side_files(tracks, name, counts);
  Differences differences;
  if (const std::optional<TomlValue> known = retail_track(name)) {
    differences.expect_counts(retail_facts()["every_track"], counts);
    differences.expect_counts((*known)["counts"], counts);
    differences.expect("night", known->has("night"),
                       formats::nfspu::is_night_track(file.tree.root));
    differences.expect("a start file", !known->has("loop"),
                       tracks.folder.has(name + "_fstart.scn"));
  }
  if (counts.contains("junction_records"))
    differences.expect("junctions, by its .jnc file", counts["junction_records"],
                       counts["junctions"]);
  differences.report(name + ".crp", tracks.warn);
  return fmt::format("{} articles: {} instances, {} animated, {} mid-ground, {} static",
                     counts["articles"], counts["instances"], counts["animated"],
                     counts["mid_ground"], counts["static"]);
}

std::string check_model(const Garage& garage, const std::string& name) {
  const ModelFile file(garage.models.folder.read(name + ".crp"));
  formats::Counts counts = formats::nfspu::count_contents(file.tree);
  Differences differences;
  if (const TomlValue models = retail_facts()["model"]; models.has(name))
    differences.expect_counts(models[name], counts);
  std::string summary =
      fmt::format("{} parts, {} triangles", assemble_car(file, garage.models, name).size(),
                  counts["triangles"]);
  if (std::ranges::count(garage.listings(), name, &content::Listing::id) > 0) {
    differences.expect("four wheels", true, CarShape(file).hubs.has_value());
    summary += ", handling from " + garage.handling_file_of(name).value_or("its size");
  }
  differences.report(name + ".crp", garage.models.warn);
  return summary;
}

}  // namespace hairpin::importer::nfspu
