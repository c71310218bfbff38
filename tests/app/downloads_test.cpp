// Every request in these tests goes to a mock server on loopback.
#include <filesystem>

#include "app/command.h"
#include "app/mock_land.h"
#include "app/places/native/map_downloader.h"
#include "app/places/native/tile_downloader.h"
#include "platform/native/curl_client.h"

namespace hairpin::app {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Downloads : public testing::Test {
 protected:
  /// The server gives these replies first, and then the usual ones.
  void script(std::vector<MockHttpServer::Reply> replies) {
    const std::scoped_lock lock(mutex);
    scripted = std::move(replies);
  }
  std::string map_error() {
    return error_from([&] { return maps.download(area, record); });
  }

  std::mutex mutex;
  std::vector<MockHttpServer::Reply> scripted;
  MockHttpServer server{[this](const MockHttpServer::Request& request) {
    const std::scoped_lock lock(mutex);
    if (scripted.empty()) return mock_land_reply(request);
    MockHttpServer::Reply reply = scripted.front();
    scripted.erase(scripted.begin());
    return reply;
  }};
  ScratchFolder scratch;
  platform::CurlClient client{user_agent()};
  DownloadCache cache{scratch / "cache", 1 << 20};
  TileDownloader tiles{client, cache, "http://" + server.host + "/{z}/{x}/{y}.png"};
  MapDownloader maps{client, cache, "http://" + server.host + "/interpreter"};
  const formats::GeoBox area{-0.004, 29.985, 0.013, 30.012};
  const std::vector<TileId> three_tiles{{13, 4778, 4095}, {13, 4779, 4095}, {13, 4780, 4095}};
  std::vector<ui::ImportProgress> steps;
  ProgressSink record = [this](const ui::ImportProgress& step) { steps.push_back(step); };
};

TEST(TileGrid, CoversAnAreaWithNoMoreTilesThanItNeeds) {
  // By the slippy-map formula, this place is at (4230.132, 2955.356) at zoom 13.
  const formats::GeoBox place{44.735616, 5.894486, 44.735616, 5.894486};
  EXPECT_THAT(tiles_covering(place, 20, 100), testing::ElementsAre(TileId{13, 4230, 2955}));
  EXPECT_THAT(tiles_covering(place.grown(1000), 20, 100),
              testing::ElementsAre(TileId{13, 4229, 2955}, TileId{13, 4230, 2955}));
  EXPECT_LE(tiles_covering(place.grown(100'000), 20, 16).size(), 16U);
  EXPECT_THAT(tiles_covering({-90, -180, 90, 180}, 20, 1), testing::ElementsAre(TileId{}));
}

TEST_F(Downloads, ATileIsRequestedOnceByANamedProgram) {
  for (int pass = 0; pass < 2; ++pass) {
    const DownloadedTiles result = tiles.download(three_tiles, record);
    EXPECT_EQ(result.problem, "");
    EXPECT_EQ(result.elevation.height_at({0.01, 30}), mock_land_height_m);
  }
  ASSERT_EQ(server.requests().size(), 3U);
  EXPECT_EQ(server.requests()[0].path, "/13/4778/4095.png");
  EXPECT_THAT(server.requests()[0].head, HasSubstr("User-Agent: Hairpin/"));
  EXPECT_EQ(steps.back().done, 2U);
}

TEST_F(Downloads, AMissingTileIsSkippedButAFailureEndsTheRequests) {
  script({{.status = 404}});
  EXPECT_THAT(tiles.download(three_tiles, record).problem, HasSubstr("lacks 1 of the 3 tiles"));
  script({{.status = 500}});
  const DownloadedTiles result = tiles.download(three_tiles, record);
  EXPECT_THAT(result.problem, HasSubstr("status 500"));
  EXPECT_EQ(result.elevation.rasters().size(), 2U);

  std::filesystem::remove_all(scratch / "cache");
  script({{.body = "<html>Sign in to this network</html>"}});
  EXPECT_THAT(tiles.download(three_tiles, record).problem, HasSubstr("not an elevation file"));
  EXPECT_EQ(server.requests().size(), 5U);
  EXPECT_THAT(cache.keys(1h), testing::IsEmpty());
}

TEST_F(Downloads, AMapIsAskedForByARoundedBoxAndServesAnyAreaInsideIt) {
  EXPECT_EQ(maps.download(area, record).ways.size(), 1U);
  EXPECT_EQ(maps.download({0, 29.99, 0.02, 30.01}, record).areas.size(), 1U);
  ASSERT_EQ(server.requests().size(), 1U);
  EXPECT_THAT(server.requests()[0].head, testing::StartsWith("POST /interpreter "));
  EXPECT_THAT(server.requests()[0].body,
              testing::AllOf(testing::StartsWith("data="),
                             HasSubstr("bbox%3A-0.01%2C29.98%2C0.02%2C30.02%5D")));

  cache.write(cache.keys(1h).at(0), "<osm version='0.6'><way");
  EXPECT_EQ(maps.download(area, record).ways.size(), 1U);
  EXPECT_EQ(server.requests().size(), 2U);
  EXPECT_THAT(error_from([&] { return maps.download(area.grown(40'000), record); }),
              HasSubstr("too large to ask for"));
}

TEST_F(Downloads, ABadMapIsReportedAndNotKept) {
  script({{.body = "<osm version='0.6'><remark> runtime error: Query timed out. </remark></osm>"},
          {.status = 400},
          {.body = mock_osm(0, 30), .missing_bytes = 10},
          {.missing_bytes = 300 << 20},
          {.status = 429, .headers = "Retry-After: 3600\r\n"}});
  for (const char* cause : {"reported \"runtime error: Query timed out\"", "status 400",
                            "cut short", "larger than 200 MB", "a wait of 60 minutes"})
    EXPECT_THAT(map_error(), testing::AllOf(testing::StartsWith(server.host), HasSubstr(cause)));
  EXPECT_THAT(map_error(), HasSubstr("it is busy"));
  EXPECT_EQ(server.requests().size(), 5U);
  EXPECT_THAT(cache.keys(1h), testing::IsEmpty());
}

TEST_F(Downloads, ABusyServiceIsWaitedForEvenAfterCancelling) {
  script({{.status = 429, .headers = "Retry-After: 1\r\n"}});
  const auto began = std::chrono::steady_clock::now();
  const ProgressSink cancel_the_wait = [](const ui::ImportProgress& progress) {
    if (progress.step == ui::ImportProgress::Step::waiting) throw ImportCancelled();
  };
  EXPECT_THROW(static_cast<void>(maps.download(area, cancel_the_wait)), ImportCancelled);
  EXPECT_EQ(map_error(), "");
  EXPECT_GE(std::chrono::steady_clock::now() - began, 1s);
  EXPECT_EQ(server.requests().size(), 2U);
}

TEST_F(Downloads, AServiceThatStaysBusyOrSilentIsGivenUp) {
  const std::string url = "http://" + server.host;
  script({{.status = 504}, {.status = 429}, {.status = 503}, {.status = 504}, {.stalls = true}});
  WebService service(client, url, 0s);
  const auto error = [&](std::chrono::milliseconds timeout) {
    return error_from(
        [&] { return service.send({.url = url, .max_bytes = 100, .timeout = timeout}, record); });
  };
  EXPECT_THAT(error(20s), HasSubstr("too busy (status 504)"));
  EXPECT_EQ(server.requests().size(), 4U);
  EXPECT_THAT(error(50ms), HasSubstr("did not answer in time"));
}

TEST_F(Downloads, TheCacheDropsItsOldestEntriesAndNoOtherFiles) {
  const DownloadCache small(scratch / "cache", 25);
  for (const char* key : {"a", "b", "c"}) small.write(key, "ten bytes.");
  small.write("large", std::string(26, 'x'));
  write_file(scratch / "cache/notes.txt", std::string(100, 'x'));
  std::filesystem::last_write_time(scratch / "cache/b.cached",
                                   std::filesystem::file_time_type::clock::now() - 2h);
  EXPECT_THAT(small.keys(1h), testing::ElementsAre("a", "c"));
  small.evict();
  EXPECT_THAT(small.keys(3h), testing::ElementsAre("a", "c"));
  EXPECT_TRUE(std::filesystem::exists(scratch / "cache/notes.txt"));
}

}  // namespace
}  // namespace hairpin::app
