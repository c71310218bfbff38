#include "import/cmr2/importer.h"

#include "formats/file_info.h"

namespace hairpin::importer::cmr2 {
namespace {

struct RetailFigure {
  const char* file;
  const char* member;  ///< It is empty if the count is of the file itself.
  const char* what;
  std::size_t count;
};

constexpr const char* retail_stage = "Game/Tracks/France/Fra02Hi.bfl";
constexpr auto retail_figures =
    std::to_array<RetailFigure>({{retail_stage, "fra02.hpc", "ground_triangles", 12'768},
                                 {retail_stage, "fra02.hpc", "ground_vertices", 6954},
                                 {retail_stage, "fra02fin.dat", "wall_records", 2213},
                                 {retail_stage, "fra02.cat", "points", 492},
                                 {retail_stage, "fra02.cod", "notes", 56},
                                 {retail_stage, "temp.c3d", "triangles", 12'769},
                                 {retail_stage, "temp.obj", "placements", 1595},
                                 {retail_stage, "temp.sht", "placements", 236},
                                 {"Game/Cars/205a5.c3d", "", "triangles", 921},
                                 {"Game/Cars/205a1N.c3d", "", "triangles", 888},
                                 {"Game/Cars/205a1N.c3d", "", "vertices", 1204}});
constexpr std::size_t retail_stages = 94, retail_cars = 22, retail_music_tracks = 10;

}  // namespace

void compare_with_retail_disc(const Importer& disc) {
  const Installation& installation = disc.installation();
  const auto compare = [&](std::string_view what, std::size_t found, std::size_t published) {
    if (found != published)
      installation.warn(
          fmt::format("{}: {}, where the European CD has {}", what, found, published));
  };
  compare("stages", disc.stages().size(), retail_stages);
  compare("cars", disc.cars().size(), retail_cars);
  compare("music tracks", installation.list("Sounds/Music").size(), retail_music_tracks);
  for (const RetailFigure& figure : retail_figures) {
    if (!installation.has(figure.file)) continue;
    installation.attempt("it cannot be compared", [&] {
      const formats::GameFile file = installation.read_unwrapped(figure.file);
      const bool whole = *figure.member == '\0';
      formats::FileInfo contents =
          whole ? formats::identify_file(figure.file, {file.bytes, file.path})
                : formats::identify_file(figure.member,
                                         formats::cmr2::Archive(file).require(figure.member));
      compare(fmt::format("{}, {}", contents.name, figure.what), contents.counts[figure.what],
              figure.count);
    });
  }
}

}  // namespace hairpin::importer::cmr2
