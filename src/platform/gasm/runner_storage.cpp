#include "platform/gasm/runner_storage.h"

#include <cctype>
#include <charconv>

#include "core/error.h"
#include "platform/gasm/abi.h"

namespace hairpin::platform {
namespace {

/// A key may have only letters, digits, '.', '-' and '_'. Any other byte is escaped, as "_2f".
std::string key_for(std::string_view name) {
  std::string key;
  for (const unsigned char byte : name) {
    const bool is_plain = std::isalnum(byte) != 0 || byte == '.' || byte == '-';
    key += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("_{:02x}", byte);
  }
  return key;
}

std::string name_for(std::string_view key) {
  std::string name;
  for (std::size_t index = 0; index < key.size(); ++index) {
    auto byte = static_cast<unsigned char>(key[index]);
    if (byte == '_' && index + 2 < key.size()) {
      std::from_chars(&key[index + 1], &key[index + 1] + 2, byte, 16);
      index += 2;
    }
    name += static_cast<char>(byte);
  }
  return name;
}

}  // namespace

std::optional<std::string> RunnerStorage::read(const std::string& name) const {
  const std::string key = key_for(name);
  return gasm::result_of(gasm::get_value, key.data(), key.size());
}

void RunnerStorage::write(const std::string& name, std::string_view bytes) {
  const std::string key = key_for(name);
  const int status = gasm::set_value(key.data(), key.size(), bytes.data(), bytes.size());
  if (status == 0) return;
  throw Error("{}: cannot be written: {}", name,
              status == -1   ? "its name is too long"
              : status == -2 ? "it is larger than 1 MB"
              : status == -3 ? "the runner's storage is full"
                             : "the runner could not save it");
}

void RunnerStorage::remove(const std::string& name) {
  const std::string key = key_for(name);
  gasm::delete_value(key.data(), key.size());
}

std::vector<std::string> RunnerStorage::all_names() const {
  std::vector<std::string> names;
  const int count = gasm::key_count();
  names.reserve(count);
  for (int index = 0; index < count; ++index)
    names.push_back(name_for(gasm::result_of(gasm::key_at, index).value_or("")));
  return names;
}

}  // namespace hairpin::platform
