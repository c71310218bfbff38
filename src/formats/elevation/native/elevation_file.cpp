#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/elevation/native/readers.h"
#include "formats/elevation/void_filling.h"
#include "formats/gzip.h"
#include "formats/zip.h"

namespace hairpin::formats {
namespace {

constexpr std::string_view elevation_formats = "SRTM .hgt, GeoTIFF or a Terrarium tile";

std::string_view without_wrapper_extension(std::string_view path) {
  const std::string lower = lower_case(path);
  const bool is_wrapped = lower.ends_with(".gz") || lower.ends_with(".zip");
  return is_wrapped ? path.substr(0, path.rfind('.')) : path;
}

bool has_elevation_extension(std::string_view path) {
  constexpr std::array endings{".hgt", ".tif", ".tiff", ".png", ".webp"};
  const std::string lower = lower_case(without_wrapper_extension(path));
  return std::ranges::any_of(endings, [&](const char* ending) { return lower.ends_with(ending); });
}

bool has_tiff_signature(std::string_view bytes) {
  using namespace std::string_view_literals;
  // The last two are BigTIFF's.
  constexpr std::array signatures{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv};
  return std::ranges::count(signatures, bytes.substr(0, 4)) > 0;
}

/// Reads an elevation file through any gzip and zip wrappers.
class ElevationUnpacker {
 public:
  void read(std::string_view bytes, std::string_view path, const std::string& name, int wrappers) {
    constexpr int max_wrappers = 2;
    if (wrappers > max_wrappers) throw Error("{}: it is packed more than twice over", name);
    if (wrappers > 0) unpacked_bytes_ += bytes.size();
    if (unpacked_bytes_ > max_file_bytes)
      throw Error("{}: it unpacks to more than {} MB", name, max_file_bytes >> 20);
    if (bytes.empty()) throw Error("{}: the file is empty", name);

    const bool is_named_hgt = lower_case(path).ends_with(".hgt");
    // An .hgt file has no signature, and a first height of 8,075 m looks like gzip's.
    if (bytes.starts_with("\x1f\x8b") && !(is_named_hgt && has_hgt_size(bytes)))
      read(gunzip(bytes, name), without_wrapper_extension(path), name, wrappers + 1);
    else if (bytes.starts_with("PK"))
      read_archive(bytes, name, wrappers + 1);
    else if (has_tiff_signature(bytes))
      add(read_geotiff(bytes, path, name), name, EdgeVoids::keep);
    else if (bytes.starts_with("\x89PNG") || bytes.starts_with("RIFF"))
      add(read_terrarium(bytes, path, name), name, EdgeVoids::fill);
    else if (is_named_hgt || has_hgt_size(bytes))
      add(read_hgt(bytes, path, name), name, EdgeVoids::fill);
    else
      throw Error("{}: this is not an elevation file ({})", name, elevation_formats);
  }

  [[nodiscard]] std::vector<ElevationRaster> take() { return std::move(rasters_); }

 private:
  [[nodiscard]] bool is_over_limit() const {
    return unpacked_bytes_ > max_file_bytes || samples_ > max_elevation_samples;
  }

  void add(ElevationRaster raster, const std::string& name, EdgeVoids edge_voids) {
    samples_ += raster.heights_m.size();
    if (is_over_limit()) throw Error("{}: the archive has more heights than 8192 by 8192", name);
    if (std::ranges::all_of(raster.heights_m, [](float height_m) { return std::isnan(height_m); }))
      throw Error("{}: it holds no heights, only voids", name);
    fill_voids(raster, edge_voids);
    raster.file_name = name;
    rasters_.push_back(std::move(raster));
  }

  /// Downloads come with previews and masks, so a picture that is not elevation is passed over.
  void read_archive(std::string_view bytes, const std::string& name, int wrappers) {
    constexpr std::size_t max_refusals = 16;
    const std::vector<ZipMember> members = unzip(bytes, name, has_elevation_extension);
    if (members.empty())
      throw Error("{}: this archive holds no elevation file ({})", name, elevation_formats);
    const std::size_t count_before = rasters_.size();
    std::string first_refusal;
    for (const ZipMember& member : members) {
      std::string shown = member.name;
      std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
      if (!member.bytes) throw Error("{}: its member {} is damaged or encrypted", name, shown);
      try {
        read(*member.bytes, member.name,
             members.size() > 1 ? fmt::format("{}, {}", name, shown) : name, wrappers);
      } catch (const Error& error) {
        if (is_over_limit() || lower_case(member.name).ends_with(".hgt") ||
            ++refusals_ > max_refusals)
          throw;
        if (first_refusal.empty()) first_refusal = error.what();
      }
    }
    if (rasters_.size() == count_before) throw Error("{}", first_refusal);
  }

  std::vector<ElevationRaster> rasters_;
  std::size_t unpacked_bytes_ = 0, samples_ = 0, refusals_ = 0;
};

}  // namespace

std::vector<ElevationRaster> read_elevation(std::string_view bytes, const std::string& file_name) {
  ElevationUnpacker unpacker;
  unpacker.read(bytes, file_name, file_name, 0);
  return unpacker.take();
}

}  // namespace hairpin::formats
