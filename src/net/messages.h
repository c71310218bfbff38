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

// All that crosses the wire. docs/internals/networking.md says in what order.

namespace hairpin::net {

/// Raise it with any change to these. A player gives it on connecting, and a host of another
/// version answers with a `Refusal` as its `Opening`, which must therefore never change.
inline constexpr std::uint32_t protocol_version = 2;

inline constexpr std::size_t longest_player_name = 20, longest_game_name = 30, longest_chat = 100;
inline constexpr std::size_t largest_to_host_bytes = 4 << 10, largest_to_peer_bytes = 256 << 10;

/// The first `max_letters` of `text` as valid UTF-8, with no control letter and no space at its
/// ends.
[[nodiscard]] std::string plain_text(std::string_view text, std::size_t max_letters);

/// A part of one car's controls. They are counted from the start of the countdown.
struct ControlRun {
  static constexpr std::size_t longest = 250;

  std::size_t from = 0;
  std::vector<sim::Controls> controls;

  /// What one who has the first `known` of `all` needs next.
  [[nodiscard]] static ControlRun after(std::size_t known, const std::vector<sim::Controls>& all);
  /// Adds whatever is new, unless that would leave a gap.
  void add_to(std::vector<sim::Controls>& all) const;
};

// The handshake.

/// How a host of protocol 1 opens.
struct OldGreeting {
  std::string challenge;
};

struct Refusal {
  std::string why;
};

/// One side's half of the key exchange.
struct KeyOffer {
  crypto::Key public_key{};
  std::optional<crypto::Salt> salt;  ///< From a host that has a password.
};

/// Each side's first packet, and the only one that is not encrypted.
using Opening = std::variant<OldGreeting, Refusal, KeyOffer>;

struct PasswordProof {
  crypto::Mac mac{};
};

// To the host.

struct Hello {
  int rules = game::current_rules;
  std::string name;
  std::vector<std::string> games;  ///< The other games whose cars it has.
};

struct PlayerChoice {
  std::string car;
  content::CarSetup setup;
  bool picks_tyre = false;
  bool ready = false;
};

struct ChatMessage {
  std::string text;
};

/// What a crew did in the service area. The host does it again, against the same clock.
struct ServiceDone {
  std::array<bool, count_of<game::Repair>> repaired{};
  content::CarSetup setup;
};

struct Loaded {
  std::string fault;  ///< Why it cannot race, if it cannot.
};

/// Sent until the host has it, so that a lost one is never waited for.
struct Inputs {
  int race = 0;
  ControlRun run;
  std::vector<std::size_t> known;  ///< How many of each car's controls it has from the host.
};

using ToHost =
    std::variant<PasswordProof, Hello, PlayerChoice, ChatMessage, ServiceDone, Loaded, Inputs>;

// To a peer.

struct Lobby {
  struct Player {
    std::string name, car;
    bool ready = false;
  };

  std::string name, stage, stage_name;
  const game::ModeInfo* mode = game::LobbySettings().mode;  ///< It is never null.
  std::optional<content::Weather> weather;
  int seats = 1, laps = 1, stages = 1;
  int stages_done = 0;  ///< Of the event that is under way.
  bool under_way = false, locked = false;
  std::vector<Player> players;
  std::size_t own = 0;
};

struct ChatLine {
  std::string name;  ///< Empty for the game's own announcements.
  std::string text;
};

struct OpenService {
  static constexpr int open_s = 60;

  std::string car;
  content::CarSetup setup;
  std::vector<game::Leg> legs;  ///< Until the next.
  int number = 1, count = 1;
};

struct LoadRace {
  int race = 0;
  std::size_t own_car = 0;
  game::Replay head;  ///< The stage, the cars and the rules, with no steps.
};

struct Go {};

/// The answer to each `Inputs`.
struct Relay {
  int race = 0;
  std::size_t received = 0;  ///< Of that peer's own controls.
  std::size_t clock = 0;     ///< The steps that should have been driven by now.
  std::vector<ControlRun> runs;
  /// A bit for each car. It comes with the controls, so that nobody takes the computer's for a
  /// driver's.
  std::uint8_t retired = 0;
};

struct Results {
  struct Row {
    std::string name, car;
    int time_cs = 0, total_cs = 0;
  };

  int number = 1, count = 1;  ///< Of the stage, in its event.
  std::vector<Row> rows;      ///< In the order of the cars.
  std::uint64_t hash = 0;
};

using ToPeer = std::variant<PasswordProof, Refusal, Lobby, ChatLine, OpenService, LoadRace, Go,
                            Relay, Results>;

/// What a host says, in clear, to anyone who looks for games nearby.
struct ServerInfo {
  std::uint16_t port = 0;
  Lobby lobby;  ///< Its players have no names, and its stage may have none.
};

[[nodiscard]] std::string encode_opening(Opening opening);
[[nodiscard]] std::string encode_message(ToHost message);
[[nodiscard]] std::string encode_message(ToPeer message);
[[nodiscard]] std::string encode_server_info(ServerInfo server_info);
// These throw an Error for anything but one whole message. All text in the result is plain.
[[nodiscard]] Opening decode_opening(std::string_view bytes);
[[nodiscard]] ToHost decode_to_host(std::string_view bytes);
[[nodiscard]] ToPeer decode_to_peer(std::string_view bytes);
[[nodiscard]] ServerInfo decode_server_info(std::string_view bytes);

}  // namespace hairpin::net
