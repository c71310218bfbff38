#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/toml_value.h"

namespace hairpin::content {

/// A handle to one folder of assets/countries. It is cheap to copy and is always valid.
class Country {
 public:
  /// The first country of the calendar.
  Country();

  /// Every country, in the order of the calendar.
  [[nodiscard]] static std::span<const Country> all();
  /// The countries that have a rally, in the same order.
  [[nodiscard]] static std::span<const Country> rallies();
  [[nodiscard]] static std::optional<Country> find(std::string_view id);
  /// Like `find`, but throws an Error if there is no such country.
  [[nodiscard]] static Country from_id(std::string_view id);
  /// Reads an id from a TOML value. It fails with the list of `choices` if it is none of them.
  [[nodiscard]] static Country read(const TomlValue& value,
                                    std::span<const Country> choices = all());

  /// The folder's name. Stage ids begin with it, and stored files identify the country by it.
  [[nodiscard]] const std::string& id() const { return info_->id; }
  /// The display name, in English.
  [[nodiscard]] const std::string& name() const { return info_->name; }
  [[nodiscard]] const std::string& short_name() const { return info_->short_name; }
  /// This is mixed into seeds, so that one seed gives each country different roads and weather.
  [[nodiscard]] std::uint64_t seed_salt() const { return info_->seed_salt; }
  /// A country without a rally has only super specials, and no roads.toml.
  [[nodiscard]] bool has_rally() const { return info_->has_rally; }
  /// Its roads lie under snow, so recorded rival times do not depend on the weather.
  [[nodiscard]] bool is_snowbound() const { return info_->is_snowbound; }

  /// Parses a file of the country's folder, such as "roads.toml".
  [[nodiscard]] TomlValue asset(std::string_view file_name) const;

  friend bool operator==(Country, Country) = default;

 private:
  struct Info {
    std::string id, name, short_name;
    std::uint64_t seed_salt = 0;
    bool has_rally = false;
    bool is_snowbound = false;
  };

  explicit Country(const Info* info) : info_(info) {}
  [[nodiscard]] static std::vector<Info> load_all();

  const Info* info_;
};

[[nodiscard]] std::vector<std::string> ids_of(std::span<const Country> countries);

/// The rallies of the first release. Saved championships that list no rallies and the stage of the
/// day are defined by this list, so it must not change when a country is added.
inline constexpr std::array original_rallies{"finland",   "greece", "france", "sweden",
                                             "australia", "kenya",  "italy",  "uk"};

}  // namespace hairpin::content
