#include "render/renderer.h"

#include <GLES3/gl3.h>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

#include "render/device.h"
#include "render/shaders.h"
#include "render/targets.h"
#include "render/uploads.h"

namespace hairpin {
namespace {

constexpr float ghost_alpha = 0.45F;

/// The block of assets/shaders/frame.glsl.
struct FrameBlock {
  glm::mat4 projection, to_sun_view;
  glm::vec4 camera, facing, towards_sun, sun, shade, zenith, horizon, glare, cloud, wind, headlight,
      beam, sight;
};

FrameBlock frame_block(const DrawList& list, const glm::mat4& projection, glm::vec3 origin,
                       glm::vec3 billboard_facing, float shadow_texel_m) {
  const Lighting& light = list.lighting;
  const glm::vec2 facing =
      glm::normalize(glm::vec2(billboard_facing.x, billboard_facing.z + 1e-5F));
  const float pixel_rad = 2 * std::tan(list.camera.vertical_view_rad / 2) / list.viewport.height;
  return {projection,
          glm::translate(list.sun_view.projection, origin - list.sun_view.centre),
          {origin, light.time_s},
          {facing.x, 0, facing.y, pixel_rad},
          {light.towards_sun, light.wetness},
          {light.sun, shadow_texel_m},
          {light.shade, list.rising.from_m},
          {light.zenith, 0},
          {light.horizon, light.fog_per_m},
          {light.glare, 0},
          {light.cloud, light.cloud_cover},
          {light.wind_m_per_s, 0},
          {light.headlight_position - origin, 0},
          {light.headlight_direction, 0},
          list.kept_in_sight ? glm::vec4(*list.kept_in_sight - origin, 1) : glm::vec4(0, 0, 1, 0)};
}

Program program_for(Shading shading) {
  switch (shading) {
    case Shading::matte:
    case Shading::foliage: return Program::sunlit;
    case Shading::ground: return Program::ground;
    case Shading::glossy: return Program::glossy;
    case Shading::water: return Program::water;
    case Shading::sky: return Program::sky;
    default: return Program::plain;
  }
}

/// The level of a distant billboard's texture whose texels are nearest to a pixel in size.
std::optional<int> level_for(const Part& part, Billboarding billboarding) {
  const Material& material = part.material;
  if (billboarding.pixels_per_m == 0 || material.repeats || material.blend != Blend::cut_out ||
      !material.texture)
    return {};
  const auto [foot, top] = std::ranges::minmax(
      part.mesh->vertices, {}, [](const Vertex& vertex) { return vertex.position.y; });
  const float texels = std::abs(top.uv.y - foot.uv.y) * material.texture->height;
  const float pixels = (top.position.y - foot.position.y) * billboarding.pixels_per_m;
  int level = 0;
  while (texels > std::ldexp(std::numbers::sqrt2_v<float> * pixels, level) &&
         (2 << level) < material.texture->height)
    ++level;
  return level;
}

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

template <class Item>
void fill_buffer(GLenum target, GLuint buffer, std::span<const Item> items) {
  glBindBuffer(target, buffer);
  glBufferData(target, items.size_bytes(), items.data(), GL_STREAM_DRAW);
}

}  // namespace

class Renderer::Parts {
 public:
  explicit Parts(Quality quality)
      : quality_(quality), settings_(settings_of(quality)), uploads_(quality) {
    glBindVertexArray(stream_array_);
    glBindBuffer(GL_ARRAY_BUFFER, stream_);
    describe_vertices();
    uploads_.describe_placements();
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
  }

