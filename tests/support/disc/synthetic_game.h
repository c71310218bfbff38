#pragma once

#include <array>
#include <bit>
#include <filesystem>
#include <vector>

#include "content/stage/pace_note.h"
#include "core/io/files.h"
#include "support/disc/synthetic_files.h"
#include "support/scratch.h"

// Builds a small synthetic CMR2 installation: one stage with its visuals, one car, and their
// sounds.

namespace hairpin {

/// Builds a PP_F model, mostly of squares. They have the texture "paint" until another is chosen.
class SyntheticModel {
 public:
  struct Shape {
    std::vector<std::array<float, 5>> vertices;  ///< Each is x, y, z, u and v.
    std::vector<std::array<int, 3>> triangles;
  };

  SyntheticModel& texture(const std::string& name) {
    textures_.push_back(name);
    return *this;
  }
  /// Adds an upright square 2 m wide, for an object or the terrain. Add all squares before any
  /// tree.
  SyntheticModel& square(int x = 0, int y = 0, int z = 0) {
    add_mesh(square_at(x, y, z), 0);
    ++unplaced_;
    return *this;
  }

  /// Adds a car part at (x, y, z) in the car's frame.
  SyntheticModel& part(int type, int x = 0, int y = 0, int z = 0,
                       const Shape& shape = square_at(0, 0, 0)) {
    const std::size_t at = objects_.data.size();
    if (at > 0) objects_.put(at - 396, at);
    objects_.put(at, -1)
        .put(at + 4, -1)
        .put(at + 0x0c, unplaced_ * 288)
        .put(at + 0x30, type)
        .put(at + 392, 0);
    put_matrix(objects_, at + 0x58, x, y, z);
    add_mesh(shape, 0);
    ++unplaced_;
    return *this;
  }

  /// Adds a billboard with a trunk of radius 1 m.
  SyntheticModel& tree(int x, int y, int z) {
    const std::size_t at = placements_.data.size();
    placements_.put_vec(at, x, y, z)
        .put(at + 0x0c, at / 160 * 288)
        .put(at + 0x14, 1)
        .put(at + 0x9c, 65536);
    put_matrix(placements_, at + 0x18, x, y, z);
    add_mesh(square_at(0, 0, 0), 2);
    meshes_.put(meshes_.data.size() - 288 + 0x110, 1);
    return *this;
  }

  [[nodiscard]] std::string bytes() const {
    Bytes head(0x30);
    head.put(0, 0x465f5050)
        .put(0x14, vertices_.data.size() / 48)
        .put(0x18, objects_.data.size() / 396, 2)
        .put(0x1a, unplaced_, 2)
        .put(0x1c, placements_.data.size() / 160, 2)
        .put(0x20, polygons_.data.size() / 76)
        .put(0x24, textures_.size(), 2)
        .put(0x26, 1, 2);
    const Bytes volume = Bytes(92).put(0, 1).put(0x44, 65536).put(0x58, -1);
    std::string slots, paths;
    for (const std::string& name : textures_) {
      slots += Bytes(24).put(0x14, slots.size() / 24, 2).data;
      paths += "U:\\Art\\" + name;
      paths.resize(slots.size() / 24 * 260);
    }
    return head.data + objects_.data + meshes_.data + placements_.data + polygons_.data +
           vertices_.data + Bytes(vertices_.data.size() / 12).data + volume.data + slots + paths;
  }

 private:
  static void put_matrix(Bytes& record, std::size_t at, int x, int y, int z) {
    record.put_vec(at, 1, 0, 0)
        .put_vec(at + 16, 0, 1, 0)
        .put_vec(at + 32, 0, 0, 1)
        .put_vec(at + 48, x, y, z);
  }

  static Shape square_at(int x, int y, int z) {
    Shape square{.triangles{{0, 1, 2}, {1, 2, 3}}};
    for (const float v : {0.0F, 1.0F}) {
      for (const float u : {0.0F, 1.0F})
        square.vertices.push_back({x + 2 * u - 1, y + 2 * v - 1, 1.0F * z, u, v});
    }
    return square;
  }
  void add_mesh(const Shape& shape, int flags) {
    meshes_.data += Bytes(288)
                        .put(0x0c, vertices_.data.size())
                        .put(0x10, shape.vertices.size())
                        .put(0x24, polygons_.data.size())
                        .put(0x28, shape.triangles.size())
                        .put(0x30, flags)
                        .put(0x34, -1)
                        .data;
    const auto real = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    for (const auto& [x, y, z, u, v] : shape.vertices)
      vertices_.data += Bytes(48)
                            .put(0, real(x))
                            .put(4, real(y))
                            .put(8, real(z))
                            .put(0x14, real(1))
                            .put(0x18, 0xff8080c0)
                            .put(0x20, real(u))
                            .put(0x24, real(v))
                            .data;
    for (const auto& [a, b, c] : shape.triangles)
      polygons_.data += Bytes(76)
                            .put(4, textures_.size() - 1)
                            .put(0x37, 255, 1)
                            .put(0x40, a, 2)
                            .put(0x42, b, 2)
                            .put(0x44, c, 2)
                            .data;
  }

