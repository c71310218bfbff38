#pragma once

#include <functional>
#include <string>
#include <utility>

#include "import/content_registry.h"
#include "ui/file_provider.h"
#include "ui/menu_context.h"

namespace hairpin::app {

/// Changes the user's folder for the menus, and keeps the running game in step with it.
class UserFiles : public ui::FileProvider {
 public:
  /// Borrows the first three. `on_change` is called whenever a file may have been replaced.
  UserFiles(Storage& storage, importer::ContentRegistry& registry, ui::MenuContext& menu,
            std::function<void()> on_change)
      : storage_(storage), registry_(registry), menu_(menu), on_change_(std::move(on_change)) {}

  void remove(const std::string& name) override;
  [[nodiscard]] std::string export_saves() override;
  std::string keep_backup(const std::string& stem, const std::string& zip) override;

  /// Copies a stage, a route, a car file or a car's model into the folder, and selects it.
  void adopt(const std::string& path);
  /// Asks the player whether to import a zip. Returns false if it is not one of saves.
  bool offer_saves(const std::string& path);

 private:
  void rescan();

  Storage& storage_;
  importer::ContentRegistry& registry_;
  ui::MenuContext& menu_;
  std::function<void()> on_change_;
};

}  // namespace hairpin::app
