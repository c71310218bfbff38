#include "import/user_files/livery_picture.h"

#include <stb_image_write.h>

#include <algorithm>
#include <string>
#include <vector>

#include "content/visuals/car_visuals.h"
#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "import/content_registry.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::importer {
namespace {

constexpr Rgba own_paint{250, 10, 200};

std::string plain_png(int width, int height) {
  const gfx::Image image = gfx::Image::filled(width, height, own_paint);
  std::string bytes;
  const auto append = [](void* sink, void* data, int size) {
    static_cast<std::string*>(sink)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &bytes, width, height, 4, image.pixels.data(), 0);
  return bytes;
}

struct OwnLivery : testing::Test {
  content::Car load(const std::string& keys) const {
    write_file(scratch / "car.toml", "class = 'tiny-front-drive'\n" + keys);
    return registry.load_car(scratch / "car.toml");
  }
  static std::vector<Rgba> paint_of(const content::Car& car) {
    return car.make_visuals()->shell.front().material.texture->pixels;
  }

  ScratchFolder scratch;
  std::string warnings;
  ContentRegistry registry{{}, [this](std::string_view line) { warnings += line; }};
};

TEST_F(OwnLivery, IsFoundInAnyLetterCaseAndTravelsInAReplay) {
  write_file(scratch / "Paint.PNG", plain_png(64, 32));
  const content::Car car = load("livery = 'paint.png'");
  const std::vector<Rgba> paint = paint_of(car);
  EXPECT_GT(std::ranges::count(paint, own_paint), 200'000);
  EXPECT_TRUE(paint_of(ContentRegistry().unpack_car(car.pack())) == paint);
  EXPECT_EQ(warnings, "");
}

TEST_F(OwnLivery, ComesAlongWhenItsCarIsDroppedOnTheMenu) {
  write_file(scratch / "paint.png", plain_png(64, 32));
  load("livery = 'paint.png'");
  MemoryStorage folder;
  ContentRegistry({}, [](std::string_view) {}, &folder).user_files()->adopt(scratch / "car.toml");
  EXPECT_EQ(folder.files["cars/paint.png"], plain_png(64, 32));
}

TEST_F(OwnLivery, ThatCannotBeUsedIsExplained) {
  const auto why_not = [](const std::string& bytes) -> std::string {
    try {
      static_cast<void>(read_livery_picture("a.png", [&](const std::string&) { return bytes; }));
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_THAT(why_not(plain_png(8, 8)), testing::HasSubstr("a.png: it is 8 by 8 pixels"));
  EXPECT_THAT(why_not(plain_png(16, 8).substr(0, 50)), testing::HasSubstr("damaged"));
  EXPECT_THAT(why_not(plain_png(9000, 1)), testing::HasSubstr("at most 8192"));
  EXPECT_THAT(why_not("Dear Sir"), testing::HasSubstr("not a PNG or JPEG"));
  EXPECT_THROW(load("livery = 'a.png'\nmodel = 'a.glb'"), Error);
  EXPECT_EQ(std::ranges::count(paint_of(load("livery = 'gone.png'")), own_paint), 0);
  EXPECT_THAT(warnings, testing::HasSubstr("the car has its pattern"));
}

TEST_F(OwnLivery, HasThreeDigitsAndLettersOfAnyAlphabet) {
  EXPECT_FALSE(paint_of(load("number = 555\nsponsor = 'MÄKELÄ Ωж'")) ==
               paint_of(load("number = 555\nsponsor = 'MAKELA Ωж'")));
  EXPECT_EQ(warnings, "");
  EXPECT_THROW(load("number = 1000"), Error);
  EXPECT_THROW(load("sponsor = \"two\\nlines\""), Error);
  paint_of(load("sponsor = '東京'"));
  EXPECT_THAT(warnings, testing::HasSubstr("typeface lacks"));
}

TEST(PackedLivery, ThatIsCutShortOrOverlongIsRefused) {
  gfx::Image picture = gfx::Image::filled(40, 20, own_paint);
  picture.at(3, 7) = {1, 2, 3, 4};
  const std::string packed = pack_livery_picture(picture);
  EXPECT_TRUE(unpack_livery_picture(packed).pixels == picture.pixels);
  for (std::size_t size = 0; size < packed.size(); ++size)
    EXPECT_THROW(static_cast<void>(unpack_livery_picture(packed.substr(0, size))), Error);
  EXPECT_THROW(static_cast<void>(unpack_livery_picture(packed + "extra")), Error);
}

TEST(PackedLivery, OfAPhotographIsDownscaledToFitInAReplay) {
  gfx::Image noise = gfx::Image::filled(1200, 600, {});
  for (std::size_t at = 0; at < noise.pixels.size(); ++at)
    noise.pixels[at].r = static_cast<std::uint8_t>(at);
  EXPECT_EQ(unpack_livery_picture(pack_livery_picture(noise)).width, 600);
}

}  // namespace
}  // namespace hairpin::importer
