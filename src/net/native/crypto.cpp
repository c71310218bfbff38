#include "net/crypto.h"

#include <sodium.h>

#include <algorithm>

#include "core/error.h"
#include "core/io/serialise.h"

namespace hairpin::net::crypto {
namespace {

static_assert(sizeof(Key) == crypto_kx_PUBLICKEYBYTES);
static_assert(sizeof(Key) == crypto_kx_SECRETKEYBYTES);
static_assert(sizeof(Key) == crypto_kx_SESSIONKEYBYTES);
static_assert(sizeof(Key) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);
static_assert(sizeof(Key) == crypto_auth_KEYBYTES);
static_assert(sizeof(Mac) == crypto_auth_BYTES);
static_assert(sizeof(Key) == crypto_sign_SEEDBYTES);
static_assert(sizeof(Key) == crypto_sign_PUBLICKEYBYTES);
static_assert(sizeof(Signature) == crypto_sign_BYTES);
static_assert(sizeof(Salt) == crypto_pwhash_SALTBYTES);

constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_ietf_ABYTES;

/// It must be called before random numbers are drawn. Calling it again does nothing.
void start_sodium() {
  if (sodium_init() < 0) throw Error("encryption cannot be used on this machine");
}

const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string padded_nonce(std::uint64_t number) {
  std::string nonce;
  append_bytes(nonce, number);
  nonce.resize(crypto_aead_chacha20poly1305_ietf_NPUBBYTES);
  return nonce;
}

struct SigningKeys {
  explicit SigningKeys(const Key& seed) {
    crypto_sign_seed_keypair(public_key.data(), secret_key.data(), seed.data());
  }

  Key public_key{};
  std::array<std::uint8_t, crypto_sign_SECRETKEYBYTES> secret_key{};
};

}  // namespace

KeyPair make_key_pair() {
  start_sodium();
  KeyPair pair;
  crypto_kx_keypair(pair.public_key.data(), pair.secret_key.data());
  return pair;
}

Salt make_salt() {
  start_sodium();
  Salt salt{};
  randombytes_buf(salt.data(), salt.size());
  return salt;
}

SessionKeys exchange_keys(Role own_role, const KeyPair& own, const Key& other) {
  SessionKeys keys;
  const int status = own_role == Role::host
                         ? crypto_kx_server_session_keys(keys.to_host.data(), keys.to_player.data(),
                                                         own.public_key.data(),
                                                         own.secret_key.data(), other.data())
                         : crypto_kx_client_session_keys(keys.to_player.data(), keys.to_host.data(),
                                                         own.public_key.data(),
                                                         own.secret_key.data(), other.data());
  if (status != 0) throw Error("the other side's public key cannot be used");
  return keys;
}

std::string encrypt(const Key& key, std::uint64_t nonce, std::string_view plain) {
  std::string encrypted(plain.size() + tag_bytes, '\0');
  crypto_aead_chacha20poly1305_ietf_encrypt(
      reinterpret_cast<unsigned char*>(encrypted.data()), nullptr, unsigned_bytes(plain),
      plain.size(), nullptr, 0, nullptr, unsigned_bytes(padded_nonce(nonce)), key.data());
  return encrypted;
}

std::optional<std::string> decrypt(const Key& key, std::uint64_t nonce,
                                   std::string_view encrypted) {
  std::string plain(encrypted.size() - std::min(encrypted.size(), tag_bytes), '\0');
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          reinterpret_cast<unsigned char*>(plain.data()), nullptr, nullptr,
          unsigned_bytes(encrypted), encrypted.size(), nullptr, 0,
          unsigned_bytes(padded_nonce(nonce)), key.data()) != 0)
    return std::nullopt;
  return plain;
}

Key stretch_password(const std::string& password, const Salt& salt) {
  // These are part of the protocol, so they must not follow the library's defaults.
  constexpr unsigned passes = 2;
  constexpr std::size_t memory_bytes = 64 << 20;
  Key key{};
  if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(), passes,
                    memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0)
    throw Error("there is not enough memory to check the password");
  return key;
}

Mac password_proof(const Key& stretched, Role prover, const SessionKeys& session) {
  std::string covered;
  append_bytes(covered, prover, session.to_host, session.to_player);
  Mac mac{};
  crypto_auth(mac.data(), unsigned_bytes(covered), covered.size(), stretched.data());
  return mac;
}

bool macs_match(const Mac& a, const Mac& b) { return crypto_verify_32(a.data(), b.data()) == 0; }

Key make_random_key() {
  start_sodium();
  Key key{};
  randombytes_buf(key.data(), key.size());
  return key;
}

Key keyed_hash(const Key& key, std::string_view message) {
  Key hash{};
  crypto_generichash(hash.data(), hash.size(), unsigned_bytes(message), message.size(), key.data(),
                     key.size());
  return hash;
}

Key public_signing_key(const Key& seed) { return SigningKeys(seed).public_key; }

Signature sign(const Key& seed, std::string_view message) {
  Signature signature{};
  crypto_sign_detached(signature.data(), nullptr, unsigned_bytes(message), message.size(),
                       SigningKeys(seed).secret_key.data());
  return signature;
}

bool is_signed_by(const Key& public_key, const Signature& signature, std::string_view message) {
  return crypto_sign_verify_detached(signature.data(), unsigned_bytes(message), message.size(),
                                     public_key.data()) == 0;
}

std::string hex_of(const Key& key) {
  std::array<char, 2 * sizeof(Key) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), key.data(), key.size());
}

std::optional<Key> key_of_hex(std::string_view hex) {
  Key key{};
  if (hex.size() != 2 * key.size() || sodium_hex2bin(key.data(), key.size(), hex.data(), hex.size(),
                                                     nullptr, nullptr, nullptr) != 0)
    return std::nullopt;
  return key;
}

}  // namespace hairpin::net::crypto
