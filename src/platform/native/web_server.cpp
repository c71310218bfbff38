#include "platform/native/web_server.h"

#include <libwebsockets.h>

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>
#include <unordered_map>

#include "core/error.h"
#include "platform/native/request_headers.h"

namespace hairpin::platform {
namespace {

/// The return values of a libwebsockets callback.
constexpr int keep_connection = 0, drop_connection = -1;
constexpr int request_timeout_s = 60;
constexpr std::size_t max_queued_bytes = 4 << 20, max_buffered_body_bytes = 64 << 20;
constexpr int max_requests_per_peer = 64;

const unsigned char* as_unsigned(const std::string& text) {
  return reinterpret_cast<const unsigned char*>(text.c_str());
}

/// libwebsockets writes a frame's header into the room before the data.
std::string with_header_room(std::string_view bytes) {
  return std::string(LWS_PRE, '\0').append(bytes);
}

bool write_after_header_room(lws* connection, std::string& padded, lws_write_protocol kind) {
  return lws_write(connection, reinterpret_cast<unsigned char*>(padded.data()) + LWS_PRE,
                   padded.size() - LWS_PRE, kind) >= 0;
}

bool write_response_head(lws* connection, const net::ServerResponse& response) {
  std::array<unsigned char, LWS_PRE + 2048> buffer{};
  unsigned char* const start = buffer.data() + LWS_PRE;
  unsigned char* const end = buffer.data() + buffer.size();
  unsigned char* next = start;
  if (lws_add_http_common_headers(connection, response.status, response.content_type.c_str(),
                                  response.body->size(), &next, end) != 0)
    return false;
  for (const auto& [name, value] : response.headers) {
    if (lws_add_http_header_by_name(connection, as_unsigned(name + ':'), as_unsigned(value),
                                    value.size(), &next, end) != 0)
      return false;
  }
  return lws_finalize_write_http_header(connection, start, &next, end) == 0;
}

int refuse_request(lws* connection, int status) {
  lws_return_http_status(connection, status, nullptr);
  return drop_connection;
}

/// Carries responses from other threads to the I/O thread. It may outlive the server.
struct ResponseQueue {
  std::mutex mutex;
  lws_context* context = nullptr;
  std::vector<std::pair<std::uint64_t, net::ServerResponse>> responses;
};

}  // namespace

class WebServer::EventLoop {
 public:
  EventLoop(Address address, std::size_t max_body_bytes)
      : address_(address), max_body_bytes_(max_body_bytes) {
    lws_set_log_level(0, nullptr);
    const std::string host = address.text().substr(0, address.text().find(':'));
    lws_context_creation_info info{};
    info.port = address.port;
    info.iface = address.host == Address::any_host ? nullptr : host.c_str();
    info.protocols = protocols_.data();
    info.options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    info.fd_limit_per_thread = max_connections;
    info.max_http_header_data = 8192;
    info.gid = info.uid = -1;
    info.user = this;
    // A WebSocket that answers no ping is closed, so that a room learns that its player has gone.
    static constexpr lws_retry_bo_t pings{.secs_since_valid_ping = 15,
                                          .secs_since_valid_hangup = 40};
    info.retry_and_idle_policy = &pings;
    context_.reset(lws_create_context(&info));
    lws_vhost* const listener = context_ ? lws_create_vhost(context_.get(), &info) : nullptr;
    if (listener == nullptr || lws_get_vhost_listen_port(listener) <= 0)
      throw Error("cannot listen on {}; the port is in use, or the address is not this machine's",
                  address.text());
    address_.port = lws_get_vhost_listen_port(listener);
    ready_->context = context_.get();
  }
  EventLoop(const EventLoop&) = delete;
  ~EventLoop() {
    const std::scoped_lock lock(ready_->mutex);
    ready_->context = nullptr;
  }

  [[nodiscard]] Address address() const { return address_; }

  void run(const net::RequestHandler& requests, net::WebSocketHandler* sockets,
           const std::function<bool()>& should_stop) {
    using std::chrono::microseconds;
    using Clock = std::chrono::steady_clock;
    constexpr microseconds busy_period{5'000}, idle_period{100'000};
    request_handler_ = &requests;
    socket_handler_ = sockets;
    for (Clock::time_point updated; !should_stop();) {
      const microseconds period = sockets_.empty() ? idle_period : busy_period;
      if (const Clock::time_point now = Clock::now(); now - updated >= period) {
        updated = now;
        if (sockets != nullptr) sockets->update(now);
      }
      // The timer only ends the wait. The library polls in whole milliseconds.
      const auto wait = std::chrono::ceil<microseconds>(updated + period - Clock::now());
      lws_sul_schedule(
          context_.get(), 0, &timer_, [](lws_sorted_usec_list_t*) {},
          std::max<lws_usec_t>(wait.count(), 1000));
      lws_service(context_.get(), 0);
      take_responses();
    }
    request_handler_ = nullptr;
    socket_handler_ = nullptr;
  }

