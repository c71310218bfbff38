#include <nlohmann/json.hpp>
#include <numeric>

#include "content/visuals/assembly.h"
#include "formats/nfspu/content_counts.h"
#include "formats/nfspu/image_archive.h"
#include "formats/nfspu/refpack.h"
#include "import/content_registry.h"
#include "import/nfspu/track_files.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_track.h"
#include "support/scratch.h"
#include "support/test_drive.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using testing::HasSubstr;

class SyntheticTrack : public testing::Test {
 protected:
  content::Stage load(const std::string& id = "nfspu:lane") {
    return ContentRegistry({install_files(scratch / "game", files)},
                           [this](const std::string& text) { warnings += text; })
        .load_stage(id);
  }

  ScratchFolder scratch;
  Members files = synthetic_track();
  std::string warnings;
};

TEST_F(SyntheticTrack, IsDrivenBothWaysWithItsPostOnTheLeft) {
  for (const bool reversed : {false, true}) {
    const content::Stage stage = load(reversed ? "nfspu:lane-reverse" : "nfspu:LANE");
    EXPECT_NEAR(to_double(stage.route.length_m), 240, 0.1);
    ASSERT_EQ(stage.obstacles.size(), 1);
    const content::RoutePosition post =
        stage.route.locate(flat(stage.obstacles[0].foot), 0_fx, 240_fx);
    EXPECT_NEAR(to_double(post.at_m), reversed ? 201 : 39, 0.1);
    EXPECT_NEAR(to_double(post.right_m), reversed ? 5.9 : -5.9, 0.1);
    const TestDrive test_drive = drive_through(stage);
    EXPECT_TRUE(test_drive.finished);
    EXPECT_EQ(test_drive.recoveries + test_drive.hits, 0);
  }
  EXPECT_EQ(warnings, "");
}

TEST_F(SyntheticTrack, KeepsACarOnItsRoadEvenWithoutItsFileOfWalls) {
  files.erase("GameData/Track/lane.edg");
  const content::Stage stage = load();
  EXPECT_THAT(warnings, HasSubstr("the walls follow the edge of the ground"));
  TestRig rig(stage, race_on(stage));
  rig.hold(keys(true), 40);
  rig.hold(keys(true, false, 1), 60);
  EXPECT_GT(rig.car().impacts.count, 0);
  EXPECT_LT(abs(rig.car().body.position.x), 8_fx);
}

TEST_F(SyntheticTrack, ShowsItsTextureAndItsPostButNotThePrototype) {
  const content::Stage stage = load();
  const auto visuals = stage.make_visuals(stage);
  const std::vector<content::SetPiece>& pieces = visuals->surroundings().set_pieces;
  EXPECT_EQ(pieces.size(), 125 + 1);
  const gfx::Image& texture = *pieces.front().levels[0].frames[0][0].material.texture;
  EXPECT_EQ(texture.pixels.front().r, 255);
  EXPECT_EQ(texture.pixels.back().b, 255);
  EXPECT_EQ(pieces.front().model_at(600, 0), nullptr) << "its only level ends at 500 m";
}

TEST_F(SyntheticTrack, ThatIsCutShortIsNamed) {
  files["GameData/Track/Lane.crp"].resize(900);
  EXPECT_THAT(error_from([&] { return load(); }), HasSubstr("Lane.crp, offset"));
}

