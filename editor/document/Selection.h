#pragma once

#include "editor/document/RulePlaces.h"

#include <set>

namespace brickloop {

enum class Workspace { Level, Drawing, Rules, Sounds, Game, Tiles };

/// What the inspector shows.
enum class Subject {
    Level,
    Layer,
    Placements,
    Route,
    Type,
    Explosion,
    Block,
    Custom,
    Drawing,
    Parts,
    Storyboard,
    Keys,
    Sound,
    Tileset,
    Tiles,
    Terrain,
    Game
};

/// A keyframe of the selected storyboard, or one of its cues.
struct KeyId {
    static constexpr int cues = -1;

    int track = cues;
    double time = 0;

    auto operator<=>(const KeyId&) const = default;
};

/// What the user is working on. Undo restores it with the game.
struct Selection {
    Workspace workspace = Workspace::Level;
    Subject subject = Subject::Level;
    int level = 0;
    int layer = 0;
    /// Ids in the level, ascending.
    std::vector<int> placements;
    /// An index among the level's routes, or -1.
    int route = -1;
    /// What the brush paints, and what the inspector edits.
    Names types;
    std::string drawing;
    int storyboard = -1;
    Names parts;
    std::set<KeyId> keys;
    /// The owner whose rules show.
    Location rulePage;
    /// A behaviour, rule or action on that page, which may be another owner's. With none, it is the page's owner.
    Location block;
    std::string sound;
    /// What the tile palette and the Tiles workspace show.
    std::string tileset;
    /// Numbers of tiles in `tileset`, ascending.
    std::vector<int> tiles;
    /// An index among that tileset's terrains, or -1.
    int terrain = -1;
    /// An index among the layers of the type's explosion, or -1.
    int explosionLayer = -1;

    bool holds(int placement) const { return std::ranges::binary_search(placements, placement); }
    std::string type() const { return types.empty() ? "" : types.front(); }

    /// Goes to a workspace, with what matches the type or the sprite that was selected.
    void enter(const Game& game, Workspace wanted);
    void pickLevel(int index);
    void pickPlacements(std::vector<int> ids);
    void pickRoute(int index);
    void pickType(const Game& game, const std::string& name);
    /// Opens the drawing's workspace, on one of its storyboards or on none.
    void pickDrawing(const std::string& name, int storyboardIndex = -1);
    void pickParts(Names names);
    void pickKeys(std::set<KeyId> ids);
    /// Goes to the page of a block's owner, or of an owner itself.
    void pickBlock(const Location& location);
    /// Selects a block without leaving the page that shows, which may list other owners' blocks too.
    void pickBlockOnPage(const Location& location);
    void pickSound(const std::string& name);
    // These three stay in the workspace that shows.
    void pickTileset(const std::string& name);
    void pickTiles(std::vector<int> numbers);
    void pickTerrain(int index);
    /// Goes to a place that a diagnostic or a search named.
    void goTo(const Game& game, const Location& location);
    /// Drops whatever the game lacks, and leaves a subject that suits the workspace.
    void fitTo(const Game& game);

    bool operator==(const Selection&) const = default;
};

/// The level's own sprite layer with most sprites, which is where painting most likely goes on.
int layerToPaint(const Level& level);

// What is selected, to read. Each is an empty stand-in, or null, when the game has none.
const Level& levelOf(const Game& game, const Selection& selection);
const Layer& layerOf(const Game& game, const Selection& selection);
const Shared<Drawing>& drawingOf(const Game& game, const Selection& selection);
const Shared<Tileset>& tilesetOf(const Game& game, const Selection& selection);
const Storyboard* storyboardOf(const Game& game, const Selection& selection);

// The same, to change. A game that has none gets one.
Level& editLevel(Game& game, Selection& selection);
Layer& editLayer(Game& game, Selection& selection);
Drawing& editDrawing(Game& game, Selection& selection);
Storyboard& editStoryboard(Game& game, Selection& selection);
/// A tileset must be selected.
Tileset& editTileset(Game& game, const Selection& selection);
/// The type must exist.
SpriteType& editType(Game& game, const std::string& name);
/// Changes each of the selected types.
void changeTypes(Game& game, Selection& selection, const std::function<void(SpriteType&)>& change);

} // namespace brickloop
