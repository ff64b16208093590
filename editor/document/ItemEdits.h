#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

/// Refuses a new name that something of the kind may not have, or that is taken.
Result<> checkNewName(const Game& game, RefKind kind, const std::string& name);
/// Renames an item and every use of it, and keeps it selected. A sprite variable takes the type of any others that
/// have the new name.
void renameItem(Game& game, Selection& selection, RefKind kind, const std::string& from, const std::string& to);
/// Renames the selected storyboard. Rules know a storyboard by its name alone, so if one plays this name, every
/// drawing's storyboard of the name is renamed with it.
void renameStoryboard(Game& game, Selection& selection, const std::string& name);
/// Removes items of any kind, or game variables. A type's placements and a tileset's cells go with it, and so does the
/// art that only these used. Derived types keep what they inherited. Other uses stay, and show as problems.
void removeItems(Game& game, RefKind kind, const Names& names);

/// Fits anew the shape of each type whose look an edit changed, if it was the automatic fit before. True when any
/// has changed.
bool refitShapes(const Game& before, Game& after);

/// Adds a sprite type that shows one of the game's drawings, with a fitted shape, and selects it.
void addTypeOf(Game& game, Selection& selection, const std::string& drawing);
/// Adds a sprite type with a drawing of its own, and selects it. With no parts it is a plain disc.
void addType(Game& game, Selection& selection, Drawing drawing);

/// Adds the image and returns its name, or that of the same file if the game holds it already.
std::string shareImage(Game& game, const std::string& wanted, const AssetFile& file);

} // namespace brickloop
