#include <cstddef>
#include <set>
#include <tuple>

#include "content/visuals/stage_visuals.h"
#include "import/content_registry.h"
#include "render/basic/shader_warmup.h"
#include "support/testing.h"

namespace hairpin::render {
namespace {

TEST(ShaderWarmupSlow, EveryKindOfTexturedLandIsCovered) {
  const auto kind_of = [](const gfx::Material& material) {
    return std::tuple(material.shading, material.blend, material.repeats);
  };
  std::set<std::tuple<gfx::Shading, gfx::Blend, bool>> warmed;
  for (const auto phase : {WarmupPhase::loading, WarmupPhase::first_frames}) {
    const ShaderWarmup warmup(phase);
    for (const gfx::DrawList& list : warmup.lists()) {
      for (const auto& draw : list.meshes) warmed.insert(kind_of(draw.part->material));
    }
  }
  for (const char* id : {"australia-01", "greece-09", "italy-01"}) {
    const content::Stage stage = importer::ContentRegistry().load_stage(id);
    const auto visuals = stage.make_visuals(stage);
    for (std::size_t cell = 0; cell < visuals->cells().size(); cell += 3) {
      for (const gfx::Part& part : visuals->build(cell, content::Detail::near).land) {
        if (!part.material.texture) continue;
        ASSERT_THAT(warmed, testing::Contains(kind_of(part.material))) << id;
      }
    }
  }
}

}  // namespace
}  // namespace hairpin::render
