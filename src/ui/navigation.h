#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "game/replay/ghost.h"
#include "game/replay/replay.h"
#include "game/showroom_turntable.h"

namespace hairpin::game {
class LessonCourse;
}  // namespace hairpin::game

namespace hairpin::ui {

/// Shows the showroom, which is the 3D backdrop of the menus.
struct ShowroomRequest {
  std::string stage;  ///< If it is empty, the loaded stage stays.
  content::Weather weather = content::Weather::clear;
  game::ShowroomTheme theme = game::ShowroomTheme::none;
};

/// Drives the next race of the session's mode.
struct RaceRequest {};

/// Drives a stage slowly, to change its pace notes.
struct RecceRequest {
  std::string stage;
};

/// Loads and drives the race that the server has announced.
struct OnlineRaceRequest {};

/// Puts the cars of the present race back on the start line.
struct RestartRequest {};

/// Makes a player give up the present race.
struct RetireRequest {
  int player = 0;
};

/// Plays the demonstration of a lesson.
struct DemonstrationRequest {
  std::shared_ptr<const game::LessonCourse> course;
  bool in_front = false;  ///< Otherwise it plays behind the menus.
};

/// A part of a replay that plays in a loop, beside another run's ghost.
struct ReplayClip {
  int from_cs = 0, to_cs = 0;
  int car = 0;
  game::Ghost ghost;
  std::string ghost_name, title;
  int gap_cs = 0;  ///< The time that the car loses to the ghost in it.
};

struct ReplayRequest {
  std::shared_ptr<const game::Replay> replay;
  bool in_front = false;  ///< The replay has its own controls. Otherwise it plays behind the menus.
  bool stays_behind = false;  ///< When it is left, it plays on behind the menus.
  std::optional<ReplayClip> clip;
};

/// Shows the stage editor, or drives the stage that it has built.
struct EditorRequest {
  bool test_drive = false;
};

/// Opens the photo mode over a paused race or a replay.
struct PhotoRequest {};

struct QuitRequest {};

/// What a page or a screen wants to happen next. It is plain data, which the application reads
/// after the page or screen has returned.
using NavigationRequest =
    std::variant<ShowroomRequest, RaceRequest, RecceRequest, OnlineRaceRequest, RestartRequest,
                 RetireRequest, PhotoRequest, DemonstrationRequest, ReplayRequest, EditorRequest,
                 QuitRequest>;

}  // namespace hairpin::ui
