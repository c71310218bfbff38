#include "formats/routes/route_file.h"

#include <zlib.h>

#include "import/places/trace.h"
#include "support/route_files.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

using testing::HasSubstr;

/// Formats `pattern` with each point's longitude, latitude and height, and joins the results.
std::string each_point(const char* pattern, int first = 0, int last = 100) {
  const std::vector<glm::dvec3> points = winding_road();
  std::string text;
  const int way = last < first ? -1 : 1;
  for (int index = first; index != last + way; index += way)
    text += fmt::format(fmt::runtime(pattern), longitude_of(points[index]),
                        latitude_of(points[index]), points[index].z);
  return text;
}

std::string json_line(int first = 0, int last = 100) {
  return "[" + each_point(",[{},{},{}]", first, last).substr(1) + "]";
}

std::string kml_with(const std::string& geometry) {
  return "<kml><Document><Folder><Placemark><Point><coordinates>1,1</coordinates></Point>"
         "</Placemark><Placemark><name><![CDATA[Test]]></name>" +
         geometry + "</Placemark></Folder></Document></kml>";
}

std::string kml_line(const char* pattern, int first = 0, int last = 100) {
  return "<LineString><coordinates>" + each_point(pattern, first, last) +
         "</coordinates></LineString>";
}

/// Wraps the bytes as gzip with one stored (uncompressed) block, which is its simplest form.
std::string garmin_route() {
  const std::vector<glm::dvec3> points = winding_road();
  std::string first = gpx_point("rtept", points.front());
  first.insert(first.find("</rtept>"), "<extensions><gpxx:RoutePointExtension>" +
                                           each_point("<gpxx:rpt lon='{}' lat='{}'/>", 1, 99) +
                                           "</gpxx:RoutePointExtension></extensions>");
  return "<gpx><rte><name>Test</name>" + first + gpx_point("rtept", points.back()) + "</rte></gpx>";
}

std::string utf16_of(const std::string& ascii) {
  std::string wide = "\xff\xfe";
  for (const char letter : ascii) wide += {letter, '\0'};
  return wide;
}

TEST(RouteFile, EveryFormatGivesTheSameRoad) {
  const std::string gpx = gpx_of(winding_road());
  const std::string kml = kml_with(kml_line("{},{},{}\n"));
  const std::string feature = R"({"type":"Feature","properties":{"Name":"Test"},"geometry":)";
  std::string decimal_commas = gpx.substr(gpx.find("<gpx"));
  std::ranges::replace(decimal_commas, '.', ',');
  const std::map<std::string, std::string> files{
      {"GPX", gpx},
      {"GPX in UTF-16", utf16_of(gpx)},
      {"GPX after a mark and a blank line", "\xef\xbb\xbf\r\n" + gpx},
      {"GPX with decimal commas", decimal_commas},
      {"GPX with prefixes",
       "<g:gpx><g:rte><g:name> Test </g:name>" +
           each_point("<g:rtept lon=' {} ' lat='{}'><g:ele>{}</g:ele></g:rtept>") +
           "</g:rte></g:gpx>"},
      {"Garmin's route", garmin_route()},
      {"gzipped GPX", gzipped(gpx)},
      {"KML", kml},
      {"KML as typed", kml_with(kml_line("{}, {}, {} "))},
      {"KML in parts",
       kml_with("<MultiGeometry>" + kml_line("{},{},{} ", 60, 40) + kml_line("{},{},{} ", 60, 100) +
                kml_line("{},{},{} ", 0, 40) + "</MultiGeometry>")},
      {"KML's track",
       kml_with("<gx:Track>" + each_point("<gx:coord>{} {} {}</gx:coord>") + "</gx:Track>")},
      {"KMZ", zip_of({{"files/icon.png", "?"}, {"__MACOSX/._doc.kml", "?"}, {"doc.KML", kml}})},
      {"GeoJSON", feature + R"({"type":"LineString","coordinates":)" + json_line() + "}}"},
      {"GeoJSON in parts", R"({"type":"FeatureCollection","features":[)" + feature + "null}," +
                               feature + R"({"type":"MultiLineString","coordinates":[)" +
                               json_line(50, 100) + "," + json_line(0, 50) + "]}}]}"},
      {"TCX", "  <TrainingCenterDatabase><Courses><Course><Name>Test</Name><Track><Trackpoint/>" +
                  each_point("<Trackpoint><Position><LongitudeDegrees>{}</LongitudeDegrees>"
                             "<LatitudeDegrees>{}</LatitudeDegrees></Position><AltitudeMeters>{}"
                             "</AltitudeMeters></Trackpoint>") +
                  "</Track></Course></Courses></TrainingCenterDatabase>"},
      {"FIT", fit_file(false)},
      {"big-endian FIT, zipped", zip_of({{"ride.fit", fit_file(true)}})}};
  for (const auto& [kind, bytes] : files) {
    SCOPED_TRACE(kind);
    const RouteFile file = read_route_file(bytes, "road");
    ASSERT_EQ(file.tracks.size(), 1);
    EXPECT_THAT(file.notices, testing::IsEmpty());
    EXPECT_EQ(file.tracks[0].name, "Test");
    const importer::Trace trace = importer::trace_of(file.tracks[0]);
    EXPECT_NEAR(trace.length_m, 2000, 1);
    ASSERT_EQ(trace.points.size(), 101);
    EXPECT_NEAR(trace.points[30].y, 830, 0.1);
    EXPECT_NEAR(trace.points[30].x, winding_road()[30].x, 0.1);
  }
}

