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
static_assert(sizeof(Salt) == crypto_pwhash_SALTBYTES);

constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_ietf_ABYTES;

/// Every session begins with a key pair or a salt, so only those two call this.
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

}  // namespace hairpin::net::crypto
