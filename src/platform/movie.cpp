#include "platform/movie.h"

#include "core/error.h"

#ifdef HAIRPIN_FFMPEG

#include <SDL.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <span>

#include "gfx/colour.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#ifdef HAIRPIN_FFMPEG_LINKED
#define FFMPEG(name) name
#else
/// Looks up one of FFmpeg's functions by name at run time.
#define FFMPEG(name) reinterpret_cast<decltype(&(name))>(SDL_LoadFunction(ffmpeg_library(), #name))
#endif

namespace hairpin::platform {
namespace {

constexpr int max_movie_pixels = 1920 * 1080;
constexpr std::size_t max_movie_samples = std::size_t{600} * 48'000;

#ifdef HAIRPIN_FFMPEG_LINKED
bool has_ffmpeg() { return true; }
#else
/// Loading libavformat also loads libavcodec.
void* ffmpeg_library() {
  static void* const library =
      SDL_LoadObject("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR));
  return library;
}

bool has_ffmpeg() { return ffmpeg_library() != nullptr; }
#endif

template <class Object>
std::shared_ptr<Object> owned(Object* object, void (*release)(Object**)) {
  return {object, [release](Object* held) { release(&held); }};
}

/// Keeps a reference to `rest`, and consumes it as FFmpeg reads.
std::shared_ptr<AVIOContext> reader_of(std::string_view& rest) {
  constexpr int buffer_bytes = 1 << 16;
  const auto read = [](void* source, std::uint8_t* buffer, int size) {
    std::string_view& left = *static_cast<std::string_view*>(source);
    const std::size_t count = left.copy(reinterpret_cast<char*>(buffer), size);
    left.remove_prefix(count);
    return count == 0 ? AVERROR_EOF : static_cast<int>(count);
  };
  return {FFMPEG(avio_alloc_context)(static_cast<unsigned char*>(FFMPEG(av_malloc)(buffer_bytes)),
                                     buffer_bytes, 0, &rest, read, nullptr, nullptr),
          [](AVIOContext* reader) {
            FFMPEG(av_free)(reader->buffer);
            FFMPEG(avio_context_free)(&reader);
          }};
}

class Decoder {
 public:
  explicit Decoder(const AVStream& stream) {
    FFMPEG(avcodec_parameters_to_context)(context_.get(), stream.codecpar);
    context_->max_pixels = max_movie_pixels;
    FFMPEG(avcodec_open2)(context_.get(), FFMPEG(avcodec_find_decoder)(context_->codec_id),
                          nullptr);
  }

  /// A damaged packet produces no frames.
  void decode(const AVPacket& packet, const std::function<void(const AVFrame&)>& take) {
    FFMPEG(avcodec_send_packet)(context_.get(), &packet);
    while (FFMPEG(avcodec_receive_frame)(context_.get(), frame_.get()) == 0) take(*frame_);
  }

 private:
  std::shared_ptr<AVCodecContext> context_ =
      owned(FFMPEG(avcodec_alloc_context3)(nullptr), FFMPEG(avcodec_free_context));
  std::shared_ptr<AVFrame> frame_ = owned(FFMPEG(av_frame_alloc)(), FFMPEG(av_frame_free));
};

/// Bink's audio samples are floats, either planar or interleaved.
void append_sound(const AVFrame& frame, Music& sound) {
  const int channels = frame.ch_layout.nb_channels;
  const bool apart = frame.format == AV_SAMPLE_FMT_FLTP;
  sound.resize(std::min(channels, 2), {.rate_hz = frame.sample_rate});
  for (std::size_t channel = 0;
       channel < sound.size() && sound[channel].samples.size() < max_movie_samples; ++channel) {
    const auto* samples = reinterpret_cast<const float*>(frame.data[apart ? channel : 0]);
    for (std::size_t index = 0; std::cmp_less(index, frame.nb_samples); ++index) {
      const float sample = samples[apart ? index : index * channels + channel];
      sound[channel].samples.push_back(std::abs(sample) < 4 ? sample : 0);
    }
  }
}

/// Converts from limited-range YUV 4:2:0.
gfx::Image picture_of(const AVFrame& frame) {
  gfx::Image image = gfx::Image::filled(frame.width, frame.height, {});
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const auto level = [&](int plane, int shift) -> int {
        return frame.data[plane][(y >> shift) * frame.linesize[plane] + (x >> shift)];
      };
      const float light = (level(0, 0) - 16) / 219.0F;
      const float blue = (level(1, 1) - 128) / 224.0F;
      const float red = (level(2, 1) - 128) / 224.0F;
      image.at(x, y) = gfx::to_rgba(
          light + glm::vec3(1.402F * red, -0.344F * blue - 0.714F * red, 1.772F * blue));
    }
  }
  return image;
}

}  // namespace

