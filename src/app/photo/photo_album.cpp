#include "app/photo/photo_album.h"

#include <algorithm>
#include <utility>

#include "core/io/new_file.h"
#include "core/jobs.h"
#include "export/encoders.h"
#include "ui/localisation.h"

namespace hairpin::app {

void PhotoAlbum::add(gfx::Image image, const std::string& taken_at) {
  finish();
  stem_ = "hairpin-" + taken_at;
  std::erase(stem_, ':');
  std::ranges::replace(stem_, ' ', '-');
  png_ = run_async([image = std::move(image)] { return exporter::encode_png(image); });
}

void PhotoAlbum::update() {
  if (png_.valid() && png_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
    finish();
}

void PhotoAlbum::finish() {
  if (png_.valid()) menu_.attempt([this] { save(png_.get()); });
}

void PhotoAlbum::save(const std::string& png) {
  if (png.empty()) throw Error("there is too little memory to save the picture");
  if (menu_.in_browser()) {
    menu_.download(stem_ + ".png", png);
    menu_.notices.show(ui::tr("The picture is in your downloads, as {}.png", stem_));
    return;
  }
  const auto lock = storage_.lock();
  const std::string name = unused_file_name(storage_, "photos/" + stem_, ".png");
  storage_.replace(name, png);
  menu_.notices.show(ui::tr("The picture is saved as {}", storage_.path_of(name)));
}

}  // namespace hairpin::app
