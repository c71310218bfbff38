#include "app/cli/output_kind.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

#include "app/save_archive.h"
#include "core/error.h"
#include "core/text.h"
#include "export/encoders.h"
#include "export/telemetry.h"
#include "import/sharing/share.h"

namespace hairpin::app {
namespace {

bool has_bytes_at(std::string_view bytes, std::size_t offset, std::string_view wanted) {
  return bytes.size() >= offset && bytes.substr(offset).starts_with(wanted);
}

ExistingFile existing_file_that(bool is_of_kind, bool is_ours) {
  if (!is_of_kind) return ExistingFile::other_kind;
  return is_ours ? ExistingFile::replaceable : ExistingFile::users_work;
}

/// Our PNG files are 8-bit RGBA, with no chunk between the header and the data, and have stb's zlib
/// header.
ExistingFile classify_picture(std::string_view head) {
  return existing_file_that(head.starts_with("\x89PNG\r\n\x1a\n"),
                            has_bytes_at(head, 24, "\x08\x06") && has_bytes_at(head, 37, "IDATx^"));
}

/// Our WAV files all have the same header, apart from its two size fields.
ExistingFile classify_sound(std::string_view head) {
  return existing_file_that(head.starts_with("RIFF") && has_bytes_at(head, 8, "WAVE"),
                            has_bytes_at(head, 8, exporter::encode_wav({}).substr(8, 32)));
}

/// A spreadsheet changes the line ends or the separators, or the user adds columns.
ExistingFile classify_telemetry(std::string_view head) {
  std::string header = exporter::Telemetry::csv_header(content::Handling::classic);
  const bool is_ours =
      head.starts_with(header) ||
      head.starts_with(exporter::Telemetry::csv_header(content::Handling::simulation));
  header.pop_back();
  std::string plain(without_byte_order_mark(head).substr(0, 2 * header.size()));
  std::erase(plain, '"');
  std::ranges::replace_if(plain, [](char letter) { return letter == ';' || letter == '\t'; }, ',');
  return existing_file_that(plain.starts_with(header), is_ours);
}

ExistingFile classify_model(std::string_view head) {
  const bool is_binary = head.starts_with("glTF");
  const bool is_text = without_byte_order_mark(head).starts_with('{') &&
                       head.find("\"asset\"") != std::string_view::npos;
  return existing_file_that(
      is_binary || is_text,
      is_binary && head.find(R"("asset":{"generator":"Hairpin",)") != std::string_view::npos);
}

/// This scans lines, because a stage file with a mistake in it does not parse.
ExistingFile classify_stage(std::string_view head) {
  std::istringstream lines{std::string(without_byte_order_mark(head))};
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](char letter) { return std::strchr(" \t\r\"'", letter) != nullptr; });
    // A saved championship has points too, but they are a flat list.
    if (line.starts_with("country=") || line.starts_with("notes=") || line == "points=[" ||
        line.starts_with("points=[["))
      return ExistingFile::users_work;
  }
  return ExistingFile::other_kind;
}

}  // namespace

std::string first_bytes_of(const std::filesystem::path& path, std::size_t count) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("{}: cannot be read: {}", path.string(), std::strerror(errno));
  std::string bytes(std::min<std::uintmax_t>(count, std::filesystem::file_size(path)), '\0');
  bytes.resize(file.read(bytes.data(), static_cast<std::streamsize>(bytes.size())).gcount());
  return bytes;
}

ExistingFile classify_existing(const std::filesystem::path& path, OutputKind kind) {
  // A glTF file names its generator after its list of accessors, which may be long.
  const std::string head = first_bytes_of(path, kind == OutputKind::model ? 64 << 20 : 1 << 20);
  if (head.empty()) return ExistingFile::replaceable;
  switch (kind) {
    case OutputKind::picture: return classify_picture(head);
    case OutputKind::telemetry: return classify_telemetry(head);
    case OutputKind::sound: return classify_sound(head);
    case OutputKind::model: return classify_model(head);
    case OutputKind::stage: return classify_stage(head);
    // An earlier export may be the only copy of what it holds.
    case OutputKind::saves:
      return existing_file_that(has_bytes_at(head, 30, save_archive_marker), false);
    case OutputKind::share: return existing_file_that(importer::is_share_file(head), true);
    case OutputKind::replay: break;
  }
  return existing_file_that(head.starts_with("HAIRPIN REPLAY\r\n"), true);
}

const char* description_of(OutputKind kind) {
  constexpr std::array descriptions{"a PNG picture",       "a replay",      "a telemetry file",
                                    "a WAV sound",         "a glTF model",  "a stage file",
                                    "an archive of saves", "a shared stage"};
  return descriptions[static_cast<std::size_t>(kind)];
}

}  // namespace hairpin::app
