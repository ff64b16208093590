#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace brickloop {

/// A line for each place that uses the item, other than its own rules.
Names describeUses(const Game& game, RefKind kind, const std::string& name);
/// Lists what uses the items, if anything does. False when the user cancels.
bool confirmDeleting(QWidget* parent, const Game& game, RefKind kind, const Names& names);
/// The same, and then deletes them.
void askToDelete(QWidget* parent, Document& document, RefKind kind, const Names& names);
/// Makes an edit that deletes a level or a layer. If images were used only there, as those of an imported map are, it
/// offers to delete their types too.
void deleteWithScenery(QWidget* parent, Document& document, const QString& label, const Edit& remove);
/// Asks for a file to take the place of an image's, a sound's or a font's.
void locateAsset(QWidget* parent, Document& document, RefKind kind, const std::string& name);
/// Asks for one of the game's sprite types, and makes an edit with it.
void offerTypes(QWidget* parent, Document& document, const QString& prompt, const QString& label,
                const std::function<void(Game&, Selection&, const std::string& type)>& change);

} // namespace brickloop
