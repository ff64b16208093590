#pragma once

#include "gamecore/draw/PixelGrid.h"
#include "gamecore/draw/Rig.h"
#include "gamecore/tiles/CellView.h"

#include <set>
#include <unordered_map>

namespace brickloop {

struct LayoutOptions {
    /// The part of the level that is wanted.
    Rect area;
    std::set<int> hiddenLayers;
    /// The HUD is laid over the camera's starting frame.
    bool showsHud = false;
    /// Outlines sprites that have no drawing.
    bool showsUnseen = false;
    /// The pixels that a unit of the level will take. From afar, a large grid of tiles is listed as one item.
    double scale = 1;
};

/// Makes DrawLists. It keeps rigs from call to call, so one artist should serve a view for its whole life.
class Artist {
public:
    Artist() = default;
    /// With a detector, it knows a pixel-art game although the designer has not marked its images as crisp.
    explicit Artist(PixelArtDetector detector) : m_detector(detector) {}

    /// Scales camera shakes and sprites' flashes, from 0 to 1.
    double intensity = 1;

    /// In the view's coordinates, at a fraction `blend` of the way from the previous tick to this one.
    /// `extraSeconds` lets storyboards play out after the last tick. A pixel-art game is drawn on whole units.
    DrawList drawWorld(const Program& program, const World& world, double blend = 1, double extraSeconds = 0);

    /// The level as authored, in its own coordinates and without parallax.
    DrawList drawLayout(const Game& game, const Level& level, const LayoutOptions& options);

    /// Adds a sprite of the type at rest, or an outline when it has no drawing or is unknown.
    void addSprite(DrawList& list, const Game& game, const std::string& type, const Pose& pose);

    /// Adds the drawing, in its own coordinates, posed at a time within a storyboard's pass. -1 is no storyboard.
    /// Unless the pose has an age, particles are as they are when the storyboard first gets to that time.
    void addDrawing(DrawList& list, const Game& game, const Shared<Drawing>& drawing, int storyboard, Pose pose,
                    Color tint = {});
    /// As `addDrawing`, but the time within the pass follows from the pose's age, as it does in play.
    void addPlaying(DrawList& list, const Game& game, const Shared<Drawing>& drawing, int storyboard, Pose pose,
                    Color tint = {});

    /// Adds a tile as it would lie in a cell, whatever its slot. With a time, it is animated.
    void addTile(DrawList& list, const Game& game, const Shared<Tileset>& tileset, TileRef tile, const Rect& cell,
                 double opacity = 1, std::optional<double> time = {});
    /// How far from its position a sprite of the type can show at a scale of 1.
    double reachOf(const Game& game, const std::string& type);

private:
    using RigKey = std::tuple<const Drawing*, StoryboardSlots, Tint, Liveness>;

    /// How a type's placements show.
    struct Look {
        const Rig* rig = nullptr;
        Vec2 centering;
        Rect frame;
        double reach = 0;
        int depth = 0;
        /// The type's own storyboard, if it has one, and a rig that plays it.
        const Storyboard* idle = nullptr;
        const Rig* idleRig = nullptr;
        /// Set when it is always this one picture.
        std::shared_ptr<const Picture> still;
    };

    struct Spot {
        Vec2 position;
        double reach = 0;
        const Look* look = nullptr;

        Rect bounds() const { return Rect::at(position).grown(reach); }
    };
    /// Where the placements of one chunk can show, so that those out of view are never looked at.
    struct ChunkIndex {
        explicit ChunkIndex(Shared<PlacementList::Chunk> indexed) : chunk(std::move(indexed)) {}

        Shared<PlacementList::Chunk> chunk;
        Rect bounds;
        std::vector<Spot> spots;
        std::int64_t lastUse = 0;
    };

    /// How a type's live sprites show.
    struct LiveLook {
        int depth = 0;
        /// Set when the type's own drawing, while no storyboard plays, is always this one picture.
        std::shared_ptr<const Picture> still;
        int drawing = -1;
        Vec2 centering;
    };
    struct InView {
        Vec2 position;
        /// Layer and depth.
        std::pair<int, int> rank;
        int sprite = 0;
    };

    /// How the tiles of a tileset lie in cells of one size.
    struct TileExtent {
        /// Around the cell's top left corner: holds all that any of them can show.
        Rect reach;
        /// Whether each fills just its cell.
        bool fitsCells = true;
        double longestSide = 0;
    };
    /// The items of one tile in a cell at the origin, with their bounds. Valid only for the list that they were made
    /// in.
    using TileItems = std::vector<std::pair<DrawItem, Rect>>;
    /// A layer's cells while they are being added to a list.
    struct CellPass;

    static double scaledReach(double reach, Vec2 scale)
    {
        // Never 0, which an infinite reach could not be multiplied by.
        return reach * std::max({std::abs(scale.x), std::abs(scale.y), 1e-9});
    }
    double reachOfDrawing(int drawing) { return m_reaches[drawing] < 0 ? measureReach(drawing) : m_reaches[drawing]; }
    double measureReach(int drawing);

    /// Drops what no longer fits the game. It invalidates all references to rigs and looks.
    void dropStaleCaches(const Game& game);
    const Rig& rig(const Shared<Drawing>& drawing, StoryboardSlots slots, Tint tint, Liveness liveness);
    const Look& lookOf(const std::string& type);
    void addLook(DrawList& list, const Look& look, Pose pose, bool showsUnseen);

