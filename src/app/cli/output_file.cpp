#include "app/cli/output_file.h"

#include <string>

#include "core/error.h"
#include "core/io/input_log.h"

namespace hairpin::app {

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
