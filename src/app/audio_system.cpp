#include "app/audio_system.h"

#include "app/voices.h"
#include "core/io/serialise.h"
#include "core/jobs.h"
#include "core/math/floats.h"
#include "import/cmr2/sounds.h"
#include "platform/sound_files.h"
#include "procgen/sounds/built_in_sounds.h"
#include "procgen/sounds/music.h"
#include "ui/hud/hud.h"

namespace hairpin::app {
namespace {

bool is_mirrored(const game::RaceSource& source) {
  return source.setup().cheats.has(content::Cheat::mirror);
}

view::Listener listener_at(const scene::CameraRig& rig, const game::RaceSource& source, int index) {
  const view::CarView& car = source.view().cars[index];
  const gfx::Camera camera = rig.camera(car, 1, 16.0F / 9);
  return {.car = index,
          .inside = rig.kind() == view::CameraKind::cockpit,
          .position = rig.kind() == view::CameraKind::map ? car.position : camera.position,
          .velocity = view::is_by_the_road(rig.kind()) ? glm::vec3(0) : car.velocity,
          .right = camera.orientation * glm::vec3(is_mirrored(source) ? -1 : 1, 0, 0)};
}

}  // namespace

void AudioSystem::start_synthesis() {
  if (!own_.valid()) own_ = run_async(procgen::synthesise_bank);
}

const content::SoundBank& AudioSystem::own() {
  start_synthesis();
  return own_.get();
}

void AudioSystem::reload_voice() {
  // It is opened now, so that a damaged recording is reported here and not at a start line.
  const std::shared_ptr<const content::Voice> voice = active_voice();
  if (co_driver_) co_driver_->set_voice(voice);
}

std::shared_ptr<const content::Voice> AudioSystem::active_voice() const {
  static const content::WordClips none;
  const content::WordClips& stages_own = pack_ ? pack_->voice : none;
  return std::make_shared<const content::Voice>(
      with_clips_of(voice_.empty() ? stages_own : voices_.at(voice_), built_in_voice(speaker_)));
}

void AudioSystem::apply(const ui::Settings& settings, const importer::ContentRegistry& registry) {
  start_synthesis();
  const importer::cmr2::Importer* disc = registry.importers().cmr2();
  menu_music_ = disc ? disc->menu_music() : content::MusicFile();
  sound_->volumes = {settings.effects_percent / 100.0F, settings.voice_percent / 100.0F,
                     settings.music_percent / 100.0F};
  timing_ = settings.calls;
  speaker_ = settings.co_driver;
  voice_.clear();
  if (!settings.voice.empty() && !voices_.contains(settings.voice)) {
    constexpr std::string_view disc_prefix = importer::cmr2::Importer::id_prefix;
    voices_.emplace(settings.voice,
                    disc && settings.voice.starts_with(disc_prefix)
                        ? importer::cmr2::import_voice(disc->installation(),
                                                       settings.voice.substr(disc_prefix.size()))
                        : load_voice_folder(settings.voice));
  }
  voice_ = settings.voice;
  if (co_driver_) co_driver_->set_voice(active_voice());
}

void AudioSystem::begin(const game::RaceSource& source, std::span<const content::Car> cars,
                        bool with_co_driver, int car) {
  end();
  source_ = &source;
  car_ = car;
  std::vector<std::shared_ptr<const content::EngineSounds>> engines;
  for (const content::Car& each : cars) {
    auto& engine = engines_[hash_of(hash_text(each.id), each.spec)];
    if (!engine) engine = each.make_engine_sounds();
    engines.push_back(engine);
  }
  const auto& brought = source.stage().sounds ? source.stage().sounds : cars[car].sounds;
  pack_ = brought ? brought() : nullptr;
  if (pack_ && !packs_.contains(pack_)) pack_->override_sounds(packs_[pack_] = own());
  sound_->set_cars(pack_ ? packs_[pack_] : own(), engines);
  if (!with_co_driver) return;
  const content::Route& route = source.stage().route;
  const content::Start& lane = route.starts[source.setup().contact ? car % route.starts.size() : 0];
  // A lane that starts part way round the circuit crosses into one more lap.
  const int laps = source.setup().laps + (lane.line_m > 0_fx ? 1 : 0);
  co_driver_.emplace(
      game::notes_to_call(source.notes_for(car), route.length_m, laps, is_mirrored(source)),
      active_voice(), timing_);
}

void AudioSystem::end() {
  source_ = nullptr;
  co_driver_.reset();
  captions_ = {};
  sound_->clear_cars();
}

void AudioSystem::set_scene(float race_level, bool music) {
  const bool to_race_to = source_ != nullptr && source_->stage().music.read;
  const content::MusicFile& wanted = to_race_to ? source_->stage().music : menu_music_;
  // Preparing music would slow a stage's loading, so it is put off until the music is needed.
  const bool changes = (music || to_race_to) && std::exchange(playing_, wanted.name) != wanted.name;
  if (changes || movie_sound_) {
    sound_->set_music(nullptr);
    movie_sound_ = nullptr;
    music_ = run_async([bytes = wanted.read ? wanted.read() : std::string()] {
      Music decoded = platform::decode_music(bytes);
      return decoded.empty() ? procgen::synth::compose_music() : decoded;
    });
  }
  if (music_.valid() && music_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
    // With no free core this decodes the music, which must not happen while the mixer is locked.
    const Music& ready = music_.get();
    sound_->set_music(&ready);
  }
  sound_->set_scene(race_level, music || (to_race_to && race_level > 0));
}

void AudioSystem::set_presentation(
    const std::shared_ptr<const content::Presentation>& presentation) {
  presentations_.insert(presentation);
  presentation_ = presentation.get();
}

void AudioSystem::signal(AudioClip content::Presentation::* theirs, const AudioClip& ours) {
  const bool has_theirs = presentation_ != nullptr && !(presentation_->*theirs).samples.empty();
  sound_->signal(has_theirs ? presentation_->*theirs : ours);
}

void AudioSystem::click(ui::Menus::Sound sound) {
  using Sound = ui::Menus::Sound;
  using Art = content::Presentation;
  switch (sound) {
    case Sound::none: break;
    case Sound::move: signal(&Art::menu_move, own().menu_move); break;
    case Sound::choose: signal(&Art::menu_choose, own().menu_choose); break;
    case Sound::back: signal(&Art::menu_back, own().menu_move); break;
    case Sound::toggle: signal(&Art::menu_toggle, own().menu_move); break;
    case Sound::error: signal(&Art::menu_error, own().menu_move); break;
  }
}

void AudioSystem::play_movie_sound(const std::shared_ptr<const Music>& sound) {
  sound_->set_music(sound.get());
  movie_sound_ = sound;
  sound_->set_scene(0, true);
}

void AudioSystem::follow(const scene::CameraRig& rig, std::span<const game::Timing> opposition,
                         std::span<const scene::CameraRig* const> other_rigs) {
  const view::RaceView& view = source_->view();
  std::vector listeners{listener_at(rig, *source_, car_)};
  listeners.reserve(1 + other_rigs.size());
  for (const scene::CameraRig* other : other_rigs)
    listeners.push_back(listener_at(*other, *source_, static_cast<int>(listeners.size())));
  sound_->follow(view, source_->stage(), listeners);
  captions_.follow(view, car_, is_mirrored(*source_));
  if (!co_driver_) return;
  const view::CarView& car = view.cars[car_];
  const content::Route& route = source_->stage().route;
  const bool on_branch =
      &route.road_near(flat(to_fixed(car.position)), to_fixed(car.at_m)) != &route;
  const game::CoDriver::Speech speech = co_driver_->follow(car, view.time_cs, on_branch);
  captions_.say(speech.words, speech.note, co_driver_->speaks_until_cs());
  if (speech.breaks_off) sound_->stop_speech();
  // The takes are decoded before the mixer is locked.
  std::vector<AudioClip> takes = speech.utterance.decode();
  sound_->say(std::move(takes), speech.utterance.rate);
  for (const content::Event& event : view.events) {
    if (event.car == car_ && std::cmp_less(event.index, car.splits_cs.size()) &&
        (event.kind == content::Event::Kind::split || event.kind == content::Event::Kind::finish))
      announce_time(event, opposition);
  }
}

void AudioSystem::announce_time(const content::Event& event,
                                std::span<const game::Timing> opposition) {
  const view::RaceView& view = source_->view();
  const auto position =
      game::position_at(opposition, event.index, view.cars[car_].splits_cs[event.index]);
  if (position && position->gap_cs > 0) {
    signal(&content::Presentation::split_behind, own().split_behind);
  } else {
    signal(&content::Presentation::split_ahead, own().split_ahead);
  }
  if (!position) return;
  const bool is_finish = event.kind == content::Event::Kind::finish;
  co_driver_->remark(
      is_finish ? game::remark_on_result(*position) : game::remark_on_split(*position),
      view.time_cs);
}

}  // namespace hairpin::app
