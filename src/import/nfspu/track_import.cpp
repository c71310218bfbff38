#include "import/nfspu/track_import.h"

#include "formats/nfspu/refpack.h"
#include "import/nfspu/skill_test.h"
#include "import/nfspu/track_cameras.h"
#include "import/nfspu/track_collision.h"
#include "import/nfspu/track_route.h"
#include "import/nfspu/track_sky.h"
#include "import/nfspu/track_visuals.h"
#include "procgen/stage_builder.h"

namespace hairpin::importer::nfspu {
namespace {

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

/// Adds what follows the track's own road: its racing line and its weather.
void add_race_data(const SideFiles& files, const TrackEvent& event, const TrackRoute& road,
                   const TrackSky& sky, content::Stage& stage) {
  stage.weather_keys = sky.keys_along(road);
  stage.keeps_racing_line =
      files.read_if_there(fmt::format("racer/work/{}{}.lsp", event.track, event.reversed ? 1 : 0),
                          "rivals find their own line", [&](const ByteReader& file) {
                            stage.racing_line_m = offsets_of_line(
                                road, formats::nfspu::read_racing_line(file, road.slice_count));
                          });
}

}  // namespace

content::Stage import_track(const SideFiles& files, const TrackEvent& event) {
  const std::string& name = event.track;
  const auto track = std::make_shared<const ModelFile>(files.folder.read(name + ".crp"));
  if (!track->tree.is_track)
    throw Error("{}: this is a car or a showroom, not a track", track->path);
  formats::nfspu::SceneFile scene = scene_of(files, name, event.reversed);
  formats::nfspu::SceneFile test;
  std::string test_path;
  if (!event.skill_test.empty()) {
    const formats::GameFile file =
        files.folder.read(fmt::format("{}_st{}.scn", name, event.skill_test));
    test.read(file.bytes, test_path = file.path);
    scene.elements.insert(scene.elements.end(), test.elements.begin(), test.elements.end());
  }
  std::vector<formats::nfspu::ObjectType> types;
  files.read("animdefs.txt", "cars pass through the signs and posts", [&](const ByteReader& file) {
    types = formats::nfspu::read_object_types(file.bytes());
  });
  std::vector<formats::nfspu::JunctionOdds> odds;
  files.read_if_there(name + ".jnc", "rivals keep to the main road", [&](const ByteReader& file) {
    odds = formats::nfspu::read_junction_odds(file);
  });

  const TrackSky sky(files, name);
  const Fixed hour = formats::nfspu::is_night_track(track->tree.root) ? 23_fx : 13_fx;
  content::Stage stage{.conditions{hour, hour, sky.weather(), sky.weather()}};
  std::vector<ArticleInstance> instances = place_articles(*track, scene, types);
  stage.ground = import_ground(*track, instances);
  const TrackRoute road = import_route(*track, scene, odds, stage.ground, event.reversed);
  stage.route = road.route;
  if (event.skill_test.empty()) {
    add_race_data(files, event, road, sky, stage);
  } else {
    lay_out_skill_test(test.triggers, test_path, stage);
  }
  stage.tyre = procgen::tyre_for(stage.route);
  std::vector<formats::nfspu::EdgeRecord> edges;
  if (!files.read(name + ".edg", "the walls follow the edge of the ground",
                  [&](const ByteReader& file) { edges = formats::nfspu::read_edges(file); }))
    edges = outline_of(stage.ground);
  stage.walls = walls_along(edges, stage.ground);
  stage.obstacles = import_obstacles(instances);
  stage.build_indexes();
  import_cameras(*track, scene, event.reversed, stage);
  stage.make_visuals = [track, instances = std::move(instances), files, name,
                        sky](const content::Stage& loaded) {
    return import_track_look(*track, instances, images_of(files, *track, name), sky, loaded,
                             files.warn);
  };
  return stage;
}

}  // namespace hairpin::importer::nfspu
