#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Wrappers for libsodium's primitives. A build without it has no online play, and these throw an
// Error there.

namespace hairpin::net::crypto {

using Key = std::array<std::uint8_t, 32>;
using Mac = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using Salt = std::array<std::uint8_t, 16>;

enum class Role : std::uint8_t { host, player };

struct KeyPair {
  Key public_key{}, secret_key{};
};

/// One key for each direction.
struct SessionKeys {
  Key to_host{}, to_player{};
};

[[nodiscard]] KeyPair make_key_pair();
[[nodiscard]] Salt make_salt();

/// Performs an X25519 key exchange with crypto_kx. Throws an Error if the other key is unusable.
[[nodiscard]] SessionKeys exchange_keys(Role own_role, const KeyPair& own, const Key& other);

/// Encrypts with ChaCha20-Poly1305. A nonce must never be used twice with one key.
[[nodiscard]] std::string encrypt(const Key& key, std::uint64_t nonce, std::string_view plain);
/// Returns nothing if the data was not encrypted with that key and nonce, or has been changed.
[[nodiscard]] std::optional<std::string> decrypt(const Key& key, std::uint64_t nonce,
                                                 std::string_view encrypted);

/// Derives a key with Argon2id, which takes 64 MB and about a tenth of a second. No peer can change
/// that cost.
[[nodiscard]] Key stretch_password(const std::string& password, const Salt& salt);

/// Shows that `prover` knows the password. It covers the session's keys and the role, so it is
/// worthless on any other connection, and cannot be sent back as the other side's proof.
[[nodiscard]] Mac password_proof(const Key& stretched, Role prover, const SessionKeys& session);
/// Compares in constant time.
[[nodiscard]] bool macs_match(const Mac& a, const Mac& b);

[[nodiscard]] Key make_random_key();
/// Returns the BLAKE2b hash of a message under a secret key.
[[nodiscard]] Key keyed_hash(const Key& key, std::string_view message);

// These are Ed25519 signatures. A `seed` is the secret from which both keys are derived.
[[nodiscard]] Key public_signing_key(const Key& seed);
[[nodiscard]] Signature sign(const Key& seed, std::string_view message);
[[nodiscard]] bool is_signed_by(const Key& public_key, const Signature& signature,
                                std::string_view message);

[[nodiscard]] std::string hex_of(const Key& key);
/// Returns nothing unless the text is 64 hexadecimal digits.
[[nodiscard]] std::optional<Key> key_of_hex(std::string_view hex);

}  // namespace hairpin::net::crypto
