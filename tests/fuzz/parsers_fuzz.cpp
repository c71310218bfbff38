// A libFuzzer target for each parser. $HAIRPIN_FUZZ names the one to run; see tools/fuzz.

#include "club/event_mode.h"
#include "club/membership.h"
#include "club/native/rally_file.h"
#include "content/stage/note_book.h"
#include "content/visuals/car_visuals.h"
#include "content/visuals/stage_visuals.h"
#include "core/hash.h"
#include "core/io/memory_storage.h"
#include "core/io/serialise.h"
#include "core/io/toml_editor.h"
#include "editor/model/document.h"
#include "editor/model/draft.h"
#include "export/encoders.h"
#include "formats/cmr2/media.h"
#include "formats/cmr2/menu_files.h"
#include "formats/cmr2/model_file.h"
#include "formats/cmr2/stage_members.h"
#include "formats/elevation/elevation_raster.h"
#include "formats/file_info.h"
#include "formats/inputs_csv.h"
#include "formats/nfspu/content_counts.h"
#include "formats/nfspu/image_archive.h"
#include "formats/nfspu/object_types.h"
#include "formats/nfspu/refpack.h"
#include "formats/nfspu/road_records.h"
#include "formats/nfspu/scene_file.h"
#include "formats/osm/osm_map.h"
#include "formats/script.h"
#include "game/replay/compact_run.h"
#include "game/replay/replay_file.h"
#include "game/save/recent_replays.h"
#include "game/save/save_data.h"
#include "import/content_registry.h"
#include "import/nfspu/car_model.h"
#include "import/sharing/share.h"
#include "import/user_files/car_file.h"
#include "import/user_files/car_layout.h"
#include "import/user_files/model_fitting.h"
#include "import/user_files/packed_model.h"
#include "import/user_files/stage_file.h"
#include "net/messages.h"
#include "net/room_address.h"
#include "support/disc/synthetic_art.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_media.h"
#include "support/disc/synthetic_porsche.h"
#include "support/place_files.h"
#include "support/route_files.h"
#include "support/scratch.h"
#include "support/test_club.h"
#include "ui/settings.h"

