#include <bit>

#include "content/visuals/assembly.h"
#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "core/io/serialise.h"
#include "core/io/toml_value.h"
#include "game/race_session.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "import/content_registry.h"
#include "import/user_files/packed_model.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

using testing::HasSubstr;

/// Writes a car whose model is one red triangle, 1 by 2 by 3, with an external buffer.
void write_wedge_car(const ScratchFolder& scratch) {
  std::string corners;
  for (const float value : {0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 2.F, 3.F})
    append_bytes(corners, std::bit_cast<std::uint32_t>(value));
  write_file(scratch / "wedge.bin", corners);
  write_file(scratch / "wedge.gltf", R"({"asset": {"version": "2.0"}, "scene": 0,
    "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, "name": "/home/ann/wedge.blend"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"uri": "wedge.bin", "byteLength": 36}]})");
  write_file(scratch / "Wedge.toml", "class = 'works-saloon'\nmodel = 'wedge.gltf'\nnumber = 42");
}

Replay short_run_in(const importer::ContentRegistry& registry, const std::string& car) {
  RaceSession race_session(registry,
                           std::make_shared<const content::Stage>(registry.load_stage("pad-snow")),
                           {.starters{{"Ann", car, true}}}, ai::make_autopilot);
  race_session.race.is_recording = true;
  for (race_session.race.start();
       race_session.race.state().step < content::classic_steps_per_second;)
    race_session.race.step();
  return decode_replay(encode_replay(race_session.race.replay()), "r");
}

std::string why_not_valid(const Replay& replay) {
  return verify(replay, ReplayAssets(replay, importer::ContentRegistry())).reason;
}

Replay run_in_deleted_wedge() {
  const ScratchFolder scratch;
  write_wedge_car(scratch);
  return short_run_in(importer::ContentRegistry(), scratch / "Wedge.toml");
}

TEST(ReplayCar, VerifiesAfterItsFileIsGoneAndNamesNoFolder) {
  const Replay replay = run_in_deleted_wedge();
  EXPECT_EQ(why_not_valid(replay), "");
  EXPECT_EQ(replay.setup.entries[0].car, "Wedge.toml");
  const content::PackedCar& packed = *replay.runs[0].packed_car;
  EXPECT_THAT(packed.livery, HasSubstr("number = 42"));
  EXPECT_THAT(packed.livery + packed.model, testing::Not(HasSubstr("wedge")));
}

TEST(ReplayCar, ThatIsInTheRaceTwiceIsStoredOnce) {
  Replay replay = run_in_deleted_wedge();
  replay.setup.entries.push_back(replay.setup.entries[0]);
  replay.runs.push_back(replay.runs[0]);
  const Replay read = decode_replay(encode_replay(replay), "r");
  EXPECT_EQ(*read.runs[0].packed_car, *replay.runs[0].packed_car);
  EXPECT_EQ(read.runs[1].packed_car, read.runs[0].packed_car);
}

TEST(ReplayCarSlow, HasItsModelAfterItsFileIsGone) {
  const content::Car car =
      ReplayAssets(run_in_deleted_wedge(), importer::ContentRegistry()).cars[0];
  const auto visuals = car.make_visuals();
  ASSERT_EQ(visuals->shell.size(), 1);
  const gfx::Mesh& mesh = *visuals->shell[0].mesh;
  const content::CellBounds bounds = content::CellBounds().include(mesh);
  const double length_m = 2 * to_double(content::car_class("works-saloon").half_size_m.z);
  for (int axis = 0; axis < 3; ++axis)
    EXPECT_NEAR((bounds.high - bounds.low)[axis], length_m * (axis + 1) / 3, 0.001);
  EXPECT_EQ(mesh.vertices[0].colour, (Rgba{255, 0, 0}));
}

TEST(ReplayCar, OneFromTheUsersFolderVerifiesElsewhereAndAfterItIsChanged) {
  MemoryStorage folder;
  folder.files["cars/mine.toml"] = "class = 'works-saloon'";
  const Replay replay = short_run_in(importer::ContentRegistry({}, {}, &folder), "my:mine");
  EXPECT_EQ(why_not_valid(replay), "");
  folder.files["cars/mine.toml"] = "class = 'works-hatch'";
  const ReplayAssets assets(replay, importer::ContentRegistry({}, {}, &folder));
  EXPECT_EQ(verify(replay, assets).reason, "");
  EXPECT_NE(assets.cars[0].id, "my:mine") << "looks are cached by id";
}

