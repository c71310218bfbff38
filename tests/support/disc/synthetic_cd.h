#pragma once

#include <numbers>

#include "support/disc/synthetic_art.h"
#include "support/disc/synthetic_game.h"

// Builds the files of a synthetic CMR2 CD, which has no program: a French rally with its sky and
// effects, two cars, their sounds, and the art and words of the HUD and the menus.

namespace hairpin {

/// The tone of each recording at 22,050 Hz. Each is a whole number of cycles in a tenth of a
/// second.
namespace synthetic_hz {
inline constexpr int idle = 150, coasting = 400, rear_throttle = 500, front_throttle = 700,
                     attack = 1100, backfire = 3100;
inline constexpr int gravel_outside = 7100, gravel_inside = 7500, wheelspin = 4100, locked = 4500,
                     slide = 4900, rain = 5300;
inline constexpr int menu_move = 6100, menu_back = 6500;
}  // namespace synthetic_hz

/// Builds a WAV file of `samples` of one tone, after `lead_samples` of another.
inline std::string tone_wav(int hz, int samples = 2205, int lead_hz = 0, int lead_samples = 0) {
  Bytes wav;
  wav.data = synthetic_wav(2, 0);
  wav.put(40, 2 * (lead_samples + samples));
  for (int sample = -lead_samples; sample < samples; ++sample)
    wav.add(std::lround(8000 * std::sin(2 * std::numbers::pi * (sample < 0 ? lead_hz : hz) *
                                        sample / 22'050)),
            2);
  return wav.data;
}

inline Members synthetic_tyre_sounds() {
  using namespace synthetic_hz;
  return {{"06_o00.wav", tone_wav(gravel_outside)}, {"06_i00.wav", tone_wav(gravel_inside)},
          {"25_o00.wav", tone_wav(wheelspin)},      {"25_i00.wav", tone_wav(wheelspin)},
          {"25_o01.wav", tone_wav(locked)},         {"25_sko00.wav", tone_wav(slide)},
          {"30_o00.wav", tone_wav(rain)},           {"30_i00.wav", tone_wav(rain)}};
}

/// The throttle loops have the attacks that the 205's have.
inline Members synthetic_engine_sounds() {
  using namespace synthetic_hz;
  return {{"rs-205.wav", tone_wav(idle)},
          {"fs-205.wav", tone_wav(idle)},
          {"rm-205.wav", tone_wav(coasting)},
          {"fm-205.wav", tone_wav(coasting)},
          {"rt-205.wav", tone_wav(rear_throttle, 2205, attack, 8644)},
          {"ft-205.wav", tone_wav(front_throttle, 2205, attack, 4608)},
          {"det1.wav", tone_wav(backfire)}};
}

/// Builds a dome whose vertex 104 is up the road, with a sun, lightning and a halo.
inline std::string synthetic_cd_sky() {
  constexpr int sides = 26;
  SyntheticModel::Shape dome;
  for (const float up_deg : {-10.0F, 0.0F, 6.0F, 12.0F, 18.0F, 40.0F, 89.0F}) {
    for (int side = 0; side < sides; ++side) {
      const float round_rad = glm::radians(360.0F * side / sides), up_rad = glm::radians(up_deg);
      const int next = std::ssize(dome.vertices) - side + (side + 1) % sides,
                own = std::ssize(dome.vertices);
      dome.vertices.push_back({100 * std::cos(up_rad) * std::cos(round_rad), 100 * std::sin(up_rad),
                               100 * std::cos(up_rad) * std::sin(round_rad), 0, 0});
      if (own >= sides)
        dome.triangles.insert(dome.triangles.end(),
                              {{own, next, own - sides}, {next, next - sides, own - sides}});
    }
  }
  const auto flat = [](float half) {
    return SyntheticModel::Shape{{{-half, 0, -half, 0, 0},
                                  {half, 0, -half, 1, 0},
                                  {-half, 0, half, 0, 1},
                                  {half, 0, half, 1, 1}},
                                 {{0, 1, 2}, {1, 2, 3}}};
  };
  SyntheticModel sky;
  sky.part(0, 0, 0, 0, dome).texture("sun").part(0, 0, 0, 0, flat(100));
  sky.texture("flash").part(0, 0, 60, 0, flat(200));
  return sky.texture("halo").part(0, 0, 0, 0, flat(300)).bytes();
}

// These are the sides of the sky's and the effects' pictures.
inline constexpr int sun_side = 17, flash_side = 5, halo_side = 19, glare_side = 21,
                     red_lamp_side = 23, brake_lamp_side = 25, dust_side = 27, raindrop_side = 9,
                     skid_side = 11;
inline constexpr Rgba synthetic_fog{90, 130, 110};

/// Builds a straight stage of one surface id, with a sky for every hour and weather.
inline Members synthetic_cd_stage(int surface_id) {
  Members members = dressed_stage();
  Bytes ground;
  ground.data = members["fra02.hpc"];
  for (const int from_end : {10, 2}) ground.put(ground.data.size() - from_end, surface_id, 2);
  members["fra02.hpc"] = ground.data;
  members["temp.sky"] = synthetic_cd_sky();
  const auto colour = [](Rgba rgba) { return std::bit_cast<std::uint32_t>(rgba); };
  for (const int hour : {5, 6, 8, 10, 12, 15, 17, 18, 19, 20, 22, 24}) {
    for (const std::string set : {"", "clo", "sto", "bli"}) {
      const bool is_sunny = set.empty() && hour > 6 && hour < 19;
      Bytes record(80);
      record.put(0x10, 250 << 16)
          .put(0x1c, colour({60, 100, 220}))
          .put(0x20, colour({190, 205, 240}));
      record.put(0x24, colour({255, 255, 255, 128})).put(0x30, colour({106, 131, 164}));
      record.put(0x34, colour({255, 250, 200, 255})).put(0x3c, colour({120, 110, 80}));
      record.put(0x38, colour(is_sunny ? Rgba{255, 255, 245} : Rgba{126, 151, 184}));
      record.put(0x40, colour({255, 200, 120, 120})).put(0x44, colour(synthetic_fog));
      members[fmt::format("{:02}00{}.hor", hour, set)] = record.data;
    }
  }
  return members;
}

inline Members synthetic_effect_art() {
  return {{"sunglow.tga", spot_tga(glare_side, glm::vec3(1))},
          {"lgt_red.tga", spot_tga(red_lamp_side, {1, 0, 0})},
          {"brkelite.tga", spot_tga(brake_lamp_side, {1, 0, 0})},
          {"d_000.tga", spot_tga(dust_side, glm::vec3(1))},
          {"d_001.tga", spot_tga(dust_side, glm::vec3(0.8F))},
          {"rain.tga", spot_tga(raindrop_side, glm::vec3(1))},
          {"skids_1.tga", spot_tga(skid_side, glm::vec3(1))}};
}

/// Builds a fittings file with a brake lamp on the bonnet, which faces left, and two exhausts.
inline std::string synthetic_cd_fittings() {
  Bytes file(280);
  int number = 0;
  for (const int offset : {12, 136, 148, 148, 164, 224}) file.put(2 * number++, offset, 2);
  file.put(12, 3).put_vec(16, 1, 0, 1).put_vec(28, 0, 0, 1).put(40, 1 << 15).put(44, 1 << 16);
  return file.put_vec(56, -2, 0, 1).put(88, 9, 1).put_vec(96, -2, 0, -1).put(128, 9, 1).data;
}

/// Each texel of a display's texture has the next key as its alpha, from 0x30 to 0xe0.
inline std::string synthetic_display() {
  return tga_of(gfx::paint(12, 1, [](glm::vec2 uv) {
    return Rgba{255, 80, 0, static_cast<std::uint8_t>(0x30 + 0x10 * static_cast<int>(uv.x * 12))};
  }));
}

/// `words` are keyed by their places. The other strings are only padding.
inline std::string synthetic_strings(int count, const std::map<int, std::string>& words) {
  std::string text;
  for (int line = 0; line < count; ++line)
    text += (words.contains(line) ? words.at(line) : "other") + "\r\n";
  return text;
}

inline Members synthetic_cd() {
  const auto archive = [](const Members& members) { return wrapped(archive_payload(members)); };
  const auto text = [&](const std::string& language, const std::array<std::string, 4>& words) {
    return archive(
        {{"f" + language + ".txt",
          synthetic_strings(533, {{3, words[0]}, {41, words[1]}, {347, words[2]}})},
         {"g" + language + ".txt",
          synthetic_strings(260, {{87, words[3]}, {195, "Hatch"}, {214, "Caf\xe9 205"}})}});
  };
  Members files = synthetic_game();
  files.erase("Game/Tracks/France/Fra02Hi.bfl");
  for (int number = 1; number <= 4; ++number)
    files[fmt::format("Game/Tracks/France/fra0{}hi.bfl", number)] =
        archive(synthetic_cd_stage(number == 2 ? 3 : 0));
  files["Game/Tracks/France/frahit.bfl"] =
      archive({{"paint.dds", synthetic_dds()},
               {"sun.tga", spot_tga(sun_side, glm::vec3(1))},
               {"flash.tga", spot_tga(flash_side, glm::vec3(1))},
               {"halo.tga", spot_tga(halo_side, glm::vec3(1))}});
  files["Game/Cars/205.cin"] = files["Game/Cars/foc.cin"] = wrapped(synthetic_cd_fittings());
  files["Game/Cars/foca1N.c3d"] = files["Game/Cars/205a1N.c3d"];
  files["Game/Cars/foca1.bfl"] = files["Game/Cars/205A1.bfl"];
  files["Game/Cars/205a5.c3d"] = wrapped(SyntheticModel()
                                             .part(27)
                                             .part(20)
                                             .texture("revct")
                                             .part(20)
                                             .texture("digit")
                                             .part(20)
                                             .bytes());
  files["Game/Cars/205a5.bfl"] =
      archive({{"revct.tga", synthetic_display()}, {"digit.tga", synthetic_display()}});
  files["Sounds/Car/205.bfl"] = archive(synthetic_engine_sounds());
  files["Sounds/surface.bfl"] = archive_payload(synthetic_tyre_sounds());
  Members effects = synthetic_effect_art();
  for (const auto& [name, count] : {std::pair{"swipe", 4},
                                    {"collis", 6},
                                    {"roll", 4},
                                    {"land", 3},
                                    {"hlight", 2},
                                    {"screen", 1}}) {
    for (int number = 1; number <= count; ++number)
      effects[fmt::format("{}{}.wav", name, number)] = synthetic_wav(50, 200);
  }
  files["Game/Bigfiles/common.bfl"] = archive(effects);
  files["Game/Bigfiles/Com640.bfl"] = archive(synthetic_hud_art());
  files["FrontEnd/Res640.bfl"] = archive(synthetic_menu_art());
  files["FrontEnd/common.bfl"] = archive({{"fra01.dmd", synthetic_dot_map()},
                                          {"move.wav", tone_wav(synthetic_hz::menu_move)},
                                          {"back.wav", tone_wav(synthetic_hz::menu_back)}});
  files["CountrySpecific/Europe/englishtext.bfl"] =
      text("english", {"records", "france", "rain", "wrong way"});
  files["CountrySpecific/Europe/frenchtext.bfl"] =
      text("french", {"palmar\xe8s", "la france", "pluie", "demi-tour"});
  return files;
}

}  // namespace hairpin
