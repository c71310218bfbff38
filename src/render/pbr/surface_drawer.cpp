#include "render/pbr/surface_drawer.h"

#include <glm/gtc/type_ptr.hpp>

#include <utility>

namespace hairpin::render {
namespace {

bool has_hard_alpha(const gfx::Material& material, gfx::RenderQueue queue, SurfacePass pass) {
  const bool has_pre_pass = queue < gfx::RenderQueue::sky || queue == gfx::RenderQueue::ghost;
  return material.blend == gfx::Blend::cut_out && (pass == SurfacePass::probe || !has_pre_pass);
}

GLint pbr_flags(const DrawInfo& draw, gfx::RenderQueue queue, SurfacePass pass) {
  using gfx::Shading;
  const gfx::Material& material = draw.material;
  const gfx::VertexWeight weight = material.vertex_weight();
  GLint bits = 0;
  for (const auto& [flag, on] : {
           std::pair{PbrFlag::wind, weight == gfx::VertexWeight::wind},
           {PbrFlag::billboard,
            draw.instanced != nullptr && draw.instanced->billboard.faces_camera},
           {PbrFlag::terrain_morph, weight == gfx::VertexWeight::terrain_morph},
           {PbrFlag::cheer, weight == gfx::VertexWeight::cheer},
           {PbrFlag::wire, material.shading == Shading::wire},
           {PbrFlag::at_far_plane, queue == gfx::RenderQueue::sky},
           {PbrFlag::glossy, material.shading == Shading::glossy},
           {PbrFlag::gloss_mask, material.texture_alpha() == gfx::TextureAlpha::gloss_mask},
           {PbrFlag::thin, material.shading == Shading::foliage},
           {PbrFlag::ramp, material.shading == Shading::ramp || material.shading == Shading::wire},
           {PbrFlag::baked, material.shading == Shading::baked},
           {PbrFlag::alpha_blend, material.blend == gfx::Blend::alpha},
           {PbrFlag::hard_alpha, has_hard_alpha(material, queue, pass)},
           {PbrFlag::additive, material.blend == gfx::Blend::add},
           {PbrFlag::fogged, material.fogged && queue != gfx::RenderQueue::sky},
           {PbrFlag::normal_mapped, material.normal_map != nullptr},
           {PbrFlag::bumped, material.repeats && material.texture != nullptr},
           {PbrFlag::is_ground, material.shading == Shading::ground},
           {PbrFlag::alpha_tested, material.blend == gfx::Blend::cut_out},
           {PbrFlag::cloud_layer, material.shading == Shading::sky},
           {PbrFlag::is_car, draw.shading.is_car},
           {PbrFlag::multisampled, pass == SurfacePass::multisampled_depth},
       })
    bits |= on ? 1 << index_of(flag) : 0;
  return bits;
}

/// Colours are premultiplied by their alpha.
void set_pbr_blending(const DrawInfo& draw, gfx::RenderQueue queue, SurfacePass pass) {
  const bool blends = draw.material.blend >= gfx::Blend::alpha ||
                      queue == gfx::RenderQueue::ghost ||
                      has_hard_alpha(draw.material, queue, pass);
  set_gl_capability(GL_BLEND,
                    blends && (pass == SurfacePass::colour || pass == SurfacePass::water));
  if (queue == gfx::RenderQueue::ghost) {
    glBlendColor(0, 0, 0, ghost_alpha * draw.shading.opacity);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  } else {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
}

}  // namespace

void SurfaceDrawer::set_frame(const PbrUniforms& frame) {
  origin_ = frame.camera;
  is_physical_ = frame.is_physical > 0;
  stream_to_buffer<PbrUniforms>(GL_UNIFORM_BUFFER, frame_uniforms_, {&frame, 1});
  glBindBufferBase(GL_UNIFORM_BUFFER, pbr_uniforms_binding, frame_uniforms_);
}

std::optional<PbrProgram> SurfaceDrawer::program_for(const gfx::Material& material,
                                                     gfx::RenderQueue queue,
                                                     SurfacePass pass) const {
  using gfx::Shading;
  const bool cut_out = material.blend == gfx::Blend::cut_out;
  // The ground's own shader blends rock into its neighbours.
  if (material.decal && material.grain == gfx::Grain::rock) return {};
  // A wire is thinner than its own penumbra.
  if (material.shading == Shading::wire && pass == SurfacePass::shadow) return {};
  if (pass == SurfacePass::probe) return PbrProgram::probe;
  if (pass == SurfacePass::ground_map) return PbrProgram::ground_map;
  if ((material.shading == Shading::water) != (pass == SurfacePass::water)) return {};
  if (pass < SurfacePass::colour) return cut_out ? PbrProgram::cut_out_depth : PbrProgram::depth;
  switch (material.shading) {
    case Shading::ground: return PbrProgram::ground;
    case Shading::water: return PbrProgram::water;
    case Shading::foliage: return cut_out ? PbrProgram::foliage : PbrProgram::standard;
    case Shading::matte:
    case Shading::glossy: return PbrProgram::standard;
    case Shading::ramp:
      if (!is_physical_) return PbrProgram::authored;
      return queue == gfx::RenderQueue::transparent ? PbrProgram::particle : PbrProgram::standard;
    case Shading::wire: return is_physical_ ? PbrProgram::standard : PbrProgram::authored;
    default: return PbrProgram::authored;
  }
}

void SurfaceDrawer::bind_textures(const gfx::Material& material, PbrProgram program) {
  if (program == PbrProgram::depth) return;
  if (material.shading == gfx::Shading::ground) layers_.bind_grain(material.grain);
  if (program == PbrProgram::foliage) {
    glActiveTexture(GL_TEXTURE0 + index_of(TextureUnit::normal_map));
    resources_.bind_texture(material.normal_map ? material.normal_map : white_, {});
  }
  glActiveTexture(GL_TEXTURE0 + index_of(TextureUnit::albedo_map));
  resources_.bind_texture(material.texture ? material.texture : white_, material);
}

void SurfaceDrawer::draw(const gfx::ObjectList& list, gfx::RenderQueue queue, SurfacePass pass,
                         FrameStats& stats) {
  objects_.draw(list, queue, stats, [&](const DrawInfo& draw) {
    const gfx::Material& material = draw.material;
    const std::optional<PbrProgram> program = program_for(material, queue, pass);
    if (!program) return false;
    const PbrShader& shader = shaders_.use(*program);
    glm::mat4 transform = draw.transform;
    transform[3] -= glm::vec4(origin_, 0);
    const glm::vec4 factors(material.roughness, material.metallic, material.emission,
                            material.wheel_tracks);
    const glm::vec4 dirt = draw.shading.chrome ? glm::vec4(0, 0, 0, -1) : draw.shading.dirt;
    // Our own stages' baked shade stands in for shadows that are now really cast.
    const glm::vec4 sun(is_physical_ ? 1 : draw.shading.sun);
    glUniformMatrix4fv(shader.transform, 1, GL_FALSE, glm::value_ptr(transform));
    glUniform1i(shader.draw_flags, pbr_flags(draw, queue, pass));
    glUniform1i(shader.grain, static_cast<GLint>(material.grain));
    glUniform4fv(shader.material, 1, glm::value_ptr(factors));
    glUniform4fv(shader.dirt, 1, glm::value_ptr(dirt));
    glUniform4fv(shader.parameters, 1, glm::value_ptr(sun));
    bind_textures(material, *program);
    set_gl_capability(GL_CULL_FACE, !material.two_sided && pass != SurfacePass::shadow);
    set_gl_capability(GL_SAMPLE_ALPHA_TO_COVERAGE, pass == SurfacePass::multisampled_depth &&
                                                       program == PbrProgram::cut_out_depth);
    set_pbr_blending(draw, queue, pass);
    return true;
  });
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  glDisable(GL_BLEND);
}

}  // namespace hairpin::render
