#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/actions/EffectDrawing.h"
#include "gamecore/sim/Effects.h"
#include "gamecore/sim/TileEdits.h"

namespace brickloop {
namespace {

/// What the actions on cells share: where they act.
struct CellAction : Action {
    Expression x;
    Expression y;
    ComputableRef<RefKind::Layer> layer;

    void link(const Block&, Linker& linker) const { linker.hitTileEditors += x.isSet() || y.isSet() ? 0 : 1; }

    bool meansHitTile(const Context& context) const { return context.tile.isSet() && !x.isSet() && !y.isSet(); }

    Vec2 point(const Context& context) const
    {
        const Vec2 usual = context.tile.isSet() ? context.positionOf(hitTile) : context.center();
        const double across = x.valueOr(context, usual.x);
        return {across, y.valueOr(context, usual.y)};
    }

    /// Null unless one is named, or the tile that was hit is meant.
    const CompiledTileLayer* givenLayer(const Context& context) const
    {
        const Tiles tiles(context);
        if (const int name = layer(context); name >= 0)
            return &tiles.layerNamed(name);
        return meansHitTile(context) ? &tiles.layerOf(context.tile) : nullptr;
    }

    /// The given layer, or else the front one of the best. A layer is best if it is stationary, then if it already has
    /// a tileset that `isWanted`, then if it collides.
    template <class IsWanted>
    const CompiledTileLayer& layerToPaint(const Context& context, const IsWanted& isWanted) const
    {
        if (const CompiledTileLayer* given = givenLayer(context))
            return *given;
        const std::span<const CompiledTileLayer> layers = Tiles(context).layers();
        const auto best = std::ranges::max_element(layers, {}, [&](const CompiledTileLayer& each) {
            context.spend(1 + each.authoredSlots);
            return std::tuple(each.isStationary,
                              std::ranges::any_of(std::span(each.tilesets).first(each.authoredSlots), isWanted),
                              each.collides);
        });
        if (best == layers.end())
            throw Fault(localized("The level has no tile layer to put this on."));
        return *best;
    }

    template <class T> static std::vector<Argument<T>> withPlace(std::vector<Argument<T>> own, const char* layerHelp)
    {
        const FieldOptions pixels{.unit = "px", .optional = true};
        own.push_back(
            argument("x", inherited<T>(&T::x), "In the level. Empty is the tile that was hit, or else self.", pixels));
        own.push_back(argument("y", inherited<T>(&T::y), "Likewise.", pixels));
        own.push_back(argument("layer", inherited<T>(&T::layer), layerHelp, {.optional = true}));
        return own;
    }
};

/// The cell at a point, and those in `bounds` whose middle is within a distance of it.
CellSet cellsAround(const Context& context, const Lattice& lattice, const CellRect& bounds, Vec2 point, double radius)
{
    CellSet cells(CellRect::at(lattice.cellAt(point)).within(bounds));
    const CellRect near = lattice.cellsIn(Rect::at(point).grown(std::max(0.0, radius))).within(bounds);
    context.spend(2 * near.count());
    for (int row = near.top; row < near.bottom && !near.isEmpty(); ++row) {
        const double down = lattice.centerOf({0, row}).y - point.y;
        if (std::abs(down) > radius)
            continue;
        const double half = std::sqrt(radius * radius - down * down);
        const Cell first = lattice.cellAt({point.x - half + lattice.size.x / 2 - 1e-9, 0});
        const Cell last = lattice.cellAt({point.x + half - lattice.size.x / 2, 0});
        cells.add(CellRect{first.column, row, last.column + 1, row + 1}.within(near));
    }
    return cells;
}

constexpr auto paintedLayerHelp =
    translatable("Empty is that of the tile that was hit, or else the front one with this tileset.");

struct BreakTiles : CellAction {
    Expression radius;
    Ref<RefKind::Selector> only;
    bool shatters = true;
    ComputableRef<RefKind::Drawing> effect;

    void breakOn(Tick& tick, const Context& context, const CompiledTileLayer& on, Vec2 center, double reach, int tag,
                 int drawing) const
    {
        const Tiles tiles(context);
        const Lattice lattice = tiles.authored(on).lattice();
        const CellView view = tiles.cellsOf(on);
        CellSet broken;
        const auto take = [&](Cell cell) {
            tick.spend(20);
            const std::optional<FoundTile> tile = tiles.describe(on, cell, view.at(cell));
            if (!tile || ((only.index >= 0 || tag >= 0) && !tile->hasTag(tag)))
                return;
            broken.add(cell);
            if (shatters && std::ssize(tick.world.shatters) < limits::liveEffects)
                tick.world.shatters.push_back({*tile, tick.world.time});
            if (drawing >= 0)
                startEffect(tick, {.drawing = drawing,
                                   .layer = on.layer,
                                   .position = lattice.centerOf(cell),
                                   .hit = -context.normal});
        };
        const CellSet near = cellsAround(context, lattice, context.level().cellsOf(tiles.authored(on)), center, reach);
        for (const auto& [key, bits] : near.chunks())
            CellSet::forEachIn(key, bits, take);
        if (!broken.empty())
            strokeCells(tick, on, {}, broken);
    }

    void run(Tick& tick, const Context& context) const override
    {
        const Vec2 center = point(context);
        const double reach = bounded(radius.valueOr(context, 0));
        const int drawing = effect(context);
        if (drawing >= 0)
            checkEffectDrawing(tick.program.game, drawing);
        const int tag = tick.program.tiles.tagOf(only.index);
        if (const CompiledTileLayer* given = givenLayer(context)) {
            breakOn(tick, context, *given, center, reach, tag, drawing);
            return;
        }
        for (const CompiledTileLayer& each : Tiles(context).layers())
            if (each.collides)
                breakOn(tick, context, each, center, reach, only.index < 0 ? CompiledTiles::solid : tag, drawing);
    }

