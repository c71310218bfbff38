#include "formats/cmr2/media.h"
#include "gfx/image.h"
#include "support/disc/synthetic_files.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::formats::cmr2 {
namespace {

using testing::HasSubstr;

TEST(Cmr2Texture, Dxt5AlwaysHasFourColoursAndATgaIsStoredBottomUp) {
  // With c0 <= c1, DXT1's rule would make code 3 black.
  Bytes dds(128);
  dds.put(0, 0x20534444)
      .put(12, 4)
      .put(16, 4)
      .put(84, 0x35545844)
      .add(0x80, 8)
      .add(0, 2)
      .add(0xffff, 2)
      .add(0xffffffff);
  EXPECT_EQ(read_texture({dds.data, "t.dds"}).at(3, 3), (Rgba{170, 170, 170, 0x80}));

  Bytes tga(18);
  tga.put(2, 2, 1).put(12, 1, 2).put(14, 2, 2).put(16, 24, 1).add(0xff0000, 3).add(0x0000ff, 3);
  const gfx::Image image = read_texture({tga.data, "t.tga"});
  EXPECT_EQ(image.at(0, 0), (Rgba{0, 0, 255}));
  EXPECT_EQ(image.at(0, 1), (Rgba{255, 0, 0}));
  tga.data.pop_back();
  EXPECT_THAT(error_from([&] { return read_texture({tga.data, "t.tga"}); }),
              HasSubstr("cut short"));
}

}  // namespace
}  // namespace hairpin::formats::cmr2
