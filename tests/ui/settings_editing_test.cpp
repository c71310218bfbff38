#include <unistd.h>

#include <filesystem>

#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "game/save/profiles.h"
#include "input/key_names.h"
#include "platform/disk_storage.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/settings.h"

namespace hairpin::ui {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SettingsEditing : public testing::Test {
 protected:
  static void turn_down_music(Settings& settings) { settings.music_percent = 20; }

  /// Returns the file's text after one edit, and checks that the backup copy matches.
  std::string edited(const std::string& text,
                     const std::function<void(Settings&)>& edit = turn_down_music) {
    storage.files = {{"settings.toml", text}};
    game::Stored<Settings> stored(storage, log);
    told.clear();
    EXPECT_TRUE(stored.change(edit));
    EXPECT_THAT(told, IsEmpty());
    EXPECT_TRUE(*game::Stored<Settings>(storage, log) == *stored);
    EXPECT_EQ(storage.files["settings.toml.bak"], storage.files["settings.toml"]);
    return storage.files["settings.toml"];
  }

  MemoryStorage storage;
  std::vector<std::string> told;
  LogSink log = [this](const std::string& line) { told.push_back(line); };
};

TEST_F(SettingsEditing, OnlyTheValueChangesHoweverItIsWritten) {
  for (const std::string layout : {
           "# mine\n[sound]\nfoo = 3\nmusic_volume   =\t@  # quiet\ncalls = \"soon\"\n[x]\ny = 1\n",
           "\xef\xbb\xbfsound.music_volume = @\r\n# é\r\n",
           "sound = { \"ääni\" = 'żółć 🚗', music_volume = @, more = [1, 2] } # all\n",
           "[ Sound ]\r\n\"MUSIC_VOLUME\" = @",
           "[video]\nwidth = 1920px\n[sound]\nmusic_volume = @\nmusic_volume = 5\n",
           "[sound]\nmusic_volume = 1\n[SOUND]\nmusic_volume = @\n",
           "note = '''\n[sound]\nmusic_volume = 3\n'''\n# caf\xe9\n[sound]\nmusic_volume = @\n",
       }) {
    const auto with = [&](const char* value) {
      return std::string(layout).replace(layout.find('@'), 1, value);
    };
    for (const char* old : {"50", "\"loud\"", "0x10", "[1,\n 2]", "{ a = 1 }"})
      EXPECT_EQ(edited(with(old)), with("20"));
  }
}

TEST_F(SettingsEditing, AMissingKeyOrTableIsAddedInTheFilesOwnStyle) {
  EXPECT_EQ(edited("[sound] # s\r\n# note\r\nfoo = 3\r\n"),
            "[sound] # s\r\nmusic_volume = 20\r\n# note\r\nfoo = 3\r\n");
  EXPECT_EQ(edited("[sound]"), "[sound]\nmusic_volume = 20");
  EXPECT_EQ(edited("sound = { foo = 3 }\n"), "sound = { music_volume = 20, foo = 3 }\n");
  EXPECT_EQ(edited("sound = {}\n"), "sound = { music_volume = 20 }\n");
  EXPECT_EQ(edited("\xef\xbb\xbfSound.foo = 3\n[video]\n"),
            "\xef\xbb\xbfSound.music_volume = 20\nSound.foo = 3\n[video]\n");
  EXPECT_EQ(edited("[sound.mine]\na = 1\n"), "[sound.mine]\na = 1\n\n[sound]\nmusic_volume = 20\n");
  EXPECT_EQ(edited("[video]\nwidth = 1920px"),
            "[video]\nwidth = 1920px\n\n[sound]\nmusic_volume = 20\n");
  EXPECT_EQ(edited("# Only a note.\n"), "# Only a note.\n\n[sound]\nmusic_volume = 20\n");
}

TEST_F(SettingsEditing, AValueThatIsNotTomlIsCorrectedWhereItStands) {
  EXPECT_EQ(edited("[x]\r\nmusic_volume = 1%\r\n[sound]\r\n music_volume = 50%  # half\r\n"),
            "[x]\r\nmusic_volume = 1%\r\n[sound]\r\n music_volume = 20  # half\r\n");
}

TEST_F(SettingsEditing, CommentsInsideAListOfControlsStay) {
  const auto bind = [](Settings& settings) {
    settings.bindings[0].sources[index_of(input::Action::camera)] = {
        {.index = input::key_named("n").value()}, {.index = input::key_named("comma").value()}};
  };
  EXPECT_EQ(
      edited(
          "[player1]\ncamera = [ # top\n  {key=\"x\"}, # old\n  {key=\"comma\"} # kept\n] # end\n",
          bind),
      "[player1]\ncamera = [ # top\n  { key = \"n\" },\n  { key = \"comma\" }, # kept\n  # old\n] "
      "# "
      "end\n");
  EXPECT_THAT(
      edited("[[player1.camera]]\n# mine\nkey = \"x\"\n[[player1.brake]]\nkey = \"y\"\n", bind),
      testing::StartsWith("# mine\n[[player1.brake]]\nkey = \"y\"\n"));
}

TEST_F(SettingsEditing, AnyChangesToTheGamesOwnFileGiveWhatItWouldWriteAfresh) {
  EXPECT_TRUE(rc::check([&] {
    Settings wanted;
    for (int changes = 0; changes < 2; ++changes) {
      const Option& option = all_options()[*rc::gen::inRange<std::size_t>(0, all_options().size())];
      option.set(wanted, *rc::gen::inRange(option.low, option.high + 1));
    }
    wanted.voice = *rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127)) + "ł";
    RC_ASSERT(edited(Settings().text(), [&](Settings& settings) { settings = wanted; }) ==
              wanted.text());
  }));
}

