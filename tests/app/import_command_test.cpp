#include <filesystem>

#include "app/command.h"
#include "app/mock_land.h"

namespace hairpin::app {
namespace {

using testing::HasSubstr;

class ImportCommandSlow : public Command {
 protected:
  void SetUp() override {
    write_file(scratch / "ride.gpx", gpx_of(winding_road()));
    std::filesystem::create_directory(scratch / "home");
    write_file(scratch / "home/settings.toml", settings_for_mock_land(server));
    // If the settings were ever ignored, the request would still not leave this machine.
    prefix = fmt::format("no_proxy= NO_PROXY= https_proxy=http://{}", server.host);
  }

  MockHttpServer server{mock_land_reply};
};

TEST_F(ImportCommandSlow, FollowsAMapsRoadsSouthAndWestOfZero) {
  write_file(scratch / "S34W071.hgt", mock_hgt());
  write_file(scratch / "map.osm", mock_osm(-33.5, -70.5));
  const auto imported = json_of(
      "import --map map.osm --via -33.5,-70.5 -33.49,-70.5 --elevation S34W071.hgt -o s.toml "
      "--country greece --width 5 --surface gravel");
  EXPECT_NEAR(imported["length_m"], 1112, 25);
  EXPECT_NEAR(imported["climb_m"], 12, 4);
  const auto stage = json_of("info s.toml");
  EXPECT_EQ(stage["country"], "greece");
  EXPECT_EQ(stage["surfaces"][0]["surface"], "gravel");
  EXPECT_NEAR(stage["widths_m"][20], 5, 0.01);
  EXPECT_GE(stage["buildings"], 1);
  EXPECT_THAT(stage["credits"].dump(), HasSubstr("OpenStreetMap contributors"));
  EXPECT_THAT(server.requests(), testing::IsEmpty());

  expect_refusal("import --elevation S34W071.hgt ride.gpx -o t.toml", 1, "S34W071.hgt");
  for (const std::string input : {"map.osm", "S34W071.hgt", "ride.gpx"})
    expect_refusal("import ride.gpx --map map.osm --elevation S34W071.hgt --force -o " + input, 2,
                   "a file that is being read");
}

TEST_F(ImportCommandSlow, RefusesAWrongCommandBeforeItDownloadsAnything) {
  expect_refusal("import -o s.toml --fetch", 2, "either a route file, or --via");
  expect_refusal("import -o s.toml --fetch --via 1,2", 2, "two places");
  expect_refusal("import -o s.toml --fetch --via 1,2 91,2", 2, "LAT,LON");
  expect_refusal("import -o s.toml --via 1,2 1,3", 2, "needs --map");
  expect_refusal("import ride.gpx -o s.toml --fetch --trim 1500", 1, "leaves none of it");
  expect_refusal("import ride.gpx -o s.toml --fetch --map absent.osm", 1, "absent.osm");
  EXPECT_THAT(server.requests(), testing::IsEmpty());
}

TEST_F(ImportCommandSlow, FetchesOnceAndThenNeedsNoNetwork) {
  // The file's heights climb by 100 m, and the downloaded land is level.
  EXPECT_NEAR(json_of("import ride.gpx --fetch -o a.toml")["climb_m"], 0, 3);
  EXPECT_THAT(err, HasSubstr("downloading the map from " + server.host));
  EXPECT_LT(server.requests().size(), 40U);
  server.stop();
  EXPECT_EQ(run("import ride.gpx --fetch -o b.toml"), 0);
  EXPECT_EQ(read_file(scratch / "a.toml"), read_file(scratch / "b.toml"));

  std::filesystem::remove_all(scratch / "home/cache");
  EXPECT_NEAR(json_of("import ride.gpx --fetch -o c.toml")["climb_m"], 100, 10);
  EXPECT_THAT(err, HasSubstr("there may be no network; the shape of the land is invented"));
}

TEST_F(ImportCommandSlow, SuggestsTrimmingARecordedRide) {
  write_file(scratch / "ride.gpx", gpx_of(winding_road(), 3));
  EXPECT_NEAR(json_of("import ride.gpx -o a.toml")["length_m"], 2000, 40);
  EXPECT_THAT(err, HasSubstr("someone's home"));
  EXPECT_NEAR(json_of("import ride.gpx -o b.toml --trim 500")["length_m"], 1000, 40);
  EXPECT_EQ(err, "");
}

}  // namespace
}  // namespace hairpin::app
