#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/modes/lobby_settings.h"
#include "game/modes/service.h"
#include "game/replay/replay.h"
#include "game/rules.h"
#include "net/crypto.h"

// These are all the network messages. docs/internals/networking.md gives their order.

namespace hairpin::net {

/// Raise it with any change to a message. A player sends it on connecting, and a host of another
/// version answers with a `Refusal` as its `HandshakePacket`, whose encoding must therefore never
/// change.
inline constexpr std::uint32_t protocol_version = 5;

inline constexpr std::size_t max_player_name_length = 20, max_game_name_length = 30,
                             max_chat_length = 100;
inline constexpr std::size_t max_to_host_bytes = 4 << 10, max_to_peer_bytes = 2 << 20;

/// Returns the first `max_letters` of `text` as valid UTF-8, without control characters or spaces
/// at its ends.
[[nodiscard]] std::string plain_text(std::string_view text, std::size_t max_letters);

/// A range of one car's controls. Steps are counted from the start of the countdown.
struct ControlRun {
  static constexpr std::size_t max_length = 250;

  std::size_t from = 0;
  std::vector<sim::Controls> controls;

  /// Returns the next range for a receiver that already has the first `known` of `all`.
  [[nodiscard]] static ControlRun after(std::size_t known, const std::vector<sim::Controls>& all);
  /// Appends the controls that `all` lacks, unless that would leave a gap.
  void add_to(std::vector<sim::Controls>& all) const;
};

// These messages make up the handshake.

/// The first packet from a host of protocol version 1.
struct LegacyGreeting {
  std::string challenge;
};

struct Refusal {
  /// This ends a reason that will soon pass. The encoding is fixed, so it cannot have a flag.
  static constexpr std::string_view temporary_ending = "; wait a moment";

  std::string why;

  [[nodiscard]] static std::string temporary(std::string_view reason) {
    return std::string(reason).append(temporary_ending);
  }
  [[nodiscard]] bool is_temporary() const { return why.ends_with(temporary_ending); }
};

/// One side's half of the key exchange.
struct KeyOffer {
  crypto::Key public_key{};
  std::optional<crypto::Salt> salt;  ///< It is sent by a host that has a password.
};

/// Each side's first packet, and the only one that is not encrypted.
using HandshakePacket = std::variant<LegacyGreeting, Refusal, KeyOffer>;

struct PasswordProof {
  crypto::Mac mac{};
};

// These messages go from a player to the host.

struct Hello {
  int rules = game::newest_rules;
  std::string name;
  std::vector<std::string> games;  ///< The other games whose cars the player has.
  // These are set by a player who has lost the connection to a room.
  std::optional<crypto::Key> ticket;
  int race = 0;                    ///< The race that the player is loading or driving, or 0.
  std::vector<std::size_t> known;  ///< As in `Inputs`. It is empty until that race has loaded.
};

struct PlayerChoice {
  std::string car;
  content::CarSetup setup;
  bool picks_tyre = false;
  bool ready = false;
  std::string name;  ///< If it is empty, the player's name does not change.
};

/// The race that a room's host has chosen. The name, the seats and the seed are not sent.
struct RaceChoice {
  game::LobbySettings settings;
};

/// The player leaves a room on purpose, so their seat need not be kept.
struct Goodbye {};

struct ChatMessage {
  std::string text;
};

/// What a crew did in the service area. The host repeats it to enforce the time limit.
struct ServiceDone {
  std::array<bool, count_of<game::Repair>> repaired{};
  content::CarSetup setup;
};

struct Loaded {
  std::string fault;  ///< The reason that the player cannot race, or empty.
};

/// Controls are resent until the host acknowledges them, so a lost packet causes no wait.
struct Inputs {
  int race = 0;
  ControlRun run;
  std::vector<std::size_t> known;  ///< How many of each car's controls the player has received.
};

using ToHost = std::variant<PasswordProof, Hello, PlayerChoice, ChatMessage, ServiceDone, Loaded,
                            Inputs, RaceChoice, Goodbye>;

// These messages go from the host to a player.

/// A room's first answer to a `Hello`.
struct Welcome {
  std::string code;
  crypto::Key ticket{};     ///< It gets the player's seat back after a lost connection.
  bool keeps_race = false;  ///< The player can go on with the race that their `Hello` named.
};

/// A room sends this every few seconds, so that a proxy keeps an idle connection open, and a player
/// notices a dead one.
struct Heartbeat {};

struct Lobby {
  struct Player {
    std::string name, car;
    bool ready = false;
    bool away = false;  ///< The player has lost the connection to a room.
  };

