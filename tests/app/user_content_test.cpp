#include <bit>
#include <future>

#include "content/visuals/assembly.h"
#include "export/encoders.h"
#include "formats/gltf/gltf_file.h"
#include "platform/native/enet_network.h"
#include "sim/vehicle/handling_model.h"
#include "support/disc/synthetic_game.h"
#include "support/disc/synthetic_track.h"
#include "support/headless_game.h"
#include "support/scratch.h"
#include "support/simulated_network.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

using testing::HasSubstr;

constexpr const char* straight_stage_file = "name = 'Mine'\ncountry = 'kenya'\nnotes = '200'\n";

TEST(UserContentSlow, AStageIsTakenUpWhenItIsSavedAndAMistakeLeavesTheLastOne) {
  const ScratchFolder scratch;
  MemoryStorage storage;
  write_file(scratch / "s.toml", straight_stage_file);
  HeadlessGame game(storage, {.stage = scratch / "s.toml"});
  write_file(scratch / "s.toml", "country = 'kenya'\nnotes = '400'");
  game->wait(1);
  EXPECT_EQ(game.app.race()->stage().route.length_m, 400_fx);
  write_file(scratch / "s.toml", "country = 'kenya'\nnotes = '400, jmup'");
  game->wait(1);
  EXPECT_THAT(game.notices(), HasSubstr("did you mean 'jump'?"));
  EXPECT_EQ(game.page(), "driving");
}

TEST(UserContentSlow, AStageThatIsDroppedOnTheWindowIsKeptAndDriven) {
  const ScratchFolder scratch;
  MemoryStorage storage;
  HeadlessGame game(storage);
  write_file(scratch / "s.toml", straight_stage_file);
  ASSERT_TRUE(game.app.frame({}, {.dropped{scratch / "s.toml"}}));
  game->wait(0.1);
  EXPECT_EQ(storage.files["stages/s.toml"], straight_stage_file);
  game.choose({"Drive"});
  EXPECT_EQ(game.app.describe()["stage"], "my:s.toml");
}

TEST(UserContent, EveryOlderSelfOfAStageIsKept) {
  const ScratchFolder scratch;
  MemoryStorage storage;
  importer::UserFolder folder(storage, [](const std::string&) {});
  for (const int length_m : {200, 300, 400}) {
    write_file(scratch / "s.toml", fmt::format("country = 'kenya'\nnotes = '{}'", length_m));
    folder.adopt(scratch / "s.toml");
  }
  EXPECT_THAT(storage.files["backups/stages/s.toml"], HasSubstr("200"));
  EXPECT_THAT(storage.files["backups/stages/s-2.toml"], HasSubstr("300"));
}

TEST(UserContentSlow, AModelOnItsOwnLeavesItsCarFileAlone) {
  const ScratchFolder scratch;
  const std::string car_file = "name = 'Mine'\nmodel = 'twin.glb'";
  const std::string model = exporter::encode_glb(importer::ContentRegistry().assemble("kestrel"));
  write_file(scratch / "twin.glb", model);
  MemoryStorage storage;
  storage.files = {{"cars/twin.toml", car_file}, {"cars/twin.glb", "older"}};
  importer::UserFolder(storage, [](const std::string&) {}).adopt(scratch / "twin.glb");
  EXPECT_EQ(storage.files["cars/twin.toml"], car_file);
  EXPECT_EQ(storage.files["cars/twin.glb"].size(), model.size());
}

TEST(UserContentSlow, TheLastOfFiveHundredStagesCanBeChosen) {
  MemoryStorage storage;
  for (int number = 100; number < 600; ++number)
    storage.files[fmt::format("stages/s{}.toml", number)] = "country = 'kenya'\nnotes = '200'";
  HeadlessGame game(storage);
  game.choose({"Rally", "Time trial", "Stage", "Your own", "S599", "Start"});
  EXPECT_EQ(game.app.describe()["stage"], "my:s599.toml");
}

