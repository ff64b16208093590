#pragma once

#include "editor/import/sheets/Sheet.h"

namespace brickloop {

/// Adds frames that have no names as one sprite type, named after the file, with a storyboard for each tag, and
/// finishes the job.
void addTaggedSprite(ImportJob& job, const Sheet& sheet);

} // namespace brickloop
