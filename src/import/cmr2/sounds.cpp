#include "import/cmr2/sounds.h"

#include <numeric>
#include <span>

#include "content/car/car_spec.h"
#include "content/stage/pace_note.h"
#include "formats/cmr2/media.h"
#include "procgen/sounds/built_in_sounds.h"

namespace hairpin::importer::cmr2 {
namespace {

// The game plays these groups at one rate, whatever their headers say.
constexpr int speech_hz = 11'025, crash_hz = 44'100, loop_hz = 22'050;
constexpr int rain_set = 30;
/// The game's most common material for each `SurfaceSound`.
constexpr std::array sound_materials{25, 11, 13, 22, 14};

AudioClip sound_in(const formats::cmr2::Archive& archive, std::string_view name, int rate_hz) {
  AudioClip clip = formats::cmr2::read_sound(archive.require(fmt::format("{}.wav", name)));
  clip.rate_hz = rate_hz;
  return clip;
}

float loudness_of(const AudioClip& clip) {
  return std::sqrt(
      std::inner_product(clip.samples.begin(), clip.samples.end(), clip.samples.begin(), 0.0F) /
      clip.samples.size());
}

/// Scales `clip` to the loudness of `like`, which it replaces in the mix.
AudioClip match_loudness(AudioClip clip, const AudioClip& like) {
  constexpr float max_gain = 4;
  const float gain = std::min(loudness_of(like) / (loudness_of(clip) + 1e-6F), max_gain);
  for (float& sample : clip.samples) sample *= gain;
  return clip;
}

/// Returns a material's set of surface sounds. The table is in the game's executable. Without that,
/// the result is a guess.
int sound_set_of(std::string_view program, int material) {
  constexpr std::size_t signature_at = 0x11df58, sets_at = 0x118ca8, set_bytes = 0x1c;
  const bool known =
      program.size() > signature_at && program.substr(signature_at).starts_with("\x19\x18\x06\x0b");
  return known ? program[sets_at + material * set_bytes + 4] : material;
}

void import_crash_sounds(const formats::cmr2::Archive& archive, content::SoundBank& bank) {
  const auto take = [&](std::span<AudioClip> clips, const char* name) {
    for (std::size_t index = 0; index < clips.size(); ++index)
      clips[index] = sound_in(archive, fmt::format("{}{}", name, index + 1), crash_hz);
  };
  constexpr std::size_t swipes = 4;
  take(std::span(bank.hits).first(swipes), "swipe");
  take(std::span(bank.hits).subspan(swipes), "collis");
  take(bank.rolls, "roll");
  take(bank.landings, "land");
  take(bank.lamp_glass, "hlight");
  take({&bank.window_glass, 1}, "screen");
}

void import_surface_sounds(const Installation& installation, content::SoundBank& bank) {
  const formats::cmr2::Archive archive(installation.read("Sounds/surface.bfl"));
  const std::string program =
      installation.has("CMR2.exe") ? installation.read("CMR2.exe").bytes : "";
  // Not every set has every kind.
  const auto take = [&](AudioClip& clip, int set, const char* kind) {
    const std::string name = fmt::format("{:02}_{}00", set, kind);
    if (archive.find_filled(name + ".wav"))
      clip = match_loudness(sound_in(archive, name, loop_hz), clip);
  };
  for (std::size_t under = 0; under < sound_materials.size(); ++under) {
    take(bank.rolling[under], sound_set_of(program, sound_materials[under]), "o");
    take(bank.skidding[under], sound_set_of(program, sound_materials[under]), "sko");
  }
  take(bank.rain, rain_set, "o");
}

}  // namespace

content::Voice import_voice(const Installation& installation, const std::string& language) {
  const auto archives = installation.languages("speech");
  if (!archives.contains(language))
    throw Error("your copy has no co-driver in {}", language.empty() ? "any language" : language);
  const formats::cmr2::Archive archive(installation.read(archives.at(language)));
  content::Voice voice;
  for (const std::string_view word : content::co_driver_words())
    installation.attempt("our own co-driver says it",
                         [&] { voice.emplace(word, sound_in(archive, word, speech_hz)); });
  return voice;
}

std::shared_ptr<const content::SoundPack> import_sounds(
    const std::shared_ptr<const Installation>& installation) {
  content::SoundPack pack{[installation](content::SoundBank& bank) {
    installation->attempt("crashes have our own sounds", [&] {
      import_crash_sounds(formats::cmr2::Archive(installation->read("Game/Bigfiles/common.bfl")),
                          bank);
    });
    installation->attempt("tyres have our own sounds",
                          [&] { import_surface_sounds(*installation, bank); });
  }};
  const auto archives = installation->languages("speech");
  const std::string language = archives.contains("english") ? "english"
                               : archives.empty()           ? ""
                                                            : archives.begin()->first;
  installation->attempt("our own calls the notes",
                        [&] { pack.voice = import_voice(*installation, language); });
  return std::make_shared<const content::SoundPack>(std::move(pack));
}

std::shared_ptr<const content::EngineSounds> import_engine(const Installation& installation,
                                                           const std::string& archive_name,
                                                           const std::string& suffix,
                                                           const std::string& class_name) {
  // The engine speeds at which the loops are assumed to be recorded. The true values are in the
  // game's executable.
  constexpr float low_loop_rpm = 1500, high_loop_rpm = 4500;
  auto engine = std::make_shared<content::EngineSounds>(
      *procgen::synthesise_engine(class_name, content::car_class(class_name).turbo));
  installation.attempt("its engine has our own sound", [&] {
    const formats::cmr2::Archive archive(
        installation.read(fmt::format("Sounds/Car/{}.bfl", archive_name)));
    content::EngineSounds found = *engine;
    for (content::EngineSounds::Band& band : found.bands) {
      const bool low = &band == found.bands.data();
      const auto take = [&](AudioClip& clip, char microphone, char load) {
        const auto rate_hz =
            static_cast<int>(loop_hz * band.rpm / (low ? low_loop_rpm : high_loop_rpm));
        clip = match_loudness(
            sound_in(archive, fmt::format("{}{}-{}", microphone, low ? 's' : load, suffix),
                     rate_hz),
            clip);
      };
      for (const int inside : {0, 1}) {
        take(band.coasting[inside], "rf"[inside], 'm');
        take(band.pulling[inside], "rf"[inside], 't');
      }
    }
    found.whine = sound_in(archive, "whine", loop_hz);
    found.chatter = sound_in(archive, "chatter", loop_hz);
    for (const char* bang : {"det1", "det2", "det3", "det4"})
      found.backfires.push_back(sound_in(archive, bang, loop_hz));
    if (archive.find_filled("detidle.wav")) found.burble = sound_in(archive, "detidle", loop_hz);
    *engine = std::move(found);
  });
  return engine;
}

}  // namespace hairpin::importer::cmr2
