#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <memory>
#include <string>

#include "core/error.h"
#include "support/program.h"

namespace hairpin::app {

/// Runs `hairpin serve` on a free port of the loopback address, and kills it when it is destroyed.
class RunningClub {
 public:
  explicit RunningClub(const std::string& folder, const std::string& options = {})
      : output_(popen(fmt::format("echo $$; exec '{}' serve --port 0 --dir '{}' {} 2>&1",
                                  program_under_test(), folder, options)
                          .c_str(),
                      "r"),
                pclose),
        process_(std::stoi(next_line())) {
    for (std::string line; address.empty();) {
      if (line = next_line(); line.empty()) throw Error("the club did not start");
      if (const std::size_t at = line.find("http://"); at != std::string::npos)
        address = line.substr(at, line.size() - at - 1);
      else
        warnings += line;
    }
  }
  ~RunningClub() { kill(process_, SIGKILL); }

  std::string address;
  std::string warnings;  ///< What it said before it listened.

 private:
  std::string next_line() {
    std::array<char, 500> line{};
    return std::fgets(line.data(), line.size(), output_.get()) == nullptr ? "" : line.data();
  }

  std::unique_ptr<FILE, int (*)(FILE*)> output_;
  pid_t process_;
};

}  // namespace hairpin::app
