#include "platform/native/curl_web_sockets.h"

#include <libwebsockets.h>
#include <wslay/wslay.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/io/url.h"
#include "net/crypto.h"
#include "platform/native/curl_stream.h"

namespace hairpin::platform {
namespace {

std::string base64_of(std::span<const std::uint8_t> bytes) {
  std::array<char, 64> text{};
  lws_b64_encode_string(reinterpret_cast<const char*>(bytes.data()), static_cast<int>(bytes.size()),
                        text.data(), text.size());
  return text.data();
}

/// Returns what a server must answer to `key`, by RFC 6455.
std::string accept_value_of(const std::string& key) {
  const std::string salted = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<std::uint8_t, 20> digest{};
  lws_SHA1(reinterpret_cast<const unsigned char*>(salted.data()), salted.size(), digest.data());
  return base64_of(digest);
}

class WebSocketTransport : public net::Transport {
 public:
  WebSocketTransport(const std::string& url, std::size_t max_bytes) {
    const wslay_event_callbacks callbacks{.recv_callback = on_read,
                                          .send_callback = on_write,
                                          .genmask_callback = on_mask,
                                          .on_msg_recv_callback = on_message};
    attempt([&] {
      wslay_event_context_ptr made = nullptr;
      if (wslay_event_context_client_init(&made, &callbacks, this) != 0) throw std::bad_alloc();
      frames_.reset(made);
      wslay_event_config_set_max_recv_msg_length(made, max_bytes);
      request_upgrade(url);
    });
  }
  WebSocketTransport(const WebSocketTransport&) = delete;

  [[nodiscard]] std::vector<Arrival> poll() override {
    attempt([this] {
      if (!stream_ || !stream_->connect()) return;
      stream_->flush();
      receive(*stream_);
    });
    flush();
    return std::exchange(arrivals_, {});
  }

  void send(int /*peer*/, std::string_view bytes, Delivery /*delivery*/) override {
    const wslay_event_msg message{
        WSLAY_BINARY_FRAME, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    if (stream_) wslay_event_queue_msg(frames_.get(), &message);
  }

  void flush() override {
    attempt([this] {
      if (!stream_ || !is_upgraded_) return;
      wslay_event_send(frames_.get());
      stream_->flush();
    });
  }

  void drop(int /*peer*/) override {
    // wslay would send the closing frame ahead of the messages that are queued.
    flush();
    wslay_event_queue_close(frames_.get(), WSLAY_CODE_NORMAL_CLOSURE, nullptr, 0);
    flush();
    stream_.reset();
  }

  [[nodiscard]] Address address() const override { return {}; }

 private:
  /// A failure closes the connection, and is reported after the messages that came before it.
  void attempt(const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      stream_.reset();
      arrivals_.push_back({Arrival::Kind::left, 0, error.what()});
    }
  }

  void request_upgrade(const std::string& url) {
    constexpr std::size_t key_bytes = 16;
    const auto is_unsafe = [](unsigned char letter) { return letter <= ' '; };
    const std::size_t path = url.find('/', url.find("://") + 3);
    if ((!url.starts_with("ws://") && !url.starts_with("wss://")) || path == std::string::npos ||
        std::ranges::any_of(url, is_unsafe))
      throw Error("is not a web address");
    const net::crypto::Key random = net::crypto::make_random_key();
    key_ = base64_of(std::span(random).first(key_bytes));
    stream_.emplace("http" + url.substr(2))
        .write(fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\nUpgrade: websocket\r\n"
                           "Connection: Upgrade\r\nSec-WebSocket-Key: {}\r\n"
                           "Sec-WebSocket-Version: 13\r\n\r\n",
                           url.substr(path), host_of_url(url), key_));
  }

  void check_upgrade() {
    constexpr std::size_t max_header_bytes = 16 << 10;
    constexpr std::string_view blank_line = "\r\n\r\n";
    const std::size_t end = unread_.find(blank_line);
    if (end == std::string::npos && unread_.size() < max_header_bytes) return;
    if (end == std::string::npos || !unread_.starts_with("HTTP/1.1 101") ||
        unread_.find(accept_value_of(key_)) > end)
      throw Error("offers no rooms; a proxy in front of it must pass WebSockets on");
    unread_.erase(0, end + blank_line.size());
    is_upgraded_ = true;
  }

  void receive(CurlStream& stream) {
    // The limit stops a flood from stalling a frame.
    constexpr int max_reads = 64;
    std::array<char, 16 << 10> chunk;
    for (int reads = 0; reads < max_reads; ++reads) {
      const std::size_t count = stream.read(chunk);
      if (count == 0) return;
      unread_.append(chunk.data(), count);
      if (!is_upgraded_) check_upgrade();
      if (is_upgraded_ &&
          (wslay_event_recv(frames_.get()) != 0 || wslay_event_want_read(frames_.get()) == 0))
        throw Error("has closed the connection");
    }
  }

  // These are wslay's callbacks. They touch only buffers, so that no Error unwinds through it.
  static ssize_t on_read(wslay_event_context_ptr frames, std::uint8_t* bytes, std::size_t size,
                         int /*flags*/, void* self) {
    std::string& unread = static_cast<WebSocketTransport*>(self)->unread_;
    const std::size_t count = unread.copy(reinterpret_cast<char*>(bytes), size);
    unread.erase(0, count);
    if (count == 0) wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return count == 0 ? -1 : static_cast<ssize_t>(count);
  }

  static ssize_t on_write(wslay_event_context_ptr /*frames*/, const std::uint8_t* bytes,
                          std::size_t size, int /*flags*/, void* self) {
    if (std::optional<CurlStream>& stream = static_cast<WebSocketTransport*>(self)->stream_)
      stream->write({reinterpret_cast<const char*>(bytes), size});
    return static_cast<ssize_t>(size);
  }

  static int on_mask(wslay_event_context_ptr /*frames*/, std::uint8_t* mask, std::size_t size,
                     void* /*self*/) {
    const net::crypto::Key random = net::crypto::make_random_key();
    std::copy_n(random.begin(), std::min(size, random.size()), mask);
    return 0;
  }

  static void on_message(wslay_event_context_ptr /*frames*/,
                         const wslay_event_on_msg_recv_arg* message, void* self) {
    if (message->opcode == WSLAY_BINARY_FRAME)
      static_cast<WebSocketTransport*>(self)->arrivals_.push_back(
          {.bytes{message->msg, message->msg + message->msg_length}});
  }

  std::optional<CurlStream> stream_;  ///< It is empty once the connection has closed.
  std::unique_ptr<wslay_event_context, void (*)(wslay_event_context_ptr)> frames_{
      nullptr, wslay_event_context_free};
  std::string key_, unread_;
  bool is_upgraded_ = false;
  std::vector<Arrival> arrivals_;
};

}  // namespace

std::unique_ptr<net::Transport> CurlWebSockets::connect(const std::string& url,
                                                        std::size_t max_bytes) {
  return std::make_unique<WebSocketTransport>(url, max_bytes);
}

}  // namespace hairpin::platform
