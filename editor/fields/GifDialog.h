#pragma once

#include "editor/document/Document.h"
#include "editor/export/GifExport.h"

class QWidget;

namespace brickloop {

/// Asks for the settings, but for those that are `skipped`, and for a file. Then has `make` run on another thread.
void askToExportGif(QWidget* parent, Document& document, const std::string& name, GifSettings settings,
                    const Names& skipped, const std::function<Result<std::string>(const GifSettings&)>& make);

} // namespace brickloop
