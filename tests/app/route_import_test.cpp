#include <filesystem>

#include "app/command.h"
#include "app/mock_land.h"
#include "app/scripted_input.h"
#include "platform/disk_storage.h"
#include "platform/native/curl_client.h"
#include "ui/route_preview.h"

namespace hairpin::app {
namespace {

using testing::HasSubstr;

/// Refuses any address but the mock server's.
class MockOnlyClient : public platform::CurlClient {
 public:
  explicit MockOnlyClient(const MockHttpServer& server)
      : CurlClient("Hairpin/test"), prefix_("http://" + server.host + "/") {}

  platform::HttpResponse send(const platform::HttpRequest& request) override {
    if (!request.url.starts_with(prefix_)) throw Error("a test may use only its own server");
    return CurlClient::send(request);
  }

 private:
  std::string prefix_;
};

class DroppedRouteSlow : public testing::Test {
 protected:
  void SetUp() override {
    write_file(ride, gpx_of(winding_road(), 3));
    storage.write("settings.toml", settings_for_mock_land(server));
    input.emplace(game.emplace(Options(), storage, 1, nullptr, &client));
  }
  [[nodiscard]] std::string page() const { return game->describe()["page"]; }
  [[nodiscard]] std::string value_of(const std::string& label) const {
    const Json shown = game->describe();
    return shown["values"][std::find(shown["items"].begin(), shown["items"].end(), label) -
                           shown["items"].begin()];
  }
  void press(input::Key key) { input->press(index_of(key)); }

  std::atomic<bool> stalls = false;
  MockHttpServer server{[this](const MockHttpServer::Request& request) {
    return stalls ? MockHttpServer::Reply{.stalls = true} : mock_land_reply(request);
  }};
  MockOnlyClient client{server};
  ScratchFolder scratch;
  const std::string ride = scratch / "ride.gpx";
  platform::DiskStorage storage{scratch / "home"};
  std::optional<Application> game;
  std::optional<ScriptedInput> input;
};

TEST_F(DroppedRouteSlow, IsDownloadedOnlyWithConsentAndThenTrimmedSavedAndDriven) {
  input->drop({ride});
  ASSERT_EQ(page(), "route-consent");
  EXPECT_EQ(game->describe()["facts"]["OpenStreetMap"], server.host);
  input->choose("No");
  EXPECT_EQ(value_of("Map"), "Invented");
  input->drop({ride});
  ASSERT_EQ(page(), "route");
  EXPECT_THAT(server.requests(), testing::IsEmpty());

  input->choose("Elevation");
  input->choose("Yes");
  EXPECT_THAT(server.requests(), testing::Not(testing::IsEmpty()));
  input->choose("Drive");
  ASSERT_EQ(page(), "route-trim");
  input->choose("Leave out");
  ASSERT_NE(game->race(), nullptr) << game->describe();
  EXPECT_EQ(game->race()->stage().id, "my:road-test.toml");
  EXPECT_NEAR(to_double(game->race()->stage().route.length_m), 1000, 40);
  EXPECT_THAT(game->race()->stage().credits, testing::Contains(HasSubstr("OpenStreetMap")));
  EXPECT_THAT(*storage.read("settings.toml"), HasSubstr("consent = \"allowed\""));
}

TEST_F(DroppedRouteSlow, FramesGoOnDuringADownloadWhichCanBeCancelledOrForbidden) {
  input->drop({ride});
  input->choose("Yes");
  input->choose("Drive");
  stalls = true;
  const std::size_t before = server.requests().size();
  input::DeviceState keys;
  ASSERT_TRUE(
      game->frame({}, {.keys_pressed = keys.keys_pressed.set(index_of(input::Key::enter))}));
  for (int frames = 0; frames < 5000 && server.requests().size() == before; ++frames) {
    ASSERT_TRUE(game->frame({}, {}));
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  EXPECT_THAT(game->describe()["subtitle"].get<std::string>(), HasSubstr("Downloading"));
  input->choose("Cancel");
  EXPECT_EQ(page(), "route");

  press(input::Key::escape);
  for (const char* label : {"Options", "Downloads", "Download the land"}) input->choose(label);
  press(input::Key::escape);
  press(input::Key::escape);
  input->drop({ride});
  EXPECT_EQ(value_of("Elevation"), "Invented");
  EXPECT_EQ(server.requests().size(), before + 1);
  EXPECT_THAT(storage.list("stages"), testing::IsEmpty());
}

TEST_F(DroppedRouteSlow, TakesTheFilesDroppedWithItAndItsEndsFollowKeysAndClicks) {
  write_file(scratch / "N00E030.hgt", mock_hgt());
  write_file(scratch / "map.osm", mock_osm(0, 30));
  write_file(scratch / "bad.gpx", "<gpx>");
  input->drop({scratch / "bad.gpx"});
  EXPECT_EQ(page(), "main");
  input->drop({scratch / "N00E030.hgt", ride, scratch / "map.osm"});
  ASSERT_EQ(page(), "route");
  EXPECT_EQ(value_of("Elevation"), "N00E030.hgt");
  EXPECT_EQ(value_of("Map"), "map.osm");

  press(input::Key::down);
  press(input::Key::right);
  input->press(input::PadButton::right);
  EXPECT_EQ(value_of("Start"), "0.2 km");
  // This is three quarters of the way along the profile.
  input->click({0.828F, 0.86F});
  EXPECT_EQ(value_of("Finish"), "1.5 km");
  input->choose("Reverse");
  EXPECT_EQ(value_of("Start"), "0.5 km");
  EXPECT_THAT(server.requests(), testing::IsEmpty());
}

TEST(RoutePart, StaysWithinAStagesLimits) {
  constexpr double track_m = 100'000;
  ui::RoutePart part{0, 30'000};
  part.move_finish(80'000, track_m);
  EXPECT_EQ(part, (ui::RoutePart{50'000, 80'000}));
  part.move_start(200'000, track_m);
  EXPECT_EQ(part, (ui::RoutePart{99'800, 100'000}));
  EXPECT_EQ(part.trimmed(500, track_m), (ui::RoutePart{99'300, 99'500}));
  EXPECT_EQ((ui::RoutePart{0, 600}.trimmed(500, 600)), (ui::RoutePart{200, 400}));
}

}  // namespace
}  // namespace hairpin::app