    static BlockInfo describe()
    {
        return describeBlock<BreakTiles>(
            {.kind = "break-tile",
             .title = localized("Break tiles"),
             .sentence = localized(
                 "break the tile[ at ({x}, {y})][ and all within {radius} px][ if tagged {only}][ on {layer}][ "
                 "with {effect}]"),
             .help = localized("Empties cells. Terrain around them gets new edges."),
             .keywords = localized("dig destroy remove erase explode mine cell"),
             .needsTiles = true},
            withPlace<BreakTiles>(
                {argument("radius", &BreakTiles::radius, "Also breaks each tile whose middle is this near.",
                          {.unit = "px", .optional = true}),
                 argument("only", &BreakTiles::only, "A tag that a tile must have.", {.optional = true}),
                 argument("shatter", &BreakTiles::shatters, "Each tile flies apart in pieces."),
                 argument("effect", &BreakTiles::effect, "An explosion that plays where each tile was.",
                          {.optional = true})},
                translatable(
                    "Empty is that of the tile that was hit. Elsewhere it breaks the solid or tagged tiles of all "
                    "layers.")));
    }
};

struct SetTile : CellAction {
    ComputableRef<RefKind::Tileset> tileset;
    Expression tile;

    void run(Tick& tick, const Context& context) const override
    {
        const int chosen = tileset(context);
        const double number = std::floor(tile(context));
        const Vec2 center = point(context);
        const CompiledTileLayer& on = layerToPaint(context, [&](int each) { return each == chosen; });
        const Cell cell = Tiles(context).authored(on).lattice().cellAt(center);
        if (number == -1) {
            strokeCells(tick, on, {}, CellSet(CellRect::at(cell)));
            return;
        }
        const Tileset& source = *tick.program.game.tilesets[chosen];
        if (number < 0 || number >= TileRef::mostTiles || !source.has(static_cast<int>(number)))
            throw Fault(localized("The tileset “{}” has no tile {}.", source.name, formatNumber(number)));
        setCell(tick, on, cell, TileRef::of(slotOn(tick, on, chosen), static_cast<int>(number)));
    }

    static BlockInfo describe()
    {
        return describeBlock<SetTile>(
            {.kind = "set-tile",
             .title = localized("Set a tile"),
             .sentence = localized("put tile {tile} of {tileset}[ at ({x}, {y})][ on {layer}]"),
             .help = localized("In place of what the cell holds."),
             .keywords = localized("place build change replace cell door"),
             .needsTiles = true},
            withPlace<SetTile>(
                {argument("tileset", &SetTile::tileset, "One of the game's tilesets."),
                 argument("tile", &SetTile::tile, "Its number, as the palette shows it. -1 is none.", {.preset = "0"})},
                paintedLayerHelp));
    }
};

struct PaintTerrain : CellAction {
    ComputableRef<RefKind::Terrain> terrain;
    Expression radius;

    void run(Tick& tick, const Context& context) const override
    {
        const std::map<int, int>& holders = tick.program.tiles.terrains[terrain(context)];
        const auto holdsIt = [&](int tileset) { return holders.contains(tileset); };
        const Vec2 center = point(context);
        const CompiledTileLayer& on = layerToPaint(context, holdsIt);
        const auto own = std::ranges::find_if(on.tilesets, holdsIt);
        const int tileset = own == on.tilesets.end() ? holders.begin()->first : *own;
        const TerrainBrush brush{slotOn(tick, on, tileset), holders.at(tileset)};
        const Layer& authored = Tiles(context).authored(on);
        Lattice lattice = authored.lattice();
        const double reach = bounded(radius.valueOr(context, 0));
        const CellRect bounds = context.level().cellsOf(authored).grown(1);
        if (!tick.program.tiles.tilesets[tileset].terrains.liesOnCorners(brush.terrain)) {
            strokeCells(tick, on, brush, cellsAround(context, lattice, bounds, center, reach));
            return;
        }
        // All four corners of the cell, so that painting fills what breaking has emptied.
        const Cell cell = lattice.cellAt(center);
        lattice.origin -= lattice.size / 2;
        CellSet corners = cellsAround(context, lattice, bounds, center, reach);
        corners.add(CellRect{cell.column, cell.row, cell.column + 2, cell.row + 2});
        strokeCells(tick, on, brush, corners);
    }

    static BlockInfo describe()
    {
        return describeBlock<PaintTerrain>(
            {.kind = "paint-terrain",
             .title = localized("Paint a terrain"),
             .sentence = localized("paint {terrain}[ at ({x}, {y})][ and all within {radius} px][ on {layer}]"),
             .help = localized("Its edges and corners choose themselves, as in the studio."),
             .keywords = localized("tile build ground autotile fill cell"),
             .needsTiles = true},
            withPlace<PaintTerrain>(
                {argument("terrain", &PaintTerrain::terrain, "A terrain of one of the tilesets."),
                 argument("radius", &PaintTerrain::radius, "Also paints each cell whose middle is this near.",
                          {.unit = "px", .optional = true})},
                paintedLayerHelp));
    }
};

} // namespace

void addTileActions(Catalog& catalog)
{
    addBlocks<BreakTiles, SetTile, PaintTerrain>(catalog);
}

} // namespace brickloop
