#include "app/save_archive.h"

#include "formats/zip.h"
#include "support/headless_game.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/visitor_wording.h"

namespace hairpin::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

std::string archive_with(std::vector<formats::ZipMember> members, int version = 1) {
  members.push_back({std::string(save_archive_marker), fmt::format("version = {}", version)});
  return formats::zip(members);
}

TEST(SaveArchive, ItHoldsTheSavesAndNothingElse) {
  MemoryStorage from;
  for (const char* name : {"cars/paint/röd.png", "replays/recent/a.hairpin", "stages/s.toml",
                           "drafts/draft.toml", "notes/n.txt", "welcome-pending",
                           "cache/tile.cached", "backups/old.zip", "stages/s.toml.new"})
    from.files[name] = name;
  MemoryStorage to;
  EXPECT_EQ(SaveArchive::open(export_saves(from), "a.zip").value().import_into(to, "2000-06-09"),
            "");
  EXPECT_THAT(to.files,
              ElementsAre(Key("cars/paint/röd.png"), Key("drafts/draft.toml"), Key("notes/n.txt"),
                          Key("replays/recent/a.hairpin"), Key("stages/s.toml")));
  EXPECT_EQ(to.files["cars/paint/röd.png"], "cars/paint/röd.png");
}

TEST(SaveArchive, WhatItReplacesCanBeImportedAgain) {
  MemoryStorage storage;
  storage.files = {{"records.toml", "mine"}, {"stages/s.toml", "stays"}};
  const std::string backup = SaveArchive::open(archive_with({{"records.toml", "theirs"}}), "a.zip")
                                 .value()
                                 .import_into(storage, "2000-06-09 14:30:00");
  EXPECT_EQ(backup, "backups/before-import-2000-06-09.zip");
  EXPECT_EQ(storage.files["records.toml"], "theirs");
  SaveArchive::open(storage.files[backup], backup).value().import_into(storage, "2000-06-09");
  EXPECT_EQ(storage.files["records.toml"], "mine");
  EXPECT_EQ(storage.files["stages/s.toml"], "stays");
}

TEST(SaveArchive, NoNameLeadsOutOfTheFolder) {
  std::vector<formats::ZipMember> members;
  for (const char* name : {"../a.toml", "/a.toml", "stages/../../a", "stages/..\\..\\a", "c:a.toml",
                           "other/a.toml", "hairpin.log", "stages/", "Settings.toml"})
    members.push_back({name, "x"});
  MemoryStorage storage;
  SaveArchive::open(archive_with(members), "a.zip").value().import_into(storage, "2000-06-09");
  EXPECT_TRUE(storage.files.empty());
}

TEST(SaveArchive, ARouteNamedAfterItsTimeIsKept) {
  MemoryStorage from;
  from.files["roads/10:30.gpx"] = "x";
  MemoryStorage to;
  SaveArchive::open(export_saves(from), "a.zip").value().import_into(to, "2000-06-09");
  EXPECT_THAT(to.files, ElementsAre(Key(testing::AnyOf("roads/10:30.gpx", "roads/10-30.gpx"))));
}

TEST(SaveArchive, OneThatMacOsOrWindowsRepackedIsImportedWhole) {
  const std::vector<std::vector<formats::ZipMember>> repacked{
      {{"saves/", ""},
       {"saves/.DS_Store", "x"},
       {"saves/cars/röd.png", "x"},
       {"saves/hairpin-saves.toml", "version = 1"},
       {"__MACOSX/saves/._hairpin-saves.toml", "x"}},
      {{"saves\\cars\\r\224d.png", "x"}, {"saves\\hairpin-saves.toml", "version = 1"}}};
  for (const std::vector<formats::ZipMember>& members : repacked) {
    MemoryStorage storage;
    SaveArchive::open(formats::zip(members), "a.zip").value().import_into(storage, "2000-06-09");
    EXPECT_THAT(storage.files, ElementsAre(Key("cars/röd.png")));
  }
}

