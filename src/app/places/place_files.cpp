#include "app/places/place_files.h"

#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/routes/route_file.h"

namespace hairpin::app {
namespace {

std::string unpacked_extension(std::string_view file_name) {
  std::filesystem::path name = lower_case(file_name);
  if (name.extension() == ".gz" || name.extension() == ".zip") name = name.stem();
  return name.extension().string();
}

/// An SRTM tile's name gives its area, so a whole country's folder need not be read.
bool is_srtm_tile_outside(const std::filesystem::path& file, formats::GeoBox area) {
  const std::string name = lower_case(file.filename().string());
  char north = 0, east = 0;
  int latitude_deg = 0, longitude_deg = 0;
  if (unpacked_extension(name) != ".hgt" ||
      std::sscanf(name.c_str(), "%c%2d%c%3d", &north, &latitude_deg, &east, &longitude_deg) != 4)
    return false;
  const double south_deg = north == 's' ? -latitude_deg : latitude_deg;
  const double west_deg = east == 'w' ? -longitude_deg : longitude_deg;
  return !area.overlaps({south_deg, west_deg, south_deg + 1, west_deg + 1});
}

std::vector<std::filesystem::path> elevation_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code failure;
  for (std::filesystem::recursive_directory_iterator entry(
           folder, std::filesystem::directory_options::skip_permission_denied, failure);
       !failure && entry != std::filesystem::end(entry); entry.increment(failure)) {
    std::error_code unreadable;
    if (entry->is_regular_file(unreadable) && has_elevation_extension(entry->path().string()))
      files.push_back(entry->path());
  }
  if (failure) throw Error("{}: cannot be read: {}", folder.string(), failure.message());
  // The stage must not depend on the order in which the system lists them.
  std::ranges::sort(files);
  return files;
}

std::vector<formats::ElevationRaster> rasters_in(const std::filesystem::path& file) {
  return formats::read_elevation(read_file(file), file.generic_string());
}

}  // namespace

bool has_elevation_extension(std::string_view file_name) {
  const std::string extension = unpacked_extension(file_name);
  return extension == ".hgt" || extension == ".tif" || extension == ".tiff" ||
         extension == ".png" || extension == ".webp";
}

bool has_map_extension(std::string_view file_name) {
  const std::string extension = unpacked_extension(file_name);
  return extension == ".osm" || extension == ".pbf";
}

void add_elevation_from(const std::filesystem::path& path, formats::GeoBox area,
                        importer::ElevationModel& model) {
  if (std::error_code missing; !std::filesystem::is_directory(path, missing)) {
    for (formats::ElevationRaster& raster : rasters_in(path)) model.add(std::move(raster));
    return;
  }
  const std::size_t rasters_before = model.rasters().size();
  for (const std::filesystem::path& file : elevation_files_in(path)) {
    if (is_srtm_tile_outside(file, area)) continue;
    for (formats::ElevationRaster& raster : rasters_in(file)) {
      if (raster.bounds.overlaps(area)) model.add(std::move(raster));
    }
  }
  if (model.rasters().size() == rasters_before)
    throw Error("{}: this folder has no .hgt, .tif or Terrarium .png file for the area round {}",
                path.string(), formats::place_text(area.middle()));
}

bool has_ride_extension(std::string_view file_name) {
  const std::string extension = unpacked_extension(file_name);
  return extension == ".gpx" || extension == ".fit" || extension == ".tcx";
}

bool is_recorded_ride(std::string_view bytes, const std::string& file_name) {
  const auto has_times = [](const formats::TrackSegment& segment) {
    return std::ranges::any_of(
        segment, [](const formats::TrackPoint& point) { return point.time_s.has_value(); });
  };
  return std::ranges::any_of(
      formats::read_route_file(bytes, file_name).tracks,
      [&](const formats::Track& track) { return std::ranges::any_of(track.segments, has_times); });
}

}  // namespace hairpin::app