TEST_F(SettingsEditing, EditsMadeWhileTheGameRunsStay) {
  game::Stored<Settings> running(storage, log);
  running.change([](Settings&) {});
  storage.files["settings.toml"] = "[display]\nmap = false # off\n";
  running.change(turn_down_music);
  EXPECT_EQ(storage.files["settings.toml"],
            "[display]\nmap = false # off\n\n[sound]\nmusic_volume = 20\n");

  // Each of these is a prefix of the backup copy, but must not be treated as a truncated file.
  for (const char* shorter :
       {"[display]\nmap = false # off\n\n[sound]\nmusic_volume = 2",
        "[display]\nmap = false # off\n\n[sound]\n", "[display]\nmap = false\n"}) {
    storage.files["settings.toml"] = shorter;
    running.refresh();
    EXPECT_EQ(storage.files["settings.toml"], shorter);
  }
  EXPECT_THAT(told, IsEmpty());
}

TEST_F(SettingsEditing, AFileThatCannotBeParsedStaysUntilItIsMended) {
  edited("[display]\nmap = false\n");
  std::string broken = "# mine\n";
  for (int line = 0; line < 20; ++line) broken += "some prose\n";
  storage.files["settings.toml"] = broken;
  const auto before = storage.files;
  game::Stored<Settings> running(storage, log);
  EXPECT_FALSE(running->map) << "from the copy";
  EXPECT_FALSE(running.change([](Settings& settings) { settings.width = 800; }));
  EXPECT_EQ(storage.files, before);
  EXPECT_THAT(told, ElementsAre(HasSubstr("line 2")));

  storage.files["settings.toml"] = "# mended\n";
  EXPECT_TRUE(running.change(turn_down_music));
}

TEST_F(SettingsEditing, AValueWithNoPlaceIsToldOfAndHarmsNothing) {
  storage.files["settings.toml"] = "sound = 3\n";
  game::Stored<Settings>(storage, log).change(turn_down_music);
  EXPECT_EQ(storage.files["settings.toml"], "sound = 3\n");
  EXPECT_THAT(told.back(), HasSubstr("'music_volume' is not saved"));
}

class LinkedFiles : public SettingsEditing {
 protected:
  LinkedFiles() {
    std::filesystem::create_directories(scratch / "home");
    std::filesystem::create_directories(scratch / "dotfiles");
  }

  ScratchFolder scratch;
  platform::DiskStorage disk{scratch / "home"};
};

// Windows lets only an administrator make a symbolic link.
#ifndef _WIN32
TEST_F(LinkedFiles, AChainOfLinksAndThePermissionsStay) {
  namespace fs = std::filesystem;
  constexpr fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  write_file(scratch / "dotfiles/real.toml", "[sound]\n");
  fs::permissions(scratch / "dotfiles/real.toml", owner_only);
  fs::create_symlink("real.toml", scratch / "dotfiles/link.toml");
  fs::create_symlink("../dotfiles/link.toml", scratch / "home/settings.toml");
  EXPECT_TRUE(game::Stored<Settings>(disk, log).change(turn_down_music));
  EXPECT_TRUE(fs::is_symlink(scratch / "home/settings.toml"));
  EXPECT_TRUE(fs::is_symlink(scratch / "dotfiles/link.toml"));
  EXPECT_EQ(read_file(scratch / "dotfiles/real.toml"), "[sound]\nmusic_volume = 20\n");
  EXPECT_EQ(fs::status(scratch / "dotfiles/real.toml").permissions(), owner_only);
  EXPECT_EQ(fs::status(scratch / "home/settings.toml.bak").permissions(), owner_only);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "dotfiles"), {}), 2);
}

TEST_F(LinkedFiles, ALinkOutlastsAFileThatIsMissingOrDamaged) {
  std::filesystem::create_symlink(scratch / "dotfiles/drivers", scratch / "home/profiles.toml");
  const auto find_or_add = [&] {
    EXPECT_TRUE(game::Stored<game::Profiles>(disk, log).change(
        [](game::Profiles& all) { all.find_or_add("Ann"); }));
    EXPECT_TRUE(std::filesystem::is_symlink(scratch / "home/profiles.toml"));
    EXPECT_THAT(read_file(scratch / "dotfiles/drivers"), HasSubstr("Ann"));
  };
  find_or_add();
  write_file(scratch / "dotfiles/drivers", "damaged");
  find_or_add();
  write_file(scratch / "dotfiles/drivers", "damaged");
  disk.remove("profiles.toml.bak");
  find_or_add();
}
#endif

TEST_F(LinkedFiles, AReadOnlyFileIsNotReplaced) {
#ifndef _WIN32
  if (geteuid() == 0) GTEST_SKIP() << "root may write to any file";
#endif
  write_file(scratch / "home/settings.toml", "[sound]\n");
  std::filesystem::permissions(scratch / "home/settings.toml", std::filesystem::perms::owner_read);
  EXPECT_FALSE(game::Stored<Settings>(disk, log).change(turn_down_music));
  EXPECT_EQ(read_file(scratch / "home/settings.toml"), "[sound]\n");
  EXPECT_THAT(told, ElementsAre(HasSubstr("settings.toml: cannot be written")));
}

}  // namespace hairpin::ui
