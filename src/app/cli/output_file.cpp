#include "app/cli/output_file.h"

#include <string>
#include <string_view>

#include "app/console.h"
#include "core/error.h"
#include "core/io/files.h"
#include "core/io/input_log.h"

namespace hairpin::app {

namespace {

/// Each kind of output has one format, so a name such as F.jpg would otherwise mislead the user.
void warn_of_wrong_extension(const std::filesystem::path& path, OutputKind kind) {
  const auto warn_unless = [&](std::string_view usual, std::string_view format) {
    const std::string extension = lower_case(path.extension().string());
    if (!extension.empty() && extension != usual)
      log_to_user(fmt::format("{}: this was written as {}, whose usual extension is {}",
                              path.string(), format, usual));
  };
  if (kind == OutputKind::picture) warn_unless(".png", "PNG");
  if (kind == OutputKind::sound) warn_unless(".wav", "WAV");
  if (kind == OutputKind::model) warn_unless(".glb", "binary glTF");
  if (kind == OutputKind::telemetry) warn_unless(".csv", "CSV");
}

}  // namespace

void refuse_to_replace_input(const std::filesystem::path& path) {
  if (is_logged_input(path))
    throw UsageError("{}: this would overwrite a file that is being read; choose another name",
                     path.string());
}

OutputFile::OutputFile(const std::filesystem::path& path, OutputKind kind, bool force)
    : target_(path), kind_(kind), force_(force) {
  check();
}

void OutputFile::check() const {
  if (!std::filesystem::is_regular_file(target_.resolved)) return;
  refuse_to_replace_input(target_.name);
  if (target_.is_stream) return;
  const std::string name = target_.name.string();
  const ExistingFile existing = classify_existing(target_.name, kind_);
  if (existing == ExistingFile::other_kind)
    throw Error("{}: this would overwrite a file that is not {}; choose another name", name,
                description_of(kind_));
  if (existing == ExistingFile::users_work && !force_)
    throw Error("{}: this would overwrite {}{}; choose another name, or add --force", name,
                description_of(kind_),
                kind_ == OutputKind::stage ? "" : " that another program saved");
}

void OutputFile::append(std::string_view bytes) {
  if (!file_) file_.emplace(target_);
  file_->append(bytes);
}

void OutputFile::commit() {
  check();
  append({});
  file_->commit();
  file_.reset();
  if (!target_.is_stream) warn_of_wrong_extension(target_.name, kind_);
}

void OutputFile::write(std::string_view bytes) {
  append(bytes);
  commit();
}

void DistinctOutputs::add(const OutputFile& output) {
  const platform::WriteTarget& target = output.target();
  // Any number may go to /dev/null or to a pipe.
  if (target.is_stream && !std::filesystem::is_regular_file(target.resolved)) return;
  std::error_code unnamed;
  if (!files_.insert(std::filesystem::weakly_canonical(target.resolved, unnamed)).second)
    throw UsageError("{}: two outputs would go to this one file", target.name.string());
}

}  // namespace hairpin::app
