#include "app/places/make_route_importer.h"

namespace hairpin::app {

std::unique_ptr<ui::RouteImporter> make_route_importer(Storage& /*storage*/,
                                                       importer::ContentRegistry& /*registry*/,
                                                       platform::HttpClient* /*client*/,
                                                       const ui::Settings& /*settings*/,
                                                       const LogSink& /*log*/) {
  return nullptr;
}

}  // namespace hairpin::app
