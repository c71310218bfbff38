#include <set>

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

}  // namespace
}  // namespace hairpin::importer
