// A build without libsodium has no network either, so these stubs are never called.
#include "net/crypto.h"

#include "core/error.h"

namespace hairpin::net::crypto {
namespace {

[[noreturn]] void fail_without_sodium() { throw Error("only the installed game plays online"); }

}  // namespace

KeyPair make_key_pair() { fail_without_sodium(); }
Salt make_salt() { fail_without_sodium(); }

SessionKeys exchange_keys(Role /*own_role*/, const KeyPair& /*own*/, const Key& /*other*/) {
  fail_without_sodium();
}

std::string encrypt(const Key& /*key*/, std::uint64_t /*nonce*/, std::string_view /*plain*/) {
  fail_without_sodium();
}

std::optional<std::string> decrypt(const Key& /*key*/, std::uint64_t /*nonce*/,
                                   std::string_view /*encrypted*/) {
  fail_without_sodium();
}

Key stretch_password(const std::string& /*password*/, const Salt& /*salt*/) {
  fail_without_sodium();
}

Mac password_proof(const Key& /*stretched*/, Role /*prover*/, const SessionKeys& /*session*/) {
  fail_without_sodium();
}

bool macs_match(const Mac& /*a*/, const Mac& /*b*/) { fail_without_sodium(); }

Key make_random_key() { fail_without_sodium(); }
Key keyed_hash(const Key& /*key*/, std::string_view /*message*/) { fail_without_sodium(); }
Key public_signing_key(const Key& /*seed*/) { fail_without_sodium(); }
Signature sign(const Key& /*seed*/, std::string_view /*message*/) { fail_without_sodium(); }

bool is_signed_by(const Key& /*public_key*/, const Signature& /*signature*/,
                  std::string_view /*message*/) {
  fail_without_sodium();
}

std::string hex_of(const Key& /*key*/) { fail_without_sodium(); }
std::optional<Key> key_of_hex(std::string_view /*hex*/) { fail_without_sodium(); }

}  // namespace hairpin::net::crypto
