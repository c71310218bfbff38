#include "club/membership.h"

#include <algorithm>

#include "club/driver_name.h"
#include "core/io/files.h"
#include "core/io/toml_transfer.h"

namespace hairpin::club {
namespace {

void transfer_member(const TomlTransfer& io, Membership::Driver& driver) {
  io["name"].text(driver.name);
  std::string hex = net::crypto::hex_of(driver.seed);
  io["key"].text(hex);
  const std::optional<net::crypto::Key> seed = net::crypto::key_of_hex(hex);
  io["key"].check(seed.has_value(), "must be 64 hexadecimal digits");
  driver.seed = *seed;
  io["joined"].boolean(driver.has_joined);
}

void transfer_membership(const TomlTransfer& io, Membership& membership) {
  io["address"].text(membership.address);
  io["id"].text(membership.id);
  io["name"].text(membership.name);
  io.optional_tables("driver", membership.drivers, transfer_member);
}

}  // namespace

const Membership::Driver* Membership::find(const std::string& driver) const {
  const auto found = std::ranges::find(drivers, driver, &Driver::name);
  return found == drivers.end() ? nullptr : &*found;
}

Membership::Driver& Membership::find_or_add(const std::string& driver) {
  const auto found = std::ranges::find(drivers, driver, &Driver::name);
  if (found != drivers.end()) return *found;
  // To a club, "ada" is Ada, so she must have the same key under both.
  const auto alike = std::ranges::find(drivers, lower_case(driver),
                                       [](const Driver& each) { return lower_case(each.name); });
  return drivers.emplace_back(
      Driver{driver, alike == drivers.end() ? net::crypto::make_random_key() : alike->seed});
}

Membership Membership::read(const TomlValue& table, const LogSink& /*warn*/) {
  return from_toml(table, transfer_membership);
}

std::string Membership::text() const { return to_toml(*this, transfer_membership); }

net::crypto::Key seed_of(const std::string& driver, game::Stored<Membership>& saved,
                         Storage& storage) {
  if (const std::string why = why_name_is_unusable(driver); !why.empty()) throw Error("{}", why);
  if (saved->find(driver) == nullptr || !saved.is_saved()) {
    storage.create_private_folder(Membership::folder);
    if (!saved.change([&](Membership& membership) { membership.find_or_add(driver); }))
      throw Error("the driver's key cannot be saved");
  }
  return saved->find(driver)->seed;
}

}  // namespace hairpin::club
