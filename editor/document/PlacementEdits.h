#pragma once

#include "editor/document/ListEdits.h"
#include "editor/document/Reshape.h"
#include "editor/document/Selection.h"

namespace brickloop {

/// A placement with its layer. `origin` is where that layer's corner lies in the level.
struct PlacementInLevel {
    const Placement* placement;
    int layer;
    Vec2 origin;
};

/// Back to front.
std::vector<PlacementInLevel> selectedPlacements(const Game& game, const Selection& selection);

/// The frames of a game's types by name, for code that asks about many placements.
class TypeFrames {
public:
    explicit TypeFrames(const Game& game);
    /// Around the sprite's position. An unknown type has the frame of its placeholder.
    Rect of(const std::string& type) const;
    Rect boundsOf(const Placement& placement) const { return placement.transform().mapBounds(of(placement.type)); }
    Rect boundsOf(const PlacementInLevel& placed) const { return boundsOf(*placed.placement).moved(placed.origin); }
    /// There must be at least one.
    Rect boundsOf(const std::vector<PlacementInLevel>& all) const;
    bool covers(const Placement& placement, Vec2 point) const;
    /// The furthest that any frame extends from its sprite's position.
    double reach() const { return m_reach; }

private:
    double m_reach;
    std::unordered_map<std::string, Rect> m_frames;
    /// Neighbours are mostly of one type.
    mutable std::optional<std::pair<std::string, Rect>> m_last;
};

/// In all levels, whether they are selected or not.
void editPlacementsIf(Game& game, const std::function<bool(const Placement&)>& matches,
                      const std::function<void(Placement&)>& change);

// These work on the selected placements.
void changePlacements(Game& game, Selection& selection, const std::function<void(Placement&)>& change);
/// Drops the overrides of variables that the new type lacks.
void retypePlacements(Game& game, Selection& selection, const std::string& type);
void removePlacements(Game& game, Selection& selection);
/// Adds them to the active layer under new ids, and selects them.
void addPlacements(Game& game, Selection& selection, std::vector<Placement> placements);
/// The nearest offset in whole cells that leaves the selected sprites inside the level, if they fit into it.
Vec2 offsetWithinLevel(const Game& game, const Selection& selection, Vec2 wanted);
/// Copies each within its own layer, and selects the copies. At the level's edge they go the other way.
void duplicatePlacements(Game& game, Selection& selection, Vec2 offset);
void reshapePlacements(Game& game, Selection& selection, const Reshape& reshape);
void orderPlacements(Game& game, Selection& selection, Order order);
/// To the active layer, under new ids.
void movePlacementsToLayer(Game& game, Selection& selection);
/// Along an axis, 0 or 1. `side` is 0 for the left or top, 0.5 for the middle and 1 for the other end. One placement
/// is aligned with the level.
void alignPlacements(Game& game, Selection& selection, int axis, double side);
/// Spaces their centres evenly between the outermost two.
void distributePlacements(Game& game, Selection& selection, int axis);

} // namespace brickloop