    const ChunkIndex& chunkIndexOf(const Shared<PlacementList::Chunk>& chunk);
    void dropUnusedChunks();
    /// Lists in `m_near` the placements that may show in an area of the layer, back to front.
    void findNear(const Layer& layer, const Rect& area);
    /// With a time, each type's own storyboard plays.
    void addLayer(DrawList& list, const Layer& layer, Vec2 offset, bool showsUnseen, std::optional<double> time = {});

    /// These two take the game's images and drawings from the last call of `dropStaleCaches`.
    void addTileAt(DrawList& list, const Tileset& tileset, TileRef tile, const Rect& cell, double opacity,
                   std::optional<double> time);
    TileItems itemsOfTile(DrawList& list, const Tileset& tileset, TileRef tile, Vec2 cellSize, double opacity,
                          std::optional<double> time, Color tint);
    /// A picture of an area of an image, centred on the origin.
    const std::shared_ptr<const Picture>& pictureOfArea(const std::string& image, const Rect& source);
    /// The picture in a tint and, unless `shard` is -1, only one of the pieces that it shatters into.
    std::shared_ptr<const Picture> variantOf(const std::shared_ptr<const Picture>& picture, Color tint, int shard);
    void tintItem(DrawList& list, DrawItem& item, Color tint);
    /// Adds a tile that was broken `age` seconds ago, as pieces that fly, fall and fade within Shatter::seconds.
    void addShatter(DrawList& list, const Game& game, const Shared<Tileset>& tileset, TileRef tile, const Rect& cell,
                    double age, std::uint32_t seed, double opacity, Color tint = {});

    /// The combined extent of all the layer's tilesets.
    TileExtent extentOfTiles(const Layer& layer);
    const TileExtent& extentOfTiles(int tileset, Vec2 cellSize);
    /// With a time, tiles are animated.
    void addCells(DrawList& list, const Layer& layer, const CellView& cells, Vec2 offset, bool showsCopies,
                  std::optional<double> time = {});
    void addCellsAt(CellPass& pass, Vec2 offset);
    void addCell(CellPass& pass, TileRef tile, Vec2 corner);
    /// False, having added nothing, unless the layer is so large and so far that it needs an overview.
    bool addOverview(DrawList& list, const Layer& layer, Vec2 offset, bool showsCopies, double scale);

    const LiveLook& liveLookOf(const Program& program, int type);
    /// Lists in `m_inView` the live sprites that may show, back to front. `offsets` move each layer into the view.
    void findInView(const Program& program, const World& world, std::span<const Vec2> offsets, const Rect& area,
                    double blend);
    /// Of a pixel-art game, whose `offsets` are rounded: keeps the sprites that go with the camera steady in the view.
    void steadyFollowers(const World& world, const Level& level, Vec2 camera, std::span<const Vec2> offsets);
    /// `playing` has the storyboard of each slot, and its age.
    void addLive(DrawList& list, Context context, int drawing, Tint tint, std::array<std::pair<int, double>, 3> playing,
                 Pose pose);
    /// These two take the level's time, and what moves the layer into the view.
    void addLiveSprite(DrawList& list, const Context& context, Pose pose, double time, Vec2 offset);
    /// Also adds the lingering particles of destroyed sprites.
    void addEffects(DrawList& list, const Context& context, int layer, double time, Vec2 offset);
    DrawList drawLevel(const Program& program, const World& world, double blend, double extraSeconds);

    std::map<RigKey, Rig> m_rigs;
    int m_partsInRigs = 0;
    PixelArtDetector m_detector = nullptr;
    /// The images, fonts, drawings, types and tilesets that the rigs and looks were made from.
    Game m_game;
    std::shared_ptr<const ArtFiles> m_files = std::make_shared<ArtFiles>();
    std::shared_ptr<ParticleArt> m_particleArt = std::make_shared<ParticleArt>();
    /// What a transition covers the view with.
    std::shared_ptr<const Picture> m_curtain;
    std::unordered_map<std::string, int> m_drawings;
    std::unordered_map<std::string, int> m_types;
    std::unordered_map<std::string, Look> m_looks;
    std::map<std::pair<double, double>, std::shared_ptr<const Picture>> m_outlines;
    /// By drawing, and below 0 until measured.
    std::vector<double> m_reaches;
    /// By type.
    std::vector<std::optional<LiveLook>> m_liveLooks;
    std::unordered_map<const PlacementList::Chunk*, ChunkIndex> m_chunks;
    /// By image and area.
    std::map<std::pair<std::string, std::array<double, 4>>, std::shared_ptr<const Picture>> m_tilePictures;
    std::map<std::tuple<std::shared_ptr<const Picture>, Color, int>, std::shared_ptr<const Picture>> m_variants;
    /// By tileset and size of cell.
    std::map<std::tuple<int, double, double>, TileExtent> m_tileExtents;
    /// `CellOverview::art`. Null until needed.
    std::shared_ptr<const Game> m_overviewArt;
    std::optional<bool> m_isPixelArt;
    std::int64_t m_frameCount = 0;

    /// Scratch space, kept to reuse its allocations.
    std::vector<std::pair<const Look*, const Placement*>> m_near;
    std::vector<InView> m_inView;
};

} // namespace brickloop
