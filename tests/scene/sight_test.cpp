#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "content/stage_look.h"
#include "core/floats.h"
#include "draw/rehearsal.h"
#include "scene/scene.h"
#include "scene/trackside.h"

#include "sources/generated/cars/garage.h"
#include "sources/library.h"
#include "support/test_stages.h"
#include "support/testing.h"

namespace hairpin {
namespace {

/// Two cars on a stage's road, of which the first is watched.
struct Watch {
  explicit Watch(const std::string& id) : stage(Library().load_stage(id)) {
    const RouteSample road = stage.route.sample(100_fx);
    const CarView car{
        .position = to_float(road.position) + glm::vec3(0, 0.7F, 0),
        .orientation = glm::angleAxis(to_radians(heading_of(road.direction)), glm::vec3(0, 1, 0)),
        .half_size_m = {0.9F, 0.7F, 2}};
    race.cars = {car, car};
    race.cars[1].position = car.to_world({0, 0, -10});
  }

  [[nodiscard]] Camera camera(CameraKind kind) const {
    CameraRig rig(stage, look->eye, kind);
    rig.snap_to(race.cars[0]);
    return rig.camera(race.cars[0], 1, 16.0F / 9);
  }

  const DrawList& draw(CameraKind kind, const Camera& camera) {
    scene.prepare(camera, 30);
    scene.advance(race);
    scene.draw(race, 1, {.kind = kind, .camera = camera, .viewport = {0, 0, 1280, 720}}, list);
    return list;
  }

  Stage stage;
  std::shared_ptr<const CarLook> look = load_own_car("kestrel")->make_look();
  Scene scene{stage, std::array{look, look}, Quality::low};
  RaceView race;
  DrawList list;
};

TEST(SightSlow, OnlyACarBetweenTheCameraAndYoursIsSeenThrough) {
  Watch watch("pad-tarmac");
  const auto is_ghost_at = [&](glm::vec3 offset_m) {
    watch.race.cars[1].position = watch.race.cars[0].to_world(offset_m);
    return std::ranges::count(watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).meshes,
                              Pass::ghost, &DrawList::MeshDraw::pass) > 0;
  };
  EXPECT_TRUE(is_ghost_at({0, 0, 5}));
  EXPECT_FALSE(is_ghost_at({2.5F, 0, 5}));
  EXPECT_FALSE(is_ghost_at({0, 0, -5}));
}

TEST(SightSlow, AGhostFadesAwayAsItComesLevelWithYourCar) {
  Watch watch("pad-tarmac");
  watch.race.contact = false;
  const auto presence_ahead = [&](float ahead_m) {
    watch.race.cars[1].position = watch.race.cars[0].to_world({0, 0, -ahead_m});
    const auto& draws = watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).meshes;
    const auto ghost = std::ranges::find(draws, Pass::ghost, &DrawList::MeshDraw::pass);
    return ghost == draws.end() ? 0 : ghost->presence;
  };
  EXPECT_EQ(presence_ahead(0.5F), 0);
  EXPECT_THAT(presence_ahead(1.7F), testing::FloatNear(0.5F, 0.2F));
  EXPECT_EQ(presence_ahead(4), 1);
}

TEST(SightSlow, ARivalLightsTheRoadAheadOfItByNightOnly) {
  Watch watch("pad-tarmac");
  const auto lit_ahead_m = [&](int hour) {
    watch.race.conditions = {Fixed(hour), Fixed(hour)};
    const DrawList& list = watch.draw(CameraKind::chase, watch.camera(CameraKind::chase));
    const CarView& rival = watch.race.cars[1];
    float furthest_m = 0;
    for (const DrawList::StreamDraw& draw : list.streams) {
      if (draw.pass != Pass::decals || draw.material->blend != Blend::add) continue;
      for (const Vertex& vertex : std::span(list.stream_vertices).subspan(draw.first, draw.count))
        furthest_m =
            std::max(furthest_m, glm::dot(vertex.position - rival.position, rival.forward()));
    }
    return furthest_m;
  };
  EXPECT_GT(lit_ahead_m(23), 15);
  EXPECT_EQ(lit_ahead_m(12), 0);
}

