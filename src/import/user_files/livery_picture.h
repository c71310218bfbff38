#pragma once

#include <string>
#include <string_view>

#include "formats/gltf/gltf_file.h"
#include "gfx/image.h"

// The picture that a car file's `livery` names, and its form in a replay. The file itself is not
// embedded, because paint programs write names into it. docs/modding/formats.md gives the format.

namespace hairpin::importer {

/// Throws an Error that names the file, if it is not a picture of the template's shape.
[[nodiscard]] gfx::Image read_livery_picture(const std::string& name,
                                             const formats::ReadBeside& beside);

/// Run-length encodes a picture, which is downscaled if it would be too large for a replay.
[[nodiscard]] std::string pack_livery_picture(gfx::Image picture);
/// Tells a packed picture from a packed model.
[[nodiscard]] bool is_packed_livery_picture(std::string_view bytes);
/// Throws an Error if the bytes are not a complete picture.
[[nodiscard]] gfx::Image unpack_livery_picture(std::string_view bytes);

}  // namespace hairpin::importer
