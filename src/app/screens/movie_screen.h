#pragma once

#include "app/screens/screen.h"
#include "platform/movie.h"

namespace hairpin::app {

/// Plays a movie from the user's disc over everything else, until it ends or is skipped.
class MovieScreen : public Screen {
 public:
  /// Throws an Error if the file cannot be played. The voice setting chooses the sound track.
  MovieScreen(const ScreenContext& context, const formats::GameFile& file);

  void run(const Frame& frame) override;
  void draw_overlay(ui::Painter& painter, int view) override;
  void describe(Json& dump) const override { dump["page"] = "movie"; }
  [[nodiscard]] bool hides_menus() const override { return true; }
  [[nodiscard]] bool hides_world() const override { return true; }
  [[nodiscard]] bool is_finished() const override { return !picture_.texture; }

 private:
  const ui::MenuContext& menu_;
  AudioSystem& audio_system_;
  platform::Movie movie_;
  double time_s_ = 0;
  gfx::Material picture_{.shading = gfx::Shading::unlit,
                         .blend = gfx::Blend::alpha,
                         .two_sided = true,
                         .fogged = false};
};

}  // namespace hairpin::app