TEST(UserContentSlow, ATrackOfTheOtherGameIsRacedInTheArcade) {
  const ScratchFolder scratch;
  MemoryStorage storage;
  HeadlessGame game(storage, {.data{install_files(scratch / "game", synthetic_track())}});
  game.app.driver_override.autopilot = true;
  game.choose({"Arcade", "Quick race", "Circuit", "Lane", "Start"});
  EXPECT_EQ(game.app.describe()["stage"], "nfspu:lane");
  EXPECT_GT(game.app.describe()["cars"].size(), 1);
  game->wait_for("results");
}

TEST(UserContentSlow, AnExportedCarComesBackAsACarFilesModel) {
  MemoryStorage storage;
  const gfx::Assembly original = importer::ContentRegistry().assemble("kestrel");
  storage.files = {{"cars/twin.toml", "model = 'Twin.glb'"},
                   {"cars/Twin.glb", exporter::encode_glb(original)}};
  const gfx::Assembly twin =
      importer::ContentRegistry(
          {}, [](const std::string& warning) { ADD_FAILURE() << warning; }, &storage)
          .assemble("my:twin");
  EXPECT_LT(glm::distance(content::bounds_of(twin).high, content::bounds_of(original).high), 0.15);
  EXPECT_LT(glm::distance(content::bounds_of(twin).low, content::bounds_of(original).low), 0.15);

  storage.files["cars/Twin.glb"].resize(storage.files["cars/Twin.glb"].size() / 2);
  std::string told;
  static_cast<void>(importer::ContentRegistry(
                        {}, [&](const std::string& text) { told += text; }, &storage)
                        .assemble("my:twin"));
  EXPECT_THAT(told, HasSubstr("Twin.glb")) << "cut short";
}

