#pragma once

#include <span>

#include "content/stage/stage.h"
#include "formats/nfspu/scene_file.h"

namespace hairpin::importer::nfspu {

/// Turns a track into a skill test: its triggers become gates, and its route a course through them.
/// Throws an Error that names `file_name` if they make no course.
void lay_out_skill_test(std::span<const formats::nfspu::SceneFile::Trigger> triggers,
                        const std::string& file_name, content::Stage& stage);

}  // namespace hairpin::importer::nfspu
