#pragma once

#include "editor/document/Selection.h"


namespace brickloop {

/// Refuses a new name that something of the kind may not have, or that is taken.
Result<> checkNewName(const Game& game, RefKind kind, const std::string& name);
/// Renames it and every use of it, and keeps it selected.
void renameItem(Game& game, Selection& selection, RefKind kind, const std::string& from, const std::string& to);
/// For a type, a drawing, an image, a sound, an input or a game variable. A type's placements go with it; other uses
/// stay, and show as problems.
void removeItem(Game& game, RefKind kind, const std::string& name);

/// Adds a sprite type with a drawing of its own, and selects it. With no parts it is a plain disc.
void addType(Game& game, Selection& selection, Drawing drawing);
/// Adds a level after the selected one, with its settings, layers and HUD.
void addLevel(Game& game, Selection& selection);
/// Adds a text or a bar to the level's HUD, as a new sprite type, and selects its placement.
void addHudText(Game& game, Selection& selection);
void addHudBar(Game& game, Selection& selection);

} // namespace brickloop
