#pragma once

#include "editor/document/Document.h"
#include "editor/document/ListEdits.h"
#include "editor/document/Reshape.h"

namespace brickloop {

/// The drawing's parts as they show at the playhead.
std::vector<Part> posedParts(const Game& game, const Selection& selection, double playhead);

/// From the outermost part down to the named one. Empty when there is none.
std::vector<const Part*> partAndAncestors(const std::vector<Part>& parts, const std::string& name);
/// From the coordinates that the named part is placed in to the drawing's.
Transform parentTransform(const std::vector<Part>& parts, const std::string& name);
/// The bounds of a part and its children, within its clip, in its own coordinates.
Rect extentOf(const Part& part);
/// The selected parts that lie in no other selected part, back to front.
Names outermostParts(const std::vector<Part>& parts, const Names& selected);

/// Sets a keyframe at the playhead while recording, or where the storyboard animates the property already. Otherwise
/// changes the part itself.
void setPartValue(Game& game, Selection& selection, const ViewState& view, const std::string& part,
                  const BoundField<Part>& property, const Value& value);
/// Sets keyframes that hold what shows now: for one property or, with none named, for each that is animated already,
/// and failing those for the position.
void keyCurrentValues(Game& game, Selection& selection, double playhead, const Names& parts,
                      const std::string& property);
void reshapeParts(Game& game, Selection& selection, const ViewState& view, const Reshape& reshape);
/// Moves the point that a part turns about to a point of the drawing. The part stays where it is.
void movePartOrigin(Game& game, Selection& selection, const ViewState& view, const std::string& part, Vec2 point);

/// Adds the carrier's parts in front, under free names and with their tracks, and selects them. The tracks of its first
/// storyboard go to the selected one, unless the drawing has one of the same name.
void addParts(Game& game, Selection& selection, Drawing carrier);
/// The selected parts and their tracks, with the selected storyboard first.
Drawing copyOfParts(const Game& game, const Selection& selection);
void removeParts(Game& game, Selection& selection);
void renamePart(Game& game, Selection& selection, const std::string& from, const std::string& to);
void orderParts(Game& game, Selection& selection, Order order);
/// Groups those selected parts that are siblings of the frontmost.
void groupParts(Game& game, Selection& selection);
/// Returns false if a group stays because its children cannot take over its look, as with an animated group.
bool ungroupParts(Game& game, Selection& selection);
/// Moves a part into another, or to the top level for an empty name, at an index among its new siblings.
void movePart(Game& game, Selection& selection, const std::string& part, const std::string& parent, int index);

/// Adds a storyboard that shows each frame of an image part in turn, and selects it.
void addFlipbook(Game& game, Selection& selection, const std::string& part, double framesPerSecond);

/// The segments as path data, with three decimals.
std::string pathText(const std::vector<Path::Segment>& segments);

} // namespace brickloop
