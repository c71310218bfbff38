#include "app/audio_system.h"

#include "app/voices.h"
#include "core/jobs.h"
#include "import/cmr2/sounds.h"
#include "platform/sound_files.h"
#include "procgen/sounds/built_in_sounds.h"
#include "procgen/sounds/music.h"
#include "ui/hud/hud.h"

#include "core/io/serialise.h"

namespace hairpin {
namespace {

bool is_mirrored(const RaceSource& source) { return source.setup().cheats.has(Cheat::mirror); }

Listener listener_at(const CameraRig& rig, const RaceSource& source, int index) {
  const CarView& car = source.view().cars[index];
  const Camera camera = rig.camera(car, 1, 16.0F / 9);
  return {.car = index,
          .inside = rig.kind() == CameraKind::cockpit,
          .position = rig.kind() == CameraKind::map ? car.position : camera.position,
          .velocity = rig.kind() == CameraKind::trackside ? glm::vec3(0) : car.velocity,
          .right = camera.orientation * glm::vec3(is_mirrored(source) ? -1 : 1, 0, 0)};
}

}  // namespace

void AudioSystem::start_making() {
  if (!own_.valid()) own_ = run_async([] { return SoundSet{synthesise_bank(), load_voice()}; });
}

const AudioSystem::SoundSet& AudioSystem::own() {
  start_making();
  return own_.get();
}

void AudioSystem::apply(const Settings& settings, const ContentRegistry& registry) {
  start_making();
  const cmr2::Importer* disc = registry.importers().cmr2();
  menu_music_ = disc ? disc->menu_music() : MusicFile();
  sound_.volumes = {settings.effects_percent / 100.0F, settings.voice_percent / 100.0F,
                    settings.music_percent / 100.0F};
  timing_ = settings.calls;
  voice_.clear();
  if (!settings.voice.empty() && !voices_.contains(settings.voice)) {
    const bool from_disc = disc && settings.voice.starts_with(cmr2::Importer::id_prefix);
    voices_.emplace(
        settings.voice,
        from_disc ? with_words_of(
                        cmr2::import_voice(disc->installation(),
                                           settings.voice.substr(cmr2::Importer::id_prefix.size())),
                        own().voice)
                  : load_voice(settings.voice));
  }
  voice_ = settings.voice;
}

void AudioSystem::begin(const RaceSource& source, std::span<const Car> cars, bool with_co_driver,
                        int car) {
  end();
  source_ = &source;
  car_ = car;
  std::vector<std::shared_ptr<const EngineSounds>> engines;
  for (const Car& each : cars) {
    auto& engine = engines_[hash_of(hash_text(each.id), each.spec)];
    if (!engine) engine = each.make_engine_sounds();
    engines.push_back(engine);
  }
  const SoundBank* bank = &own().bank;
  speaker_ = voice_.empty() ? &own().voice : &voices_[voice_];
  if (const auto& brought = source.stage().sounds ? source.stage().sounds : cars[car].sounds) {
    const std::shared_ptr<const SoundPack> pack = brought();
    if (!packs_.contains(pack))
      pack->override_sounds(
          (packs_[pack] = {own().bank, with_words_of(pack->voice, own().voice)}).bank);
    bank = &packs_[pack].bank;
    if (voice_.empty()) speaker_ = &packs_[pack].voice;
  }
  sound_.set_cars(*bank, engines);
  if (!with_co_driver) return;
  const Route& route = source.stage().route;
  const Start& lane = route.starts[source.setup().contact ? car % route.starts.size() : 0];
  // A lane that starts part way round finishes in one lap more.
  const int laps = source.setup().laps + (lane.line_m > 0_fx ? 1 : 0);
  co_driver_.emplace(notes_to_call(route, laps, is_mirrored(source)), *speaker_, timing_);
}

void AudioSystem::end() {
  source_ = nullptr;
  co_driver_.reset();
  sound_.clear_cars();
}

void AudioSystem::set_scene(float race_level, bool music) {
  const bool to_race_to = source_ != nullptr && source_->stage().music.read;
  const MusicFile& wanted = to_race_to ? source_->stage().music : menu_music_;
  // Making it would hold up a stage that is loading, so it waits until it is to be heard.
  const bool changes = (music || to_race_to) && std::exchange(playing_, wanted.name) != wanted.name;
  if (changes || std::exchange(movie_sound_, nullptr)) {
    sound_.set_music([bytes = wanted.read ? wanted.read() : std::string()] {
      Music decoded = decode_music(bytes);
      return decoded.empty() ? Music{synth::compose_music()} : decoded;
    });
  }
  sound_.set_scene(race_level, music || (to_race_to && race_level > 0));
}

void AudioSystem::play_movie_sound(const std::shared_ptr<const Music>& sound) {
  if (std::exchange(movie_sound_, sound) != sound) sound_.set_music([sound] { return *sound; });
  sound_.set_scene(0, true);
}

void AudioSystem::follow(const CameraRig& rig, std::span<const Timing> opposition,
                         const CameraRig* second_rig) {
  const RaceView& view = source_->view();
  std::vector listeners{listener_at(rig, *source_, car_)};
  if (second_rig != nullptr) listeners.push_back(listener_at(*second_rig, *source_, 1));
  sound_.follow(view, listeners);
  if (!co_driver_) return;
  const CarView& car = view.cars[car_];
  const Route& route = source_->stage().route;
  const bool on_branch =
      &route.road_near(flat(to_fixed(car.position)), to_fixed(car.at_m)) != &route;
  const CoDriver::Speech speech = co_driver_->follow(car, view.step, on_branch);
  if (speech.breaks_off) sound_.stop_speech();
  sound_.say(*speaker_, speech.words);
  for (const Event& event : view.events) {
    if (event.car != car_ ||
        (event.kind != Event::Kind::split && event.kind != Event::Kind::finish))
      continue;
    sound_.signal(gap_at(opposition, event.index, centiseconds_of(event.step)) > 0
                      ? own().bank.split_behind
                      : own().bank.split_ahead);
  }
}

}  // namespace hairpin