  FrameCounts draw(std::span<const DrawList> views, int width, int height, GLuint framebuffer) {
    counts_ = {};
    if (settings_.samples > 0 && !(multisampled_ && multisampled_->is(width, height))) {
      multisampled_.emplace(width, height, settings_.samples);
      resolved_.emplace(width, height, 0);
    }

    for (std::size_t index = 0; index < views.size(); ++index) {
      const DrawList& list = views[index];
      fill_buffer<Vertex>(GL_ARRAY_BUFFER, stream_, list.stream_vertices);
      glBindVertexArray(stream_array_);
      fill_buffer<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, chosen_indices_, list.chosen_indices);
      const bool is_world = list.shows_world();
      while (is_world && shadows_.size() <= index) shadows_.emplace_back(settings_.shadow_texels);
      if (is_world && list.sun_view.fresh) cast_shadows(list, shadows_[index]);
      glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->framebuffer() : framebuffer);
      if (index == 0)
        clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
              is_world ? list.lighting.horizon : glm::vec3());
      if (is_world && index > 0) clear_to_horizon(list, height);
      if (is_world) bind_shadows(shadows_[index].depths);
      draw_view(list, height);
    }
    if (multisampled_) {
      // Samples can be resolved only into their own format, which a window may not have.
      multisampled_->copy_to(resolved_->framebuffer());
      resolved_->copy_to(framebuffer);
    }
    uploads_.sweep();
    return counts_;
  }

  [[nodiscard]] Quality quality() const { return quality_; }

 private:
  static void clear(GLbitfield buffers, glm::vec3 colour = {}) {
    glDepthMask(GL_TRUE);
    glClearColor(colour.r, colour.g, colour.b, 1);
    glClear(buffers);
  }

  /// The sky's dome ends just under the horizon, and each view has its own hour.
  static void clear_to_horizon(const DrawList& list, int height) {
    const Viewport& port = list.viewport;
    glEnable(GL_SCISSOR_TEST);
    glScissor(port.x, height - port.y - port.height, port.width, port.height);
    clear(GL_COLOR_BUFFER_BIT, list.lighting.horizon);
    glDisable(GL_SCISSOR_TEST);
  }

  static void bind_shadows(GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + shadows_unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0 + picture_unit);
  }

  void look_from(const DrawList& list, const glm::mat4& projection, glm::vec3 origin,
                 glm::vec3 billboard_facing) {
    origin_ = origin;
    const FrameBlock block = frame_block(list, projection, origin, billboard_facing,
                                         3 * settings_.shadow_reach_m / settings_.shadow_texels);
    fill_buffer<FrameBlock>(GL_UNIFORM_BUFFER, frame_, {&block, 1});
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, frame_);
  }

  void cast_shadows(const DrawList& list, const ShadowTarget& target) {
    // llvmpipe keeps a batch of work until it next needs the room, and while that one is a shadow
    // map's, it stops at every change of texture. With none in hand it reuses the room at once.
    if (on_llvmpipe_) glFinish();
    bind_shadows(0);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, settings_.shadow_texels, settings_.shadow_texels);
    clear(GL_DEPTH_BUFFER_BIT);
    look_from(list, list.sun_view.projection, list.sun_view.centre, list.sun_view.towards_sun);
    draw_pass(list, Pass::shadow);
    if (on_llvmpipe_) glFinish();
  }

  void draw_view(const DrawList& list, int height) {
    const Viewport& port = list.viewport;
    const Camera& camera = list.camera;
    glViewport(port.x, height - port.y - port.height, port.width, port.height);
    glFrontFace(camera.mirrored ? GL_CW : GL_CCW);
    const glm::mat4 lens =
        glm::translate(glm::scale(glm::mat4(1), {camera.mirrored ? -1 : 1, 1, 1}),
                       {camera.shift, 0}) *
        glm::perspective(camera.vertical_view_rad, port.aspect(), camera.near_m, Camera::far_m);
    look_from(list, lens * glm::mat4_cast(glm::inverse(camera.orientation)), camera.position,
              -camera.forward());
    for (const Pass pass :
         {Pass::solid, Pass::land, Pass::far_land, Pass::sky, Pass::decals, Pass::blended})
      draw_pass(list, pass);
    // First its depths alone, so that nothing shows through from inside it.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_pass(list, Pass::ghost);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw_pass(list, Pass::ghost);
    // The overlay is nearer than all else. Without the depth test, Mesa would build more shaders.
    look_from(list, glm::ortho<float>(0, port.width, port.height, 0, -1e-4F, 1), {}, {});
    draw_pass(list, Pass::overlay);
  }

  void draw_pass(const DrawList& list, Pass pass) {
    glDepthMask(pass < Pass::sky || pass == Pass::ghost);
    enable(GL_POLYGON_OFFSET_FILL, pass == Pass::decals || pass == Pass::shadow);
    glPolygonOffset(pass == Pass::shadow ? 2 : -2, pass == Pass::shadow ? 12 : -8);

    for (const DrawList::MeshDraw& draw : list.meshes) {
      if (draw.pass != pass) continue;
      if (pass == Pass::ghost) glBlendColor(0, 0, 0, ghost_alpha * draw.presence);
      place(use(draw.part->material, pass), draw.transform, draw.sun, draw.dirt);
      const std::size_t indices = uploads_.bind(draw.part->mesh);
      if (draw.count > 0) glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, chosen_indices_);
      glDrawElements(GL_TRIANGLES, count(draw.count > 0 ? draw.count : indices), GL_UNSIGNED_INT,
                     std::bit_cast<const void*>(draw.first * sizeof(std::uint32_t)));
    }
    for (const DrawList::CopiesDraw& draw : list.copies) {
      if (draw.pass != pass) continue;
      place(use(draw.part->material, pass, draw.billboarding,
                level_for(*draw.part, draw.billboarding)),
            glm::mat4(1), 1, {});
      const std::size_t indices = uploads_.bind(draw.part->mesh);
      uploads_.place_copies(std::span(list.placements).subspan(draw.first, draw.count));
      glDrawElementsInstanced(GL_TRIANGLES, count(indices, draw.count), GL_UNSIGNED_INT, nullptr,
                              draw.count);
    }
    uploads_.place_singly();
    glBindVertexArray(stream_array_);
    for (const DrawList::StreamDraw& draw : list.streams) {
      if (draw.pass != pass) continue;
      place(use(*draw.material, pass), glm::mat4(1), 1, {});
      glDrawArrays(GL_TRIANGLES, draw.first, count(draw.count));
    }
  }

  [[nodiscard]] bool takes_shadows(Shading shading) const {
    return shading == Shading::ground || shading == Shading::glossy || shading == Shading::matte ||
           (shading == Shading::foliage && quality_ == Quality::high);
  }

  /// `copies` is how they are shown, if it is copies that are drawn.
  const Shader& use(const Material& material, Pass pass, std::optional<Billboarding> copies = {},
                    std::optional<int> one_texel_of_level = {}) {
    const bool casting = pass == Pass::shadow;
    const bool shadowed = pass != Pass::far_land && takes_shadows(material.shading);
    const bool fine = quality_ != Quality::low;
    const Program program = program_for(material.shading);
    // In software a shader takes longer to build than these would save by being split.
    const bool shares_with_shadows =
        !fine && program == Program::plain && material.blend != Blend::opaque;
    const bool always_cuts = shares_with_shadows ||
                             (!fine && (program == Program::sunlit || program == Program::glossy));
    // One sunlit shader serves both meshes and copies, and its leaves sway by their placements.
    const bool placed = copies || shares_with_shadows || program == Program::sunlit;
    // Only depths are kept of what casts a shadow, so the plain shader serves.
    const ShaderKey key =
        casting
            ? ShaderKey{.program = Program::plain, .cut_out = true, .copies = true}
            : ShaderKey{.program = program,
                        .cut_out = material.blend == Blend::cut_out || always_cuts,
                        .pixel_shadows = shadowed && (fine || material.shading == Shading::ground),
                        .fine = fine,
                        .multisampled = settings_.samples > 0,
                        .copies = placed};
    const bool wire = material.shading == Shading::wire;
    const Manner manner{.ramp = material.shading == Shading::ramp || wire,
                        .baked = material.shading == Shading::baked,
                        .leafy = material.shading == Shading::foliage,
                        .see_through = material.blend == Blend::alpha,
                        .added = material.blend == Blend::add,
                        .fogged = material.fogged && pass != Pass::sky && pass != Pass::overlay,
                        .shadowed = shadowed,
                        .billboard = copies && copies->faces_camera,
                        .behind_all = pass == Pass::sky,
                        .wire = wire,
                        .rises = material.rises,
                        .lively = material.lively};
    const Shader& shader = shaders_[key];
    glUseProgram(shader.program);
    glUniform1i(shader.manner, manner.bits());
    glUniform1f(shader.least_alpha, material.blend == Blend::cut_out ? 0.5F : 0);
    bind_picture(material, pass, one_texel_of_level);
    enable(GL_CULL_FACE, !material.two_sided && !casting);
    enable(GL_SAMPLE_ALPHA_TO_COVERAGE, key.multisampled && material.blend == Blend::cut_out);
    enable(GL_BLEND, material.blend >= Blend::alpha || pass == Pass::ghost);
    if (pass == Pass::ghost) {
      glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    } else {
      glBlendFunc(GL_SRC_ALPHA, material.blend == Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    }
    return shader;
  }

  void bind_picture(const Material& material, Pass pass, std::optional<int> one_texel_of_level) {
    const bool casting = pass == Pass::shadow;
    if (!material.texture || (casting && material.blend != Blend::cut_out)) {
      uploads_.bind_texture(blank_, {}, 0);
      return;
    }
    const bool low = quality_ == Quality::low;
    const bool thick = one_texel_of_level && !casting && material.thick_texture;
    // Clouds are enlarged too much for it.
    if (low && material.soft && pass != Pass::sky) one_texel_of_level = 0;
    uploads_.bind_texture(thick ? material.thick_texture : material.texture, material,
                          one_texel_of_level);
  }

  void place(const Shader& shader, glm::mat4 transform, float sun, glm::vec4 dirt) const {
    transform[3] -= glm::vec4(origin_, 0);
    glUniformMatrix4fv(shader.transform, 1, GL_FALSE, glm::value_ptr(transform));
    glUniform1f(shader.sun_share, sun);
    glUniform4fv(shader.dirt, 1, glm::value_ptr(dirt));
  }

  /// Tallies one draw, and passes its vertex count on.
  GLsizei count(std::size_t vertices, std::size_t copies = 1) {
    ++counts_.draws;
    counts_.triangles += static_cast<int>(vertices / 3 * copies);
    return static_cast<GLsizei>(vertices);
  }

  Quality quality_;
  QualitySettings settings_;
  bool on_llvmpipe_ = renderer_is_among({"llvmpipe"});
  /// Its sides are no power of two, so that Mesa draws it with the billboards' shaders.
  std::shared_ptr<const Image> blank_ = std::make_shared<const Image>(Image::filled(3, 3, {}));
  ShaderCache shaders_;
  Uploads uploads_;
  GlBuffer frame_, stream_, chosen_indices_;
  GlVertexArray stream_array_;
  std::optional<ColourTarget> multisampled_, resolved_;
  std::vector<ShadowTarget> shadows_;  ///< One for each view.
  glm::vec3 origin_{};
  FrameCounts counts_;
};

Renderer::Renderer(Quality quality) : parts_(std::make_unique<Parts>(quality)) {}
Renderer::~Renderer() = default;

Quality Renderer::quality() const { return parts_->quality(); }

FrameCounts Renderer::present(std::span<const DrawList> views, int width, int height) {
  if (world_seen_ && !unrehearsed_.empty()) {
    parts_->draw(unrehearsed_.first(1), width, height, 0);
    unrehearsed_ = unrehearsed_.subspan(1);
  }
  world_seen_ = std::ranges::any_of(views, &DrawList::shows_world);
  return parts_->draw(views, width, height, 0);
}

void Renderer::rehearse(const DrawList& list) { parts_->draw({&list, 1}, 1, 1, 0); }

Image Renderer::capture(std::span<const DrawList> views, int width, int height) {
  const ColourTarget target(width, height, 0);
  parts_->draw(views, width, height, target.framebuffer());
  return target.read();
}

void Renderer::finish() { glFinish(); }

Quality suggested_quality() {
  if (is_software_renderer() || renderer_is_among({"Mali", "PowerVR", "V3D"})) return Quality::low;
  return renderer_is_among({"Intel", "Adreno", "Apple GPU"}) ? Quality::medium : Quality::high;
}

}  // namespace hairpin