TEST(RouteFile, OneThatIsCutShortKeepsItsWholePointsAndSaysSo) {
  for (const std::string& whole :
       {gpx_of(winding_road(), 1), kml_with(kml_line("{},{},{}\n")), fit_file(false)}) {
    for (std::size_t size = whole.size() / 2; size < whole.size() / 2 + 130; ++size) {
      const RouteFile file = read_route_file(whole.substr(0, size), "road");
      ASSERT_THAT(file.notices, testing::ElementsAre(HasSubstr("cut short"))) << size;
      const importer::Trace trace = importer::trace_of(file.tracks.at(0));
      ASSERT_NEAR(trace.length_m, 1000, 120) << size;
      ASSERT_EQ(trace.outlier_points + trace.outlier_heights, 0) << size;
    }
  }
}

TEST(RouteFile, WaypointsStandInForATrackAndAnEmptyFixIsLeftOut) {
  const RouteFile file = read_route_file(
      "<gpx><wpt lat='' lon=''/>" + each_point("<wpt lon='{}' lat='{}'/>") + "</gpx>", "road");
  EXPECT_NEAR(importer::trace_of(file.tracks.at(0)).length_m, 2000, 1);
  EXPECT_THAT(file.notices,
              testing::ElementsAre(HasSubstr("101 waypoints"), HasSubstr("no position")));
}

TEST(RouteFile, ANameIsReadInTheDeclaredEncodingAndIsAlwaysUtf8) {
  const auto name_in = [](const char* encoding, const char* name) {
    return read_route_file(fmt::format("<?xml version='1.0' encoding='{}'?><gpx><rte><name>{}"
                                       "</name><rtept lat='1' lon='1'/></rte></gpx>",
                                       encoding, name),
                           "road")
        .tracks[0]
        .name;
  };
  EXPECT_EQ(name_in("windows-1252", "C\xf4te d\x92Or"), "Côte d’Or");
  EXPECT_EQ(name_in("ISO-8859-1", "C\xf4te"), "Côte");
  EXPECT_EQ(name_in("windows-1250",
                    "\xa3\xf3"
                    "d\x9f"),
            "Łódź");
  EXPECT_EQ(name_in("UTF-8", "a\xff\nb"), "a b");
}

