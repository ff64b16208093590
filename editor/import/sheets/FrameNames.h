#pragma once

#include "editor/import/sheets/Sheet.h"

namespace brickloop {

/// A frame's name, such as "hero/run_02.png", without its extension and split before its number.
struct FrameName {
    explicit FrameName(const QString& written);

    /// With the number.
    QString whole;
    QString stem;
    std::optional<int> number;
    /// It ends in the extension of Aseprite's own files.
    bool isOfAseprite = false;
};

/// One thing that a sheet shows.
struct SheetSubject {
    /// Empty when the frames' names hold only an action.
    QString name;
    /// A clip with no name is the subject's only animation, or its look at rest.
    std::vector<SheetClip> clips;
};

/// Sorts the frames into subjects by their names: "hero_run_1" is a frame of the clip "run" of "hero". Every frame is
/// in a clip, and the sheet's own animations stay as they are.
std::vector<SheetSubject> groupByNames(const ImportJob& job, const Sheet& sheet);

/// Whether a clip of that name is what a subject does when nothing happens.
bool isRestingClip(const QString& name);

} // namespace brickloop
