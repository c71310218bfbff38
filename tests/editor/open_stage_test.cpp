#include "editor/model/open_stage.h"

#include "core/io/file_stem.h"
#include "core/io/files.h"
#include "core/io/memory_storage.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::editor {
namespace {

using testing::HasSubstr;

constexpr const char* typed_name = "stages/Typed.toml";
constexpr const char* typed_text = "\xef\xbb\xbf# Ä\r\ncountry = 'uk'\r\nnotes = '100, L3, 50'\r\n";

/// Opens the typed file, and leaves one change in its draft.
OpenStage edited_stage(MemoryStorage& storage) {
  storage.files[typed_name] = typed_text;
  OpenStage stage = OpenStage::open(storage, typed_name);
  stage.document.insert("jump");
  stage.keep_draft();
  return stage;
}

OpenStage resumed_stage(Storage& storage) {
  const auto fail = [](const std::string& why) { ADD_FAILURE() << why; };
  return OpenStage::resume(storage, read_drafts(storage, fail).at(0));
}

/// A disk on which every write stops half way once it is full.
struct FillingStorage : MemoryStorage {
  bool is_full = false;

  void write(const std::string& name, std::string_view bytes) override {
    MemoryStorage::write(name, bytes.substr(0, is_full ? bytes.size() / 2 : bytes.size()));
    if (is_full) throw Error("{}: the disk is full", name);
  }
};

}  // namespace

TEST(EditorFiles, ADraftOutlastsTheProgramAndGoesOnceItIsSaved) {
  MemoryStorage storage;
  const std::string edited = edited_stage(storage).document.text();
  EXPECT_EQ(storage.files[typed_name], typed_text);
  OpenStage stage = resumed_stage(storage);
  EXPECT_EQ(stage.document.text(), edited);
  EXPECT_EQ(stage.document.selected(), 1);
  stage.document.undo();
  EXPECT_TRUE(stage.is_saved());
  stage.document.redo();
  EXPECT_TRUE(stage.save());
  EXPECT_THAT(storage.files, testing::ElementsAre(testing::Pair(typed_name, edited)));
}

TEST(EditorFiles, TwoCopiesThatResumeOneDraftKeepEachOthersWork) {
  MemoryStorage storage;
  static_cast<void>(edited_stage(storage));
  OpenStage first = resumed_stage(storage), second = resumed_stage(storage),
            third = resumed_stage(storage);
  first.document.insert("crest");
  first.keep_draft();
  second.document.insert("dip");
  second.keep_draft();
  third.discard_changes();
  const std::vector<StoredDraft> drafts = read_drafts(storage, {});
  ASSERT_EQ(drafts.size(), 2);
  EXPECT_THAT((std::vector{drafts[0].draft.text, drafts[1].draft.text}),
              testing::UnorderedElementsAre(first.document.text(), second.document.text()));
}

TEST(EditorFiles, AFullDiskLeavesTheFileAndTheLastDraftWhole) {
  FillingStorage storage;
  OpenStage stage = edited_stage(storage);
  const std::map<std::string, std::string> before = storage.files;
  storage.is_full = true;
  stage.document.insert("crest");
  EXPECT_THROW(stage.keep_draft(), Error);
  EXPECT_THROW(static_cast<void>(stage.save()), Error);
  EXPECT_EQ(storage.files, before);
  storage.is_full = false;
  EXPECT_TRUE(stage.save());
  EXPECT_THAT(storage.files[typed_name], HasSubstr("jump, crest"));
}

TEST(EditorFiles, AFileThatChangedOutsideIsNeverLost) {
  const std::string other = "country = 'uk'\nnotes = '500'\n";
  MemoryStorage storage;
  static_cast<void>(edited_stage(storage));
  storage.files[typed_name] = other;
  OpenStage stage = resumed_stage(storage);
  const std::string mine = stage.document.text();
  EXPECT_FALSE(stage.save());
  EXPECT_EQ(storage.files[typed_name], other);

  MemoryStorage copy = storage;
  resumed_stage(copy).save_over();
  EXPECT_EQ(copy.files[typed_name], mine);
  EXPECT_EQ(copy.files["backups/stages/Typed.toml"], other);

  stage.reload();
  EXPECT_EQ(stage.document.text(), other);
  stage.document.undo();
  stage.save_as_new_file();
  EXPECT_EQ(storage.files[typed_name], other);
  EXPECT_EQ(storage.files["stages/typed-2.toml"], mine);
}

TEST(EditorFiles, AnyNameGivesASafeFileThatReplacesNoOther) {
  EXPECT_EQ(safe_file_stem("../../Col d'Izoard: *2*"), "col-d-izoard-2");
  EXPECT_EQ(safe_file_stem("NUL"), "stage-nul");
  EXPECT_EQ(safe_file_stem("com1."), "stage-com1");
  EXPECT_EQ(safe_file_stem("峠"), "stage");
  EXPECT_EQ(safe_file_stem(std::string(300, 'a')).size(), 40);
  MemoryStorage storage;
  storage.files[typed_name] = typed_text;
  OpenStage stage = OpenStage::create(storage, "\"typed\"\\");
  EXPECT_TRUE(stage.save());
  EXPECT_EQ(stage.file(), "stages/typed-2.toml");
  EXPECT_EQ(name_in_stage(storage.files[stage.file()], stage.file()), "\"typed\"\\");
}

TEST(EditorFiles, ReadsTheGoldenDraftAndLeavesOthersAlone) {
  MemoryStorage storage;
  const std::string golden = read_file("tests/golden/draft-1.toml");
  storage.files = {
      {"drafts/a.toml", golden}, {"drafts/b.toml", "version = 2"}, {"drafts/c.toml", "text = '"}};
  std::string told;
  const std::vector<StoredDraft> drafts =
      read_drafts(storage, [&](const std::string& why) { told += why; });
  ASSERT_EQ(drafts.size(), 1);
  EXPECT_EQ(drafts[0].draft.bytes(), golden);
  EXPECT_EQ(OpenStage::resume(storage, drafts[0]).document.notes().calls[1].words, "three left");
  EXPECT_THAT(told, testing::AllOf(HasSubstr("newer version"), HasSubstr("drafts/c.toml")));
  EXPECT_EQ(storage.files.size(), 3);
  EXPECT_EQ(Draft::read(Draft{.file = "stages/../../x.toml"}.bytes(), "draft").file, "");
}

}  // namespace hairpin::editor