TEST(RouteFile, AFaultIsNamedInTheUsersTerms) {
  std::string damaged = gpx_of(winding_road());
  damaged.replace(damaged.find("</ele>"), 6, "</eel>");
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, const char*>>{
           {"", "road: the file is empty"},
           {"lat,lon\n1,2", "not a route file (GPX, KML"},
           {"<osm/>", "not a route file"},
           {"{\"a\": 1}", "not a route file"},
           {"<!DOCTYPE html><html><p>Log in", "a web page"},
           {damaged, "road: the file is damaged at line 3"},
           {"<gpx><wpt lat='1' lon='1'/></gpx>", "no track"},
           {"<gpx><rte><rtept lat='NaN' lon='1'/></rte></gpx>", "none of its points has"},
           {"<kml><NetworkLink/></kml>", "links to a map online"},
           {R"({"type":"LineString","coordinates":[[650000,5200000]]})", "not in degrees"},
           {R"({"type":"LineString","coordinates":[[1,)", "cut short"},
           {"{\"type\":" + std::string(5000, '['), "nests"},
           {zip_of({{"a.txt", "?"}}), "holds no route file"},
           {zip_of({{"a.kml", "?"}}).substr(0, 40), "cut short"},
           {gzipped(gzipped(gzipped("<gpx/>"))), "packed more than twice"}})
    EXPECT_THAT(error_from([&] { return read_route_file(bytes, "road"); }), HasSubstr(cause));
}

TEST(RouteFile, AZipGivesTheTracksOfAllItsRouteFilesAndNamesABadOne) {
  const RouteFile file = read_route_file(
      zip_of({{"a.gpx", gpx_of(winding_road())},
              {"profile.json", "{}"},
              {"rides/b.gpx.gz",
               gzipped("<gpx><rte>" + each_point("<rtept lon='{}' lat='{}'/>") + "</rte></gpx>")}}),
      "all.zip");
  ASSERT_EQ(file.tracks.size(), 2);
  EXPECT_EQ(file.tracks[0].name, "Test");
  EXPECT_EQ(file.tracks[1].name, "b.gpx.gz");
  EXPECT_THAT(file.notices, testing::ElementsAre(HasSubstr("all.zip, profile.json: this is not")));
}

TEST(RouteFile, TouchingFeaturesOfOneNameAreOneRoad) {
  const auto lengths_m = [](std::initializer_list<std::tuple<const char*, int, int>> lines) {
    std::string features;
    for (const auto& [name, first, last] : lines)
      features += fmt::format(
          R"(,{{"properties":{{"name":"{}"}},"geometry":{{"type":"LineString","coordinates":{}}}}})",
          name, json_line(first, last));
    std::vector<long> lengths;
    const std::string text =
        R"({"type":"FeatureCollection","features":[)" + features.substr(1) + "]}";
    for (const Track& track : read_route_file(text, "road").tracks)
      lengths.push_back(std::lround(importer::trace_of(track).length_m / 10) * 10);
    return lengths;
  };
  EXPECT_THAT(
      lengths_m({{"A", 40, 60}, {"A", 0, 20}, {"A", 100, 80}, {"A", 40, 20}, {"A", 60, 80}}),
      testing::ElementsAre(2000));
  EXPECT_THAT(lengths_m({{"A", 0, 20}, {"B", 20, 50}, {"A", 50, 100}, {"A", 50, 100}}),
              testing::ElementsAre(400, 600, 1000, 1000));
}

TEST(RouteFile, NumbersAsTextAndABracketInANameAreRead) {
  const std::string json = R"({"type":"LineString","coordinates":[)" +
                           each_point(R"(,["{}","{}","{}"])").substr(1) + "]}";
  EXPECT_NEAR(importer::trace_of(read_route_file(json, "road").tracks.at(0)).length_m, 2000, 1);

  std::string gpx = gpx_of(winding_road());
  gpx.replace(gpx.find("Test"), 4, "I <3 hills");
  EXPECT_EQ(read_route_file(gpx, "road").tracks.at(0).name, "I <3 hills");
  gpx.replace(gpx.find("<3"), 2, "<best, ever");
  EXPECT_THAT(error_from([&] { return read_route_file(gpx, "road"); }),
              HasSubstr("a \"<\" in a name must be written as"));
}

}  // namespace
}  // namespace hairpin::formats
