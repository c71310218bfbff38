#include "app/screens/movie_screen.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "ui/localisation.h"
#include "ui/palette.h"

namespace hairpin::app {
namespace {

int sound_track_for(std::string_view voice) {
  constexpr std::array sound_tracks{"english", "french", "german", "italian", "spanish"};
  const auto track = std::ranges::find_if(
      sound_tracks, [voice](const char* language) { return voice.ends_with(language); });
  return track == sound_tracks.end() ? 0 : static_cast<int>(track - sound_tracks.begin());
}

}  // namespace

MovieScreen::MovieScreen(const ScreenContext& context, const formats::GameFile& file)
    : menu_(context.menu),
      audio_system_(context.audio_system),
      movie_(file.bytes, file.path, sound_track_for(context.menu.settings.voice)) {
  picture_.texture = movie_.frame_at(0);
}

void MovieScreen::run(const Frame& frame) {
  const bool skipped = frame.devices.keys_pressed.any() || frame.devices.pointer.clicked ||
                       frame.request.confirm || frame.request.back;
  audio_system_.play_movie_sound(movie_.sound());
  time_s_ += std::chrono::duration<double>(frame.elapsed).count();
  picture_.texture = skipped ? nullptr : movie_.frame_at(time_s_);
}

void MovieScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  constexpr double hint_shown_s = 3;
  painter.rectangle({}, painter.size(), {0, 0, 0});
  if (!picture_.texture) return;
  glm::vec2 size(picture_.texture->width, picture_.texture->height);
  size *= std::min(painter.size().x / size.x, painter.size().y / size.y);
  painter.picture(picture_, (painter.size() - size) / 2.0F, size);
  if (time_s_ < hint_shown_s)
    painter.text(control_names(menu_).press_anything(), painter.size() - 30.0F,
                 {12, ui::Align::right, ui::palette::pale, gfx::Face::text});
}

}  // namespace hairpin::app
