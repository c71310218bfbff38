#include "platform/web/page_network.h"

namespace hairpin::platform {
namespace {

/// The view is into the program's memory, so JavaScript must copy it before it returns.
emscripten::val byte_view_of(std::string_view bytes) {
  return emscripten::val(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

class PageSocket : public net::Transport {
 public:
  explicit PageSocket(emscripten::val socket) : socket_(std::move(socket)) {}
  PageSocket(const PageSocket&) = delete;
  ~PageSocket() override { socket_.call<void>("close"); }

  [[nodiscard]] std::vector<Arrival> poll() override {
    std::vector<Arrival> arrivals;
    for (std::string& bytes :
         emscripten::vecFromJSArray<std::string>(socket_.call<emscripten::val>("take")))
      arrivals.emplace_back().bytes = std::move(bytes);
    if (socket_["isClosed"].as<bool>() && !std::exchange(has_left_, true))
      arrivals.push_back({Arrival::Kind::left, 0, socket_["failure"].as<std::string>()});
    return arrivals;
  }
  void send(int /*peer*/, std::string_view bytes, Delivery /*delivery*/) override {
    socket_.call<void>("send", byte_view_of(bytes));
  }
  void drop(int /*peer*/) override { socket_.call<void>("close"); }
  [[nodiscard]] Address address() const override { return {}; }

 private:
  emscripten::val socket_;
  bool has_left_ = false;
};

class PageTransfer : public net::WebClient::Transfer {
 public:
  explicit PageTransfer(emscripten::val request) : request_(std::move(request)) {}
  PageTransfer(const PageTransfer&) = delete;
  ~PageTransfer() override { request_.call<void>("cancel"); }

  [[nodiscard]] std::optional<net::WebClient::Response> poll() override {
    const emscripten::val response = request_["response"];
    if (response.isNull()) return std::nullopt;
    return net::WebClient::Response{response["status"].as<int>(),
                                    response["body"].as<std::string>()};
  }

 private:
  emscripten::val request_;
};

}  // namespace

std::unique_ptr<net::Transport> PageNetwork::connect(const std::string& url,
                                                     std::size_t max_bytes) {
  return std::make_unique<PageSocket>(network_.call<emscripten::val>("connect", url, max_bytes));
}

std::unique_ptr<net::WebClient::Transfer> PageNetwork::start(const std::string& url,
                                                             const std::string& body) {
  return std::make_unique<PageTransfer>(network_.call<emscripten::val>(
      "request", url, byte_view_of(body), max_response_bytes, timeout_s));
}

}  // namespace hairpin::platform
