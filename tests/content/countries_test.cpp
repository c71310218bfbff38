#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "content/country.h"
#include "content/scenery.h"
#include "content/visuals/sky.h"
#include "core/io/assets.h"
#include "core/io/files.h"
#include "core/io/toml_value.h"
#include "game/modes/championship.h"
#include "game/replay/road_plan_codec.h"
#include "game/replay/version_1.h"
#include "import/content_registry.h"
#include "procgen/roads/calendar.h"
#include "procgen/roads/road_style.h"
#include "procgen/terrain/terrain_style.h"
#include "procgen/vegetation/vegetation_style.h"
#include "support/testing.h"

namespace hairpin::content {
namespace {

bool has_country_file(const std::string& id, const std::string& file) {
  return std::ranges::count(all_assets(), "countries/" + id + "/" + file, &Asset::name) > 0;
}

TEST(Countries, EachFolderHasItsFiles) {
  std::set<std::string> folders;
  for (const Asset& asset : all_assets()) {
    if (!asset.name.starts_with("countries/")) continue;
    const std::string_view path = asset.name.substr(asset.name.find('/') + 1);
    folders.emplace(path.substr(0, path.find('/')));
  }
  EXPECT_EQ(folders.size(), Country::all().size());
  for (const std::string& id : folders) {
    const std::optional<Country> country = Country::find(id);
    for (const std::string file :
         {"country.toml", "land.toml", "plants.toml", "roads.toml", "scenery.toml"}) {
      if (file == "roads.toml" && country && !country->has_rally()) continue;
      EXPECT_TRUE(has_country_file(id, file)) << "assets/countries/" << id << " lacks " << file;
    }
  }
}

// A reader throws an Error that names the file, the line and the missing key.
TEST(Countries, EachFileHasItsKeys) {
  const Country model;
  for (const Country country : Country::all()) {
    SCOPED_TRACE("assets/countries/" + country.id());
    EXPECT_GT(sky_of(country).visibility_m, 0);
    EXPECT_FALSE(procgen::VegetationStyle(country).layers.empty()) << "plants.toml has no layer";
    EXPECT_GE(procgen::TerrainStyle(country).woodland, 0_fx);
    if (country.has_rally()) {
      EXPECT_GT(procgen::road_style(country).length_m.low, 0_fx);
    }
    // These tables are read only when a stage is built or drawn.
    for (const char* table : {"colours", "roadside"}) {
      for (const std::string& key : model.asset("land.toml")[table].keys())
        EXPECT_TRUE(country.asset("land.toml")[table].has(key))
            << "land.toml lacks " << key << " in [" << table << "]";
    }
    for (const TomlValue& day : country.asset("country.toml")["weather"]["days"].items(3)) {
      int tenths = 0;
      for (const TomlValue& odds : day.items()) tenths += odds.integer(0, 10);
      EXPECT_EQ(tenths, 10) << "a day's weather odds in country.toml must add up to 10";
      EXPECT_LE(day.items().size(), count_of<Weather>) << "country.toml has too many weather odds";
    }
  }
}

TEST(Countries, EachSceneryIsReadableAndChangesOnlyKeysThatExist) {
  for (const Country country : Country::all()) {
    const TomlValue plain = country.asset("land.toml");
    for (const std::string& name : scenery_names(country)) {
      SCOPED_TRACE(country.id() + " " + name);
      EXPECT_FALSE(procgen::VegetationStyle(country, name).layers.empty());
      const TomlValue land = scenery_table(country, name, "land");
      EXPECT_THAT(land.keys(), testing::UnorderedElementsAreArray(plain.keys()));
      EXPECT_THAT(land["colours"].keys(),
                  testing::UnorderedElementsAreArray(plain["colours"].keys()));
    }
  }
}

TEST(Countries, ASceneryReplacesAMixWholeAndKeepsTheLayersOtherKeys) {
  const Country finland = Country::from_id("finland");
  const TomlValue forest = scenery_table(finland, "pine-heath", "plants")["forest"];
  EXPECT_THAT(forest["mix"].keys(), testing::ElementsAre("scots-pine"));
  EXPECT_EQ(forest["patch_m"].fixed(), finland.asset("plants.toml")["forest"]["patch_m"].fixed());
}

TEST(Countries, EachHasAPlainIdItsOwnSaltAndAPlaceInTheCalendar) {
  std::set<std::uint64_t> salts;
  for (const Country country : Country::all()) {
    const std::string& id = country.id();
    EXPECT_EQ(id.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), std::string::npos)
        << "the id " << id << " must be lower-case letters alone";
    EXPECT_TRUE(salts.insert(country.seed_salt()).second)
        << "the seed_salt of " << id << " is also another country's";
    const std::string first = id + (country.has_rally() ? "-01" : "-11");
    EXPECT_TRUE(TomlValue::from_asset("calendar.toml").has(first))
        << "assets/calendar.toml lacks " << first;
  }
}

TEST(Countries, TheReleasedSaltsAndTheNumbersOfReplayFormat1StayAsTheyWere) {
  const std::map<std::string, unsigned> released{{"finland", 0}, {"greece", 1},    {"france", 2},
                                                 {"sweden", 3},  {"australia", 4}, {"kenya", 5},
                                                 {"italy", 6},   {"uk", 7},        {"japan", 8}};
  for (const auto& [id, number] : released) {
    EXPECT_EQ(Country::from_id(id).seed_salt(), number) << id;
    BitWriter writer;
    writer.number(number, 0, 8);
    BitReader reader(ByteReader(writer.bytes(), "old"));
    EXPECT_EQ(game::read_version_1_country(reader).id(), id);
  }
}

TEST(Countries, AReplaysRoadNamesItsCountryAndAnUnknownOneIsRefused) {
  BitWriter known;
  game::write_plan(known, procgen::plan_stage("kenya-11").value().plan);
  BitReader reader(ByteReader(known.bytes(), "known"));
  EXPECT_EQ(game::read_plan(reader, 2).country.id(), "kenya");

  BitWriter unknown;
  unknown.text("atlantis", 64);
  BitReader refusing(ByteReader(unknown.bytes(), "unknown"));
  EXPECT_THAT([&] { return game::read_plan(refusing, 2); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("its country is not in this")));
}

TEST(Countries, ASavedChampionshipKeepsTheRalliesThatItBeganWith) {
  const auto read_seasons = [](const std::string& text) {
    return game::Seasons::read(TomlValue::parse(text, "championship.toml"), {});
  };
  game::Season season =
      read_seasons(read_file("tests/golden/championship-1-command.toml")).all.at(0);
  EXPECT_THAT(season.rallies, testing::ElementsAre("finland", "greece", "france", "sweden",
                                                   "australia", "kenya", "italy", "uk"));

  season.rallies = {"uk", "kenya"};
  season.rally = 1;
  season = read_seasons("version = 2\n" + season.text()).all.at(0);
  const importer::ContentRegistry registry;
  EXPECT_EQ(game::Championship(registry, season).next_race().stage, "kenya-02");
  ++season.rally;
  EXPECT_TRUE(season.is_over());

  season.rallies.emplace_back("atlantis");
  season = read_seasons("version = 2\n" + season.text()).all.at(0);
  EXPECT_THAT([&] { return game::Championship(registry, season).status(); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("rally in atlantis is not here")));
}

}  // namespace
}  // namespace hairpin::content