  std::string name, stage, stage_name;
  const game::ModeInfo* mode = game::LobbySettings().mode;  ///< It is never null.
  std::optional<content::Weather> weather;
  int seats = 1, laps = 1, stages = 1;
  int stages_done = 0;  ///< It counts the stages of the current event.
  bool under_way = false, locked = false;
  std::vector<Player> players;
  std::size_t own = 0;
  content::Handling handling = content::Handling::classic;
  bool terminal_damage = true;
  std::size_t host = 0;  ///< The player who chooses a room's race.
};

struct ChatLine {
  std::string name;  ///< It is empty for the game's own announcements.
  std::string text;
};

struct OpenService {
  static constexpr int open_s = 60;

  std::string car;
  content::CarSetup setup;
  std::vector<game::Leg> legs;  ///< The stages until the next service.
  int number = 1, count = 1;
  content::Handling handling = content::Handling::classic;
  content::Damage damage;
  int spent_s = 0;  ///< How long the service area has been open, for a player who has rejoined.
};

struct LoadRace {
  int race = 0;
  std::size_t own_car = 0;
  game::Replay head;  ///< The stage, the cars and the rules, with no steps.
};

struct Go {
  /// The steps that the player's car has already driven, if they have rejoined a room's race.
  std::size_t driven = 0;
};

/// The host's reply to each `Inputs`, with the confirmed controls of every car.
struct Relay {
  int race = 0;
  std::size_t received = 0;  ///< How many of that player's controls the host has.
  std::size_t clock = 0;     ///< The steps that should have been driven by now.
  std::vector<ControlRun> runs;
  /// It has a bit for each car, and is sent with the controls so that no client takes the AI's
  /// controls for a player's.
  std::uint8_t withdrawn = 0;
};

struct Results {
  struct Row {
    std::string name, car;
    int time_cs = 0, total_cs = 0;
  };

  int number = 1, count = 1;  ///< The stage's number, and the event's length.
  std::vector<Row> rows;      ///< They are in the order of the cars.
  std::uint64_t hash = 0;
  int race = 0;
};

using ToPeer = std::variant<PasswordProof, Refusal, Lobby, ChatLine, OpenService, LoadRace, Go,
                            Relay, Results, Welcome, Heartbeat>;

/// A host's unencrypted reply to a LAN discovery request.
struct ServerInfo {
  std::uint16_t port = 0;
  Lobby lobby;  ///< Its players have no names, and its stage may have none.
};

[[nodiscard]] std::string encode_handshake(HandshakePacket opening);
[[nodiscard]] std::string encode_message(ToHost message);
[[nodiscard]] std::string encode_message(ToPeer message);
[[nodiscard]] std::string encode_server_info(ServerInfo server_info);
// These throw an Error unless `bytes` is exactly one message. All text in the result has passed
// through `plain_text`.
[[nodiscard]] HandshakePacket decode_handshake(std::string_view bytes);
[[nodiscard]] ToHost decode_to_host(std::string_view bytes);
[[nodiscard]] ToPeer decode_to_peer(std::string_view bytes);
[[nodiscard]] ServerInfo decode_server_info(std::string_view bytes);

}  // namespace hairpin::net
