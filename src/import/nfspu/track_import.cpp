#include "import/nfspu/track_import.h"

#include "core/math/floats.h"
#include "formats/nfspu/refpack.h"
#include "import/mirror.h"
#include "import/nfspu/track_collision.h"
#include "import/nfspu/track_route.h"
#include "import/nfspu/track_visuals.h"
#include "procgen/stage_builder.h"

namespace hairpin::importer::nfspu {
namespace {

/// The side files that accompany a track's .crp file.
struct SideFiles {
  formats::GameFolder folder;
  LogSink warn;

  /// Passes the file to `use`, and returns whether that succeeded. If not, it warns with `fallback`
  /// as the consequence.
  bool read(const std::string& name, std::string_view fallback,
            const std::function<void(const ByteReader&)>& use) const {
    try {
      const formats::GameFile file = folder.read(name);
      use({file.bytes, file.path});
      return true;
    } catch (const Error& error) {
      warn(fmt::format("{}; {}", error.what(), fallback));
      return false;
    }
  }
};

/// Merges all of the track's scenes, except those of its missions and of the other direction.
formats::nfspu::SceneFile scene_of(const SideFiles& files, const std::string& track,
                                   bool reversed) {
  const std::string own_start = track + (reversed ? "_bstart.scn" : "_fstart.scn");
  const std::string other_start = track + (reversed ? "_fstart.scn" : "_bstart.scn");
  formats::nfspu::SceneFile scene;
  const auto add = [&](const std::string& name, formats::nfspu::SceneFile& to) {
    files.read(name, "the rest of it is left out",
               [&](const ByteReader& file) { to.read(file.bytes(), file.source()); });
  };
  for (const std::string& name : files.folder.list("")) {
    const bool is_scene =
        name == track + ".scn" || (name.starts_with(track + "_") && name.ends_with(".scn"));
    if (is_scene && name != own_start && name != other_start && !name.starts_with(track + "_st"))
      add(name, scene);
  }
  scene.start_line = scene.finish_line = std::nullopt;
  if (files.folder.has(own_start)) {
    add(own_start, scene);
  } else if (files.folder.has(other_start)) {
    formats::nfspu::SceneFile other;
    add(other_start, other);
    scene.start_line = other.finish_line;
    scene.finish_line = other.start_line;
  }
  return scene;
}

std::vector<formats::nfspu::NamedImage> images_of(const SideFiles& files, const ModelFile& track,
                                                  const std::string& name) {
  std::string archive = name + ".fsh";
  if (const formats::nfspu::Chunk* named = track.tree.root.find("sn")) {
    const std::string_view path = named->data.text(0, named->data.size());
    if (const std::string_view last = path.substr(path.find_last_of("\\/") + 1);
        !last.empty() && files.folder.has(last))
      archive = last;
  }
  std::vector<formats::nfspu::NamedImage> images;
  files.read(archive, "the track is drawn without its textures", [&](const ByteReader& file) {
    images = formats::nfspu::read_image_archive({formats::nfspu::unpack(file), file.source()});
  });
  return images;
}

void add_cameras(const ModelFile& track, const formats::nfspu::SceneFile& scene,
                 content::Stage& stage) {
  for (const auto& [position, target] : scene.cameras) {
    if (formats::nfspu::is_within_track(position) && formats::nfspu::is_within_track(target))
      stage.cameras.push_back({mirrored(to_fixed(position)), mirrored(to_fixed(target))});
  }
  for (const std::vector<formats::nfspu::Keyframe>& keys :
       formats::nfspu::read_camera_moves(track.tree.root)) {
    if (keys.empty() || !std::ranges::all_of(keys, formats::nfspu::is_within_track,
                                             &formats::nfspu::Keyframe::position))
      continue;
    std::ranges::transform(
        keys, std::back_inserter(stage.intros.emplace_back()),
        [](const formats::nfspu::Keyframe& key) { return mirrored(to_fixed(key.position)); });
  }
}

}  // namespace

content::Stage import_track(const formats::GameFolder& tracks, const std::string& name,
                            bool reversed, const LogSink& warn) {
  const auto track = std::make_shared<const ModelFile>(tracks.read(name + ".crp"));
  if (!track->tree.is_track)
    throw Error("{}: this is a car or a showroom, not a track", track->path);
  const SideFiles files{tracks, warn};
  const formats::nfspu::SceneFile scene = scene_of(files, name, reversed);
  std::vector<formats::nfspu::ObjectType> types;
  files.read("animdefs.txt", "cars pass through the signs and posts", [&](const ByteReader& file) {
    types = formats::nfspu::read_object_types(file.bytes());
  });
  std::vector<formats::nfspu::JunctionOdds> odds;
  if (tracks.has(name + ".jnc"))
    files.read(name + ".jnc", "rivals keep to the main road",
               [&](const ByteReader& file) { odds = formats::nfspu::read_junction_odds(file); });

  const Fixed hour = formats::nfspu::is_night_track(track->tree.root) ? 23_fx : 13_fx;
  content::Stage stage{.conditions{hour, hour}};
  std::vector<ArticleInstance> instances = place_articles(*track, scene, types);
  stage.ground = import_ground(*track, instances);
  stage.route = import_route(*track, scene, odds, stage.ground, reversed);
  stage.tyre = procgen::tyre_for(stage.route);
  std::vector<formats::nfspu::EdgeRecord> edges;
  if (!files.read(name + ".edg", "the walls follow the edge of the ground",
                  [&](const ByteReader& file) { edges = formats::nfspu::read_edges(file); }))
    edges = outline_of(stage.ground);
  stage.walls = walls_along(edges, stage.ground);
  stage.obstacles = import_obstacles(instances);
  stage.build_indexes();
  add_cameras(*track, scene, stage);
  stage.make_visuals = [track, instances = std::move(instances), files,
                        name](const content::Stage& loaded) {
    return import_track_look(*track, instances, images_of(files, *track, name), loaded, files.warn);
  };
  return stage;
}

}  // namespace hairpin::importer::nfspu
