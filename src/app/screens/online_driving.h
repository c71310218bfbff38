#pragma once

#include <memory>
#include <vector>

#include "app/screens/screen.h"
#include "input/road_feel.h"
#include "net/online_race.h"

namespace hairpin {

/// A race against other machines. Nothing pauses it.
class OnlineDriving : public Screen {
 public:
  OnlineDriving(const Theatre& theatre, std::shared_ptr<OnlineRace> race);

  void run(const Frame& frame) override;
  void decorate(Painter& painter, int view) override;
  void describe(Json& dump) const override;
  void leave() override {
    theatre_.soundtrack.end();
    theatre_.telemetry.end_run();
  }
  [[nodiscard]] std::vector<Feedback> feedback() const override;
  [[nodiscard]] bool is_driven() const override { return true; }

 private:
  void obey(const Frame& frame);
  void aim_camera();
  /// The splits of the others, so far.
  [[nodiscard]] std::vector<Timing> opposition() const;

  Theatre theatre_;
  std::shared_ptr<OnlineRace> race_;
  CameraKind camera_;
  RoadFeel feel_;
  int watched_;
  struct Sighting {
    float at_m = 0;
    int step = 0;
  };
  std::array<Sighting, max_cars> last_moves_;
  bool told_of_finish_ = false;
};

}  // namespace hairpin
