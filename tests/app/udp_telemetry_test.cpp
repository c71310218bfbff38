#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <vector>

#include "support/headless_game.h"
#include "support/simulated_network.h"
#include "support/testing.h"

namespace hairpin::app {

/// Receives the game's UDP telemetry. The field indices follow DiRT Rally 2.0's packet.
class TelemetryReceiver : public testing::Test {
 protected:
  using Packet = std::array<float, 66>;

  static glm::vec3 vector_at(const Packet& packet, int first) {
    return {packet[first], packet[first + 1], packet[first + 2]};
  }
  static Options options_on(const char* stage) {
    Options options{.stage = stage, .driver = DriverKind::autopilot};
    options.udp = {"localhost"};
    return options;
  }

  /// Returns the packets that have arrived since the last call.
  std::vector<Packet> received() {
    std::vector<Packet> packets;
    while (const auto datagram = socket->receive()) {
      EXPECT_EQ(datagram->bytes.size(), sizeof(Packet));
      std::memcpy(packets.emplace_back().data(), datagram->bytes.data(), sizeof(Packet));
    }
    return packets;
  }

  /// Steers left on flat ground, and returns the last packet.
  Packet in_left_turn(bool mirror, content::Handling handling) {
    Options options = options_on("pad-tarmac");
    options.driver.reset();
    options.mirror = mirror;
    options.handling = handling;
    HeadlessGame game(storage, options, &network);
    game->hold(input::key_named("up").value(), true);
    game->wait(8);
    game->hold(input::key_named("left").value(), true);
    game->wait(0.6);
    return received().back();
  }

  SimulatedNetwork network;
  MemoryStorage storage;
  std::unique_ptr<net::Socket> socket = network.open_socket(Address{.port = 20'777});
};

using TelemetryReceiverSlow = TelemetryReceiver;

// The expected signs come from a packet capture of the real game.
TEST_F(TelemetryReceiver, ALeftTurnLeansARigTheWayThatThePlayerSeesIt) {
  using enum content::Handling;
  for (const auto& [mirror, handling] :
       {std::pair{false, classic}, {true, classic}, {false, simulation}, {true, simulation}}) {
    const Packet packet = in_left_turn(mirror, handling);
    const glm::vec3 right = vector_at(packet, 11);
    const glm::vec3 forward = vector_at(packet, 14);
    EXPECT_NEAR(glm::cross(forward, right).y, -1, 0.01);
    EXPECT_GT(glm::dot(forward, glm::normalize(vector_at(packet, 8))), 0.9);
    EXPECT_LT(packet[30], 0) << "steering";
    EXPECT_GT(packet[34], 0.3) << "lateral g";
    EXPECT_LT(right.y, 0) << "the body rolls outwards";
    EXPECT_GT(packet[18] + packet[20], packet[17] + packet[19] + 5) << "the right springs compress";
  }
}

TEST_F(TelemetryReceiver, EveryFrameBringsNewPacketsAtAHundredASecond) {
  HeadlessGame game(storage, options_on("pad-gravel"), &network);
  game->wait(8);
  std::vector<Packet> packets{received().back()};
  for (int frame = 0; frame < 50; ++frame) {
    game->wait(0.02);
    const std::vector<Packet> news = received();
    EXPECT_EQ(news.size(), 2);
    packets.insert(packets.end(), news.begin(), news.end());
  }
  for (std::size_t index = 1; index < packets.size(); ++index) {
    const Packet& last = packets[index - 1];
    const Packet& packet = packets[index];
    EXPECT_NEAR(packet[0] - last[0], 0.01, 1e-4) << "clock";
    EXPECT_NEAR(packet[1] - last[1], 0.01, 1e-4) << "stage time";
    EXPECT_NEAR(glm::distance(vector_at(packet, 4), vector_at(last, 4)) * 100, packet[7], 1);
  }
}

TEST_F(TelemetryReceiver, ASimulationCarSendsItsOwnValuesInEveryStep) {
  Options options = options_on("pad-tarmac");
  options.driver.reset();
  options.handling = content::Handling::simulation;
  HeadlessGame game(storage, options, &network);
  game->hold(input::key_named("up").value(), true);
  game->wait(9);
  const Packet before = received().back();
  game->hold(input::key_named("up").value(), false);
  game->hold(input::key_named("down").value(), true);
  game->wait(1);
  const std::vector<Packet> packets = received();
  ASSERT_EQ(packets.size(), 100);

  const Packet& packet = packets.back();
  const sim::VehicleOutput vehicle = sim::vehicle_output(game.car());
  for (const auto& [place, index] : {std::pair{0, 2}, {1, 3}, {2, 0}, {3, 1}}) {
    const sim::WheelOutput& wheel = vehicle.wheels[index];
    EXPECT_NEAR(packet[17 + place], to_double(wheel.travel_m) * 1000, 0.01);
    EXPECT_NEAR(packet[21 + place], to_double(wheel.travel_m_per_s) * 1000, 0.01);
    EXPECT_NEAR(packet[25 + place], to_double(wheel.speed_m_per_s), 0.01);
    EXPECT_NEAR(packet[51 + place], to_double(wheel.brake_celsius), 0.01);
  }
  EXPECT_NEAR(packet[32], to_double(vehicle.clutch), 0.01);
  EXPECT_GT(packet[53], before[53]) << "the front brakes warm up";
  EXPECT_GT(packet[19], before[19] + 10) << "the nose dives";
}

TEST_F(TelemetryReceiver, OneAllZeroPacketEndsARunThatIsRestartedOrLeftButNotOneThatIsPaused) {
  const auto expect_ended = [&] {
    const std::vector<Packet> packets = received();
    EXPECT_EQ(std::ranges::count(packets, Packet{}), 1);
    return !packets.empty() && packets.back() == Packet{};
  };
  {
    HeadlessGame game(storage, options_on("pad-gravel"), &network);
    game->wait(6);
    game.key("escape");
    game->wait(1);
    EXPECT_EQ(std::ranges::count(received(), Packet{}), 0);
    game.choose({"Restart"});
    game->wait(1);
    EXPECT_FALSE(expect_ended()) << "the next run has begun";
    game.key("escape");
    game.choose({"Main menu"});
    game->wait(1);
    EXPECT_TRUE(expect_ended());
  }
  EXPECT_TRUE(received().empty());
  HeadlessGame(storage, options_on("pad-gravel"), &network)->wait(1);
  EXPECT_TRUE(expect_ended()) << "the game was closed";
}

TEST_F(TelemetryReceiverSlow, LapsAreOneRunThatEndsAfterItsResult) {
  Options options = options_on("circuit-01");
  options.laps = 2;
  HeadlessGame game(storage, options, &network);
  while (!game.car().progress.finished) game->wait(1);
  const auto splits = game.car().progress.splits_cs;
  game->wait(6);
  std::vector<Packet> packets = received();
  ASSERT_EQ(packets.back(), Packet{});
  packets.pop_back();
  const auto at_zero = [](const Packet& packet) { return packet[1] == 0; };
  EXPECT_TRUE(std::ranges::is_partitioned(packets, at_zero)) << "only before the start";
  EXPECT_EQ(packets.back()[59], 2);
  EXPECT_NEAR(packets.back()[62],
              content::seconds_of_cs(splits.back() - splits[splits.size() / 2 - 1]), 1e-3);
}

}  // namespace hairpin::app
