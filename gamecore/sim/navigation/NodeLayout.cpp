#include "gamecore/sim/navigation/NodeLayout.h"

#include "gamecore/sim/grid/GridBoard.h"

namespace brickloop {
namespace {

/// The cells of the finest tile layer that collides, or else the level's grid.
Lattice searchedCellsOf(const Context& context)
{
    const Tiles tiles(context);
    context.spend(std::ssize(tiles.layers()));
    std::optional<Lattice> finest;
    for (const CompiledTileLayer& layer : tiles.layers())
        if (const Lattice own = tiles.authored(layer).lattice();
            layer.collides && (!finest || own.size.x * own.size.y < finest->size.x * finest->size.y))
            finest = own;
    return finest.value_or(context.level().grid());
}

/// More than one finds the gaps between walls that stand off the grid, where the level is small enough to afford it.
int affordableNodesPerCell(Vec2 level, Vec2 cell)
{
    constexpr double mostNodes = 40'000;
    constexpr double leastSpacing = 4;
    for (const int count : {4, 2})
        if (level.x / cell.x * level.y / cell.y * count * count <= mostNodes &&
            std::min(cell.x, cell.y) >= count * leastSpacing)
            return count;
    return 1;
}

struct NodeRow {
    double first;
    double count;
};

/// The places, `spacing` apart from `through`, that keep a margin to both ends of the level.
NodeRow nodesAlong(double length, double through, double spacing, double margin)
{
    const double first = through + spacing * std::ceil((margin - Walls::slack - through) / spacing);
    const double count = std::floor((length - margin + Walls::slack - first) / spacing) + 1;
    return count < 1 ? NodeRow{length / 2, 1} : NodeRow{first, count};
}

NodeLayout withNodes(NodeLayout layout, NodeRow across, NodeRow down)
{
    if (across.count * down.count > limits::searchedCells)
        throw Fault(localized("A way can be found in a level of at most {} cells. Give this one larger cells.",
                              limits::searchedCells));
    layout.origin = {across.first, down.first};
    layout.columns = static_cast<int>(across.count);
    layout.rows = static_cast<int>(down.count);
    return layout;
}

NodeLayout layOutOnGrid(const Context& context, NodeLayout layout)
{
    const GridBoard board(context);
    const Vec2 cell = board.lattice().size;
    // What only grazes a cell leaves it open.
    const Vec2 tile = searchedCellsOf(context).size;
    layout.half = cell / 2 - Vec2{std::min(cell.x, tile.x), std::min(cell.y, tile.y)} / 4;
    layout.spacing = cell;
    const CellRect& cells = board.cells();
    const Vec2 first = board.lattice().centerOf({cells.left, cells.top});
    return withNodes(layout, {first.x, std::max(1.0, 1.0 * cells.width())},
                     {first.y, std::max(1.0, 1.0 * cells.height())});
}

} // namespace

Footprint::Footprint(const Context& context)
{
    // Even a sprite with no shape must not slip through the seam between two walls.
    constexpr double leastHalf = 0.05;
    const Sprite& sprite = context.world.sprites[context.self];
    const CompiledType& type = context.program.types[sprite.type];
    if (!type.pieces.empty() && type.body.motionKind != MotionKind::Grid) {
        probe.isRound = type.isRound();
        probe.half = {type.bounds.width() * std::abs(sprite.scale.x) / 2,
                      type.bounds.height() * std::abs(sprite.scale.y) / 2};
        offset = sprite.transform().map(type.bounds.center()) - sprite.position;
    }
    // What turns needs room for its longer side both ways.
    if (probe.isRound || sprite.rotation != 0)
        probe.half.x = probe.half.y = std::max(probe.half.x, probe.half.y);
    probe.half = {std::max(probe.half.x, leastHalf), std::max(probe.half.y, leastHalf)};
}

NodeLayout layOutNodes(const Context& context, const Walls& walls, const ProbeShape& probe, bool wantsDiagonals)
{
    const Body& body = context.program.types[context.world.sprites[context.self].type].body;
    const auto wraps = [&](Side side) { return body.edges[static_cast<std::size_t>(side)] == EdgePolicy::Wrap; };
    NodeLayout layout{.wrapsAcross = wraps(Side::Left) && wraps(Side::Right),
                      .wrapsDown = wraps(Side::Top) && wraps(Side::Bottom)};
    if (walls.isOnGrid())
        return layOutOnGrid(context, layout);

    const Vec2 level = context.level().bounds().size();
    const Lattice cells = searchedCellsOf(context);
    layout.hasDiagonals = wantsDiagonals;
    layout.nodesPerCell = walls.fitsCells(cells) ? 1 : affordableNodesPerCell(level, cells.size);
    layout.spacing = cells.size / layout.nodesPerCell;
    // In whole pixels, so that sprites of nearly one size share their searches.
    layout.half = Vec2{std::ceil(2 * probe.half.x - Walls::slack), std::ceil(2 * probe.half.y - Walls::slack)} / 2;

    // A node is the middle of the block of cells that the sprite needs, so one that needs two stands between them.
    const Vec2 block{std::ceil(2 * layout.half.x / cells.size.x) * cells.size.x,
                     std::ceil(2 * layout.half.y / cells.size.y) * cells.size.y};
    const Vec2 through = cells.origin + block / 2;
    return withNodes(layout, nodesAlong(level.x, through.x, layout.spacing.x, layout.half.x),
                     nodesAlong(level.y, through.y, layout.spacing.y, layout.half.y));
}

} // namespace brickloop
