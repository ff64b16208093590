#include "gamecore/autopilot/LevelAnalysis.h"

#include "gamecore/sim/Tiles.h"

namespace brickloop {

LevelAnalysis::LevelAnalysis(const Program& original, World world, Seating seating)
    : rules(original, world.level),
      exits(rules),
      relevance(rules, seating),
      goals(rules, exits, relevance),
      program(compileWithProbes(original.game, goals.probes()).value_or(original)),
      start(std::move(world)),
      counted(rules.typesOf(goals.counted)),
      strikers(rules.typesOf(goals.strikers))
{
    // Keeping moves to undo copies the World in every tick.
    program.undoesMoves = program.undoesMoves && relevance.needsUndo;
    start.input.joined = relevance.joined;
    layOutSquares();
    targets = resolve(goals.targets);
    destinations = resolve(goals.destinations);
    std::set<std::string> all = goals.prizes;
    all.insert(goals.targets.begin(), goals.targets.end());
    all.insert(goals.destinations.begin(), goals.destinations.end());
    wanted = resolve(all);
}

void LevelAnalysis::layOutSquares()
{
    constexpr std::int64_t mostSquares = 1 << 16;
    const Level& level = *program.game.levels[rules.level];
    for (const CompiledTileLayer& layer : program.tiles.layers[rules.level])
        if (layer.collides)
            tileSide = std::clamp(level.layers[layer.layer].cellWidth, 8.0, 64.0);
    lattice = {{}, {tileSide, tileSide}};
    while (lattice.cellsIn(level.bounds()).count() > mostSquares)
        lattice.size = lattice.size * 2;
    squares = lattice.cellsIn(level.bounds());
}

SpritesAndTiles LevelAnalysis::resolve(const std::set<std::string>& selectors) const
{
    constexpr std::size_t mostTiles = 4096;
    SpritesAndTiles picked{rules.typesOf(selectors)};
    for (std::size_t type = 0; type < picked.types.size(); ++type)
        picked.types[type] = picked.types[type] && !relevance.avatars[type];

    std::vector<std::pair<std::string, int>> tags;
    for (const auto& [name, tag] : program.tiles.tags)
        if (tag != CompiledTiles::solid && selectors.contains("#" + name))
            tags.emplace_back(name, tag);
    const Context context = contextOf(start);
    const Tiles tiles(context);
    for (const CompiledTileLayer& layer : tiles.layers()) {
        if (!layer.collides || tags.empty())
            continue;
        const Layer& authored = tiles.authored(layer);
        tiles.cellsOf(layer).forEachTileIn(context.level().cellsOf(authored), [&](Cell cell, TileRef tile) {
            const std::optional<FoundTile> found = tiles.describe(layer, cell, tile);
            const auto tag =
                std::ranges::find_if(tags, [&](const auto& each) { return found && found->hasTag(each.second); });
            if (tag != tags.end() && picked.tiles.size() < mostTiles)
                picked.tiles.push_back({{layer.layer, cell, tile}, tag->first, authored.lattice().areaOf(cell)});
        });
    }
    return picked;
}

int LevelAnalysis::squareAt(Vec2 point) const
{
    const Cell cell = lattice.cellAt(point);
    return std::clamp(cell.row, 0, squares.bottom - 1) * squares.right + std::clamp(cell.column, 0, squares.right - 1);
}

bool LevelAnalysis::isAboutBuilding() const
{
    return goals.destinations.empty() && goals.targets.empty() &&
           std::ranges::any_of(relevance.sites,
                               [](const ActionSite* site) { return site->does({"set-tile", "paint-terrain"}); });
}

bool LevelAnalysis::isStillThere(const World& world, const PlacedTile& tile) const
{
    return world.cellsOf(tile.layer, program.game.levels[rules.level]->layers[tile.layer].cells).at(tile.cell) ==
           tile.tile;
}

} // namespace brickloop