TEST(SyntheticTrackSlow, OfRealSizeIsLoaded) {
  const ScratchFolder scratch;
  // Set this to a folder to keep the track, as docs/internals/performance.md describes.
  const char* kept = std::getenv("HAIRPIN_KEEP_TRACK");
  const content::Stage stage =
      ContentRegistry(
          {install_files(kept == nullptr ? scratch / "game" : kept, synthetic_track(2700, 23))})
          .load_stage("nfspu:lane");
  EXPECT_EQ(stage.ground.triangles().size(), 124'200);
}

class RealNfsFiles : public testing::Test {
 protected:
  void SetUp() override {
    if (!folder) GTEST_SKIP() << "the samples are not there";
  }
  [[nodiscard]] formats::GameFile file(const std::string& name) const {
    return {read_file(*folder + "/" + name), name};
  }
  [[nodiscard]] std::vector<formats::nfspu::NamedImage> images(const std::string& name) const {
    return formats::nfspu::read_image_archive(
        {formats::nfspu::unpack({file(name).bytes, name}), name});
  }
  static glm::ivec4 sums(const gfx::Image& image) {
    glm::ivec4 sum{};
    for (const Rgba texel : image.pixels) sum += glm::ivec4(texel.r, texel.g, texel.b, texel.a);
    return sum;
  }

  std::optional<std::string> folder = find_sample("nfs");
};

TEST_F(RealNfsFiles, GiveThePublishedPictures) {
  const auto track = images("TR000.QFS");
  ASSERT_EQ(track.size(), 176);
  EXPECT_EQ(sums(track[0].image), glm::ivec4(265'438, 265'243, 147'354, 726'750));
  EXPECT_EQ(sums(track[163].image), glm::ivec4(75'834, 60'130, 44'246, 319'260));
  EXPECT_EQ(sums(images("VERTBST.FSH")[0].image),
            glm::ivec4(40'722'783, 40'765'612, 40'455'401, 78'336'000));
  EXPECT_THAT(error_from([&] { return images("VERTBST.QFS"); }), HasSubstr("not supported"));
}

struct LevelMeasures {
  content::CellBounds box;
  double area_m2 = 0;
  glm::dvec2 uv_sum{};
  int triangles = 0, wound_as_normals = 0;

  void add(const formats::nfspu::Batch& batch, const glm::mat4& transform) {
    for (std::size_t first = 0; first < batch.corners.size(); first += 3, ++triangles) {
      std::array<glm::vec3, 3> at{};
      for (std::size_t corner = 0; corner < 3; ++corner) {
        box.include(at[corner] = transform * glm::vec4(batch.corners[first + corner].position, 1));
        uv_sum += batch.corners[first + corner].uv;
      }
      const glm::vec3 face = glm::cross(at[2] - at[0], at[1] - at[0]);
      area_m2 += glm::length(face) / 2;
      wound_as_normals +=
          glm::dot(face, glm::mat3(transform) * batch.corners[first].normal) > 0 ? 1 : 0;
    }
  }
};

LevelMeasures measure_level(const nfspu::ModelFile& model, int number) {
  LevelMeasures measures;
  std::size_t skipped = 0;
  for (const formats::nfspu::Article& article : model.articles) {
    for (const formats::nfspu::Article::Level& level : article.levels) {
      if (level.number != number) continue;
      for (const formats::nfspu::Batch& batch : article.batches(level, 0, skipped))
        measures.add(batch, article.transform(number).value_or(glm::mat4(1)));
    }
  }
  return measures;
}

TEST_F(RealNfsFiles, GiveThePublishedShowroom) {
  const nfspu::ModelFile model(file("dealer2a.crp"));
  EXPECT_EQ(model.bytes.size(), 409'600);
  EXPECT_EQ(formats::nfspu::count_contents(model.tree), (formats::Counts{{"articles", 19},
                                                                         {"root_items", 20},
                                                                         {"materials", 8},
                                                                         {"render_methods", 7},
                                                                         {"triangles", 600},
                                                                         {"images", 15}}));
  EXPECT_EQ(model.articles[11].name, "Roof");
  EXPECT_EQ(ContentRegistry().assemble(*folder + "/dealer2a.crp").size(), 15);
  for (const auto& [number, material] : model.materials) {
    EXPECT_EQ(material.page, (std::array{0, 0, 0, 1, 2, 3, 3, 4}[number]));
    EXPECT_EQ(material.blend_mode == formats::nfspu::MaterialRecord::BlendMode::add, number >= 6);
    EXPECT_FALSE(material.two_sided);
  }
  const LevelMeasures fine = measure_level(model, 1);
  EXPECT_EQ(fine.triangles, 393);
  EXPECT_EQ(fine.wound_as_normals, 393);
  EXPECT_LT(glm::distance(fine.box.low, {-5.604, -0.161, -5.612}), 0.002);
  EXPECT_LT(glm::distance(fine.box.high, {5.284, 6.413, 9.686}), 0.002);
  EXPECT_NEAR(fine.area_m2, 432.06, 0.4);
  EXPECT_LT(glm::distance(fine.uv_sum, {587.41, 531.11}), 0.5);
  const LevelMeasures coarse = measure_level(model, 2);
  EXPECT_EQ(coarse.wound_as_normals, 207);
  EXPECT_NEAR(coarse.area_m2, 176.81, 0.17);
  EXPECT_LT(glm::distance(coarse.uv_sum, {296.96, 312.99}), 0.3);
  const auto page = [&](int number) {
    return formats::nfspu::read_image_archive(model.tree.root.find("sf", number)->data);
  };
  EXPECT_EQ(sums(page(0)[0].image), glm::ivec4(126'605, 138'715, 118'344, 522'240));
  EXPECT_EQ(std::pair(page(0)[6].x, page(0)[6].y), std::pair(127, 128));
  EXPECT_EQ(sums(page(1)[0].image), glm::ivec4(192'329, 148'894, 82'984, 573'026));
}

TEST(StandInTracksSlow, AreAsExpectedAndAreFinishedBothWaysAndByTheBranch) {
  const auto folder = find_sample("nfspu-stand-in");
  if (!folder) GTEST_SKIP() << "the sample is not there";
  const ContentRegistry registry({*folder});
  const auto expectations = nlohmann::json::parse(read_file(*folder + "/expected.json"));
  for (const auto& expected : expectations["tracks"]) {
    const std::string id = expected["id"];
    const nfspu::ModelFile model(
        formats::GameFolder(*folder).read("gamedata/track/" + id + ".crp"));
    for (const auto& [what, count] : formats::nfspu::count_contents(model.tree)) {
      const auto& given = expected["bundles"].contains(what) ? expected["bundles"] : expected;
      EXPECT_TRUE(what == "runs" || given.value(what, count) == count) << what;
    }
    const content::Stage stage = registry.load_stage("nfspu:" + id);
    EXPECT_NEAR(to_double(stage.route.length_m), expected["length_m"], 1);
    EXPECT_NEAR(to_double(stage.route.ascent_m()), expected["climb_m"], 1);
    EXPECT_EQ(stage.route.loop, expected["loop"]);
    EXPECT_NEAR(to_double(stage.route.starts[0].position.x), expected["grid_position"][0], 0.05);
    EXPECT_NEAR(-to_double(stage.route.starts[0].position.z), expected["grid_position"][2], 0.05);
    EXPECT_THAT(content::text_of(stage.route.notes.front()), HasSubstr("left"));
    for (const TestDrive& test_drive :
         {drive_through(stage), drive_through(stage, ai::make_branch_autopilot),
          drive_through(registry.load_stage("nfspu:" + id + "-reverse"))}) {
      EXPECT_TRUE(test_drive.finished) << id;
      EXPECT_EQ(test_drive.recoveries, 0) << id;
    }
  }
}

}  // namespace
}  // namespace hairpin::importer
