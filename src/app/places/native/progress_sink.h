#pragma once

#include <exception>
#include <functional>

#include "ui/import_progress.h"

namespace hairpin::app {

/// It is not an Error, so that no fallback for a failed download catches it.
struct ImportCancelled : std::exception {};

/// It is called often, and cancels the work by throwing ImportCancelled.
using ProgressSink = std::function<void(const ui::ImportProgress&)>;

}  // namespace hairpin::app
