#include <cstdio>
#include <thread>

#include "platform/disk_storage.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::platform {
namespace {

TEST(DiskStorage, NamesInAnyScriptAndEveryByteComeBack) {
  const ScratchFolder scratch;
  DiskStorage disk(scratch / "Иван 山田");
  const std::string name = "replays/Ελλάδα 🏁.hairpin", bytes("a\r\nb\n\x1a\0\xff", 8);
  disk.replace(name, "an older and longer version");
  disk.replace(name, bytes);
  EXPECT_EQ(disk.read(name), bytes);
  EXPECT_THAT(disk.list("replays"), testing::ElementsAre(name));
}

TEST(DiskStorage, ASaveOutwaitsAProgramThatReadsTheOldFile) {
  const ScratchFolder scratch;
  DiskStorage disk(scratch / "home");
  disk.replace("records.toml", "old");
  // A virus scanner does this, and Windows cannot replace a file while it is open.
  std::ifstream reader(std::filesystem::path(disk.path_of("records.toml")));
  std::thread scanner([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    reader.close();
  });
  EXPECT_EQ(error_from([&] { disk.replace("records.toml", "new"); }), "");
  scanner.join();
  EXPECT_EQ(disk.read("records.toml"), "new");
}

TEST(DiskStorage, TwoGamesThatSaveAtOnceLoseNothing) {
  constexpr int saves = 20;
  const ScratchFolder scratch;
  const auto count_up = [&] {
    DiskStorage disk(scratch / "home");
    for (int save = 0; save < saves; ++save) {
      const auto lock = disk.lock();
      disk.replace("count", disk.read("count").value_or("") + "x");
    }
  };
  std::thread other(count_up);
  count_up();
  other.join();
  EXPECT_EQ(DiskStorage(scratch / "home").read("count").value().size(), 2 * saves);
}

}  // namespace
}  // namespace hairpin::platform
