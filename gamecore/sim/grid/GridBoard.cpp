#include "gamecore/sim/grid/GridBoard.h"

#include "gamecore/sim/grid/GridMotion.h"
#include "gamecore/sim/motion/Responses.h"

namespace brickloop {
namespace {

bool isSameLattice(const Lattice& one, const Lattice& another)
{
    return one.origin == another.origin && one.size == another.size;
}

/// The same row or column, at the edge that `way` leads away from.
Cell atFarEdge(const CellRect& cells, Cell cell, Way way)
{
    switch (way) {
    case Way::Left: return {cells.right - 1, cell.row};
    case Way::Right: return {cells.left, cell.row};
    case Way::Up: return {cell.column, cells.bottom - 1};
    default: return {cell.column, cells.top};
    }
}

} // namespace

Lattice gridOf(const Context& context)
{
    const Level& level = context.level();
    if (!isSameLattice(level.grid(), Level().grid()))
        return level.grid();
    const std::vector<CompiledTileLayer>& layers = context.program.tiles.layers[context.world.level];
    context.spend(std::ssize(layers));
    for (const CompiledTileLayer& layer : layers)
        if (layer.collides && !level.layers[layer.layer].cells.empty())
            return level.layers[layer.layer].lattice();
    return level.grid();
}

GridBoard::GridBoard(const Context& context) : m_context(context), m_tiles(m_context), m_lattice(gridOf(context))
{
    const Vec2 half = m_lattice.size / 2;
    const Level& level = context.level();
    m_cells = m_lattice.cellsIn({half.x, half.y, level.width - half.x + 1e-6, level.height - half.y + 1e-6});
    context.spend(20 + 5 * std::ssize(m_tiles.layers()));
    for (const CompiledTileLayer& layer : m_tiles.layers())
        if (layer.collides)
            m_layers.push_back({&layer, m_tiles.cellsOf(layer), m_tiles.authored(layer).lattice()});
}

const Body& GridBoard::bodyOfSprite(int sprite) const
{
    return m_context.program.types[m_context.world.sprites[sprite].type].body;
}

Cell GridBoard::startOf(const Glide& glide) const
{
    return glide.wraps ? atFarEdge(m_cells, glide.cell, opposite(glide.way))
                       : cellBeside(glide.cell, opposite(glide.way));
}

Vec2 GridBoard::positionOf(const Glide& glide) const
{
    const Vec2 way = vectorOf(glide.way);
    const Vec2 step{way.x * m_lattice.size.x, way.y * m_lattice.size.y};
    return glide.wraps && glide.left > 0.5 ? m_lattice.centerOf(startOf(glide)) + step * (1 - glide.left)
                                           : m_lattice.centerOf(glide.cell) - step * glide.left;
}

Glide GridBoard::settledGlide(int sprite) const
{
    const Glide glide = glideOf(m_context, sprite);
    const Vec2 position = m_context.world.sprites[sprite].position;
    const bool hasMoved = !m_hasMoved.empty() && m_hasMoved[sprite];
    return hasMoved || position == positionOf(glide) ? glide : Glide{m_lattice.cellAt(position), glide.way};
}

Cell GridBoard::cellOf(int sprite) const
{
    return bodyOfSprite(sprite).motionKind == MotionKind::Grid
               ? settledGlide(sprite).cell
               : m_lattice.cellAt(m_context.world.sprites[sprite].position);
}

std::optional<Cell> GridBoard::neighbour(const Body& body, Cell cell, Way way) const
{
    const Cell next = cellBeside(cell, way);
    const std::array isBeyond{next.column < m_cells.left, next.column >= m_cells.right, next.row < m_cells.top,
                              next.row >= m_cells.bottom};
    if (!isBeyond.at(sideAhead(way)))
        return next;
    switch (body.edges.at(sideAhead(way))) {
    case EdgePolicy::Pass:
    case EdgePolicy::Destroy: return next;
    case EdgePolicy::Wrap: return atFarEdge(m_cells, cell, way);
    default: return std::nullopt;
    }
}

const Response* GridBoard::responseToTile(const Body& body, const FoundTile& tile) const
{
    return tile.isOneWay() ? nullptr : m_tiles.responseTo(body, tile);
}

/// The cells under an area, without those that it only grazes.
CellRect GridBoard::cellsUnder(const Lattice& lattice, const Rect& area) const
{
    const Vec2 margin = Vec2{std::min(lattice.size.x, area.width()), std::min(lattice.size.y, area.height())} / 4;
    return lattice.cellsIn(Rect::around(area.center(), area.size() - margin * 2))
        .united(CellRect::at(lattice.cellAt(area.center())));
}

std::optional<FoundTile> GridBoard::tileIn(const Body& body, Cell cell) const
{
    std::optional<FoundTile> wall;
    for (const TileLayer& layer : m_layers) {
        const auto test = [&](Cell at, TileRef tile) {
            if (const std::optional<FoundTile> found = m_tiles.describe(*layer.layer, at, tile);
                !wall && found && responseToTile(body, *found))
                wall = found;
        };
        m_context.spend(5);
        if (isSameLattice(layer.lattice, m_lattice)) {
            test(cell, layer.cells.at(cell));
        } else {
            const CellRect under = cellsUnder(layer.lattice, m_lattice.areaOf(cell)).within(TileGrid::maxBounds);
            m_context.spend(10 + under.count());
            layer.cells.forEachTileIn(under, test);
        }
    }
    return wall;
}

CellRect GridBoard::cellsOf(int sprite) const
{
    return bodyOfSprite(sprite).motionKind == MotionKind::Grid
               ? CellRect::at(cellOf(sprite))
               : cellsUnder(m_lattice, m_context.boundsOf(m_context.world.sprites[sprite]));
}

Occupants::Entry GridBoard::entryOf(int sprite, const Glide& glide) const
{
    // A continuous mover may turn back at any moment.
    const GridMotion* motion = gridMotionOf(bodyOfSprite(sprite));
    const bool holdsBoth =
        motion && motion->settings.mode == GridMotion::Mode::Continuous && glide.left > 0 && glide.pusher == 0;
    return {sprite, CellRect::at(glide.cell), holdsBoth ? CellRect::at(startOf(glide)) : CellRect()};
}

Occupants& GridBoard::occupants()
{
    if (m_occupants)
        return *m_occupants;
    m_occupants.emplace();
    m_context.spend(4 * std::ssize(m_context.world.sprites));
    for (int index = 0; index < m_context.world.spriteCount(); ++index) {
        const Sprite& sprite = m_context.world.sprites[index];
        const Body& body = bodyOfSprite(index);
        const bool isOnGrid = body.motionKind == MotionKind::Grid;
        if ((!isOnGrid && !body.isObstacle) || !sprite.alive || m_context.layerOf(sprite).kind != Layer::Kind::Sprites)
            continue;
        m_occupants->add(isOnGrid ? entryOf(index, settledGlide(index)) : Occupants::Entry{index, cellsOf(index)});
    }
    return *m_occupants;
}

void GridBoard::noteMoved(int sprite, const Glide& glide)
{
    m_hasMoved.resize(m_context.world.sprites.size());
    m_hasMoved[sprite] = true;
    if (m_occupants)
        m_occupants->update(entryOf(sprite, glide));
}

/// Fills in where the glide leads. False, with the step's obstacle set, at an edge or a tile.
bool GridBoard::enter(int sprite, const Body& body, Cell from, Glide& glide, GridStep& step) const
{
    const std::optional<Cell> next = neighbour(body, from, glide.way);
    if (!next) {
        step.obstacle = {.bounces = body.edges.at(sideAhead(glide.way)) == EdgePolicy::Bounce};
        return false;
    }
    glide.cell = *next;
    glide.wraps = *next != cellBeside(from, glide.way);
    if (!m_context.layerOf(m_context.world.sprites[sprite]).isStationary())
        return true;
    if (const std::optional<FoundTile> tile = tileIn(body, *next))
        step.obstacle = {.tile = tile, .bounces = responseToTile(body, *tile)->bounciness > 0};
    return !step.obstacle;
}

/// Goes along the row of pushed sprites, until a cell has room for those that enter it or something stops them.
void GridBoard::meetSprites(int sprite, Cell from, GridStep& step)
{
    const Program& program = m_context.program;
    const Body& body = bodyOfSprite(sprite);
    const GridMotion* motion = gridMotionOf(body);
    const int pushes = motion ? motion->settings.pushes : -1;
    const Glide push{.way = step.glide.way, .left = 1, .pusher = m_context.world.sprites[sprite].id};
    // What has no grid behaviour of its own is also stopped by what stops its pusher.
    const auto stops = [&](int mover, int type) {
        const Body& own = bodyOfSprite(mover);
        m_context.spend(std::ssize(own.responses) + std::ssize(body.responses));
        const Response* response = responseTo(program, own, type);
        return response || own.locomotion ? response : responseTo(program, body, type);
    };

    Cell cell = step.glide.cell;
    for (std::size_t row = 0, entering = 0; (row == 0 || cell != from) && !step.obstacle; ++row) {
        const std::size_t found = step.pushed.size();
        m_context.spend(occupants().find(cell, m_found));
        for (const int other : m_found) {
            const int type = m_context.world.sprites[other].type;
            if (other == sprite || step.obstacle)
                continue;
            if (pushes >= 0 && program.selects(pushes, type)) {
                GridStep::Pushed& pushed = step.pushed.emplace_back(GridStep::Pushed{other, push});
                if (std::cmp_greater_equal(row, motion->settings.mostPushed) || settledGlide(other).left > 0 ||
                    !enter(other, bodyOfSprite(other), cell, pushed.glide, step))
                    step.obstacle = {.sprite = other};
            } else if (const Response* response = row == 0 ? stops(sprite, type) : nullptr) {
                step.obstacle = {.sprite = other, .bounces = response->bounciness > 0};
            } else if (std::ranges::any_of(std::span(step.pushed).subspan(entering, found - entering),
                                           [&](const GridStep::Pushed& each) { return stops(each.sprite, type); })) {
                step.obstacle = {.sprite = other};
            }
        }
        // A blocked row counts as a bump into the first pushed sprite.
        if (step.obstacle && row > 0)
            step.obstacle = {.sprite = step.pushed.front().sprite};
        if (step.pushed.size() == found)
            return;
        entering = found;
        cell = step.pushed.back().glide.cell;
    }
}

GridStep GridBoard::tryStep(int sprite, Cell from, Way way)
{
    m_context.spend(10);
    const Body& body = bodyOfSprite(sprite);
    const GridMotion* motion = gridMotionOf(body);
    GridStep step{.glide = {.way = way, .left = 1}};
    if (enter(sprite, body, from, step.glide, step) &&
        (!body.responses.empty() || (motion && motion->settings.pushes >= 0)) &&
        m_context.layerOf(m_context.world.sprites[sprite]).kind == Layer::Kind::Sprites)
        meetSprites(sprite, from, step);
    return step;
}

} // namespace brickloop
