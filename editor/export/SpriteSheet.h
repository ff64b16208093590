#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

struct SheetSettings {
    int framesPerSecond = 30;
    double scale = 1;
    Color tint;

    static const Schema<SheetSettings>& schema();
};

/// Where the description of a sheet goes: beside it, with the suffix .json.
QString sheetDescriptionPath(const QString& imagePath);

/// Writes a storyboard's frames as one PNG, and their places and durations as JSON in Aseprite's array layout.
/// Writes nothing if a frame cannot be drawn whole.
Result<> exportSpriteSheet(const Game& game, const Shared<Drawing>& drawing, int storyboard,
                           const SheetSettings& settings, const QString& imagePath);

} // namespace brickloop