  void send(net::SocketId id, std::string_view bytes) {
    const auto found = sockets_.find(id);
    if (found == sockets_.end() || found->second.is_closing) return;
    Socket& socket = found->second;
    if (socket.queued_bytes > max_queued_bytes) {
      lws_set_timeout(socket.connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
      return;
    }
    socket.queued_bytes += socket.outgoing.emplace_back(with_header_room(bytes)).size();
    lws_callback_on_writable(socket.connection);
  }

  void close(net::SocketId id) {
    constexpr int linger_s = 5;
    const auto found = sockets_.find(id);
    if (found == sockets_.end() || std::exchange(found->second.is_closing, true)) return;
    lws_set_timeout(found->second.connection, PENDING_TIMEOUT_USER_OK, linger_s);
    lws_callback_on_writable(found->second.connection);
  }

 private:
  /// One request and its response.
  struct Exchange {
    lws* connection = nullptr;
    std::string peer;
    std::size_t body_bytes = 0;
    bool is_head = false;
    std::optional<net::ServerRequest> request;  ///< It is empty once it has been handed over.
    std::optional<net::ServerResponse> response;
    std::optional<std::size_t> sent_bytes;  ///< It is empty until the headers have been sent.
  };

  struct Socket {
    lws* connection = nullptr;
    std::string incoming;
    std::deque<std::string> outgoing;
    std::size_t queued_bytes = 0;
    bool is_closing = false;
  };

  static int on_event(lws* connection, lws_callback_reasons reason, void* /*user*/, void* data,
                      std::size_t size) {
    if (connection == nullptr) return keep_connection;
    auto& loop = *static_cast<EventLoop*>(lws_context_user(lws_get_context(connection)));
    const auto bytes = [=] { return std::string_view(static_cast<const char*>(data), size); };
    switch (reason) {
      case LWS_CALLBACK_HTTP: return loop.begin_request(connection);
      case LWS_CALLBACK_HTTP_BODY: return loop.receive_body(connection, bytes());
      case LWS_CALLBACK_HTTP_WRITEABLE: return loop.write_response(connection);
      case LWS_CALLBACK_ESTABLISHED: return loop.open_socket(connection);
      case LWS_CALLBACK_RECEIVE: return loop.receive_fragment(connection, bytes());
      case LWS_CALLBACK_SERVER_WRITEABLE: return loop.write_messages(connection);
      case LWS_CALLBACK_CLOSED:
      case LWS_CALLBACK_WSI_DESTROY: loop.forget(connection); return keep_connection;
      default: return keep_connection;
    }
  }

  /// Returns the exchange or the socket that a connection carries, or null.
  template <class Map>
  [[nodiscard]] Map::value_type* find_in(Map& map, lws* connection) {
    const auto id = ids_.find(connection);
    const auto found = id == ids_.end() ? map.end() : map.find(id->second);
    return found == map.end() ? nullptr : &*found;
  }

  int begin_request(lws* connection) {
    forget(connection);
    net::ServerRequest request = read_request_head(connection);
    const std::optional<std::size_t> length = content_length(connection);
    if (request.path.empty()) return refuse_request(connection, HTTP_STATUS_METHOD_NOT_ALLOWED);
    if (request.is_post && !length) return refuse_request(connection, HTTP_STATUS_LENGTH_REQUIRED);
    if (length > max_body_bytes_)
      return refuse_request(connection, HTTP_STATUS_REQ_ENTITY_TOO_LARGE);
    const auto is_from_peer = [&](const auto& each) { return each.second.peer == request.peer; };
    if (request_handler_ == nullptr ||
        std::ranges::count_if(exchanges_, is_from_peer) >= max_requests_per_peer)
      return refuse_request(connection, HTTP_STATUS_SERVICE_UNAVAILABLE);
    exchanges_[ids_[connection] = ++last_id_] = {
        connection, request.peer, request.is_post ? *length : 0,
        lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI) > 0, request};
    lws_set_timeout(connection, PENDING_TIMEOUT_USER_OK, request_timeout_s);
    return receive_body(connection, {});
  }

  int receive_body(lws* connection, std::string_view bytes) {
    auto* const found = find_in(exchanges_, connection);
    if (found == nullptr || !found->second.request) return keep_connection;
    Exchange& exchange = found->second;
    if (!bytes.empty() && buffered_body_bytes() > max_buffered_body_bytes)
      return refuse_request(connection, HTTP_STATUS_SERVICE_UNAVAILABLE);
    if (exchange.request->body.append(bytes).size() < exchange.body_bytes) return keep_connection;
    (*request_handler_)(*std::exchange(exchange.request, std::nullopt),
                        [ready = ready_, id = found->first](net::ServerResponse response) {
                          const std::scoped_lock lock(ready->mutex);
                          ready->responses.emplace_back(id, std::move(response));
                          if (ready->context != nullptr) lws_cancel_service(ready->context);
                        });
    return keep_connection;
  }

  [[nodiscard]] std::size_t buffered_body_bytes() const {
    std::size_t total = 0;
    for (const auto& [id, exchange] : exchanges_)
      total += exchange.request ? exchange.request->body.size() : 0;
    return total;
  }

