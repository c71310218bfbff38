#include "formats/cmr2/media.h"
#include "formats/file_info.h"
#include "support/disc/synthetic_media.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats {
namespace {

const std::string layout_test_bytes = std::string(5000, 'a') + "z";

std::string image_in_layout(std::size_t sector_bytes, std::size_t header_bytes,
                            std::size_t pregap) {
  const std::string iso = SyntheticIso({{"GAME/A.BIN", layout_test_bytes}}).iso;
  std::string image(pregap * sector_bytes, '\0');
  for (std::size_t at = 0; at < iso.size(); at += 2048)
    image += std::string(header_bytes, '\x55') + iso.substr(at, 2048) +
             std::string(sector_bytes - header_bytes - 2048, '\x55');
  return image;
}

TEST(DiscLayouts, EverySectorSizeIsReadWithOrWithoutAPregap) {
  const ScratchFolder scratch;
  for (const auto& [size, header] : {std::pair{2048, 0},
                                     {2056, 8},
                                     {2336, 8},
                                     {2352, 16},
                                     {2352, 24},
                                     {2368, 16},
                                     {2448, 16},
                                     {2448, 24}}) {
    for (const auto& [name, pregap] : {std::pair{"d.mdf", 0}, {"d.NRG", 150}}) {
      write_file(scratch / name, image_in_layout(size, header, pregap) + "NER5");
      EXPECT_EQ(GameFolder(scratch / name).read("game/a.bin").bytes, layout_test_bytes)
          << size << name;
      EXPECT_EQ(FileContainer(scratch / name).format(), "iso9660");
    }
  }
}

TEST(DiscLayouts, ADescriptorLeadsToItsImageOrNamesIt) {
  const ScratchFolder scratch;
  for (const auto& [descriptor, image] :
       {std::pair{"Rally 2.0.mds", "RALLY 2.0.MDF"}, {"b.CCD", "b.img"}}) {
    const std::string path = scratch / descriptor;
    write_file(path, "tracks");
    EXPECT_THAT(error_from([&] { return GameFolder(path); }),
                testing::ContainsRegex(descriptor[0] == 'b' ? "its image, .*\\.img, is missing"
                                                            : "its image, .*\\.mdf, is missing"));
    write_file(scratch / image, image_in_layout(2448, 16, 0));
    EXPECT_TRUE(GameFolder(path).has("game/a.bin"));
    EXPECT_TRUE(DiscImage::has_image_extension(path) && DiscImage::is_descriptor(path));
  }
}

TEST(DiscLayouts, APackedImageIsNamedAsOne) {
  const ScratchFolder scratch;
  write_file(scratch / "d.7z", "7z\xbc\xaf and more");
  EXPECT_THAT(error_from([&] { return GameFolder(scratch / "d.7z"); }),
              testing::HasSubstr("7-Zip file; unpack"));
}

TEST(DiscText, ThePolishEditionHasItsOwnCodePage) {
  EXPECT_THAT(cmr2::read_strings("\xa3\xf3\x64\x9f\r\n", "gPolish.txt"),
              testing::ElementsAre("Łódź"));
  EXPECT_THAT(cmr2::read_strings("\xa3^\x9c", "gfrench.txt"), testing::ElementsAre("£ œ"));
}

}  // namespace
}  // namespace hairpin::formats
