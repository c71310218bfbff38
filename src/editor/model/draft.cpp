#include "editor/model/draft.h"

#include <limits>

#include "core/io/files.h"
#include "core/io/toml_transfer.h"

namespace hairpin::editor {
namespace {

/// A draft may name only a file in a place where stages are listed.
bool is_stage_path(std::string_view file) {
  for (const std::string_view folder : {"stages/", "roads/"}) {
    if (!file.starts_with(folder)) continue;
    file.remove_prefix(folder.size());
    return lower_case(file).ends_with(".toml") && file.find_first_of("/\\") == std::string::npos;
  }
  return lower_case(file).ends_with(".toml") && file.find_first_of("/\\:") == std::string::npos;
}

void transfer_draft(const TomlTransfer& io, Draft& draft) {
  int version = Draft::version;
  io["version"].integer(version);
  io["version"].check(version <= Draft::version, "is from a newer version of Hairpin");
  io["file"].text(draft.file);
  io["file_hash"].hash(draft.file_hash);
  io["selected"].integer(draft.selected, 0, std::numeric_limits<int>::max());
  io["text"].text(draft.text);
}

}  // namespace

Draft Draft::read(std::string_view bytes, const std::string& name) {
  constexpr std::size_t max_bytes = 16 << 20;
  if (bytes.size() > max_bytes) throw Error("{}: a draft may be at most 16 MB", name);
  Draft draft = from_toml(TomlValue::parse(bytes, name), transfer_draft);
  // The work is still offered, as a stage that was never saved.
  if (!is_stage_path(draft.file)) draft.file.clear();
  return draft;
}

std::string Draft::bytes() const { return to_toml(*this, transfer_draft); }

}  // namespace hairpin::editor