TEST(ReplayCar, AForgeryGainsNoHandlingAndPassesForNoneOfOurs) {
  struct Tuned : importer::ContentRegistry {
    [[nodiscard]] content::Car load_car(std::string_view id) const override {
      content::Car car = importer::ContentRegistry::load_car("tests/golden/car-1.toml");
      car.id = id;
      if (id == "tuned.toml") std::get<content::ClassicSpec>(car.spec.handling).torque *= 2_fx;
      return car;
    }
  };
  EXPECT_EQ(why_not_valid(short_run_in(Tuned(), "honest.toml")), "");
  EXPECT_THAT(why_not_valid(short_run_in(Tuned(), "tuned.toml")), HasSubstr("the car tuned.toml"));
  EXPECT_THAT(why_not_valid(short_run_in(Tuned(), "wren")), HasSubstr("the car wren"));
  for (const content::PackedCar& forged :
       {content::PackedCar{"rocket"}, content::PackedCar{"works-saloon", "number = ["}}) {
    Replay replay = short_run_in(Tuned(), "honest.toml");
    replay.runs[0].packed_car = std::make_shared<const content::PackedCar>(forged);
    EXPECT_THAT(why_not_valid(replay), HasSubstr("the car honest.toml"));
  }
}

TEST(ReplayCarSlow, AForgeryOpensNoFile) {
  const ScratchFolder scratch;
  write_wedge_car(scratch);
  Replay replay = short_run_in(importer::ContentRegistry(), scratch / "Wedge.toml");
  replay.setup.entries[0].car = scratch / "Wedge.toml";
  replay.runs[0].packed_car = std::make_shared<const content::PackedCar>(content::PackedCar{
      "works-saloon", "model = " + TomlValue::quoted(std::string(scratch / "wedge.gltf"))});
  EXPECT_FALSE(
      ReplayAssets(replay, importer::ContentRegistry()).cars[0].make_visuals()->pieces.empty())
      << "its class's body";
  replay.runs[0].packed_car = nullptr;
  EXPECT_EQ(ReplayAssets(replay, importer::ContentRegistry()).cars[0].id,
            importer::ContentRegistry().cars().front().id);
}

TEST(ReplayCar, OneOfFormat1GetsItsClassBackAndLosesItsPath) {
  const std::string file = "tests/golden/replay-1-car-file.hairpin";
  const Replay replay = decode_replay(encode_replay(decode_replay(read_file(file), file)), "again");
  EXPECT_EQ(replay.setup.entries[0].car, "car-1.toml");
  EXPECT_EQ(replay.runs[0].packed_car->class_name, "works-saloon");
}

TEST(ReplayCar, TheGoldenOneOfFormat2HasItsBodyFourWheelsAndTexture) {
  const std::string file = "tests/golden/replay-2-rules-1.hairpin";
  const gfx::Assembly model =
      importer::unpack_model(decode_replay(read_file(file), file).runs[0].packed_car->model);
  EXPECT_EQ(std::ranges::count(model, "wheel", &gfx::PlacedModel::name), 4);
  EXPECT_EQ(model.at(0).model.at(0).material.texture->at(0, 0), (Rgba{200, 0, 160}));
}

gfx::Assembly textured_triangles(int side, std::size_t triangles) {
  gfx::Mesh mesh{{{{0, 0, 0}}, {{1, 0, 0}}, {.position{0, 1, 3}, .uv{0.25F, 7}}}};
  for (std::size_t corner = 0; corner < 3 * triangles; ++corner) mesh.indices.push_back(corner % 3);
  const auto texture =
      std::make_shared<const gfx::Image>(gfx::Image::filled(side, 3, {10, 20, 30}));
  const gfx::Part part{std::make_shared<const gfx::Mesh>(std::move(mesh)),
                       {.texture = texture, .blend = gfx::Blend::alpha}};
  return {{"Ann's body", {part, part}}, {"wheel front left", {part}}};
}

TEST(PackedModel, KeepsWheelsMaterialsAndSharedTexturesWithinItsLimits) {
  const gfx::Assembly model =
      importer::unpack_model(importer::pack_model(textured_triangles(8000, 1)));
  ASSERT_EQ(model.size(), 2);
  EXPECT_EQ(model[0].name + "," + model[1].name, "body,wheel");
  const gfx::Part& part = model[0].model.at(1);
  EXPECT_EQ(part.mesh->vertices[2].uv, glm::vec2(0.25F, 7));
  EXPECT_EQ(part.material.blend, gfx::Blend::alpha);
  EXPECT_EQ(part.material.texture, model[1].model[0].material.texture);
  EXPECT_EQ(part.material.texture->width, 2000);
  EXPECT_EQ(part.material.texture->at(5, 0), (Rgba{10, 20, 30}));
  EXPECT_THAT(error_from([] { return importer::pack_model(textured_triangles(1, 240'000)); }),
              HasSubstr("8 MB"));
}

TEST(PackedModel, DamagedBytesAreRefusedOrGiveSoundTriangles) {
  const std::string bytes = importer::pack_model(textured_triangles(1, 1));
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    EXPECT_NE(error_from([&] { return importer::unpack_model(bytes.substr(0, index)); }), "");
    std::string changed = bytes;
    changed[index] = '\xff';
    gfx::Assembly model;
    static_cast<void>(error_from([&] { return model = importer::unpack_model(changed); }));
    for (const gfx::PlacedModel& placed : model) {
      for (const gfx::Part& part : placed.model)
        EXPECT_LT(std::ranges::max(part.mesh->indices), part.mesh->vertices.size());
    }
  }
}

}  // namespace
}  // namespace hairpin::game