TEST(SaveArchive, AnImportThatFailsHalfWayIsUndone) {
  struct FullStorage : MemoryStorage {
    void write(const std::string& name, std::string_view bytes) override {
      if (name.starts_with("records.toml")) throw Error("the disk is full");
      MemoryStorage::write(name, bytes);
    }
  } storage;
  storage.files = {{"profiles.toml", "mine"}, {"records.toml", "mine"}};
  const std::string zip = archive_with(
      {{"profiles.toml", "theirs"}, {"records.toml", "theirs"}, {"replays/a.hairpin", "x"}});
  EXPECT_EQ(error_from([&] {
              return SaveArchive::open(zip, "a.zip").value().import_into(storage, "2000-06-09");
            }),
            "the disk is full; nothing was imported");
  EXPECT_EQ(storage.files["profiles.toml"], "mine");
  EXPECT_FALSE(storage.files.contains("replays/a.hairpin"));
}

TEST(SaveArchive, NewerRecordsAndADamagedListOfMembersAreRefused) {
  std::string zip = archive_with({{"records.toml", "version = 999"}});
  EXPECT_THAT(error_from([&] { return SaveArchive::open(zip, "a.zip"); }),
              HasSubstr("a.zip: it is from a newer version"));
  zip = formats::zip({{std::string(save_archive_marker), "version = 1"}, {"stages/s.toml", "x"}});
  zip[zip.rfind("PK\1\2")] = 'x';
  EXPECT_THAT(error_from([&] { return SaveArchive::open(zip, "a.zip"); }), HasSubstr("damaged"));
}

TEST(SaveArchive, OtherZipsAreLeftAloneAndBadOnesAreRefused) {
  EXPECT_FALSE(SaveArchive::open(formats::zip({{"ride.gpx", "x"}}), "a.zip"));
  EXPECT_THAT(error_from([] { return SaveArchive::open(archive_with({}, 2), "a.zip"); }),
              HasSubstr("a.zip: it is from a newer version"));
  EXPECT_THAT(error_from([] { return SaveArchive::open(archive_with({}).substr(0, 60), "a.zip"); }),
              HasSubstr("a.zip: the file is cut short"));
}

TEST(SaveArchive, AMachinesOwnSettingsStay) {
  ui::Settings theirs;
  theirs.music_percent = 10;
  theirs.force_percent = 100;
  theirs.data = {"/files/1/disc.iso"};
  theirs.downloads = ui::DownloadConsent::allowed;
  ui::Settings ours;
  ours.bindings[0].sources[0].clear();
  ui::Settings expected = ours;
  expected.music_percent = 10;
  SaveArchive::open(archive_with({{"settings.toml", theirs.text()}}), "a.zip")
      .value()
      .merge_settings_into(ours);
  EXPECT_EQ(ours, expected);
}

TEST(SaveArchiveSlow, ADroppedOneIsImportedOnRequestAndItsStageCanBeDeleted) {
  const ScratchFolder scratch;
  write_file(scratch / "saves.zip",
             archive_with({{"stages/s.toml", "country = 'kenya'\nnotes = '200'"}}));
  MemoryStorage storage;
  HeadlessGame game(storage);
  game->drop({scratch / "saves.zip"});
  EXPECT_FALSE(storage.files.contains("stages/s.toml"));
  game.choose({"Yes", "Options", "Your files", "Export all saves"});
  ASSERT_EQ(storage.list("backups").size(), 1U);
  EXPECT_TRUE(storage.files.contains("stages/s.toml"));
  game.choose({"s.toml", "Delete", "Yes"});
  EXPECT_FALSE(storage.files.contains("stages/s.toml"));
}

TEST(VisitorWording, FoldersAndCommandsAreLeftOut) {
  const importer::ContentRegistry registry;
  const auto worded = [&](const std::string& id) {
    return ui::worded_for_visitor(error_from([&] { return registry.load_stage(id); }));
  };
  EXPECT_EQ(worded("nowhere"), "there is no stage 'nowhere'");
  EXPECT_EQ(worded("cmr2:fin01"), "cmr2:fin01 needs the folder or image of your copy of the game");
  EXPECT_EQ(worded("/files/3f/gone.toml"), "gone.toml: there is no such file");
}

}  // namespace
}  // namespace hairpin::app