  void take_responses() {
    const std::scoped_lock lock(ready_->mutex);
    for (auto& [id, response] : std::exchange(ready_->responses, {})) {
      const auto found = exchanges_.find(id);
      if (found == exchanges_.end()) continue;
      found->second.response = std::move(response);
      lws_callback_on_writable(found->second.connection);
    }
  }

  int write_response(lws* connection) {
    constexpr std::size_t chunk_bytes = 64 << 10;
    auto* const found = find_in(exchanges_, connection);
    if (found == nullptr || !found->second.response) return keep_connection;
    Exchange& exchange = found->second;
    const std::string_view body = exchange.is_head ? std::string_view() : *exchange.response->body;
    if (!exchange.sent_bytes) {
      if (!write_response_head(connection, *exchange.response)) return drop_connection;
      exchange.sent_bytes = 0;
    } else if (*exchange.sent_bytes < body.size()) {
      std::string chunk = with_header_room(body.substr(*exchange.sent_bytes, chunk_bytes));
      *exchange.sent_bytes += chunk.size() - LWS_PRE;
      if (!write_after_header_room(connection, chunk, LWS_WRITE_HTTP)) return drop_connection;
    } else {
      forget(connection);
      return lws_http_transaction_completed(connection) == 0 ? keep_connection : drop_connection;
    }
    lws_set_timeout(connection, PENDING_TIMEOUT_USER_OK, request_timeout_s);
    lws_callback_on_writable(connection);
    return keep_connection;
  }

  int open_socket(lws* connection) {
    const net::ServerRequest request = read_request_head(connection);
    const net::SocketId id = ids_[connection] = ++last_id_;
    sockets_[id] = {connection};
    if (socket_handler_ != nullptr && socket_handler_->on_open(id, request.path, request.peer))
      return keep_connection;
    sockets_.erase(id);
    return drop_connection;
  }

  int receive_fragment(lws* connection, std::string_view bytes) {
    auto* const found = find_in(sockets_, connection);
    if (found == nullptr || found->second.is_closing) return keep_connection;
    std::string& message = found->second.incoming;
    if (message.append(bytes).size() > max_message_bytes) return drop_connection;
    if (lws_is_final_fragment(connection) != 0 && socket_handler_ != nullptr)
      socket_handler_->on_message(found->first, std::exchange(message, {}));
    return keep_connection;
  }

  int write_messages(lws* connection) {
    auto* const found = find_in(sockets_, connection);
    if (found == nullptr) return keep_connection;
    Socket& socket = found->second;
    if (socket.outgoing.empty()) {
      if (!socket.is_closing) return keep_connection;
      lws_close_reason(connection, LWS_CLOSE_STATUS_NORMAL, nullptr, 0);
      return drop_connection;
    }
    // The library allows one write for each time that a socket is writable.
    if (!write_after_header_room(connection, socket.outgoing.front(), LWS_WRITE_BINARY))
      return drop_connection;
    socket.queued_bytes -= socket.outgoing.front().size();
    socket.outgoing.pop_front();
    if (!socket.outgoing.empty() || socket.is_closing) lws_callback_on_writable(connection);
    return keep_connection;
  }

  void forget(lws* connection) {
    const auto entry = ids_.extract(connection);
    if (entry.empty()) return;
    exchanges_.erase(entry.mapped());
    if (sockets_.erase(entry.mapped()) > 0 && socket_handler_ != nullptr)
      socket_handler_->on_close(entry.mapped());
  }

  Address address_;
  std::size_t max_body_bytes_;
  const net::RequestHandler* request_handler_ = nullptr;
  net::WebSocketHandler* socket_handler_ = nullptr;
  std::uint64_t last_id_ = 0;
  std::unordered_map<lws*, std::uint64_t> ids_;
  std::unordered_map<std::uint64_t, Exchange> exchanges_;
  std::unordered_map<std::uint64_t, Socket> sockets_;
  std::shared_ptr<ResponseQueue> ready_ = std::make_shared<ResponseQueue>();
  std::array<lws_protocols, 2> protocols_{lws_protocols{"hairpin", on_event, 0, 64 << 10}};
  lws_sorted_usec_list_t timer_{};
  /// It is destroyed first, because that calls `on_event` for each connection.
  std::unique_ptr<lws_context, void (*)(lws_context*)> context_{nullptr, lws_context_destroy};
};

WebServer::WebServer(Address address, std::size_t max_body_bytes)
    : loop_(std::make_unique<EventLoop>(address, max_body_bytes)) {}

WebServer::~WebServer() = default;

Address WebServer::address() const { return loop_->address(); }

void WebServer::run(const net::RequestHandler& requests, net::WebSocketHandler* sockets,
                    const std::function<bool()>& should_stop) {
  loop_->run(requests, sockets, should_stop);
}

void WebServer::send(net::SocketId socket, std::string_view bytes) { loop_->send(socket, bytes); }

void WebServer::close(net::SocketId socket) { loop_->close(socket); }

}  // namespace hairpin::platform
