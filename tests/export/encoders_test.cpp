#include <array>
#include <cstdint>
#include <string>

#include "core/audio_clip.h"
#include "core/io/byte_reader.h"
#include "export/encoders.h"
#include "support/testing.h"

namespace hairpin::exporter {
namespace {

// The offsets are those of the RIFF WAVE specification.
TEST(Wav, HasTheCanonicalHeaderAndLittleEndianSamples) {
  const std::array<std::int16_t, 4> samples{1, -1, 256, -32768};
  const std::string wav = encode_wav(samples);
  ASSERT_EQ(wav.size(), 44 + 8);
  EXPECT_EQ(wav.substr(0, 4), "RIFF");
  EXPECT_EQ(wav.substr(8, 8), "WAVEfmt ");
  const ByteReader bytes(wav, "sound.wav");
  EXPECT_EQ(bytes.u32(4), wav.size() - 8);
  EXPECT_EQ(bytes.u16(22), 2) << "channels";
  EXPECT_EQ(bytes.u32(24), output_rate_hz);
  EXPECT_EQ(bytes.u32(28), output_rate_hz * 4) << "bytes a second";
  EXPECT_EQ(bytes.u32(40), 8) << "bytes of samples";
  EXPECT_EQ(wav.substr(44), std::string("\x01\x00\xff\xff\x00\x01\x00\x80", 8));
}

}  // namespace
}  // namespace hairpin::exporter
