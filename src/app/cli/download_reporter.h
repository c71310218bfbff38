#pragma once

#include <string>

#include "ui/import_progress.h"

namespace hairpin::app {

/// Reports downloads on standard error: a line for each step, and on a terminal a counter too.
class DownloadReporter {
 public:
  DownloadReporter() = default;
  DownloadReporter(const DownloadReporter&) = delete;
  ~DownloadReporter() { show_counter({}); }

  void show(const ui::ImportProgress& progress);
  /// Writes a line without mixing it with the counter.
  void tell(const std::string& text);

 private:
  void show_counter(const std::string& text);

  ui::ImportProgress::Step step_ = ui::ImportProgress::Step::reading;
  std::string counter_;
};

}  // namespace hairpin::app
