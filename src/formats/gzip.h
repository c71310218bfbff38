#pragma once

#include <string>

namespace hairpin {

/// Throws an Error that names the file, if it is damaged or unpacks to more than any file we read.
[[nodiscard]] std::string gunzip(std::string& packed, const std::string& file_name);

}  // namespace hairpin
