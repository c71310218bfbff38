#include "render/basic/queue_drawer.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "render/gl/api.h"
#include "render/gl/commands.h"

namespace hairpin::render {
namespace {

/// Mirrors the uniform block of assets/shaders/basic/frame.glsl, which describes each field.
struct FrameUniforms {
  glm::mat4 view_projection, to_shadow_map;
  glm::vec4 camera, facing, towards_sun, sun, ambient, zenith, horizon, glare, cloud, wind,
      headlight, beam, cutaway;
};

SurfaceProgram program_for(gfx::Shading shading) {
  switch (shading) {
    case gfx::Shading::matte:
    case gfx::Shading::foliage: return SurfaceProgram::diffuse;
    case gfx::Shading::ground: return SurfaceProgram::ground;
    case gfx::Shading::glossy: return SurfaceProgram::glossy;
    case gfx::Shading::water: return SurfaceProgram::water;
    case gfx::Shading::sky: return SurfaceProgram::sky;
    default: return SurfaceProgram::plain;
  }
}

/// For a distant billboard, returns the mipmap level whose texels are nearest to a pixel in size.
std::optional<int> billboard_mip_level(const gfx::Part& part, gfx::BillboardMode billboard) {
  const gfx::Material& material = part.material;
  if (billboard.pixels_per_m == 0 || material.repeats || material.blend != gfx::Blend::cut_out ||
      !material.texture)
    return {};
  const auto [foot, top] = std::ranges::minmax(
      part.mesh->vertices, {}, [](const gfx::Vertex& vertex) { return vertex.position.y; });
  const float texels = std::abs(top.uv.y - foot.uv.y) * material.texture->height;
  const float pixels = (top.position.y - foot.position.y) * billboard.pixels_per_m;
  int level = 0;
  while (texels > std::ldexp(std::numbers::sqrt2_v<float> * pixels, level) &&
         (2 << level) < material.texture->height)
    ++level;
  return level;
}

void set_blending(gfx::Blend blend, gfx::RenderQueue queue) {
  set_gl_capability(GL_BLEND, blend >= gfx::Blend::alpha || queue == gfx::RenderQueue::ghost);
  if (queue == gfx::RenderQueue::ghost) {
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  } else {
    glBlendFunc(GL_SRC_ALPHA, blend == gfx::Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  }
}

bool receives_shadows(const gfx::Material& material, gfx::RenderQueue queue) {
  const gfx::Shading shading = material.shading;
  return queue != gfx::RenderQueue::distant &&
         (shading == gfx::Shading::ground || shading == gfx::Shading::glossy ||
          shading == gfx::Shading::matte);
}

/// One variant does several jobs where it can. In software, compiling another takes longer than it
/// would save.
ShaderKey shader_key(const gfx::Material& material, gfx::RenderQueue queue, bool instanced) {
  const SurfaceProgram program = program_for(material.shading);
  if (queue == gfx::RenderQueue::shadow_caster ||
      (program == SurfaceProgram::plain && material.blend != gfx::Blend::opaque))
    return {.program = SurfaceProgram::plain, .alpha_test = true, .instanced = true};

  const bool is_diffuse = program == SurfaceProgram::diffuse;
  return {.program = program,
          .alpha_test = material.blend == gfx::Blend::cut_out || is_diffuse ||
                        program == SurfaceProgram::glossy,
          .pixel_shadows = program == SurfaceProgram::ground && receives_shadows(material, queue),
          // The diffuse shader always reads an instance, from which it takes the wind's phase.
          .instanced = instanced || is_diffuse};
}

}  // namespace

QueueDrawer::QueueDrawer(GpuResourceCache& resources) : resources_(resources), objects_(resources) {
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glSamplerParameteri(point_sampler_, filter, GL_NEAREST);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(point_sampler_, axis, GL_CLAMP_TO_EDGE);
}

void QueueDrawer::set_camera(const gfx::DrawList& list, const glm::mat4& view_projection,
                             glm::vec3 origin, glm::vec3 billboard_facing) {
  origin_ = origin;
  const auto& [sun, headlight, lamps] = list.lights;
  const gfx::ShadowView shadow =
      list.cascades.empty() ? gfx::ShadowView() : list.cascades.front().view;
  const gfx::Environment& environment = list.environment;
  const glm::vec2 facing =
      glm::normalize(glm::vec2(billboard_facing.x, billboard_facing.z + 1e-5F));
  const float pixel_rad = 2 * std::tan(list.camera.vertical_fov_rad / 2) / list.viewport.height;
  const float normal_offset_m = 1.5F * shadow.texel_m;
  const FrameUniforms uniforms{
      .view_projection = view_projection,
      .to_shadow_map = glm::translate(shadow.projection, origin - shadow.centre),
      .camera = {origin, environment.time_s},
      .facing = {facing.x, 0, facing.y, pixel_rad},
      .towards_sun = {sun.direction, environment.wetness},
      .sun = {sun.colour, normal_offset_m},
      .ambient = {environment.ambient, list.terrain_morph.start_m},
      .zenith = {environment.zenith, 0},
      .horizon = {environment.horizon, environment.fog_per_m},
      .glare = {environment.glare, 0},
      .cloud = {environment.cloud, environment.cloud_cover},
      .wind = {environment.wind_m_per_s, 0},
      .headlight = {headlight.position - origin, 0},
      .beam = {headlight.direction * headlight.intensity, 0},
      .cutaway = list.cutaway_target ? glm::vec4(*list.cutaway_target - origin, 1)
                                     : glm::vec4(0, 0, 1, 0)};
  stream_to_buffer<FrameUniforms>(GL_UNIFORM_BUFFER, frame_uniforms_, {&uniforms, 1});
  glBindBufferBase(GL_UNIFORM_BUFFER, frame_uniforms_binding, frame_uniforms_);
}

void QueueDrawer::draw(const gfx::ObjectList& list, gfx::RenderQueue queue, FrameStats& stats) {
  objects_.draw(list, queue, stats, [&](const DrawInfo& draw) {
    if (queue == gfx::RenderQueue::ghost) glBlendColor(0, 0, 0, ghost_alpha * draw.shading.opacity);
    const gfx::ObjectList::InstancedDraw* instanced = draw.instanced;
    set_object(instanced == nullptr
                   ? bind_material(draw.material, queue, {}, {})
                   : bind_material(draw.material, queue, instanced->billboard,
                                   billboard_mip_level(*instanced->part, instanced->billboard)),
               draw.transform, draw.shading);
    return true;
  });
}

const SurfaceShader& QueueDrawer::bind_material(const gfx::Material& material,
                                                gfx::RenderQueue queue,
                                                std::optional<gfx::BillboardMode> billboard,
                                                std::optional<int> point_sampled_level) {
  const ShaderKey key = shader_key(material, queue, billboard.has_value());
  const bool cut_out = material.blend == gfx::Blend::cut_out;
  const gfx::VertexWeight weight = material.vertex_weight();
  const DrawFlags flags{
      .ramp = material.shading == gfx::Shading::ramp || material.shading == gfx::Shading::wire,
      .baked = material.shading == gfx::Shading::baked,
      .foliage = material.shading == gfx::Shading::foliage,
      .alpha_blend = material.blend == gfx::Blend::alpha,
      .additive = material.blend == gfx::Blend::add,
      .fogged = material.fogged && queue != gfx::RenderQueue::sky,
      .shadowed = receives_shadows(material, queue),
      .billboard = billboard && billboard->faces_camera,
      .at_far_plane = queue == gfx::RenderQueue::sky,
      .wire = material.shading == gfx::Shading::wire,
      .terrain_morph = weight == gfx::VertexWeight::terrain_morph,
      .cheer = weight == gfx::VertexWeight::cheer};
  const SurfaceShader& shader = shaders_[key];
  glUseProgram(shader.program);
  glUniform1i(shader.draw_flags, flags.bits());
  glUniform1f(shader.alpha_cutoff, cut_out ? 0.5F : 0);
  bind_albedo(material, queue, point_sampled_level);
  set_gl_capability(GL_CULL_FACE, !material.two_sided && queue != gfx::RenderQueue::shadow_caster);
  set_blending(material.blend, queue);
  return shader;
}

void QueueDrawer::bind_albedo(const gfx::Material& material, gfx::RenderQueue queue,
                              std::optional<int> point_sampled_level) {
  if (!material.texture ||
      (queue == gfx::RenderQueue::shadow_caster && material.blend != gfx::Blend::cut_out)) {
    resources_.bind_texture(white_, {});
    glBindSampler(albedo_unit, point_sampler_);
    return;
  }
  // Point sampling costs a third as much as filtering, but the clouds are magnified too much for
  // it.
  if (material.smooth_texture && queue != gfx::RenderQueue::sky) point_sampled_level = 0;
  resources_.bind_texture(material.texture, material, point_sampled_level.value_or(0));
  glBindSampler(albedo_unit, point_sampled_level ? GLuint{point_sampler_} : 0);
}

void QueueDrawer::set_object(const SurfaceShader& shader, glm::mat4 transform,
                             const gfx::ObjectShading& shading) const {
  transform[3] -= glm::vec4(origin_, 0);
  const glm::vec4 dirt = shading.chrome ? glm::vec4(0, 0, 0, -1) : shading.dirt;
  glUniformMatrix4fv(shader.transform, 1, GL_FALSE, glm::value_ptr(transform));
  glUniform1f(shader.object_sun, shading.sun);
  glUniform4fv(shader.dirt, 1, glm::value_ptr(dirt));
}

}  // namespace hairpin::render
