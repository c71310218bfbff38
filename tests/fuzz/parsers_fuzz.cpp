// A libFuzzer target for each parser. $HAIRPIN_FUZZ names the one to run; see tools/fuzz.

#include "content/car_look.h"
#include "content/stage_look.h"
#include "core/hash.h"
#include "disc/made_up_game.h"
#include "disc/made_up_media.h"
#include "formats/cmr2/sound_and_text.h"
#include "formats/cmr2/stage_members.h"
#include "formats/cmr2/texture.h"
#include "formats/cmr2/tree_shadows.h"
#include "formats/contents.h"
#include "sources/library.h"
#include "support/scratch.h"

namespace hairpin {
namespace {

struct Target {
  std::string_view name;
  std::vector<std::string> seeds;
  void (*parse)(const std::string& bytes);
};

void read_image(const std::string& bytes) {
  static_cast<void>(data_file_of_cue(bytes));
  // The sixteen empty sectors before an image's descriptors would only waste the fuzzer's effort.
  const std::string whole = std::string(16 * 2048, '\0') + bytes;
  const DiscImage image(
      [&](std::uint64_t offset, std::size_t size) {
        return whole.substr(std::min<std::size_t>(offset, whole.size()), size);
      },
      "image");
  std::vector<DiscImage::Entry> entries{image.root()};
  for (std::size_t next = 0; next < std::min<std::size_t>(entries.size(), 32); ++next) {
    static_cast<void>(image.read(entries[next]));
    if (entries[next].folder)
      std::ranges::copy(image.list(entries[next]), std::back_inserter(entries));
  }
}

void read_archive(const std::string& bytes) {
  const cmr2::Archive archive(bytes, "archive");
  for (const std::string& name : archive.names())
    static_cast<void>(contents_of(name, archive.require(name)));
}

/// Each of the small readers is given the same bytes.
void read_records(const std::string& bytes) {
  const ByteReader file(bytes, "file");
  static_cast<void>(error_from([&] { return cmr2::read_texture(file); }));
  static_cast<void>(error_from([&] { return cmr2::read_sound(file); }));
  static_cast<void>(error_from([&] { return cmr2::read_tree_shadows(file); }));
  static_cast<void>(error_from([&] { return cmr2::read_racing_line(file, 100); }));
  static_cast<void>(cmr2::read_strings(bytes));
}

Library library_with(const Members& files) {
  static const ScratchFolder scratch;
  static const std::string folder = install_files(
      scratch / "game",
      {{"Game/Tracks/France/frahit.bfl", archive_payload({{"paint.dds", made_up_dds()}})}});
  // Our own car takes seconds to make under the sanitizers, and tests no parser.
  return Library({install_files(folder, files)}, [](const std::string& warning) {
    if (warning.ends_with("one of our own")) throw Error("{}", warning);
  });
}

/// As a rally stage, a super special or a circuit.
void read_stage(const std::string& bytes) {
  constexpr std::array<std::pair<const char*, const char*>, 3> places{
      {{"France", "fra02"}, {"Uk", "uk11"}, {"Chall", "cha06"}}};
  const auto& [folder, id] = places[hash_text(bytes) % places.size()];
  const Stage stage = library_with({{fmt::format("Game/Tracks/{}/{}hi.bfl", folder, id), bytes}})
                          .load_stage(fmt::format("cmr2:{}", id));
  static_cast<void>(stage.make_look(stage));
}

/// The fittings come first, and the rest is both the body and the cockpit.
void read_car(const std::string& bytes) {
  const std::size_t cut = std::min(bytes.size(), made_up_fittings().size());
  static_cast<void>(
      library_with({{"Game/Cars/205.cin", bytes.substr(0, cut)},
                    {"Game/Cars/205a1N.c3d", bytes.substr(cut)},
                    {"Game/Cars/205a5.c3d", bytes.substr(cut)},
                    {"Game/Cars/205a1.bfl", archive_payload({{"paint.dds", made_up_dds()}})}})
          .load_car("cmr2:205")
          .make_look());
}

void read_model(const std::string& bytes) {
  const cmr2::ModelFile model({bytes, "model"});
  static_cast<void>(model.objects());
  for (const cmr2::ModelFile::MeshRecord& mesh : model.meshes()) {
    static_cast<void>(model.corners_of(mesh));
    for (const cmr2::ModelFile::Polygon& polygon : model.polygons_of(mesh))
      static_cast<void>(model.texture_name(polygon.texture));
  }
}

std::vector<Target> all_targets() {
  const std::string small = archive_payload(
      {{"a.dds", made_up_dds()}, {"b.cin", made_up_fittings()}, {"c.txt", "One\r\nTwo"}});
  const std::string tga = Bytes(30).put(2, 2, 1).put(12, 2, 2).put(14, 2, 2).put(16, 24, 1).data;
  const std::string lines =
      Bytes(500 + 2 * 370 * 16).put(24, 1).put(28 + 0x84, 1).put(28 + 0x88 + 4, 1).data;
  const std::string cockpit = MadeUpModel().part(2).part(27).part(22).part(12).part(14).bytes();
  return {{"image",
           {MadeUpImage({{"A/B.BFL", "bytes"}}).iso.substr(16 * 2048),
            "FILE \"a.bin\" BINARY\n TRACK 01 MODE1/2352\n"},
           read_image},
          {"archive", {small, wrapped(small)}, read_archive},
          {"records",
           {made_up_dds(), tga, made_up_wav(4, 8), made_up_tree_shadow(1, 1), lines},
           read_records},
          {"model", {made_up_car(), MadeUpModel().square().tree(1, 1, 1).bytes()}, read_model},
          {"stage", {archive_payload(dressed_stage())}, read_stage},
          {"car", {made_up_fittings() + made_up_car(), made_up_fittings() + cockpit}, read_car}};
}

const Target& chosen_target() {
  static const std::vector<Target> targets = all_targets();
  const char* name = std::getenv("HAIRPIN_FUZZ");
  const auto found = std::ranges::find(targets, name == nullptr ? "" : name, &Target::name);
  if (found == targets.end()) throw Error("$HAIRPIN_FUZZ names no target");
  return *found;
}

}  // namespace
}  // namespace hairpin

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.

/// Sows the corpus, which is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const std::filesystem::path corpus = (*arguments)[*count - 1];
  if (!std::filesystem::is_directory(corpus)) return 0;
  int number = 0;
  for (const std::string& seed : hairpin::chosen_target().seeds)
    hairpin::write_file(corpus / fmt::format("seed-{}", ++number), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const hairpin::Target& target = hairpin::chosen_target();
  static_cast<void>(hairpin::error_from([&] { target.parse({data, size}); }));
  return 0;
}

// NOLINTEND(readability-identifier-naming)
