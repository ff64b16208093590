#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// Adds an image file as a sprite type. An animated one becomes a flipbook.
void importPicture(ImportJob& job);

/// Adds an image file that another file names, as it is, and notes what of it will not show.
std::pair<std::string, QSizeF> addLinkedImage(ImportJob& job, const QString& path);

} // namespace brickloop
