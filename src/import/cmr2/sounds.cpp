#include "import/cmr2/sounds.h"

#include <span>

#include "content/car/car_spec.h"
#include "content/stage/pace_note.h"
#include "core/io/toml_value.h"
#include "formats/cmr2/media.h"
#include "procgen/sounds/built_in_sounds.h"

namespace hairpin::importer::cmr2 {
namespace {

// The game plays these groups at one rate, whatever their headers say.
constexpr int speech_hz = 11'025, crash_hz = 44'100, loop_hz = 22'050;
constexpr int rain_set = 30;

AudioClip sound_in(const formats::cmr2::Archive& archive, std::string_view name, int rate_hz) {
  AudioClip clip = formats::cmr2::read_sound(archive.require(fmt::format("{}.wav", name)));
  clip.rate_hz = rate_hz;
  return clip;
}

/// Makes a loop return to `sample`, if the clip is long enough for that to be true.
void set_loop_start(AudioClip& clip, std::size_t sample) {
  constexpr std::size_t shortest_loop = 200;
  if (sample + shortest_loop <= clip.samples.size()) clip.loop_start = sample;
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

/// Returns as many of the variants as the archive has.
std::vector<AudioClip> tyre_variants(const formats::cmr2::Archive& archive, int set,
                                     std::string_view kind, int count) {
  std::vector<AudioClip> clips;
  for (int variant = 0; variant < count; ++variant) {
    const auto member = archive.find_filled(tyre_sound_member(set, kind, variant));
    if (!member) break;
    clips.emplace_back(formats::cmr2::read_sound(*member)).rate_hz = loop_hz;
  }
  return clips;
}

content::TyreSoundSet import_tyre_set(const formats::cmr2::Archive& archive, const TomlValue& row) {
  constexpr std::size_t locked_wheels_loop_start = 6817;
  const int number = row["set"].integer();
  const std::vector<TomlValue> counts = row["variants"].items(tyre_sound_kinds.size());
  const auto variants = [&](std::size_t kind) {
    return tyre_variants(archive, number, tyre_sound_kinds[kind], counts[kind].integer());
  };
  content::TyreSoundSet set{row["kind"].choice<content::TyreSoundSet::Kind>(),
                            {{{variants(1), variants(3)}, {variants(0), variants(2)}}}};
  if (set.kind != content::TyreSoundSet::Kind::tarmac) return set;
  // On tarmac, the members that would be rolling loops are squeals.
  for (content::TyreSoundSet::Recordings& heard : set.microphones) {
    const std::vector<AudioClip> squeals = std::exchange(heard.rolling, {});
    if (!squeals.empty()) heard.wheelspin = squeals[0];
    if (squeals.size() < 2) continue;
    heard.locked_wheels = squeals[1];
    set_loop_start(heard.locked_wheels, locked_wheels_loop_start);
  }
  return set;
}

void import_surface_sounds(const Installation& installation, content::SoundBank& bank) {
  const formats::cmr2::Archive archive(installation.read(surface_sounds_path));
  content::RecordedTyres tyres;
  tyres.by_surface.fill(content::RecordedTyres::silent);
  for (const TomlValue& row : TomlValue::from_asset("cmr2.toml")["tyre_sounds"].items()) {
    const auto number = static_cast<std::uint8_t>(row["set"].integer());
    for (const TomlValue& surface : row["surfaces"].items())
      tyres.by_surface[index_of(surface.choice<content::Surface>())] = number;
    const auto has = [&](const char* kind) {
      return archive.find_filled(tyre_sound_member(number, kind, 0)).has_value();
    };
    if (has("i") && has("o")) tyres.sets[number] = import_tyre_set(archive, row);
  }
  bank.recorded_tyres = std::move(tyres);
  const std::vector<AudioClip> outside = tyre_variants(archive, rain_set, "o", 1);
  const std::vector<AudioClip> inside = tyre_variants(archive, rain_set, "i", 1);
  if (!outside.empty() && !inside.empty()) bank.rain_on_car = {outside[0], inside[0]};
}

content::RecordedEngine import_recordings(const Installation& installation, const TomlValue& row) {
  const std::vector<TomlValue> names = row["engine"].items(2);
  const formats::cmr2::Archive archive(
      installation.read(fmt::format("Sounds/Car/{}.bfl", names[0].text())));
  const auto if_present = [&](const std::string& name) {
    return archive.find_filled(name + ".wav") ? sound_in(archive, name, loop_hz) : AudioClip();
  };
  content::RecordedEngine engine{.whine = if_present("whine"),
                                 .chatter = if_present("chatter"),
                                 .burble = if_present("detidle")};
  for (const int front : {0, 1}) {
    const auto name = [&](char load) {
      return fmt::format("{}{}-{}", front == 1 ? 'f' : 'r', load, names[1].text());
    };
    engine.idling[front] = sound_in(archive, name('s'), loop_hz);
    engine.coasting[front] = sound_in(archive, name('m'), loop_hz);
    engine.pulling[front] = sound_in(archive, name('t'), loop_hz);
    set_loop_start(engine.pulling[front], row["loops_from"].items(2)[1 - front].integer());
  }
  for (const char* name : {"det1", "det2", "det3", "det4"}) {
    AudioClip bang = if_present(name);
    if (row["backfires"].boolean() && !bang.samples.empty())
      engine.backfires.push_back(std::move(bang));
  }
  return engine;
}

}  // namespace

std::string tyre_sound_member(int set, std::string_view kind, int variant) {
  return fmt::format("{:02}_{}{:02}.wav", set, kind, variant);
}

content::WordClips import_voice(const Installation& installation, const std::string& language) {
  const auto archives = installation.languages("speech");
  if (!archives.contains(language))
    throw Error("your copy has no co-driver in {}", language.empty() ? "any language" : language);
  const formats::cmr2::Archive archive(installation.read(archives.at(language)));
  content::WordClips voice;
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
  const std::string language = installation->main_language("speech");
  installation->attempt("our own calls the notes",
                        [&] { pack.voice = import_voice(*installation, language); });
  return std::make_shared<const content::SoundPack>(std::move(pack));
}

std::shared_ptr<const content::EngineSounds> import_engine(const Installation& installation,
                                                           const std::string& class_name) {
  content::EngineSounds engine;
  if (installation.attempt("its engine has our own sound", [&] {
        engine.recorded = import_recordings(
            installation, TomlValue::from_asset("cmr2.toml")["classes"][class_name]);
      }))
    return std::make_shared<const content::EngineSounds>(std::move(engine));
  return procgen::engine_sounds_of(class_name, content::car_class(class_name).turbo);
}

}  // namespace hairpin::importer::cmr2
