#include "app/screens/movie_player.h"

#include "ui/palette.h"
#include "ui/phrases.h"

namespace hairpin {

void MoviePlayer::open(const GameFile& file, std::string_view voice) {
  constexpr std::array sound_tracks{"english", "french", "german", "italian", "spanish"};
  const auto track = std::ranges::find_if(
      sound_tracks, [voice](const char* language) { return voice.ends_with(language); });
  picture_.texture =
      movie_
          .emplace(file.bytes, file.path,
                   static_cast<int>(track - sound_tracks.begin()) % sound_tracks.size())
          .frame_at(0);
  time_s_ = 0;
}

void MoviePlayer::run(std::chrono::nanoseconds elapsed, bool skipped, AudioSystem& audio_system) {
  if (!movie_) return;
  audio_system.play_movie_sound(movie_->sound());
  time_s_ += std::chrono::duration<double>(elapsed).count();
  picture_.texture = skipped ? nullptr : movie_->frame_at(time_s_);
  if (!picture_.texture) movie_.reset();
}

void MoviePlayer::draw(Painter& painter) const {
  constexpr double hint_shown_s = 3;
  painter.rectangle({}, painter.size(), {0, 0, 0});
  if (!picture_.texture) return;
  glm::vec2 size(picture_.texture->width, picture_.texture->height);
  size *= std::min(painter.size().x / size.x, painter.size().y / size.y);
  painter.picture(picture_, (painter.size() - size) / 2.0F, size);
  if (time_s_ < hint_shown_s)
    painter.text(tr("Press any key"), painter.size() - 30.0F,
                 {12, Align::right, ink::pale, Face::text});
}

}  // namespace hairpin
