#include "import/sharing/share.h"

#include <algorithm>
#include <optional>

#include "content/content_provider.h"
#include "content/stage/note_book.h"
#include "core/io/bit_stream.h"
#include "core/io/file_stem.h"
#include "core/io/serialise.h"
#include "formats/base32.h"
#include "formats/gzip.h"

namespace hairpin::importer {
namespace {

constexpr std::string_view share_magic = "HAIRPIN SHARE\r\n";
constexpr char share_version = '1';
constexpr std::string_view code_mark = "hp";
/// A code gives its own length in this many letters, so that the words after it do no harm.
constexpr std::size_t code_length_letters = 3, code_radix = 32;
constexpr std::size_t share_checksum_bytes = sizeof(std::uint32_t);
constexpr std::size_t max_message_bytes = 256 << 10;

void transfer_share(auto& io, auto& share) {
  constexpr std::size_t max_id_bytes = 256, max_stage_bytes = 4 << 20;
  io.flag(share.reversed);
  io.text(share.stage, max_id_bytes);
  io.block(share.stage_text, max_stage_bytes);
  io.block(share.notes, content::NoteBook::max_bytes);
  io.block(share.replay, max_share_bytes);
  io.block(share.compact_run, max_share_bytes);
}

std::uint32_t share_checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(mix_bits(hash_text(bytes)));
}

/// Returns a flag for compression, the fields, and a checksum.
std::string packed_share(const Share& share) {
  if (share.replay.size() + share.stage_text.size() + share.notes.size() > max_share_bytes - 1024)
    throw Error("a shared stage may be at most {} MB", max_share_bytes >> 20);
  BitWriter writer;
  transfer_share(writer, share);
  const std::string deflated = formats::deflate_raw(writer.bytes());
  const bool is_smaller = deflated.size() < writer.bytes().size();
  std::string bytes(1, is_smaller ? '\1' : '\0');
  bytes += is_smaller ? deflated : writer.bytes();
  append_bytes(bytes, share_checksum(bytes));
  return bytes;
}

/// Returns nothing if the checksum is wrong.
std::optional<Share> unpacked_share(std::string_view bytes, const std::string& source) {
  if (bytes.size() <= share_checksum_bytes) return std::nullopt;
  const std::string_view checked = bytes.substr(0, bytes.size() - share_checksum_bytes);
  if (ByteReader(bytes, source).u32(checked.size()) != share_checksum(checked)) return std::nullopt;
  const std::string fields = checked.front() == '\0'
                                 ? std::string(checked.substr(1))
                                 : formats::inflate_raw(checked.substr(1), max_share_bytes, source);
  BitReader reader(ByteReader(fields, source));
  Share share;
  transfer_share(reader, share);
  reader.require(!share.stage.empty() || !share.replay.empty(), "it has no stage");
  return share;
}

bool is_code_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

/// Keeps only letters and digits, in lower case. A link's escapes, such as %20, are dropped whole.
std::string code_letters_of(std::string_view text) {
  const std::string lower = lower_case(text.substr(0, max_message_bytes));
  std::string letters;
  for (std::size_t at = 0; at < lower.size(); at += lower[at] == '%' ? 3 : 1) {
    if (is_code_letter(lower[at])) letters += lower[at];
  }
  return letters;
}

/// `letters` begin just after a code's version. Returns nothing if they are not a whole code.
std::optional<Share> share_at(std::string_view letters) {
  if (letters.size() < code_length_letters) return std::nullopt;
  std::size_t length = 0;
  for (const char letter : letters.substr(0, code_length_letters))
    length = length * code_radix + formats::base32_value(letter);
  if (length > std::min(max_code_letters, letters.size() - code_length_letters))
    return std::nullopt;
  return unpacked_share(formats::from_base32(letters.substr(code_length_letters, length)),
                        "the code");
}

/// Returns the version of the first thing that begins as a code does, or 0.
char version_of_code_in(std::string_view text) {
  constexpr std::size_t fewest_letters = 8;
  const std::string lower = lower_case(text.substr(0, max_message_bytes));
  for (std::size_t at = 0; (at = lower.find(code_mark, at)) != std::string::npos; ++at) {
    const std::string_view rest = std::string_view(lower).substr(at + code_mark.size());
    if (rest.size() > fewest_letters && rest[0] >= '1' && rest[0] <= '9' && rest[1] == '-')
      return rest[0];
  }
  return 0;
}

}  // namespace

std::string Share::stage_id() const {
  if (stage.empty()) return {};
  return content::with_direction(
      stage_text.empty() ? stage
                         : fmt::format("{}{}.toml", shared_id_prefix, safe_file_stem(stage)),
      reversed);
}

std::string encode_share_file(const Share& share) {
  return fmt::format("{}{}{}", share_magic, share_version, packed_share(share));
}

bool is_share_file(std::string_view bytes) { return bytes.starts_with(share_magic); }

Share decode_share_file(std::string_view bytes, const std::string& file_name) {
  if (!is_share_file(bytes)) throw Error("{}: this is not a shared stage", file_name);
  if (bytes.size() > max_share_bytes)
    throw Error("{}: a shared stage may be at most {} MB", file_name, max_share_bytes >> 20);
  bytes.remove_prefix(share_magic.size());
  if (!bytes.empty() && bytes.front() > share_version)
    throw Error("{}: it is from a newer version of Hairpin", file_name);
  std::optional<Share> share =
      bytes.starts_with(share_version) ? unpacked_share(bytes.substr(1), file_name) : std::nullopt;
  if (!share) throw Error("{}: the file is damaged or cut short", file_name);
  return std::move(*share);
}

std::string encode_share_code(const Share& share) {
  const std::string body = formats::to_base32(packed_share(share));
  std::string code = fmt::format("{}{}-", code_mark, share_version);
  for (const std::size_t unit : {code_radix * code_radix, code_radix, std::size_t{1}})
    code += formats::base32_letters[body.size() / unit % code_radix];
  code += body;
  return code.size() <= max_code_letters ? code : "";
}

bool has_share_code(std::string_view text) { return version_of_code_in(text) != 0; }

Share decode_share_code(std::string_view text) {
  constexpr int max_tries = 16;
  const std::string letters = code_letters_of(text);
  const std::string start = fmt::format("{}{}", code_mark, share_version);
  std::size_t at = 0;
  for (int tries = 0; tries < max_tries && (at = letters.find(start, at)) != std::string::npos;
       ++tries) {
    at += start.size();
    if (std::optional<Share> share = share_at(std::string_view(letters).substr(at)))
      return std::move(*share);
  }
  const char version = version_of_code_in(text);
  if (version == 0) throw Error("that is not a stage's code; a code begins with {}-", start);
  if (version > share_version) throw Error("the code is from a newer version of Hairpin");
  throw Error("the code is cut short or mistyped; ask for it again, or for a file");
}

}  // namespace hairpin::importer
