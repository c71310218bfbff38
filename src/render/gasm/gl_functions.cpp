// Defines the functions of render/gl/api.h on a gasm runner's `gasm:gl`. That follows WebGL 2: it
// makes one object at a time, and takes a length with each pointer.

#include <algorithm>
#include <cstring>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "render/gl/api.h"

// NOLINTBEGIN: OpenGL chose these names.
#define IMPORT(name) __attribute__((import_module("gasm:gl"), import_name(name)))

namespace hairpin::render::gasm {

IMPORT("buffer_data") void buffer_data(GLenum, const void*, GLsizeiptr, GLenum);
IMPORT("draw_buffers") void draw_buffers(const GLenum*, GLsizei);
IMPORT("enable_extension") int enable_extension(const char*, std::size_t);
IMPORT("get_integerv") int get_integers(GLenum, GLint*, int);
IMPORT("get_program_info_log") int get_program_log(GLuint, char*, GLsizei);
IMPORT("get_programiv") GLint get_program_integer(GLuint, GLenum);
IMPORT("get_query_objectuiv") GLuint get_query_integer(GLuint, GLenum);
IMPORT("get_shader_info_log") int get_shader_log(GLuint, char*, GLsizei);
IMPORT("get_shaderiv") GLint get_shader_integer(GLuint, GLenum);
IMPORT("get_string") int get_string(GLenum, char*, int);
IMPORT("get_uniform_block_index") GLuint get_block_index(GLuint, const char*, std::size_t);
IMPORT("get_uniform_location") GLint get_location(GLuint, const char*, std::size_t);
IMPORT("read_pixels") void read_pixels(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void*, int);
IMPORT("shader_source") void shader_source(GLuint, const char*, std::size_t);
IMPORT("tex_image_2d")
void tex_image(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*, int);

namespace {

/// The renderer uploads and reads only RGBA, in bytes or in floats.
constexpr int pixel_bytes(GLenum type) { return type == GL_FLOAT ? 16 : 4; }

std::string text_of(GLenum name) {
  std::string text(std::max(get_string(name, nullptr, 0), 0), '\0');
  get_string(name, text.data(), static_cast<int>(text.size()));
  return text;
}

/// As in WebGL, an extension works only once it is enabled.
const std::vector<std::string>& extensions() {
  static const std::vector<std::string> enabled = [] {
    std::vector<std::string> names;
    std::istringstream listed(text_of(GL_EXTENSIONS));
    for (std::string name; listed >> name;) {
      if (enable_extension(name.data(), name.size()) != 0) names.push_back(name);
    }
    return names;
  }();
  return enabled;
}

}  // namespace
}  // namespace hairpin::render::gasm

namespace gasm = hairpin::render::gasm;

