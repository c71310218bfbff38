#include "formats/cmr2/archive.h"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <utility>

namespace hairpin::cmr2 {
namespace {

std::string gunzip(std::string& packed, const std::string& file_name) {
  constexpr int gzip_window = 16 + MAX_WBITS;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size())};
  int status = inflateInit2(&stream, gzip_window);
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (status == Z_OK && bytes.size() <= largest_file_bytes) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(piece.data(), piece.size() - stream.avail_out);
  }
  inflateEnd(&stream);
  if (status == Z_STREAM_END) return bytes;
  if (status == Z_OK)
    throw Error("{}: it unpacks to more than {} MB", file_name, largest_file_bytes >> 20);
  throw Error("{}, offset {}: {}", file_name, stream.total_in,
              status == Z_BUF_ERROR ? "the file is cut short" : "its compressed data is damaged");
}

}  // namespace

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
      // Nobody is sure how the directory of the one archive without a wrapper ends.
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

}  // namespace hairpin::cmr2