namespace hairpin {
namespace {

struct Target {
  std::string_view name;
  std::vector<std::string> seeds;
  void (*parse)(const std::string& bytes);
};

void read_image(const std::string& bytes) {
  static_cast<void>(formats::data_file_of_cue(bytes));
  // The sixteen empty sectors before an image's descriptors would only waste the fuzzer's effort.
  const std::string whole = std::string(16 * 2048, '\0') + bytes;
  const formats::DiscImage image(
      [&](std::uint64_t offset, std::size_t size) {
        return whole.substr(std::min<std::size_t>(offset, whole.size()), size);
      },
      "image");
  std::vector<formats::DiscImage::Entry> entries{image.root()};
  for (std::size_t next = 0; next < std::min<std::size_t>(entries.size(), 32); ++next) {
    static_cast<void>(image.read(entries[next]));
    if (entries[next].folder)
      std::ranges::copy(image.list(entries[next]), std::back_inserter(entries));
  }
}

void read_archive(const std::string& bytes) {
  const formats::cmr2::Archive archive(bytes, "archive");
  for (const std::string& name : archive.names())
    static_cast<void>(formats::identify_file(name, archive.require(name)));
}

/// Each of the small readers is given the same bytes.
void read_records(const std::string& bytes) {
  const ByteReader file(bytes, "file");
  static_cast<void>(error_from([&] { return formats::cmr2::read_texture(file); }));
  static_cast<void>(error_from([&] { return formats::cmr2::read_sound(file); }));
  static_cast<void>(error_from([&] { return formats::cmr2::read_tree_shadows(file); }));
  static_cast<void>(error_from([&] { return formats::cmr2::read_racing_line(file, 100); }));
  static_cast<void>(error_from([&] { return formats::cmr2::read_font(file); }));
  static_cast<void>(error_from([&] { return formats::cmr2::read_dot_map(file); }));
  static_cast<void>(formats::cmr2::read_strings(bytes));
}

importer::ContentRegistry registry_with(const Members& files) {
  static const ScratchFolder scratch;
  static const std::string folder = install_files(
      scratch / "game",
      {{"Game/Tracks/France/frahit.bfl", archive_payload({{"paint.dds", synthetic_dds()}})}});
  // The built-in car takes seconds to generate under the sanitizers, and exercises no parser.
  return importer::ContentRegistry({install_files(folder, files)}, [](const std::string& warning) {
    if (warning.ends_with("one of our own")) throw Error("{}", warning);
  });
}

/// Loads the bytes as a rally stage, a super special or a circuit.
void read_stage(const std::string& bytes) {
  constexpr std::array<std::pair<const char*, const char*>, 3> places{
      {{"France", "fra02"}, {"Uk", "uk11"}, {"Chall", "cha06"}}};
  const auto& [folder, id] = places[hash_text(bytes) % places.size()];
  const content::Stage stage =
      registry_with({{fmt::format("Game/Tracks/{}/{}hi.bfl", folder, id), bytes}})
          .load_stage(fmt::format("cmr2:{}", id));
  static_cast<void>(stage.make_visuals(stage));
}

/// Reads the first bytes as the fittings file, and the rest as both the body and the cockpit.
void read_car(const std::string& bytes) {
  const std::size_t cut = std::min(bytes.size(), synthetic_fittings().size());
  static_cast<void>(
      registry_with({{"Game/Cars/205.cin", bytes.substr(0, cut)},
                     {"Game/Cars/205a1N.c3d", bytes.substr(cut)},
                     {"Game/Cars/205a5.c3d", bytes.substr(cut)},
                     {"Game/Cars/205a1.bfl", archive_payload({{"paint.dds", synthetic_dds()}})}})
          .load_car("cmr2:205")
          .make_visuals());
}

void read_model(const std::string& bytes) {
  const formats::cmr2::ModelFile model({bytes, "model"});
  static_cast<void>(model.objects());
  for (const formats::cmr2::ModelFile::MeshRecord& mesh : model.meshes()) {
    static_cast<void>(model.corners_of(mesh));
    for (const formats::cmr2::ModelFile::Polygon& polygon : model.polygons_of(mesh))
      static_cast<void>(model.texture_name(polygon.texture));
  }
}

void attempt(const auto&... reads) { (static_cast<void>(error_from(reads)), ...); }
void ignore(const std::string& /*warning*/) {}

void read_packed_images(const std::string& bytes) {
  static_cast<void>(
      formats::nfspu::read_image_archive({formats::nfspu::unpack({bytes, "file"}), "file"}));
}

/// Loads the bytes as a track, in either direction, or as a car.
void read_track(const std::string& bytes) {
  const importer::nfspu::ModelFile model({bytes, "file"});
  attempt([&] { return formats::nfspu::count_contents(model.tree); });
  static const ScratchFolder scratch;
  static const std::string folder = install_files(scratch / "game", synthetic_track(50));
  if (!model.tree.is_track) {
    attempt([&] {
      return importer::nfspu::assemble_car(model, {formats::GameFolder(folder), ignore}, "car");
    });
    static_cast<void>(
        importer::ContentRegistry({install_files(folder, {{"GameData/CarModel/356b.crp", bytes}})})
            .load_car("nfspu:356b"));
    return;
  }
  const content::Stage stage =
      importer::ContentRegistry({install_files(folder, {{"GameData/Track/other.crp", bytes}})})
          .load_stage(hash_text(bytes) % 2 == 0 ? "nfspu:other" : "nfspu:other-reverse");
  static_cast<void>(stage.make_visuals(stage));
}

/// Uses the same bytes for each of a track's side files.
void read_side_files(const std::string& bytes) {
  static const ScratchFolder scratch;
  static const std::string folder = install_files(scratch / "game", synthetic_porsche_game());
  attempt([&] { return formats::nfspu::read_object_types(bytes); });
  Members files;
  for (const char* name : {"lane.edg", "lane.jnc", "lane_fstart.scn", "lane_cameras.scn",
                           "lane_st1.scn", "Sky/Lane.bin", "racer/work/lane0.lsp"})
    files[fmt::format("GameData/Track/{}", name)] = bytes;
  const importer::ContentRegistry registry({install_files(folder, files)});
  attempt([&] { return registry.load_stage("nfspu:lane-test1"); });
  const content::Stage stage = registry.load_stage("nfspu:lane");
  static_cast<void>(stage.make_visuals(stage));
}

/// Uses the same bytes for each of a car's side files, and as the figures in a replay.
void read_car_side_files(const std::string& bytes) {
  static const ScratchFolder scratch;
  static const std::string folder = install_files(scratch / "game", synthetic_porsche());
  const importer::ContentRegistry registry(
      {install_files(folder, {{"GameData/CarModel/356b.tpg", bytes},
                              {"GameData/CarModel/356b.clr", bytes},
                              {"GameData/CarModel/packages.ini", bytes},
                              {"GameData/Simulation/CarData/356b.sim", bytes}})});
  static_cast<void>(registry.load_car("nfspu:356b").make_visuals());
  static_cast<void>(registry.unpack_car(std::make_shared<const content::PackedCar>(
      content::PackedCar{.class_name = "nfspu:", .modifications = bytes})));
}

void read_written(const std::string& bytes) {
  const TomlValue file = importer::parse_user_toml(bytes, "file");
  attempt([&] { return importer::list_stage_file(file); },
          [&] { return importer::plan_stage_file(file); },
          [&] { return importer::load_car_file(file, {}, ignore); });
}

void edit_stage(const std::string& bytes) {
  editor::Document document{std::string(bytes)};
  document.insert("three left");
  if (document.selected_call() == nullptr) return;
  document.move_to(0);
  document.select(bytes.size() % document.notes().calls.size());
  document.erase();
  document.set_key("width", "6");
}

void read_draft(const std::string& bytes) {
  static_cast<void>(editor::Draft::read(bytes, "draft"));
}

void read_typed(const std::string& bytes) {
  attempt([&] { return formats::read_inputs_csv(bytes, "file"); },
          [&] { return formats::read_script(bytes, "file"); });
}

void read_route(const std::string& bytes) {
  static_cast<void>(importer::plan_recorded_road(bytes, "file"));
}

/// The name locates both an `.hgt` file and a Terrarium tile.
void read_heights(const std::string& bytes) {
  for (const formats::ElevationRaster& raster : formats::read_elevation(bytes, "N01E001-2-1-1.png"))
    static_cast<void>(raster.height_at(raster.bounds.middle()));
}

void read_map(const std::string& bytes) {
  static_cast<void>(formats::read_osm(bytes, "file", {0, 0, 1, 1}));
}

/// Calls the readers directly, because the fuzzer could not forge the checksum at a file's end.
void read_saves(const std::string& bytes) {
  const TomlValue file = TomlValue::parse(bytes, "file");
  attempt([&] { return ui::Settings::read(file, ignore).text(); },
          [&] { return game::Profiles::read(file, ignore).text(); },
          [&] { return game::Records::read(file, ignore).text(); },
          [&] { return game::Seasons::read(file, ignore).text(); },
          [&] { return game::RecentReplays::read(file, ignore).text(); });
}

/// The first byte chooses what the rest is: a query, a link, an answer, a file or a request.
void read_club_input(const std::string& bytes) {
  using namespace club;
  static TestClub server;
  static game::ContentIndex content_index(server.registry);
  const std::string rest = bytes.substr(std::min<std::size_t>(1, bytes.size()));
  switch (bytes[0]) {
    case '/': static_cast<void>(server.call(bytes)); break;
    case 'l': static_cast<void>(ClubLink::parse(rest)); break;
    case '{':
      attempt([&] { return from_json_text<ClubInfo>(bytes); },
              [&] { return from_json_text<Board>(bytes); },
              [&] { return from_json_text<Standings>(bytes); },
              [&] { return from_json_text<Receipt>(bytes); });
      break;
    case 'f':
      attempt([&] { return read_rally_file(rest, "file", server.folder, content_index); },
              [&] { return Membership::read(TomlValue::parse(rest, "file"), ignore); });
      break;
    case 'n': static_cast<void>(server.post("/api/drivers", {.name = rest}, "key")); break;
    case 'r': {
      // Anyone can sign a request and checksum a replay, so the fuzzer's get both.
      std::string replay = rest;
      append_bytes(replay, hash_text(rest));
      static_cast<void>(server.post(
          "/api/runs",
          {.action = SignedRequest::Action::submit_run, .name = "Ada", .replay = replay}));
      break;
    }
    default: static_cast<void>(open_request(bytes));
  }
  if (!server.log.empty()) std::abort();
}

std::vector<std::string> club_seeds() {
  game::Replay run = club::circuit_run("kestrel");
  run.plan = nullptr;
  const std::string replay = game::encode_replay(run);
  const std::string rally =
      "fname='a'\nopens=2027-01-01\ncloses='2027-01-02'\nstages=['uk-01',{id='uk@a',weather='"
      "rain'}]";
  club::TestClub server;
  static_cast<void>(server.submit("Ada", run));
  return {"/club/board?stage=uk@a#reverse&handling=classic&laps=1&class=wedge&rules=2&skip=0",
          "/api/board?event=daily:classic:2027-01-10&number=1&driver=Ada",
          "/club/event?id=daily:classic:2027-01-09",
          "/api/runs/1",
          "lhttps://example.org:1/a/club/?run=1",
          server.call("/api/club").body,
          server.call("/api/board?stage=circuit-03").body,
          rally,
          "nAda",
          "r" + replay.substr(0, replay.size() - 8),
          club::sign_request({.name = "Ada", .replay = "x"}, {})};
}

/// Checks that editing a readable settings file leaves it readable.
void edit_settings(const std::string& bytes) {
  ui::Settings changed{.width = 800, .music_percent = 20, .data{"a"}};
  changed.bindings[0].sources[0].pop_back();
  const std::string edited =
      apply_toml_changes(bytes, ui::Settings().text(), changed.text(), "file", ignore);
  if (count_bad_toml_lines(edited) > count_bad_toml_lines(bytes)) std::abort();
}

void read_replay(const std::string& bytes) {
  static_cast<void>(
      game::decode_replay(Bytes()
                              .put(bytes.size(), static_cast<std::int64_t>(hash_text(bytes)), 8)
                              .data.replace(0, bytes.size(), bytes),
                          "file"));
}

/// Also fits the model to a car, which must be safe for any model in a forged replay.
void read_packed_model(const std::string& bytes) {
  static_cast<void>(importer::visuals_with_model(importer::unpack_model(bytes),
                                                 content::CarVisuals(), {1, 1, 2}));
}

/// Checks that any packet that decodes is encoded again as the same message.
void read_packet(const std::string& bytes) {
  const auto round_trip = [&](auto decode) {
    std::string again;
    if (error_from([&] { return again = net::encode_message(decode(bytes)); }).empty() &&
        net::encode_message(decode(again)) != again)
      std::abort();
  };
  round_trip(net::decode_to_host);
  round_trip(net::decode_to_peer);
  attempt([&] { return net::decode_server_info(bytes); },
          [&] { return net::decode_handshake(bytes); });
}

/// Checks that a link that parses leads to a WebSocket of the same room.
void read_room_name(const std::string& text) {
  static_cast<void>(net::parse_room_path(text));
  const std::optional<net::RoomAddress> room = net::parse_room_link(text);
  if (!room) return;
  const std::string url = room->socket_url();
  if (net::parse_room_path(url.substr(url.rfind("/rooms/"))).value().code != room->code ||
      url.find_first_of("\r\n ") != std::string::npos)
    std::abort();
}

void read_glb(const std::string& bytes) {
  static_cast<void>(importer::read_car_model("a.glb", [&](const std::string&) { return bytes; }));
}

std::string golden(const std::string& name) { return read_file("tests/golden/" + name); }

/// The bytes are a share's fields, which get the checksum that random ones would fail.
void read_share(const std::string& bytes) {
  const auto checksum = static_cast<std::uint32_t>(mix_bits(hash_text(bytes)));
  const std::string file = "HAIRPIN SHARE\r\n1" + bytes + Bytes().put(0, checksum, 4).data;
  attempt([&] { return importer::decode_share_code(bytes); },
          [&] { return importer::decode_share_file(file, "file"); });
}

void read_compact_run(const std::string& bytes) {
  static const importer::ContentRegistry registry;
  static const auto stage = std::make_shared<const content::Stage>(
      registry.load_stage("examples/stages/first-stage.toml"));
  static_cast<void>(game::decode_compact_run(bytes, stage, registry));
}

/// Checks that any notes that can be read are written so that they can be read again.
void read_note_book(const std::string& text) {
  const std::string again = content::NoteBook::read(text, "file").text();
  if (!error_from([&] { return content::NoteBook::read(again, "file"); }).empty()) std::abort();
}

std::vector<std::string> sample_packets() {
  const game::Replay replay = game::decode_replay(golden("replay-1-rules-1.hairpin"), "golden");
  const net::ControlRun run{3, {{.steer = 77, .throttle = 9}, {.handbrake = sim::Controls::full}}};
  const net::Lobby lobby{
      .name = "Game", .stage = "finland-01", .stage_name = "Lakes", .players{{"Ann", "kestrel"}}};
  return {net::encode_message(net::Hello{.name = "Ann", .games{"A game"}}),
          net::encode_message(net::PlayerChoice{"kestrel"}),
          net::encode_message(net::ChatMessage{"Hyvä"}),
          net::encode_message(net::ServiceDone()),
          net::encode_message(net::Inputs{1, run, {1, 2}}),
          net::encode_message(lobby),
          net::encode_message(net::OpenService{.legs{{"uk-01"}}}),
          net::encode_message(net::LoadRace{1, 0, replay}),
          net::encode_message(net::Relay{1, 2, 3, {run, run}}),
          net::encode_message(net::Results{.rows{{"Ann", "kestrel", 5, 6}}}),
          net::encode_message(net::ToHost(net::PasswordProof())),
          net::encode_message(net::Hello{.ticket = net::crypto::Key(), .race = 2, .known{7, 9}}),
          net::encode_message(net::RaceChoice()),
          net::encode_message(net::Welcome{"BCD234"}),
          net::encode_handshake(net::KeyOffer{.salt = net::crypto::Salt()}),
          net::encode_server_info({1, lobby})};
}

std::string sample_glb() {
  const auto mesh = std::make_shared<const gfx::Mesh>(
      gfx::Mesh{{{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 3}}}, {0, 1, 2}});
  return exporter::encode_glb(
      {{"wheel", {{mesh, {std::make_shared<const gfx::Image>(gfx::Image::filled(2, 2, {}))}}}}});
}

std::vector<Target> all_targets() {
  Members track = synthetic_track(50);
  Members porsche = synthetic_porsche_game();
  const auto beside = [&](const char* name) {
    return track[fmt::format("GameData/Track/{}", name)];
  };
  const std::string replay = golden("replay-1-rules-1.hairpin");
  const std::string shared = golden("share-1.hairpin-share");
  const std::string with_car = golden("replay-2-rules-1.hairpin");
  const std::string with_land = golden("replay-4-land.hairpin");
  const std::string small = archive_payload(
      {{"a.dds", synthetic_dds()}, {"b.cin", synthetic_fittings()}, {"c.txt", "One\r\nTwo"}});
  const std::string tga = Bytes(30).put(2, 2, 1).put(12, 2, 2).put(14, 2, 2).put(16, 24, 1).data;
  const std::string lines =
      Bytes(500 + 2 * 370 * 16).put(24, 1).put(28 + 0x84, 1).put(28 + 0x88 + 4, 1).data;
  const std::string cockpit = SyntheticModel().part(2).part(27).part(22).part(12).part(14).bytes();
  return {
      {"image",
       {SyntheticIso({{"A/B.BFL", "bytes"}}).iso.substr(16 * 2048),
        "FILE \"a.bin\" BINARY\n TRACK 01 MODE1/2352\n"},
       read_image},
      {"share", {shared.substr(16, shared.size() - 20), golden("share-1-code.txt")}, read_share},
      {"compact-run",
       {importer::decode_share_code(golden("share-1-code.txt")).compact_run},
       read_compact_run},
      {"note-book", {golden("notes-1.txt")}, read_note_book},
      {"archive", {small, wrapped(small)}, read_archive},
      {"records",
       {synthetic_dds(), tga, synthetic_wav(4, 8), synthetic_tree_shadow(1, 1), lines,
        synthetic_hud_art()["hel_20pt.pcf"], synthetic_dot_map()},
       read_records},
      {"model", {synthetic_car(), SyntheticModel().square().tree(1, 1, 1).bytes()}, read_model},
      {"stage", {archive_payload(dressed_stage())}, read_stage},
      {"car", {synthetic_fittings() + synthetic_car(), synthetic_fittings() + cockpit}, read_car},
      {"fsh", {synthetic_images(), refpacked(synthetic_images())}, read_packed_images},
      {"crp",
       {formats::nfspu::unpack({beside("Lane.crp"), "seed"}), synthetic_porsche_model()},
       read_track},
      {"side-files",
       {beside("lane.edg"), beside("lane_fstart.scn") + beside("lane_things.scn"),
        beside("animdefs.txt"), synthetic_sky(), porsche["GameData/Track/lane_st1.scn"],
        porsche["GameData/Track/lane_cameras.scn"], porsche["GameData/Track/racer/work/lane0.lsp"]},
       read_side_files},
      {"car-side-files",
       {porsche["GameData/CarModel/356b.tpg"], porsche["GameData/CarModel/356b.clr"],
        synthetic_handling(), "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 "},
       read_car_side_files},
      {"written",
       {golden("stage-1-notes.toml"), golden("stage-1-points.toml"), golden("stage-2-land.toml"),
        golden("car-1.toml"),
        "country = 'uk'\nnotes = '120 L4+ lg ! R5 > 3 n.c. send it, big jump, chicane right'"},
       read_written},
      {"editor",
       {golden("stage-1-notes.toml"), "country = 'uk'\nnotes = [100, \"L3\\n50 # a\"]"},
       edit_stage},
      {"draft", {golden("draft-1.toml")}, read_draft},
      {"typed",
       {"time,throttle,brake,steer,handbrake\n0,1,0,-0.5,0\n", "key up\nwait 2\n"},
       read_typed},
      {"route",
       {gpx_of(winding_road(), 1), fit_file(false),
        zip_of({{"a.kml",
                 "<kml><Placemark><LineString><coordinates>2,1,5 2,1.002 2.001,1.002"
                 "</coordinates></LineString></Placemark></kml>"}}),
        R"({"type":"MultiLineString","coordinates":[[[2,1,5],[2,1.002]],[[2,1],[2.001,1]]]})"},
       read_route},
      {"elevation",
       {hgt_of(11, [](int column, int row) { return column == row ? -32'768 : row; }),
        SyntheticGeoTiff{.no_data = "131"}.bytes(),
        SyntheticGeoTiff{.is_float = true, .is_tiled = true, .is_compressed = true}.bytes(),
        zip_of({{"a.tif", SyntheticGeoTiff{.columns = 2, .rows = 2}.bytes()}}),
        exporter::encode_png(gfx::Image::filled(2, 2, {128, 0, 0, 255}))},
       read_heights},
      {"osm", {synthetic_village().xml(), synthetic_village().pbf(false)}, read_map},
      {"saves",
       {golden("settings-1.toml"), golden("profiles-1.toml"), golden("profiles-3.toml"),
        golden("records-1.toml"), golden("championship-1.toml"), golden("championship-2.toml"),
        golden("records-3.toml"), golden("recent-replays-1.toml")},
       read_saves},
      {"settings-edit",
       {golden("settings-1.toml"),
        "sound = { a = 1 }\r\nvideo.b = 2 # c\n[[player1.left]]\nkey = 1x\n"},
       edit_settings},
      {"replay",
       {replay.substr(0, replay.size() - 8), with_car.substr(0, with_car.size() - 8),
        with_land.substr(0, with_land.size() - 8)},
       read_replay},
      {"packed-model",
       {game::decode_replay(with_car, "golden").runs[0].packed_car->model},
       read_packed_model},
      {"gltf", {sample_glb()}, read_glb},
      {"room", {"https://a.example/?quality=low&room=BCD234", "/rooms/5/new"}, read_room_name},
      {"club", club_seeds(), read_club_input},
      {"packet", sample_packets(), read_packet}};
}

const Target& chosen_target() {
  static const std::vector<Target> targets = all_targets();
  const char* name = std::getenv("HAIRPIN_FUZZ");
  const auto found = std::ranges::find(targets, name == nullptr ? "" : name, &Target::name);
  if (found == targets.end()) throw Error("$HAIRPIN_FUZZ names no target");
  return *found;
}

}  // namespace
}  // namespace hairpin

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.

/// Writes the seed inputs to the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const std::filesystem::path corpus = (*arguments)[*count - 1];
  if (!std::filesystem::is_directory(corpus)) return 0;
  int number = 0;
  for (const std::string& seed : hairpin::chosen_target().seeds)
    hairpin::write_file(corpus / fmt::format("seed-{}", ++number), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const hairpin::Target& target = hairpin::chosen_target();
  static_cast<void>(hairpin::error_from([&] { target.parse({data, size}); }));
  return 0;
}

// NOLINTEND(readability-identifier-naming)