  Bytes objects_, meshes_, placements_, polygons_, vertices_;
  std::vector<std::string> textures_{"PAINT"};
  int unplaced_ = 0;
};

/// Builds a DDS file with one white DXT5 block.
inline std::string synthetic_dds() {
  return Bytes(128)
      .put(0, 0x20534444)
      .put(12, 4)
      .put(16, 4)
      .put(84, 0x35545844)
      .add(0xff, 8)
      .add(0xffff)
      .add(0)
      .data;
}

/// Builds a WAV file of a square wave, with a period of `period` samples at 22,050 Hz.
inline std::string synthetic_wav(int period = 50, int samples = 2000) {
  Bytes wav;
  wav.add(0x46464952)
      .add(36 + 2 * samples)
      .add(0x45564157)
      .add(0x20746d66)
      .add(16)
      .add(0x10001)
      .add(22'050)
      .add(44'100)
      .add(0x100002)
      .add(0x61746164)
      .add(2 * samples);
  for (int sample = 0; sample < samples; ++sample)
    wav.add(sample % period < period / 2 ? 9000 : -9000, 2);
  return wav.data;
}

/// Builds a fittings file with a brake lamp 2 m behind the centre and 1 m to the left.
inline std::string synthetic_fittings() {
  Bytes file(200);
  int number = 0;
  for (const int offset : {12, 56, 68, 68, 84, 144}) file.put(2 * number++, offset, 2);
  return file.put(12, 1).put_vec(16, -2, 0, 1).data;
}

/// Builds a car model with a wheelbase of 4 m and a track of 2 m.
inline std::string synthetic_car() {
  SyntheticModel car;
  car.part(1, 2, 0, 1).part(2, 2, 0, -1).part(3, -2, 0, 1).part(4, -2, 0, -1);
  return car.part(8).part(7).part(9, 1, 0, 0).part(14).bytes();
}

/// Builds a tree shadow file with one node, which has one triangle for the tree at (x, z).
inline std::string synthetic_tree_shadow(int x, int z) {
  Bytes corners(3 * 48);
  for (int corner = 0; corner < 3; ++corner) {
    const std::array position{x + corner % 2, 7, z + corner / 2};
    for (int axis = 0; axis < 3; ++axis)
      corners.put(48 * corner + 4 * axis,
                  std::bit_cast<std::uint32_t>(static_cast<float>(position[axis])));
  }
  return Bytes(0x32).put(0x30, 1, 2).data + Bytes(20).put(2, 1, 2).data +
         Bytes(48).put_vec(0, x, z, 0).data + Bytes(20).put(0, 1).put(4, 3).data + corners.data +
         Bytes(76).put(0x42, 1, 2).put(0x44, 2, 2).data + Bytes(12).data;
}

/// Builds the straight stage with `squares` of terrain and `trees` beside its road. Every rival
/// takes 20 s for each sector in the dry.
inline Members dressed_stage(int squares = 2, int trees = 2) {
  Members members = straight_stage();
  SyntheticModel terrain;
  for (int square = 0; square < squares; ++square)
    terrain.square(square % 400, 7, 60 + square / 400);
  SyntheticModel scenery;
  for (int tree = 0; tree < trees; ++tree) scenery.tree(tree % 100 * 4, 7, 115 + tree / 100);
  Bytes times(0x50);
  for (int cell = 0; cell < 2 * 10 * 16; ++cell) times.add(20 * 65536);
  const std::string dome = SyntheticModel().part(0).bytes();
  members.insert({{"temp.c3d", terrain.bytes()},
                  {"temp.obj", scenery.bytes()},
                  {"temp.sky", dome},
                  {"temp.gro", dome},
                  {"1200.hor", Bytes(80).data},
                  {"fra02.tre", synthetic_tree_shadow(0, 115)},
                  {"fra02.tm0", times.data},
                  {"fra02.tsc", Bytes(112)
                                    .put(0, 1)
                                    .put(4 + 0x40, 90 << 16)
                                    .put(4 + 0x44, 3 << 16)
                                    .put(4 + 0x54, 2 << 16)
                                    .put(4 + 0x58, 7 << 16)
                                    .put(4 + 0x60, 1 << 16)
                                    .data},
                  {"fra02.bsp", Bytes()
                                    .put_vec(0, 0, 0, -1)
                                    .put_vec(12, 0, 1, 0)
                                    .put_vec(24, 1, 0, 0)
                                    .put_vec(36, 6, 7, 100)
                                    .data}});
  return members;
}

/// Returns the installation's files, keyed by path. It has no music, no crash or tyre sounds, and
/// no language but French.
inline Members synthetic_game() {
  const auto archive = [](const Members& members) { return wrapped(archive_payload(members)); };
  const std::string textures = archive({{"paint.dds", synthetic_dds()}});
  Members speech;
  for (const std::string_view word : content::co_driver_words())
    speech[std::string(word) + ".wav"] = synthetic_wav();
  Members engine;
  for (const std::string name : {"fs-205", "rs-205", "fm-205", "rm-205", "ft-205", "rt-205",
                                 "whine", "chatter", "det1", "det2", "det3", "det4", "detidle"})
    engine[name + ".wav"] = synthetic_wav();
  std::string text;
  for (int line = 0; line < 260; ++line)
    text += line == 195 + 19 ? "Caf\xe9 205\r\n\r\n" : "Other\r\n";
  return {{"Game/Tracks/France/Fra02Hi.bfl", archive(dressed_stage())},
          {"Game/Tracks/France/frahit.bfl", textures},
          {"Game/Cars/205.cin", wrapped(synthetic_fittings())},
          {"Game/Cars/205a1N.c3d", wrapped(synthetic_car())},
          {"Game/Cars/205A1.bfl", textures},
          {"Sounds/Car/205.bfl", archive(engine)},
          {"CountrySpecific/Europe/FrenchSpeech.bfl", archive(speech)},
          {"CountrySpecific/Europe/frenchtext.bfl", archive({{"gfrench.txt", text}})}};
}

/// Writes the files under `folder`, and returns `folder`.
inline std::string install_files(const std::string& folder, const Members& files) {
  for (const auto& [name, bytes] : files) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    std::filesystem::create_directories(path.parent_path());
    write_file(path, bytes);
  }
  return folder;
}

}  // namespace hairpin
