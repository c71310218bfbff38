#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/stage/pace_note.h"
#include "ui/painter.h"
#include "ui/settings.h"
#include "view/race_view.h"

namespace hairpin::ui {

/// Closed captions for what the co-driver says, and for the sounds that tell a driver something.
class Captions {
 public:
  /// Call this after each step, for the car from which the race is heard.
  void follow(const view::RaceView& race, int car, bool mirrored);
  /// `words` are the names of a voice's clips. `call` is the note that they read, if they read one.
  void say(std::span<const std::string_view> words, const content::PaceNote* call, int until_cs);

  /// Returns the lines to show, from the top. A sound's is in square brackets.
  [[nodiscard]] std::vector<std::string> lines(CaptionChoice choice) const;

 private:
  struct Line {
    std::string text;
    int until_cs = 0;
  };

  void hear(std::string_view sound);

  std::vector<Line> speech_, sounds_;
  int time_cs_ = 0;
};

/// Draws the lines at the bottom of the view, between the key hints and the gauges.
void draw_captions(Painter& painter, std::span<const std::string> lines);

}  // namespace hairpin::ui