extern "C" {

// These differ only in name.
#define FORWARD(Result, function, name, parameters, arguments) \
  IMPORT(name) Result gasm_##function parameters;              \
  Result function parameters { return gasm_##function arguments; }
FORWARD(void, glActiveTexture, "active_texture", (GLenum a), (a))
FORWARD(void, glAttachShader, "attach_shader", (GLuint a, GLuint b), (a, b))
FORWARD(void, glBeginQuery, "begin_query", (GLenum a, GLuint b), (a, b))
FORWARD(void, glBindBuffer, "bind_buffer", (GLenum a, GLuint b), (a, b))
FORWARD(void, glBindBufferBase, "bind_buffer_base", (GLenum a, GLuint b, GLuint c), (a, b, c))
FORWARD(void, glBindFramebuffer, "bind_framebuffer", (GLenum a, GLuint b), (a, b))
FORWARD(void, glBindRenderbuffer, "bind_renderbuffer", (GLenum a, GLuint b), (a, b))
FORWARD(void, glBindSampler, "bind_sampler", (GLuint a, GLuint b), (a, b))
FORWARD(void, glBindTexture, "bind_texture", (GLenum a, GLuint b), (a, b))
FORWARD(void, glBindVertexArray, "bind_vertex_array", (GLuint a), (a))
FORWARD(void, glBlendColor, "blend_color", (GLfloat a, GLfloat b, GLfloat c, GLfloat d),
        (a, b, c, d))
FORWARD(void, glBlendFunc, "blend_func", (GLenum a, GLenum b), (a, b))
FORWARD(void, glBlitFramebuffer, "blit_framebuffer",
        (GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h, GLbitfield i,
         GLenum j),
        (a, b, c, d, e, f, g, h, i, j))
FORWARD(GLenum, glCheckFramebufferStatus, "check_framebuffer_status", (GLenum a), (a))
FORWARD(void, glClear, "clear", (GLbitfield a), (a))
FORWARD(void, glClearColor, "clear_color", (GLfloat a, GLfloat b, GLfloat c, GLfloat d),
        (a, b, c, d))
FORWARD(void, glColorMask, "color_mask", (GLboolean a, GLboolean b, GLboolean c, GLboolean d),
        (a, b, c, d))
FORWARD(void, glCompileShader, "compile_shader", (GLuint a), (a))
FORWARD(GLuint, glCreateProgram, "create_program", (), ())
FORWARD(GLuint, glCreateShader, "create_shader", (GLenum a), (a))
FORWARD(void, glDeleteProgram, "delete_program", (GLuint a), (a))
FORWARD(void, glDeleteShader, "delete_shader", (GLuint a), (a))
FORWARD(void, glDepthFunc, "depth_func", (GLenum a), (a))
FORWARD(void, glDepthMask, "depth_mask", (GLboolean a), (a))
FORWARD(void, glDisable, "disable", (GLenum a), (a))
FORWARD(void, glDrawArrays, "draw_arrays", (GLenum a, GLint b, GLsizei c), (a, b, c))
FORWARD(void, glDrawElements, "draw_elements", (GLenum a, GLsizei b, GLenum c, const void* d),
        (a, b, c, d))
FORWARD(void, glDrawElementsInstanced, "draw_elements_instanced",
        (GLenum a, GLsizei b, GLenum c, const void* d, GLsizei e), (a, b, c, d, e))
FORWARD(void, glEnable, "enable", (GLenum a), (a))
FORWARD(void, glEnableVertexAttribArray, "enable_vertex_attrib_array", (GLuint a), (a))
FORWARD(void, glEndQuery, "end_query", (GLenum a), (a))
FORWARD(void, glFinish, "finish", (), ())
FORWARD(void, glFramebufferRenderbuffer, "framebuffer_renderbuffer",
        (GLenum a, GLenum b, GLenum c, GLuint d), (a, b, c, d))
FORWARD(void, glFramebufferTexture2D, "framebuffer_texture_2d",
        (GLenum a, GLenum b, GLenum c, GLuint d, GLint e), (a, b, c, d, e))
FORWARD(void, glFrontFace, "front_face", (GLenum a), (a))
FORWARD(void, glGenerateMipmap, "generate_mipmap", (GLenum a), (a))
FORWARD(void, glLinkProgram, "link_program", (GLuint a), (a))
FORWARD(void, glPolygonOffset, "polygon_offset", (GLfloat a, GLfloat b), (a, b))
FORWARD(void, glReadBuffer, "read_buffer", (GLenum a), (a))
FORWARD(void, glRenderbufferStorageMultisample, "renderbuffer_storage_multisample",
        (GLenum a, GLsizei b, GLenum c, GLsizei d, GLsizei e), (a, b, c, d, e))
FORWARD(void, glSamplerParameteri, "sampler_parameteri", (GLuint a, GLenum b, GLint c), (a, b, c))
FORWARD(void, glScissor, "scissor", (GLint a, GLint b, GLsizei c, GLsizei d), (a, b, c, d))
FORWARD(void, glTexParameterf, "tex_parameterf", (GLenum a, GLenum b, GLfloat c), (a, b, c))
FORWARD(void, glTexParameteri, "tex_parameteri", (GLenum a, GLenum b, GLint c), (a, b, c))
FORWARD(void, glUniform1f, "uniform1f", (GLint a, GLfloat b), (a, b))
FORWARD(void, glUniform1i, "uniform1i", (GLint a, GLint b), (a, b))
FORWARD(void, glUniform4fv, "uniform4fv", (GLint a, GLsizei b, const GLfloat* c), (a, b, c))
FORWARD(void, glUniformBlockBinding, "uniform_block_binding", (GLuint a, GLuint b, GLuint c),
        (a, b, c))
FORWARD(void, glUniformMatrix4fv, "uniform_matrix4fv",
        (GLint a, GLsizei b, GLboolean c, const GLfloat* d), (a, b, c, d))
FORWARD(void, glUseProgram, "use_program", (GLuint a), (a))
FORWARD(void, glVertexAttribDivisor, "vertex_attrib_divisor", (GLuint a, GLuint b), (a, b))
FORWARD(void, glVertexAttribPointer, "vertex_attrib_pointer",
        (GLuint a, GLint b, GLenum c, GLboolean d, GLsizei e, const void* f), (a, b, c, d, e, f))
FORWARD(void, glViewport, "viewport", (GLint a, GLint b, GLsizei c, GLsizei d), (a, b, c, d))

#define OBJECTS(Kind, name)                                                              \
  IMPORT("create_" name) GLuint gasm_create_##Kind();                                    \
  IMPORT("delete_" name) void gasm_delete_##Kind(GLuint);                                \
  void glGen##Kind(GLsizei count, GLuint* names) {                                       \
    for (GLsizei index = 0; index < count; ++index) names[index] = gasm_create_##Kind(); \
  }                                                                                      \
  void glDelete##Kind(GLsizei count, const GLuint* names) {                              \
    for (GLsizei index = 0; index < count; ++index) gasm_delete_##Kind(names[index]);    \
  }
