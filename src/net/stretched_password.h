#pragma once

#include <chrono>
#include <future>
#include <string>

#include "net/crypto.h"
#include "net/messages.h"

namespace hairpin::net {

/// The key derived from a password. It is derived once, on another thread, so as not to stall a
/// frame.
class StretchedPassword {
 public:
  StretchedPassword(std::launch policy, const std::string& password, const crypto::Salt& salt)
      : salt_(salt), key_(std::async(policy, crypto::stretch_password, password, salt)) {}

  [[nodiscard]] const crypto::Salt& salt() const { return salt_; }
  [[nodiscard]] bool is_ready() const {
    return key_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
  }
  /// Blocks unless the key `is_ready`.
  [[nodiscard]] PasswordProof proof(crypto::Role prover, const crypto::SessionKeys& session) const {
    return {crypto::password_proof(key_.get(), prover, session)};
  }
  [[nodiscard]] bool accepts(const PasswordProof& given, crypto::Role prover,
                             const crypto::SessionKeys& session) const {
    return crypto::macs_match(given.mac, proof(prover, session).mac);
  }

 private:
  crypto::Salt salt_;
  std::shared_future<crypto::Key> key_;
};

}  // namespace hairpin::net
