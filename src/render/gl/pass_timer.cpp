#include "render/gl/pass_timer.h"

#include "render/gl/device_info.h"

namespace hairpin::render {
namespace {

constexpr GLenum time_elapsed = 0x88BF;

}  // namespace

GlPassTimer::GlPassTimer()
    : has_queries_(!is_software_renderer() &&
                   (is_core_profile() || has_gl_extension("EXT_disjoint_timer_query"))) {
  glFinish();
}

void GlPassTimer::begin(std::string_view name) {
  end_interval();
  intervals_.push_back({name});
  if (has_queries_) glBeginQuery(time_elapsed, intervals_.back().query);
  begun_ = std::chrono::steady_clock::now();
}

void GlPassTimer::end_interval() {
  if (intervals_.empty()) return;
  if (has_queries_) {
    glEndQuery(time_elapsed);
  } else {
    glFinish();
    intervals_.back().clocked = std::chrono::steady_clock::now() - begun_;
  }
}

std::vector<PassTime> GlPassTimer::finish() {
  end_interval();
  std::vector<PassTime> times;
  for (const auto& [name, query, clocked] : intervals_) {
    GLuint nanoseconds = 0;
    if (has_queries_) glGetQueryObjectuiv(query, GL_QUERY_RESULT, &nanoseconds);
    add_pass_time(times, name, clocked.count() + nanoseconds / 1e6);
  }
  intervals_.clear();
  return times;
}

}  // namespace hairpin::render
