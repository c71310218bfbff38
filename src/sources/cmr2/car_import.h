#pragma once

#include "content/car_look.h"
#include "sources/cmr2/copy.h"

namespace hairpin::cmr2 {

/// The looks of the game's car `code`. If its body cannot be read, that is warned of, and it looks
/// like our own car of its class.
[[nodiscard]] std::shared_ptr<const CarLook> import_car(const Copy& copy, const std::string& code,
                                                        const std::string& class_name);

}  // namespace hairpin::cmr2
