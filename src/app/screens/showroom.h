#pragma once

#include "app/screens/screen.h"
#include "game/stand.h"

namespace hairpin {

/// Behind the menus: the page's car, or the driver's own, turning on its stand.
class Showroom : public Screen {
 public:
  Showroom(const Theatre& theatre, std::shared_ptr<const Stage> stage, Host::Backdrop backdrop);
  void run(const Frame& frame) override;

 private:
  void put_on_show();

  Theatre theatre_;
  std::shared_ptr<const Stage> stage_;
  Host::Backdrop backdrop_;
  std::unique_ptr<Stand> stand_;
};

}  // namespace hairpin
