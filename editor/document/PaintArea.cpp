#include "editor/document/PaintArea.h"

#include "editor/document/Fixtures.h"
#include "gamecore/collision/Sweep.h"

namespace brickloop {

namespace {

/// The cells in an area whose middle half something lies on.
class CoveredCells {
public:
    CoveredCells(const Game& game, const Lattice& lattice, const Rect& area, const Rect& level)
        : m_game(game), m_lattice(lattice), m_area(area), m_level(level)
    {
    }

    void add(const Rect& box) { add({Convex::box(box)}); }

    /// Its collision shape, unless that spreads over the whole level, as a zone does.
    void add(const Placement& placement)
    {
        const auto [known, isNew] = m_pieces.try_emplace(placement.type);
        if (const SpriteType* type = isNew ? m_game.type(placement.type) : nullptr)
            known->second = convexPieces(type->shape).value_or(std::vector<Convex>());
        for (const Convex& piece : known->second)
            if (const Convex placed = piece.transformed(placement.transform()); !placed.bounds().encloses(m_level))
                add(placed);
    }

    bool contains(Cell cell) const
    {
        return m_cells.contains(cell) ||
               std::ranges::any_of(m_large, [&](const Convex& piece) { return liesOn(piece, cell); });
    }

private:
    void add(const Convex& piece)
    {
        constexpr double mostListed = 64;
        const Rect bounds = piece.bounds();
        if (!bounds.meets(m_area))
            return;
        if ((bounds.width() / m_lattice.size.x + 1) * (bounds.height() / m_lattice.size.y + 1) > mostListed) {
            m_large.push_back(piece);
            return;
        }
        for (const Cell cell :
             rectangleCells(m_lattice.cellAt(bounds.topLeft()), m_lattice.cellAt({bounds.right, bounds.bottom})))
            if (liesOn(piece, cell))
                m_cells.insert(cell);
    }

    bool liesOn(const Convex& piece, Cell cell) const
    {
        const Rect middle = Rect::around(m_lattice.centerOf(cell), m_lattice.size / 2);
        return piece.bounds().meets(middle) &&
               separation(std::array{Convex::box(middle)}, std::span(&piece, 1), {}).distance < 0;
    }

    const Game& m_game;
    Lattice m_lattice;
    Rect m_area;
    Rect m_level;
    std::unordered_map<std::string, std::vector<Convex>> m_pieces;
    std::set<Cell> m_cells;
    /// Those that cover too many cells to list.
    std::vector<Convex> m_large;
};

Rect paintableArea(const Game& game, const Selection& selection)
{
    const Vec2 view = game.viewSize();
    return layerOf(game, selection).kind == Layer::Kind::Hud || game.levels.empty() ? Rect{0, 0, view.x, view.y}
                                                                                    : levelOf(game, selection).bounds();
}

void coverSpritesAndLanes(const Game& game, const Level& level, const Lattice& lattice, CoveredCells& covered)
{
    const TypeFrames frames(game);
    const Fixtures fixtures(game, level);
    const bool scrolls = level.width > game.viewWidth || level.height > game.viewHeight;
    for (const Layer& layer : level.layers) {
        if (layer.kind == Layer::Kind::Tiles || (layer.kind == Layer::Kind::Hud && scrolls))
            continue;
        for (const Placement& placement : layer.placements) {
            const Rect bounds = frames.boundsOf(placement).moved(level.originOf(layer));
            if (layer.kind == Layer::Kind::Hud) {
                // A larger one is a veil or a frame, with the game behind it.
                if (bounds.width() * bounds.height() < level.width * level.height / 4)
                    covered.add(bounds);
                continue;
            }
            covered.add(placement);
            // A cell more on each side leaves room for the ball.
            if (const auto axis = fixtures.includes(placement) ? slidingAxisOf(game, placement.type) : std::nullopt)
                covered.add(*axis == 0
                                ? Rect{0, bounds.top - lattice.size.y, level.width, bounds.bottom + lattice.size.y}
                                : Rect{bounds.left - lattice.size.x, 0, bounds.right + lattice.size.x, level.height});
        }
    }
}

bool hasStoppingTileAt(const Game& game, const Level& level, Vec2 point)
{
    return std::ranges::any_of(level.layers, [&](const Layer& layer) {
        const TileRef held = layer.cells.empty() ? TileRef() : layer.cells.at(layer.lattice().cellAt(point));
        const Tileset* tileset = held.isEmpty() ? nullptr : game.tileset(layer.cells.tilesets[held.slot()]);
        return tileset && layer.collides() &&
               (layer.collision == Layer::Collision::Solid ||
                tileset->tile(held.tile()).collision != Tile::Collision::None);
    });
}

} // namespace

void clipStroke(const Game& game, const Selection& selection, BrushStroke& stroke, bool avoidsFixtures)
{
    const Layer& active = layerOf(game, selection);
    if (active.kind == Layer::Kind::Tiles)
        return;
    const Rect bounds = paintableArea(game, selection);
    std::erase_if(stroke.marks, [&](const auto& mark) {
        return !bounds.contains(stroke.lattice.centerOf(mark.first) + mark.second.position());
    });
    if (!avoidsFixtures || stroke.marks.empty() || active.kind == Layer::Kind::Hud)
        return;

    const Level& level = levelOf(game, selection);
    const Fixtures fixtures(game, level);
    CoveredCells covered(game, stroke.lattice, stroke.area(), bounds);
    for (const Layer& layer : level.layers) {
        const bool isAllFixed = layer.isShared && &layer != &active;
        for (const Shared<PlacementList::Chunk>& chunk : layer.placements.chunks())
            if (layer.kind == Layer::Kind::Sprites && (isAllFixed || fixtures.mayInclude(*chunk)))
                for (const Placement& placement : chunk->items)
                    if (isAllFixed || fixtures.includes(placement))
                        covered.add(placement);
    }
    std::erase_if(stroke.marks, [&](const auto& mark) { return covered.contains(mark.first); });
}

std::vector<Cell> floodCells(const Game& game, const Selection& selection, const Lattice& lattice, Cell first)
{
    const Layer& active = layerOf(game, selection);
    const Rect bounds = paintableArea(game, selection);
    std::map<Cell, std::string_view> types;
    for (const Placement& placement : active.placements)
        types[lattice.cellAt(placement.position())] = placement.type;
    CoveredCells covered(game, lattice, bounds, bounds);
    if (active.kind == Layer::Kind::Sprites && !types.contains(first))
        coverSpritesAndLanes(game, levelOf(game, selection), lattice, covered);
    const auto contentOf = [&](Cell cell) {
        const auto type = types.find(cell);
        if (type != types.end())
            return std::pair(type->second, false);
        return std::pair(std::string_view(),
                         covered.contains(cell) ||
                             (active.kind == Layer::Kind::Sprites &&
                              hasStoppingTileAt(game, levelOf(game, selection), lattice.centerOf(cell))));
    };

    const auto wanted = contentOf(first);
    std::vector<Cell> cells;
    std::set<Cell> seen;
    const auto visit = [&](Cell cell) {
        if (bounds.contains(lattice.centerOf(cell)) && seen.insert(cell).second && contentOf(cell) == wanted)
            cells.push_back(cell);
    };
    visit(first);
    for (std::size_t next = 0; next < cells.size();) {
        if (std::ssize(cells) > mostPaintedCells)
            return {};
        const auto [column, row] = cells[next++];
        for (const Cell neighbour : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}})
            visit(neighbour);
    }
    return cells;
}

} // namespace brickloop
