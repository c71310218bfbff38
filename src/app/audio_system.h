#pragma once

#include <future>
#include <map>
#include <set>

#include "audio/race_sound.h"
#include "content/car/car.h"
#include "core/synchronised.h"
#include "game/co_driver.h"
#include "game/modes/standings.h"
#include "game/race_source.h"
#include "import/content_registry.h"
#include "scene/cameras/camera_rig.h"
#include "ui/hud/captions.h"
#include "ui/menu/menus.h"
#include "ui/settings.h"

namespace hairpin::app {

/// Plays all sound and music. It lives as long as the application, and caches sounds between races.
class AudioSystem {
 public:
  /// Throws an Error if the chosen voice cannot be loaded. The built-in voice is then used.
  void apply(const ui::Settings& settings, const importer::ContentRegistry& registry);
  /// Waits for the built-in sounds, so that playing the first one does not stall a frame.
  void finish_loading() { static_cast<void>(own()); }
  /// Call this when `voice_recordings` has changed. A race under way gets the voice too.
  void reload_voice();
  /// Plays a movie's sound in place of everything else, until `set_scene` is called.
  void play_movie_sound(const std::shared_ptr<const Music>& sound);
  /// Borrows the race source, and listens from car number `car`. Call it again after a restart.
  void begin(const game::RaceSource& source, std::span<const content::Car> cars,
             bool with_co_driver, int car = 0);
  void end();
  /// Call after each step. A split's beep says whether it beats the opposition.
  /// On a split screen, the second and later cars are heard from `other_rigs`.
  void follow(const scene::CameraRig& rig, std::span<const game::Timing> opposition = {},
              std::span<const scene::CameraRig* const> other_rigs = {});
  /// Call once a frame. `race_level` is 0 in a pause.
  void set_scene(float race_level, bool music);
  /// Its menu and split sounds replace ours, unless it is null.
  void set_presentation(const std::shared_ptr<const content::Presentation>& presentation);
  void click(ui::Menus::Sound sound);

  /// This alone may be called from the audio device's thread.
  void render(std::span<std::int16_t> samples) { sound_->render(samples); }
  [[nodiscard]] std::span<const content::PaceNote> called() const {
    return co_driver_ ? co_driver_->called() : std::span<const content::PaceNote>();
  }
  [[nodiscard]] const ui::Captions& captions() const { return captions_; }

 private:
  /// Plays the presentation's clip, or else `ours`.
  void signal(AudioClip content::Presentation::* theirs, const AudioClip& ours);
  void start_synthesis();
  /// Returns the built-in sounds, and blocks until they have been synthesised.
  [[nodiscard]] const content::SoundBank& own();
  /// Returns the built-in voice, overridden by the chosen one or else by the stage's own.
  [[nodiscard]] std::shared_ptr<const content::Voice> active_voice() const;
  /// Beeps at a timing line, and has the co-driver say how it went.
  void announce_time(const content::Event& event, std::span<const game::Timing> opposition);

  std::shared_future<content::SoundBank> own_;  ///< It is prepared while the first screen loads.
  std::map<std::string, content::WordClips> voices_;
  // The mixer borrows clips, so these caches never evict anything.
  /// The key is the hash of a car's id and spec, because its file may be edited.
  std::map<std::uint64_t, std::shared_ptr<const content::EngineSounds>> engines_;
  std::map<std::shared_ptr<const content::SoundPack>, content::SoundBank> packs_;
  std::set<std::shared_ptr<const content::Presentation>> presentations_;
  Synchronised<audio::RaceSound> sound_;

  content::MusicFile menu_music_;
  std::shared_future<Music> music_;
  std::optional<std::string> playing_;  ///< The name of the current music.
  std::shared_ptr<const Music> movie_sound_;
  const content::Presentation* presentation_ = nullptr;
  std::shared_ptr<const content::SoundPack> pack_;  ///< The race's, if it has one.

  game::Speaker speaker_ = game::Speaker::man;
  std::string voice_;
  game::CallTiming timing_ = game::CallTiming::normal;
  const game::RaceSource* source_ = nullptr;
  int car_ = 0;
  std::optional<game::CoDriver> co_driver_;
  ui::Captions captions_;
};

}  // namespace hairpin::app
