#include "app/cli/download_reporter.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "app/console.h"
#include "platform/native/process.h"

namespace hairpin::app {

void DownloadReporter::show(const ui::ImportProgress& progress) {
  using Step = ui::ImportProgress::Step;
  const bool is_new = std::exchange(step_, progress.step) != progress.step;
  if (progress.step == Step::elevation) {
    if (is_new) tell(fmt::format("downloading the elevation from {}", progress.host));
    show_counter(fmt::format("tile {} of {}", progress.done + 1, progress.total));
  } else if (progress.step == Step::map) {
    if (is_new) tell(fmt::format("downloading the map from {}", progress.host));
    show_counter(fmt::format("{:.1f} MB", progress.done / 1e6));
  } else if (progress.step == Step::waiting && is_new) {
    tell(fmt::format("{} is busy; waiting {} s", progress.host, progress.total));
  }
}

void DownloadReporter::tell(const std::string& text) {
  show_counter({});
  log_to_user(text);
}

void DownloadReporter::show_counter(const std::string& text) {
  if (text == counter_ || !platform::stderr_is_terminal()) return;
  // The cursor goes back to the start of the line, so that the next message replaces the counter.
  std::fputs(fmt::format("{:{}}\r", text, std::max<std::size_t>(counter_.size(), 1)).c_str(),
             stderr);
  counter_ = text;
}

}  // namespace hairpin::app
