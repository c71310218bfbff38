#pragma once

#include <memory>

#include "import/content_registry.h"
#include "platform/http_client.h"
#include "ui/route_importer.h"
#include "ui/settings.h"

namespace hairpin::app {

/// Borrows the storage, the registry and the client. Without a client nothing can be downloaded.
[[nodiscard]] std::unique_ptr<ui::RouteImporter> make_route_importer(
    Storage& storage, importer::ContentRegistry& registry, platform::HttpClient* client,
    const ui::Settings& settings, const LogSink& log);

}  // namespace hairpin::app
