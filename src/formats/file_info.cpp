#include "formats/file_info.h"

#include <deque>

#include "core/io/files.h"
#include "formats/cmr2/car_file.h"
#include "formats/cmr2/media.h"
#include "formats/cmr2/menu_files.h"
#include "formats/cmr2/model_file.h"
#include "formats/cmr2/stage_members.h"
#include "formats/nfspu/content_counts.h"
#include "formats/nfspu/handling_file.h"
#include "formats/nfspu/image_archive.h"
#include "formats/nfspu/ini_file.h"
#include "formats/nfspu/object_types.h"
#include "formats/nfspu/refpack.h"
#include "formats/nfspu/road_records.h"
#include "formats/nfspu/scene_file.h"

namespace hairpin::formats {
namespace {

/// Limits the work of a traversal, because members may overlap and a disc's folders may form a
/// cycle.
struct TraversalBudget {
  std::string file_name;
  std::size_t entries_left = 100'000, bytes_left = 1 << 30;

  void spend(const std::string& name, std::size_t bytes) {
    constexpr std::size_t longest_path = 1024;
    if (entries_left-- == 0 || bytes > bytes_left || name.size() > longest_path)
      throw Error("{}: it holds too many files or over 1 GB, or its folders go round in a loop",
                  file_name);
    bytes_left -= bytes;
  }
};

struct KnownFormat {
  std::string_view signature, ending;  ///< Each format has one of the two.
  const char* name;
  Counts (*count)(const ByteReader&) = nullptr;
};

Counts count_image(const ByteReader& file) {
  const gfx::Image image = cmr2::read_texture(file);
  return {{"images", 1}, {"width", image.width}, {"height", image.height}};
}

Counts count_model(const ByteReader& file) {
  const cmr2::ModelFile model(file);
  return {{"triangles", model.polygon_count()},
          {"vertices", model.vertex_count()},
          {"materials", model.texture_count()},
          {"meshes", model.meshes().size()},
          {"placements", model.placements().size()}};
}

Counts count_ground(const ByteReader& file) {
  const cmr2::GroundFile ground = cmr2::read_ground(file);
  return {{"ground_triangles", ground.triangles.size()},
          {"ground_vertices", ground.vertices.size()}};
}

Counts count_chunk_tree(const ByteReader& file) {
  return nfspu::count_contents(nfspu::ChunkTree(file));
}

Counts count_image_archive(const ByteReader& file) {
  return {{"images", nfspu::read_image_archive(file).size()}, {"members", file.u32(8)}};
}

Counts count_edges(const ByteReader& file) {
  return {{"edges_usable", nfspu::read_edges(file).size()},
          {"edges", file.size() / nfspu::edge_record_bytes}};
}

Counts count_scene(const ByteReader& file) {
  nfspu::SceneFile scene;
  scene.read(file.bytes(), file.source());
  return {{"elements", scene.elements.size()},
          {"cameras", scene.cameras.size()},
          {"triggers", scene.triggers.size()}};
}

Counts count_sections(const ByteReader& file) {
  return {{"sections", nfspu::IniFile(file.bytes()).size()}};
}

constexpr auto known_formats = std::to_array<KnownFormat>({
    {nfspu::ChunkTree::track_signature, "", "nfspu-track", count_chunk_tree},
    {nfspu::ChunkTree::car_signature, "", "nfspu-car", count_chunk_tree},
    {nfspu::image_archive_signature, "", "fsh", count_image_archive},
    {"", ".edg", "nfspu-edges", count_edges},
    {"", ".scn", "nfspu-scene", count_scene},
    {"", ".jnc", "nfspu-junctions",
     [](const ByteReader& file) {
       return Counts{{"junctions", nfspu::read_junction_odds(file).size()}};
     }},
    {"", ".tpg", "nfspu-texture-pages", count_sections},
    {"", ".clr", "nfspu-paints", count_sections},
    {"", ".sim", "nfspu-handling",
     [](const ByteReader& file) {
       return Counts{{"gears", nfspu::HandlingFile(file).gear_ratios.size()}};
     }},
    {"", ".lsp", "nfspu-racing-line",
     [](const ByteReader& file) { return Counts{{"points", file.size() / 8}}; }},
    {"", "animdefs.txt", "nfspu-object-types",
     [](const ByteReader& file) {
       return Counts{{"types", nfspu::read_object_types(file.bytes()).size()}};
     }},
    {"PP_F", "", "cmr2-model", count_model},
    {"DDS ", "", "dds", count_image},
    {"RIFF", "", "wav", [](const ByteReader&) { return Counts{{"sounds", 1}}; }},
    {"BIK", "", "bink", [](const ByteReader& file) { return Counts{{"frames", file.u32(8)}}; }},
    {"", ".tga", "tga", count_image},
    {"", ".hpc", "cmr2-ground", count_ground},
    {"", "fin.dat", "cmr2-walls",
     [](const ByteReader& file) {
       return Counts{{"wall_records", cmr2::read_walls(file).size()}};
     }},
    {"", ".cat", "cmr2-centre-line",
     [](const ByteReader& file) {
       return Counts{{"points", cmr2::read_centre_line(file).size()}};
     }},
    {"", ".tsc", "cmr2-cameras",
     [](const ByteReader& file) { return Counts{{"cameras", cmr2::read_cameras(file).size()}}; }},
    {"", ".tre", "cmr2-tree-shadows",
     [](const ByteReader& file) {
       return Counts{{"shadow_triangles", cmr2::read_tree_shadows(file).size()}};
     }},
    {"", ".cin", "cmr2-car-fittings",
     [](const ByteReader& file) { return Counts{{"lamps", cmr2::CarFile(file).lamps.size()}}; }},
    {"", ".txt", "cmr2-text",
     [](const ByteReader& file) {
       return Counts{{"strings", cmr2::read_strings(file.bytes()).size()}};
     }},
    {"", ".cod", "cmr2-pace-notes",
     [](const ByteReader& file) { return Counts{{"notes", file.size() / 4}}; }},
    {"", ".pcf", "cmr2-font",
     [](const ByteReader& file) { return Counts{{"glyphs", file.u32(4)}}; }},
    {"", ".dmd", "cmr2-dot-map",
     [](const ByteReader& file) { return Counts{{"rows", cmr2::read_dot_map(file).size()}}; }},
    {"", ".hor", "cmr2-horizon"},
    {"", ".csp", "cmr2-start"},
    {"", ".bsp", "cmr2-gantry"},
    {"", ".srf", "cmr2-surfaces"},
    {"", ".rpl", "cmr2-replay"},
    {"", ".tm0", "cmr2-rival-times"},
    {"", ".tm1", "cmr2-rival-times"},
    {"", ".tm2", "cmr2-rival-times"},
    {"", ".ai0", "cmr2-racing-lines"},
    {"", ".ai1", "cmr2-racing-lines"},
    {"", ".ai2", "cmr2-racing-lines"},
});

}  // namespace

FileInfo identify_file(const std::string& name, const ByteReader& file) {
  const std::string plain = lower_case(name);
  const auto format = std::ranges::find_if(known_formats, [&](const KnownFormat& known) {
    return file.bytes().starts_with(known.signature) && plain.ends_with(known.ending);
  });
  if (format == known_formats.end()) return {name};
  FileInfo contents{name, format->name};
  try {
    if (format->count != nullptr && file.size() > 0) contents.counts = format->count(file);
  } catch (const Error& error) {
    contents.fault = error.what();
  }
  return contents;
}

std::string payload_of(std::string bytes, const std::string& file_name) {
  return nfspu::is_packed(bytes) ? nfspu::unpack({bytes, file_name})
                                 : cmr2::unwrap(std::move(bytes), file_name);
}

FileInfo identify_packed_file(const std::string& name, const ByteReader& file) {
  if (name.ends_with(".bfl")) return {name, "cmr2-archive"};
  try {
    return identify_file(name,
                         {payload_of(std::string(file.bytes()), file.source()), file.source()});
  } catch (const Error& error) {
    return {.name = name, .fault = error.what()};
  }
}

std::vector<std::pair<std::string, gfx::Image>> images_in(const std::string& name,
                                                          const ByteReader& file) {
  std::vector<std::pair<std::string, gfx::Image>> pictures;
  const auto add_archive = [&](const ByteReader& archive, const std::string& prefix) {
    for (nfspu::NamedImage& entry : nfspu::read_image_archive(archive))
      pictures.emplace_back(prefix + entry.name, std::move(entry.image));
  };
  if (file.bytes().starts_with(nfspu::image_archive_signature)) {
    add_archive(file, "");
  } else if (file.bytes().starts_with(nfspu::ChunkTree::car_signature) ||
             file.bytes().starts_with(nfspu::ChunkTree::track_signature)) {
    const nfspu::ChunkTree tree(file);
    for (const nfspu::Chunk& page : tree.root.all("sf"))
      add_archive(page.data, fmt::format("{}-", page.index()));
  } else {
    pictures.emplace_back(name.substr(0, name.rfind('.')), cmr2::read_texture(file));
  }
  return pictures;
}

FileContainer::FileContainer(const std::filesystem::path& path) : path_(path) {
  if (DiscImage::has_image_extension(path)) {
    disc_.emplace(path);
    return;
  }
  payload_ = payload_of(read_file(path), path.string());

  // An archive has no signature. It begins with its first member's, so it is tried first.
  try {
    archive_.emplace(payload_, path.string());
  } catch (const Error&) {
    if (lower_case(path.extension().string()) == ".bfl") throw;
    if (identify_file(path.filename().string(), {payload_, ""}).format.empty())
      throw Error("{}: this is no file of a game that Hairpin reads", path.string());
  }
}

std::string_view FileContainer::format() const {
  if (disc_) return "iso9660";
  return archive_ ? "cmr2-archive" : "";
}

void FileContainer::for_each_member(const Visitor& visit, const LogSink& unreadable) const {
  if (disc_) {
    walk_disc(visit, unreadable);
  } else if (archive_) {
    TraversalBudget budget{path_.string()};
    for (const std::string& name : archive_->names()) {
      budget.spend(name, archive_->require(name).size());
      visit(name, archive_->require(name));
    }
  } else {
    visit(path_.filename().string(), {payload_, path_.string()});
  }
}

void FileContainer::walk_disc(const Visitor& visit, const LogSink& unreadable) const {
  TraversalBudget budget{path_.string()};
  for (std::deque<std::filesystem::path> waiting{""}; !waiting.empty(); waiting.pop_front()) {
    const std::string name = waiting.front().string();
    std::optional<GameFile> file;
    std::vector<std::string> inside;
    try {
      if (disc_->is_folder(name)) {
        inside = disc_->list(name);
      } else {
        file = disc_->read(name);
      }
    } catch (const Error& error) {
      unreadable(error.what());
    }
    for (const std::string& entry : inside)
      budget.spend(waiting.emplace_back(waiting.front() / entry).string(), 0);
    if (!file) continue;
    budget.spend(name, file->bytes.size());
    visit(name, {file->bytes, file->path});
  }
}

}  // namespace hairpin::formats