TEST(SightSlow, HeadlightsFallOnAllTheRoadsVertices) {
  Watch watch("finland-01");
  const auto near_vertices = [&](int hour) {
    watch.race.conditions = {Fixed(hour), Fixed(hour)};
    std::size_t count = 0;
    for (const auto& draw : watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).meshes)
      count += draw.pass == Pass::land ? draw.part->mesh->vertices.size() : 0;
    return count;
  };
  const std::size_t by_day = near_vertices(12);
  EXPECT_GT(near_vertices(0), by_day * 5 / 4);
}

TEST(SightSlow, RimsAreDrawnOnlyOnTheSideThatIsSeen) {
  Watch watch("pad-tarmac");
  watch.race.cars[1].position.x += 500;
  const CarView& car = watch.race.cars[0];
  const auto rims_seen_from = [&](glm::vec3 place) {
    const Camera camera = looking(car.to_world(place), car.position, 50);
    return std::ranges::count_if(watch.draw(CameraKind::far, camera).meshes, [&](const auto& draw) {
      return draw.pass == Pass::solid && draw.part->mesh == watch.look->wheel.back().mesh;
    });
  };
  EXPECT_EQ(rims_seen_from({0, 1, 6}), 0);
  EXPECT_EQ(rims_seen_from({3, 1, 6}), 2);
  EXPECT_EQ(rims_seen_from({-3, 1, -6}), 2);
}

TEST(SightSlow, EveryKindOfTexturedLandIsRehearsed) {
  const auto kind_of = [](const Material& material) {
    return std::tuple(material.shading, material.blend, material.repeats);
  };
  std::set<std::tuple<Shading, Blend, bool>> rehearsed;
  for (const auto materials : {Rehearsal::Materials::common, Rehearsal::Materials::later}) {
    const Rehearsal rehearsal(materials);
    for (const DrawList& list : rehearsal.lists()) {
      for (const auto& draw : list.meshes) rehearsed.insert(kind_of(draw.part->material));
    }
  }
  for (const char* id : {"australia-01", "greece-09", "italy-01"}) {
    const Stage stage = Library().load_stage(id);
    const auto look = stage.make_look(stage);
    for (std::size_t cell = 0; cell < look->cells().size(); cell += 3) {
      for (const Part& part : look->build(cell, Detail::near).land) {
        if (!part.material.texture) continue;
        ASSERT_THAT(rehearsed, testing::Contains(kind_of(part.material))) << id;
      }
    }
  }
}

TEST(SightSlow, NoTreeStandsInFrontOfATracksideLens) {
  Watch watch("finland-01");
  const auto nearest_tree = [&](const Camera& camera) {
    const DrawList& list = watch.draw(CameraKind::trackside, camera);
    glm::vec3 nearest(1e6F);
    for (const DrawList::CopiesDraw& draw : list.copies) {
      const bool tall = CellBounds().include(*draw.part->mesh).high.y > 8;
      if (draw.pass != Pass::solid || !tall) continue;
      for (const Placement& tree : std::span(list.placements).subspan(draw.first, draw.count)) {
        if (glm::distance(tree.position, camera.position) < glm::distance(nearest, camera.position))
          nearest = tree.position;
      }
    }
    return nearest;
  };
  Camera camera = watch.camera(CameraKind::trackside);
  camera.position = nearest_tree(camera) - camera.forward() * 3.0F;
  EXPECT_GT(glm::distance(nearest_tree(camera), camera.position), 8);
  camera.clearing_m = 0;
  EXPECT_LT(glm::distance(nearest_tree(camera), camera.position), 4);
}

