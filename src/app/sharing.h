#pragma once

#include <set>
#include <string>
#include <utility>

#include "app/received_shares.h"
#include "game/session.h"
#include "import/content_registry.h"
#include "ui/share_provider.h"

namespace hairpin::app {

/// `notes` has the sender's own pace notes. Throws an Error if the stage cannot be shared.
[[nodiscard]] ui::PackedShare pack_share(const ui::ShareOffer& offer,
                                         const importer::ContentRegistry& registry,
                                         const game::NoteStore& notes);

/// Returns the ghost of a share whose stage is loaded, or null if it has none. A ghost that cannot
/// be used is reported to `log`, because the stage is still worth driving.
[[nodiscard]] std::shared_ptr<const game::Replay> ghost_of_share(
    const importer::Share& share, const std::shared_ptr<const content::Stage>& stage,
    const content::ContentProvider& provider, const LogSink& log);

/// Packs and receives shared stages for the menus.
class Sharing : public ui::ShareProvider {
 public:
  /// Borrows the first three. `launched_stage` is the command line's, which may be a path.
  Sharing(Storage& storage, importer::ContentRegistry& registry, game::Session& session,
          std::string launched_stage, LogSink log)
      : storage_(storage),
        registry_(registry),
        session_(session),
        launched_stage_(std::move(launched_stage)),
        log_(std::move(log)) {}

  [[nodiscard]] ui::PackedShare pack(const ui::ShareOffer& offer) override;
  std::string save(const std::string& stem, std::string_view extension,
                   const std::string& bytes) override;
  [[nodiscard]] ui::ReceivedShare receive(std::string_view bytes,
                                          const std::string& source) override;
  [[nodiscard]] ui::ReceivedShare receive(const importer::Share& share) {
    return open(share, true);
  }
  /// Adds a share that is open already to those received. `ghost` may be null.
  void remember(const importer::Share& share, const content::Stage& stage,
                const game::Replay* ghost);
  [[nodiscard]] std::vector<ui::ReceivedListing> list_received() const override;
  [[nodiscard]] ui::ReceivedShare reopen(const std::string& file) override {
    return open(received_.read(file), false);
  }
  void forget(const std::string& file) override { storage_.remove(file); }
  [[nodiscard]] std::shared_ptr<const game::Replay> friends_run(
      std::uint64_t drive_hash, const sim::RaceSetup& race) const override {
    return received_.best_run(drive_hash, race);
  }
  [[nodiscard]] bool can_keep(const std::string& stage_id) const override;
  std::string keep(const std::string& stage_id) override;

 private:
  [[nodiscard]] ui::ReceivedShare open(const importer::Share& share, bool is_new);
  [[nodiscard]] ui::ReceivedListing listing_of(const std::string& file) const;
  /// Returns the id of the stage that a run was driven on, or nothing if its file is not here.
  [[nodiscard]] std::string source_of(const game::Replay& run) const;

  Storage& storage_;
  importer::ContentRegistry& registry_;
  game::Session& session_;
  std::string launched_stage_;
  LogSink log_;
  std::set<std::string> kept_;
  ReceivedShares received_{storage_};
};

}  // namespace hairpin::app
