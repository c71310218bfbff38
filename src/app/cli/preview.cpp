#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/offscreen.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "content/visuals/assembly.h"
#include "export/encoders.h"
#include "render/renderer.h"

namespace hairpin::app {
namespace {

/// Looks from the front and to one side, unless the options place the camera.
gfx::Camera preview_camera(const Options& options, const content::CellBounds& bounds) {
  const auto point = [](const std::vector<float>& given, glm::vec3 otherwise) {
    return given.empty() ? otherwise : glm::vec3(given[0], given[1], given[2]);
  };
  const glm::vec3 target = point(options.towards, bounds.middle());
  const glm::vec3 eye = point(
      options.eye, target + glm::vec3(0.55F, 0.25F, 0.6F) * glm::distance(bounds.low, bounds.high));
  return {eye, glm::quatLookAt(glm::normalize(target - eye + glm::vec3(0, 0, 1e-4F)), {0, 1, 0})};
}

}  // namespace

int run_preview(const Options& options) {
  const gfx::Assembly assembly = registry_from_options(options).assemble(options.file);
  OutputFile output(options.output, OutputKind::picture, options.force);
  const glm::ivec2 size = options.picture_size();
  gfx::DrawList list{.viewport{0, 0, size.x, size.y},
                     .camera = preview_camera(options, content::bounds_of(assembly)),
                     .lights{.sun{.direction{0.4F, 0.8F, 0.45F}, .colour = glm::vec3(0.25F)}},
                     .environment{.zenith{0.5F, 0.6F, 0.8F}, .horizon = glm::vec3(0.8F)}};
  for (const gfx::PlacedModel& placed : assembly) {
    for (const gfx::Part& part : placed.model)
      list.add(part.material.blend >= gfx::Blend::alpha ? gfx::RenderQueue::transparent
                                                        : gfx::RenderQueue::distant,
               part, placed.transform);
  }
  const auto window = open_offscreen();
  output.write(exporter::encode_png(
      render::Renderer(render::highest_quality()).capture({&list, 1}, size.x, size.y)));
  fmt::print("Wrote {}\n", printable(options.output));
  return 0;
}

}  // namespace hairpin::app