OBJECTS(Buffers, "buffer")
OBJECTS(Framebuffers, "framebuffer")
OBJECTS(Queries, "query")
OBJECTS(Renderbuffers, "renderbuffer")
OBJECTS(Samplers, "sampler")
OBJECTS(Textures, "texture")
OBJECTS(VertexArrays, "vertex_array")

void glBufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
  gasm::buffer_data(target, data, size, usage);
}

void glDrawBuffers(GLsizei n, const GLenum* bufs) { gasm::draw_buffers(bufs, n); }

void glGetIntegerv(GLenum pname, GLint* data) {
  if (pname == GL_NUM_EXTENSIONS) {
    *data = static_cast<GLint>(gasm::extensions().size());
  } else {
    gasm::get_integers(pname, data, gasm::get_integers(pname, nullptr, 0));
  }
}

const GLubyte* glGetString(GLenum name) {
  static std::map<GLenum, std::string> texts;
  if (!texts.contains(name))
    texts[name] = name == GL_VERSION ? "OpenGL ES 3.0" : gasm::text_of(name);
  return reinterpret_cast<const GLubyte*>(texts[name].c_str());
}

const GLubyte* glGetStringi(GLenum /*name*/, GLuint index) {
  return reinterpret_cast<const GLubyte*>(gasm::extensions().at(index).c_str());
}

void glGetProgramiv(GLuint program, GLenum pname, GLint* params) {
  *params = gasm::get_program_integer(program, pname);
}

void glGetQueryObjectuiv(GLuint id, GLenum pname, GLuint* params) {
  *params = gasm::get_query_integer(id, pname);
}

void glGetShaderiv(GLuint shader, GLenum pname, GLint* params) {
  *params = gasm::get_shader_integer(shader, pname);
}

void glGetProgramInfoLog(GLuint program, GLsizei bufSize, GLsizei* /*length*/, GLchar* infoLog) {
  std::memset(infoLog, 0, bufSize);
  gasm::get_program_log(program, infoLog, bufSize - 1);
}

void glGetShaderInfoLog(GLuint shader, GLsizei bufSize, GLsizei* /*length*/, GLchar* infoLog) {
  std::memset(infoLog, 0, bufSize);
  gasm::get_shader_log(shader, infoLog, bufSize - 1);
}

GLuint glGetUniformBlockIndex(GLuint program, const GLchar* uniformBlockName) {
  return gasm::get_block_index(program, uniformBlockName, std::strlen(uniformBlockName));
}

GLint glGetUniformLocation(GLuint program, const GLchar* name) {
  return gasm::get_location(program, name, std::strlen(name));
}

void glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                  void* pixels) {
  gasm::read_pixels(x, y, width, height, format, type, pixels,
                    width * height * gasm::pixel_bytes(type));
}

void glShaderSource(GLuint shader, GLsizei count, const GLchar* const* string,
                    const GLint* /*length*/) {
  std::string source;
  for (GLsizei part = 0; part < count; ++part) source += string[part];
  gasm::shader_source(shader, source.data(), source.size());
}

void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const void* pixels) {
  gasm::tex_image(target, level, internalformat, width, height, border, format, type, pixels,
                  pixels == nullptr ? 0 : width * height * gasm::pixel_bytes(type));
}

}  // extern "C"
// NOLINTEND