struct Movie::VideoStream {
  Decoder decoder;
  double frame_s;
  /// There is one packet for each remaining frame.
  std::deque<std::shared_ptr<AVPacket>> packets;
  std::size_t shown = 0;
  std::shared_ptr<const gfx::Image> picture;
};

bool Movie::can_play() { return has_ffmpeg(); }

Movie::Movie(std::string_view bytes, const std::string& file_name, int sound_track) {
  if (!can_play())
    throw Error("{}: movies need FFmpeg's libavformat {}", file_name, LIBAVFORMAT_VERSION_MAJOR);
  FFMPEG(av_log_set_level)(AV_LOG_QUIET);
  const auto reader = reader_of(bytes);
  AVFormatContext* opened = FFMPEG(avformat_alloc_context)();
  opened->pb = reader.get();
  if (!bytes.starts_with("BIK")) bytes = {};
  if (FFMPEG(avformat_open_input)(&opened, "", FFMPEG(av_find_input_format)("bink"), nullptr) < 0)
    throw Error("{}: this is not a Bink movie", file_name);
  const auto file = owned(opened, FFMPEG(avformat_close_input));

  // The first stream is the video, and each further stream is a sound track.
  const std::span streams(file->streams, file->nb_streams);
  video_ = std::make_unique<VideoStream>(
      VideoStream{Decoder(*streams[0]), av_q2d(streams[0]->time_base)});
  const int heard = sound_track + 1 < std::ssize(streams) ? sound_track + 1 : 1;
  Decoder sound_decoder(*streams[std::min<std::size_t>(heard, streams.size() - 1)]);
  Music sound;
  for (;;) {
    const auto packet = owned(FFMPEG(av_packet_alloc)(), FFMPEG(av_packet_free));
    if (FFMPEG(av_read_frame)(file.get(), packet.get()) < 0) break;
    if (packet->stream_index == 0) video_->packets.push_back(packet);
    if (packet->stream_index == heard)
      sound_decoder.decode(*packet, [&](const AVFrame& frame) { append_sound(frame, sound); });
  }
  // The mixer loops music, so the sound is padded to outlast the video.
  for (AudioClip& channel : sound)
    channel.samples.resize(
        std::min(static_cast<std::size_t>((seconds() + 1) * channel.rate_hz), max_movie_samples));
  sound_ = std::make_shared<const Music>(std::move(sound));
}

double Movie::seconds() const {
  return static_cast<double>(video_->shown + video_->packets.size()) * video_->frame_s;
}

std::shared_ptr<const gfx::Image> Movie::frame_at(double time_s) {
  VideoStream& video = *video_;
  const auto is_due = [&](std::size_t frame) {
    return static_cast<double>(frame) * video.frame_s <= time_s;
  };
  if (time_s >= seconds()) return nullptr;
  for (; !video.packets.empty() && is_due(video.shown); video.packets.pop_front()) {
    const bool is_seen = !is_due(++video.shown);
    video.decoder.decode(*video.packets.front(), [&](const AVFrame& frame) {
      if (is_seen) video.picture = std::make_shared<const gfx::Image>(picture_of(frame));
    });
  }
  return video.picture;
}

}  // namespace hairpin::platform

#else

namespace hairpin::platform {

struct Movie::VideoStream {};

bool Movie::can_play() { return false; }
Movie::Movie(std::string_view /*bytes*/, const std::string& file_name, int /*sound_track*/) {
  throw Error("{}: this build has no FFmpeg, so it plays no movies", file_name);
}
double Movie::seconds() const { return 0; }
std::shared_ptr<const gfx::Image> Movie::frame_at(double /*time_s*/) { return nullptr; }

}  // namespace hairpin::platform

#endif

hairpin::platform::Movie::~Movie() = default;