TEST(TelemetryTargets, HearNothingUntilAskedAndThenAllHearTheSame) {
  SimulatedNetwork network;
  MemoryStorage storage;
  Options options{.stage = "pad-gravel", .driver = DriverKind::autopilot};
  HeadlessGame(storage, options, &network)->wait(1);
  EXPECT_TRUE(network.bytes_transferred.empty());
  EXPECT_EQ(network.listeners, 0);

  options.udp = {"localhost", "localhost:5000"};
  HeadlessGame game(storage, options, &network);
  game->wait(9.03);  // The last packet of a step is the step itself.
  const auto first = network.open_socket(Address{.port = 20'777});
  const auto second = network.open_socket(Address{.port = 5000});
  std::string packet;
  while (const auto datagram = first->receive())
    EXPECT_EQ(packet = datagram->bytes, second->receive().value().bytes);
  ASSERT_EQ(packet.size(), 264);
  const auto field = [&](int index) { return ByteReader(packet, "packet").f32(4 * index); };
  EXPECT_NEAR(field(1), 4, 0.05);
  EXPECT_NEAR(field(7), to_double(length(game.car().body.velocity)), 0.01);
  EXPECT_EQ(field(33), sim::vehicle_output(game.car()).gear);
  EXPECT_NEAR(field(64), 95.295, 0.01) << "the engine idles at 910 rpm, in rad/s";
  EXPECT_GT(field(63), field(37));
}

TEST(OnlineMenusSlow, OneHostsAnotherFindsItAndBothRaceAndSeeTheResults) {
  SimulatedNetwork network;
  MemoryStorage hosts_folder;
  MemoryStorage guests_folder;
  hosts_folder.files["stages/s.toml"] = straight_stage_file;
  HeadlessGame host(hosts_folder, {}, &network);
  HeadlessGame guest(guests_folder, {}, &network);
  const auto wait_for = [&](const std::string& page) {
    for (int steps = 0;
         steps < 60 * content::classic_steps_per_second && (steps < 5 || guest.page() != page);
         ++steps) {
      host->wait(0.04);
      guest->wait(0.04);
    }
    return guest.page() == page;
  };
  host.app.driver_override.autopilot = guest.app.driver_override.autopilot = true;
  host.choose({"Online", "Host a game", "Open the lobby"});
  guest.choose({"Online", "Games nearby"});
  ASSERT_TRUE(wait_for("nearby"));
  guest.key("enter");
  ASSERT_TRUE(wait_for("lobby"));
  host.choose({"Choose the race", "Stage", "Your own", "Mine", "Back"});
  ASSERT_TRUE(wait_for("lobby"));
  host.choose({"Ready"});
  guest.choose({"Ready"});
  ASSERT_TRUE(wait_for("driving"));
  ASSERT_TRUE(wait_for("lobby"));
  EXPECT_THAT(guest.app.describe()["rows"][1]["figure"], testing::MatchesRegex("0:0.*"));
  guest.choose({"Keep the replay"});
  EXPECT_EQ(guests_folder.list("replays").size(), 1);
}

TEST(Online, ALookUpGivesItsAnswerOrItsErrorLater) {
  platform::EnetNetwork network;
  EXPECT_EQ(network.resolve_async("127.0.0.1:7", game::default_game_port).get().text(),
            "127.0.0.1:7");
  std::future<Address> nameless = network.resolve_async("", game::default_game_port);
  EXPECT_THROW(nameless.get(), Error);
}

TEST(OnlineSlow, ASlowNameServerLeavesThePlayerFreeToGiveUp) {
  struct PendingDnsNetwork : SimulatedNetwork {
    std::future<Address> resolve_async(const std::string& /*text*/,
                                       std::uint16_t /*port*/) override {
      return (answer = {}).get_future();
    }
    std::promise<Address> answer;
  } network;
  MemoryStorage folder;
  HeadlessGame guest(folder, {}, &network);
  guest.app.session().selection.address = "far.example";
  guest.choose({"Online", "Join by address", "Join", "Cancel"});
  EXPECT_EQ(guest.page(), "join");

  guest.choose({"Join"});
  network.answer.set_exception(std::make_exception_ptr(Error("there is no such host")));
  guest->wait(0.1);
  EXPECT_EQ(guest.page(), "join");
  EXPECT_THAT(guest.notices(), HasSubstr("no such host"));

  guest.choose({"Join"});
  guest->wait(1);
  EXPECT_EQ(guest.page(), "looking-up");
  network.answer.set_value({Address::loopback_host, game::default_game_port});
  guest->wait(0.1);
  EXPECT_EQ(guest.page(), "joining");
}

TEST(UserContentSlow, StartingABrokenStageSaysWhyAndStaysOnThePage) {
  MemoryStorage storage;
  storage.files["stages/bad.toml"] = "country = 'kenya'\nnotes = '400, jmup'";
  for (const char* mode : {"Time trial", "Single stage"}) {
    HeadlessGame game(storage);
    game.choose({"Rally", mode});
    const std::string page = game.page();
    game.app.session().selection.stage = "my:bad.toml";
    game.choose({"Start"});
    EXPECT_EQ(game.page(), page);
    EXPECT_THAT(game.notices(), HasSubstr("did you mean 'jump'?"));
  }
}

TEST(UserContentSlow, AnOnlineRaceOnAUsersStageHasResultsThatOpen) {
  MemoryStorage storage;
  storage.files["stages/s.toml"] = straight_stage_file;
  SimulatedNetwork network;
  HeadlessGame game(storage, {}, &network);
  game.app.session().selection.lobby_settings.stage = "my:s.toml";
  game.app.driver_override.autopilot = true;
  const auto wait_for = [&](const char* page) {
    for (int steps = 0; steps < 3000 && game.page() != page; ++steps) {
      network.now_ms += 40;
      game->wait(0.04);
    }
    ASSERT_EQ(game.page(), page);
  };
  game.choose({"Online", "Host a game", "Open the lobby"});
  wait_for("lobby");
  game.choose({"Ready"});
  wait_for("driving");
  wait_for("lobby");
  game.choose({"Results"});
  EXPECT_EQ(game.page(), "online-results");
  EXPECT_EQ(game.app.describe()["rows"].size(), 1);
  game.choose({"Back"});
  EXPECT_EQ(game.page(), "lobby");
}

}  // namespace
}  // namespace hairpin::app
