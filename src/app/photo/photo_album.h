#pragma once

#include <future>
#include <string>

#include "gfx/image.h"
#include "ui/menu_context.h"

namespace hairpin::app {

/// Saves pictures as PNG files in the user's folder, or in a browser as downloads. A large one is
/// slow to compress, so that is done on another core if there is one.
class PhotoAlbum {
 public:
  /// Borrows both.
  PhotoAlbum(Storage& storage, ui::MenuContext& menu) : storage_(storage), menu_(menu) {}
  PhotoAlbum(const PhotoAlbum&) = delete;
  ~PhotoAlbum() { finish(); }

  /// `taken_at` is the date and time, which name the file.
  void add(gfx::Image image, const std::string& taken_at);
  /// Call it once a frame. It saves a picture that is ready, and tells the player where.
  void update();
  /// Waits for any picture, and saves it.
  void finish();

 private:
  void save(const std::string& png);

  Storage& storage_;
  ui::MenuContext& menu_;
  std::string stem_;
  std::future<std::string> png_;
};

}  // namespace hairpin::app