TEST(SightSlow, UnderAHighSunTreesCastTheirShadowsFromLevelCards) {
  const auto cards_at = [](int hour) {
    Watch watch("australia-02");
    watch.race.conditions = {Fixed(hour), Fixed(hour)};
    int cards = 0;
    for (const auto& draw : watch.draw(CameraKind::chase, watch.camera(CameraKind::chase)).copies) {
      const CellBounds bounds = CellBounds().include(*draw.part->mesh);
      if (draw.pass != Pass::shadow || draw.part->material.shading != Shading::foliage ||
          bounds.high.y < 5)
        continue;
      EXPECT_LT(draw.part->mesh->indices.size(), 60U)
          << "a whole tree would make the frame stutter";
      cards += bounds.low.y == bounds.high.y ? draw.count : 0;
    }
    return cards;
  };
  EXPECT_GT(cards_at(12), 5);
  EXPECT_EQ(cards_at(17), 0);
}

TEST(Sight, ATracksideCameraRisesToSeeOverACrest) {
  // A ridge 4 m high lies half way between the camera and the car.
  Stage stage =
      profiled_stage(Surface::gravel, [](Fixed at_m) { return at_m == 120_fx ? 4_fx : 0_fx; });
  stage.cameras = {{.position = {0_fx, 2_fx, -140_fx}, .anchor = {0_fx, 0_fx, -130_fx}}};
  const glm::vec3 car(0, 0.7F, -100);
  const Camera camera = trackside_camera(stage, car);
  EXPECT_GT((camera.position.y + car.y) / 2, 4);
  EXPECT_LT(camera.position.y, 10);
}

TEST(SightSlow, NineteenInTwentyTracksideShotsLastTenMetres) {
  constexpr float cut_m = 8;
  for (const char* id : {"greece-02", "finland-01"}) {
    const Stage stage = Library().load_stage(id);
    glm::vec3 from{};
    Fixed last_cut_m = -100_fx;
    int cuts = 0, flashes = 0;
    for (Fixed at_m; at_m < stage.route.length_m; at_m += 1_fx) {
      const glm::vec3 car = to_float(stage.route.sample(at_m).position) + glm::vec3(0, 0.7F, 0);
      const glm::vec3 now = trackside_camera(stage, car).position * glm::vec3(1, 0, 1);
      if (glm::distance(std::exchange(from, now), now) < cut_m) continue;
      ++cuts;
      flashes += at_m - std::exchange(last_cut_m, at_m) < 10_fx ? 1 : 0;
    }
    EXPECT_GT(cuts, 10) << id;
    EXPECT_LE(flashes, cuts / 20) << id;
  }
}

TEST(Sight, ADiscsCameraZoomsInProportionToTheCarsDistance) {
  Stage stage = flat_stage(Surface::gravel);
  stage.cameras = {
      {{0_fx, 1_fx, 0_fx}, {}, {{.range_m = 60_fx, .far_zoom = 5_fx, .near_zoom = 1_fx}}}};
  const auto lens_at = [&](float distance_m) {
    return std::tan(trackside_camera(stage, {0, 1, -distance_m}).vertical_view_rad / 2);
  };
  EXPECT_NEAR(lens_at(15) / lens_at(45), 2, 0.01);
  EXPECT_EQ(lens_at(60), lens_at(90));
}

TEST(SightSlow, TheServiceBayStandsOnTheGroundBehindTheCar) {
  Watch watch("pad-tarmac");
  const Camera camera = watch.camera(CameraKind::far);
  const auto things_behind = [&] {
    return std::ranges::count_if(watch.draw(CameraKind::far, camera).meshes, [&](const auto& draw) {
      const glm::vec3 foot(draw.transform[3]);
      const float behind_m = glm::dot(foot - watch.race.cars[0].position, camera.forward());
      return draw.pass == Pass::solid && std::abs(foot.y) < 0.01F && behind_m > 2.8F &&
             behind_m < 12;
    });
  };
  EXPECT_EQ(things_behind(), 0);
  watch.race.turntable = watch.race.service_bay = true;
  EXPECT_GT(things_behind(), 7);
}

}  // namespace
}  // namespace hairpin
