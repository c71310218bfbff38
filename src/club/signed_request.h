#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/crypto.h"

namespace hairpin::club {

inline constexpr std::size_t max_replay_bytes = 2 << 20;
inline constexpr std::size_t max_request_bytes = max_replay_bytes + 1024;

/// Something that a driver asks of a club. Its signature is their only proof of identity.
struct SignedRequest {
  enum class Action : std::uint8_t { join, start_attempt, submit_run };

  Action action = Action::join;
  std::string club_id;        ///< It keeps one club from passing the request on to another.
  net::crypto::Key driver{};  ///< The public key.
  std::string name;
  // These choose a stage of an event. A run with no event is for its stage's own board.
  std::string event;
  int stage = 0;
  /// A request to start is repeated with the same number if its answer is lost.
  std::uint64_t nonce = 0;
  int rules = 0;  ///< The game's, so that no attempt is spent on a run that would be refused.
  std::optional<int> pauses, restarts;
  std::string replay;
};

/// Encodes the request, with the public key of `seed` as its driver, and signs it.
[[nodiscard]] std::string sign_request(SignedRequest request, const net::crypto::Key& seed);
/// Throws an Error if the bytes are not a request that its driver has signed.
[[nodiscard]] SignedRequest open_request(std::string_view bytes);

}  // namespace hairpin::club
