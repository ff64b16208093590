#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

struct SheetSettings {
    int framesPerSecond = 30;
    double scale = 1;
    Color tint;
    bool all = false;
    bool trim = false;
    int padding = 0;
    double pivotX = 0.5;
    double pivotY = 0.5;

    static const Schema<SheetSettings>& schema();
};

/// Where the description of a sheet goes: beside it, with the suffix .json.
QString sheetDescriptionPath(const QString& imagePath);

/// Writes the storyboards' frames as one PNG, and their places and durations as JSON in Aseprite's array layout.
/// Writes nothing if a frame cannot be drawn whole.
Result<> exportSpriteSheet(const Game& game, const Shared<Drawing>& drawing, std::vector<int> storyboards,
                           const SheetSettings& settings, const QString& imagePath);

} // namespace brickloop
