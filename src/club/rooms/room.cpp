#include "club/rooms/room.h"

#include <exception>
#include <memory>
#include <utility>

namespace hairpin::club {
namespace {

class MailboxTransport : public net::Transport {
 public:
  explicit MailboxTransport(Mailbox& mailbox) : mailbox_(mailbox) {}

  [[nodiscard]] std::vector<Arrival> poll() override { return mailbox_.take_inbox(); }
  void send(int peer, std::string_view bytes, Delivery /*delivery*/) override {
    mailbox_.send({peer, std::string(bytes)});
  }
  void drop(int peer) override { mailbox_.send({peer}); }
  [[nodiscard]] Address address() const override { return {}; }

 private:
  Mailbox& mailbox_;
};

}  // namespace

Room::Room(const content::ContentProvider& provider, const std::string& code)
    : server_(std::make_unique<MailboxTransport>(mailbox_), provider, code) {}

Room::~Room() {
  close();
  if (thread_.joinable()) thread_.join();
}

void Room::start_thread() {
  thread_ = std::thread([this] {
    // Players' messages wake the room. Without any, only its timeouts need to be checked.
    constexpr std::chrono::milliseconds longest_sleep{40};
    for (auto last = std::chrono::steady_clock::now(); !has_ended_;) {
      mailbox_.wait_for_post(longest_sleep);
      const auto now = std::chrono::steady_clock::now();
      pump(now - std::exchange(last, now));
    }
  });
}

void Room::pump(std::chrono::nanoseconds elapsed) {
  if (has_ended_) return;
  std::string ending = is_closing_ ? "the room has closed" : "";
  try {
    server_.pump(elapsed);
  } catch (const std::exception&) {
    // One room's failure, such as running out of memory, must not end the others.
    ending = "the room has closed, because of a fault on the club's server";
  }
  is_empty_ = server_.players() == 0;
  idle_ = server_.is_in_lobby() ? idle_ + elapsed : std::chrono::nanoseconds();
  if (idle_ > idle_timeout)
    ending =
        fmt::format("the room has closed, after {} minutes with no race", idle_timeout.count());
  if (ending.empty()) return;
  server_.close(ending);
  is_closing_ = has_ended_ = true;
}

}  // namespace hairpin::club
