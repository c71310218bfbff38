#include "club/signed_request.h"

#include <algorithm>
#include <limits>

#include "core/error.h"
#include "core/io/bit_stream.h"

// The bytes are the version, the fields, and a signature of all that. The game's outbox stores
// them too, so a change needs a new version, and the old one must still be read.

namespace hairpin::club {
namespace {

constexpr std::string_view request_magic = "HAIRPIN CLUB 1\n";

void transfer_count(auto& io, auto& count) {
  constexpr int max_count = 9999;
  int number = std::min(count.value_or(-1), max_count);
  io.number(number, -1, max_count);
  if constexpr (is_reader<decltype(io)>) count = number < 0 ? std::nullopt : std::optional(number);
}

void transfer_request(auto& io, auto& request) {
  constexpr std::size_t max_text_bytes = 200;
  constexpr int max_int = std::numeric_limits<int>::max();
  io.number(request.action, 0, SignedRequest::Action::submit_run);
  for (auto& byte : request.driver) io.byte(byte);
  for (auto* text : {&request.club_id, &request.name, &request.event})
    io.text(*text, max_text_bytes);
  io.number(request.stage, 0, max_int);
  io.word(request.nonce);
  io.number(request.rules, 0, max_int);
  transfer_count(io, request.pauses);
  transfer_count(io, request.restarts);
  io.block(request.replay, max_replay_bytes);
}

}  // namespace

std::string sign_request(SignedRequest request, const net::crypto::Key& seed) {
  if (request.replay.size() > max_replay_bytes)
    throw Error("the replay is larger than {} MB", max_replay_bytes >> 20);
  request.driver = net::crypto::public_signing_key(seed);
  BitWriter writer;
  transfer_request(writer, request);
  std::string bytes = std::string(request_magic) + writer.bytes();
  const net::crypto::Signature signature = net::crypto::sign(seed, bytes);
  return bytes.append(signature.begin(), signature.end());
}

SignedRequest open_request(std::string_view bytes) {
  net::crypto::Signature signature{};
  if (!bytes.starts_with(request_magic) || bytes.size() < request_magic.size() + signature.size())
    throw Error("the request is not from this version of Hairpin");
  const std::string_view message = bytes.substr(0, bytes.size() - signature.size());
  std::ranges::copy(bytes.substr(message.size()), signature.begin());
  BitReader reader(ByteReader(message.substr(request_magic.size()), "the request"));
  SignedRequest request;
  transfer_request(reader, request);
  if (!net::crypto::is_signed_by(request.driver, signature, message))
    throw Error("the request's signature is not its driver's");
  return request;
}

}  // namespace hairpin::club
