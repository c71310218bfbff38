#include <set>

#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "import/content_registry.h"
#include "import/user_files/user_file.h"
#include "support/route_files.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

using testing::HasSubstr;

struct ReadCountingStorage : MemoryStorage {
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
    names_read.insert(name);
    return MemoryStorage::read(name);
  }
  mutable std::set<std::string> names_read;
};

TEST(UserFolder, OnlyTheFileThatIsUsedIsReadAndABadOneTroublesNoOther) {
  ReadCountingStorage storage;
  for (int number = 0; number < 500; ++number)
    storage.files[fmt::format("stages/s{}.toml", number)] = "country = 'kenya'\nnotes = '200'";
  storage.files["cars/bad.toml"] = "class = 'bus'";
  storage.files["stages/bad.toml"] = "\xff[";
  storage.files["roads/bad.kmz"] = "PK\3\4";
  const ContentRegistry registry(
      {}, [](const std::string& text) { ADD_FAILURE() << text; }, &storage);
  EXPECT_EQ(registry.load_car("kestrel").id, "kestrel");
  EXPECT_EQ(registry.outline("my:S7.toml").route.length_m, 200_fx);
  EXPECT_THAT(storage.names_read, testing::ElementsAre("stages/s7.toml"));

  EXPECT_EQ(registry.stages().size(), ContentRegistry().stages().size() + 502);
  EXPECT_EQ(registry.cars().size(), ContentRegistry().cars().size());
  EXPECT_THAT(error_from([&] { return registry.outline("my:bad.kmz"); }), HasSubstr("cut short"));
}

TEST(UserFolder, AStageOfPointsIsListedByItsNameWhereverThatStands) {
  MemoryStorage storage;
  storage.files["stages/a.toml"] =
      "points = [\r\n  [0, 0, 0],\r\n  [-0.5, 0, -300],\r\n]\r\nname = 'Last'\r\ncountry = 'uk'";
  EXPECT_EQ(ContentRegistry({}, {}, &storage).stages().back().name, "Last");
}

TEST(StageFile, AFileOfAnotherKindIsNamedForWhatItIs) {
  const auto message = [](const std::string& bytes, const char* name) {
    return error_from([&] { return plan_stage_from({bytes, name}); });
  };
  EXPECT_THAT(message("lat,lon\n1,2", "ride.csv"), HasSubstr("neither a stage file nor a route"));
  EXPECT_THAT(message("HAIRPIN REPLAY\r\n", "a.hairpin"), HasSubstr("neither a stage file"));
  EXPECT_THAT(message("class = 'works-saloon'", "car.toml"), HasSubstr("this is a car file"));
  EXPECT_THAT(message("country = 'uk'", "ride.gpx"), HasSubstr("not a route file"));
  EXPECT_EQ(message(gpx_of(winding_road()), "download"), "");
  EXPECT_EQ(message("country = 'uk'\nnotes = '200'", "stage.txt"), "");
}

TEST(UserFolder, AZipIsListedAndSoAreDifferentFilesOfOneName) {
  MemoryStorage storage;
  const std::string gpx = gpx_of(winding_road());
  storage.files = {{"roads/ride.gpx", gpx},
                   {"stages/Ride.gpx", gpx},
                   {"stages/ride.gpx", gpx_of({{0, 0, 0}, {0, 500, 0}})},
                   {"stages/x.zip", zip_of({{"a.gpx", gpx}})}};
  const UserFolder folder(storage, {});
  std::vector<std::string> paths;
  for (const content::Listing& listing : folder.listings(false))
    paths.push_back(listing.id + " " + folder.stage_file(listing.id).value().path);
  EXPECT_THAT(paths, testing::ElementsAre("my:ride-2.gpx stages/ride.gpx",
                                          "my:ride.gpx roads/ride.gpx", "my:x.zip stages/x.zip"));
}

TEST(UserFolder, ACarsFilesAreFoundInAnyLetterCase) {
  const ScratchFolder scratch;
  std::filesystem::create_directories(scratch / "textures");
  write_file(scratch / "textures/Car Paint.png", "paint");
  EXPECT_EQ(read_file(path_in_any_case(scratch / "car.toml", "Textures/car paint.PNG")), "paint");

  MemoryStorage storage;
  storage.files = {{"cars/a.toml", "model = 'BODY.glb'"}, {"cars/Body.glb", "PK"}};
  std::string notice;
  const UserFolder folder(storage, [&](const std::string& text) { notice = text; });
  static_cast<void>(folder.load_car("my:a").value().make_visuals());
  EXPECT_THAT(notice, HasSubstr("this is a zip archive")) << "so the file was found";
}

}  // namespace
}  // namespace hairpin::importer
