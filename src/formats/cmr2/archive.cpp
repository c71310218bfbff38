#include "formats/cmr2/archive.h"

#include <fmt/format.h>

#include <utility>
#include "formats/gzip.h"

namespace hairpin::formats::cmr2 {

std::string unwrap(std::string bytes, const std::string& file_name) {
  if (bytes.starts_with("\x1f\x8b")) bytes = gunzip(bytes, file_name);
  if (!bytes.starts_with("CMPR")) return bytes;
  const ByteReader tagged(bytes, file_name);
  return std::string(tagged.part(8, tagged.u32(4)).bytes());
}

Archive::Archive(std::string bytes, std::string file_name)
    : file_name_(std::move(file_name)), payload_(unwrap(std::move(bytes), file_name_)) {
  constexpr std::uint32_t longest_name = 260;
  if (payload_.size() < 4) throw Error("{}: the file is empty or cut short", file_name_);
  const ByteReader reader(payload_, file_name_);
  const std::uint64_t end = payload_.size() - 4;
  const std::uint64_t directory = reader.u32(end);
  const auto foreign = [&] {
    return Error("{}: this is not a Colin McRae Rally 2.0 archive", file_name_);
  };
  if (directory >= end) throw foreign();
  for (std::uint64_t entry = directory; entry + 12 <= end;) {
    const Member member{reader.u32(entry + 4), reader.u32(entry)};
    const std::uint32_t name_size = reader.u32(entry + 8);
    if (name_size == 0 || name_size > longest_name ||
        std::uint64_t{member.offset} + member.size > directory) {
      // One archive has no wrapper, and it is not known how its directory ends.
      if (payload_.starts_with("RIFF") && !members_.empty()) break;
      throw foreign();
    }
    members_.try_emplace(lower_case(reader.text(entry + 12, name_size)), member);
    entry += 12 + (name_size + 3) / 4 * 4;
  }
}

std::optional<ByteReader> Archive::find(std::string_view name) const {
  const auto member = members_.find(name);
  if (member == members_.end()) return std::nullopt;
  return ByteReader(std::string_view(payload_).substr(member->second.offset, member->second.size),
                    fmt::format("{}, member {}", file_name_, name));
}

std::optional<ByteReader> Archive::find_filled(std::string_view name) const {
  auto member = find(name);
  return member && member->size() > 0 ? member : std::nullopt;
}

std::vector<std::string> Archive::names() const {
  std::vector<std::string> all;
  all.reserve(members_.size());
  for (const auto& [name, member] : members_) all.push_back(name);
  return all;
}

ByteReader Archive::require(std::string_view name) const {
  if (auto member = find(name)) return *member;
  throw Error("{}: it has no member {}", file_name_, name);
}

std::string Archive::stem_of(std::string_view ending) const {
  for (const auto& [name, member] : members_) {
    if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  throw Error("{}: this is not a stage: it has no {} member", file_name_, ending);
}

}  // namespace hairpin::formats::cmr2
