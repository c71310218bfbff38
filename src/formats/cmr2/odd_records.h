#pragma once

#include "core/error.h"

namespace hairpin::formats::cmr2 {

/// Runs `read`, which reads one of many records. If that throws an Error and there is a `skip`, it
/// is given the message and the caller goes on without the record.
void read_or_skip(const LogSink& skip, const auto& read) {
  try {
    read();
  } catch (const Error& error) {
    if (!skip) throw;
    skip(error.what());
  }
}

}  // namespace hairpin::formats::cmr2
