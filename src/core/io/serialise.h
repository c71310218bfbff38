#pragma once

#include <cstdint>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#include "core/hash.h"
#include "core/math/angle.h"

#include <string>

// Plain structs list their members once:
//
//   static auto fields(auto& self) { return std::tie(self.position, self.velocity); }
//
// That gives them bytes without padding or host byte order, and so a hash. A list that misses a
// member does not compile.

namespace hairpin {
namespace serialise_detail {

struct AnyMember {
  template <class Member>
  operator Member() const;
};

template <class Struct, std::size_t... Index>
consteval bool has_more_members_than(std::index_sequence<Index...> /*listed*/) {
  return requires { Struct{AnyMember{}, (static_cast<void>(Index), AnyMember{})...}; };
}

template <class Struct, class Fields>
constexpr bool lists_every_member =
    !has_more_members_than<Struct>(std::make_index_sequence<std::tuple_size_v<Fields>>{});

}  // namespace serialise_detail

/// Calls `sink` with each byte of `value`, little-endian. A resizable range is prefixed with its
/// size. A variant is prefixed with its index unless that is 0, so a struct can become the first
/// alternative of a variant and keep its hash.
template <class Value>
constexpr void serialise(const Value& value, auto& sink) {
  if constexpr (std::is_same_v<Value, Fixed> || std::is_same_v<Value, Angle>) {
    serialise(static_cast<std::int32_t>(value.raw()), sink);
  } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    for (std::size_t byte = 0; byte < sizeof(Value); ++byte) {
      sink(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> (8 * byte)));
    }
  } else if constexpr (std::ranges::sized_range<Value>) {
    if constexpr (!requires { std::tuple_size<Value>::value; }) {
      serialise(static_cast<std::uint32_t>(std::ranges::size(value)), sink);
    }
    for (const auto& element : value) serialise(element, sink);
  } else if constexpr (requires { std::variant_size<Value>::value; }) {
    if (value.index() != 0) serialise(static_cast<std::uint8_t>(value.index()), sink);
    std::visit([&](const auto& alternative) { serialise(alternative, sink); }, value);
  } else if constexpr (requires { value.has_value(); }) {
    serialise(value.has_value(), sink);
    if (value) serialise(*value, sink);
  } else {
    static_assert(serialise_detail::lists_every_member<Value, decltype(Value::fields(value))>);
    std::apply([&](const auto&... field) { (serialise(field, sink), ...); }, Value::fields(value));
  }
}

void append_bytes(std::string& bytes, const auto&... values) {
  const auto append = [&bytes](std::uint8_t byte) { bytes += static_cast<char>(byte); };
  (serialise(values, append), ...);
}

[[nodiscard]] constexpr std::uint64_t hash_of(const auto&... values) {
  Hasher hasher;
  (serialise(values, hasher), ...);
  return hasher.value();
}

}  // namespace hairpin
