#include "gamecore/catalog/Entries.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/Tiles.h"

namespace brickloop {
namespace {

/// The front tile that passes the test. The arguments are x, y, `extraCount` others and an optional layer. With no
/// layer, every stationary one is searched.
template <class Passes>
std::optional<FoundTile> findTile(const Context& context, Arguments arguments, std::size_t extraCount,
                                  const Passes& passes)
{
    const Tiles tiles(context);
    const bool isNamed = arguments.size() > 2 + extraCount;
    for (const CompiledTileLayer& layer :
         isNamed ? std::span(&tiles.layerNamed(static_cast<int>(arguments.back())), 1) : tiles.layers())
        if (const auto tile = tiles.at(layer, {arguments[0], arguments[1]});
            tile && (isNamed || layer.isStationary) && passes(*tile))
            return tile;
    return std::nullopt;
}

std::vector<double> numbersOf(const Operands& operands)
{
    std::vector<double> numbers;
    numbers.reserve(operands.size());
    for (std::size_t index = 0; index < operands.size(); ++index)
        numbers.push_back(operands.number(index));
    return numbers;
}

double tileNumberAt(const Context& context, Arguments arguments)
{
    const auto tile = findTile(context, arguments, 0, [](const FoundTile&) { return true; });
    return tile ? tile->tile.tile() : -1;
}

double tileHasTag(const Context& context, Arguments arguments)
{
    const int tag = context.program.tiles.tagOf(static_cast<int>(arguments[2]));
    return findTile(context, arguments, 1, [&](const FoundTile& tile) { return tile.hasTag(tag); }).has_value();
}

Datum valueOfTile(const Context& context, Arguments arguments)
{
    const int value = static_cast<int>(arguments[2]);
    const auto tile = findTile(context, arguments, 1, [&](const FoundTile& each) {
        return value < property::count || each.details->variables.contains(value) ||
               context.world.cellValues.contains({each.layer, each.cell});
    });
    return tile ? Tiles(context).valueOf(*tile, value) : Datum();
}

Datum textOfTile(const Operands& operands)
{
    const std::vector<double> arguments = numbersOf(operands);
    const ValueType type = spriteValueType(operands.context.program, static_cast<int>(arguments[2]));
    return makeText(operands.context, show(valueOfTile(operands.context, arguments), type));
}

Datum terrainAtPoint(const Operands& operands)
{
    const Context& context = operands.context;
    const std::vector<double> arguments = numbersOf(operands);
    int terrain = 0;
    const auto tile = findTile(context, arguments, 0, [&](const FoundTile& each) {
        const TerrainRules& rules = context.program.tiles.tilesets[each.tileset].terrains;
        const Vec2 middle = context.level().layers[each.layer].lattice().centerOf(each.cell);
        const bool isLow = arguments[1] >= middle.y;
        const std::size_t corner = arguments[0] >= middle.x ? (isLow ? 1 : 0) : (isLow ? 2 : 3);
        terrain = rules.terrainIn(each.tile) > 0 ? rules.terrainIn(each.tile) : rules.cornersOf(each.tile).at(corner);
        return terrain > 0;
    });
    return tile ? makeText(context, context.program.game.tilesets[tile->tileset]->terrains[terrain - 1].name) : Datum();
}

} // namespace

void addTileFunctions(Catalog& catalog)
{
    const Parameter layer{.name = "layer", .type = ValueType::Text, .refers = RefKind::Layer, .isOptional = true};
    const Parameter variable{"variable", ValueType::Text, RefKind::SpriteValue};
    catalog.functions.insert(catalog.functions.end(),
                             {
                                 {"tileAt",
                                  localized("The number of the front tile in the cell at a point of the level, or -1."),
                                  {{"x"}, {"y"}, layer},
                                  ValueType::Number,
                                  tileNumberAt},
                                 {"tileIs",
                                  localized("Whether a tile in the cell at a point has a tag, such as \"#solid\"."),
                                  {{"x"}, {"y"}, {"#tag", ValueType::Text, RefKind::Selector}, layer},
                                  ValueType::Truth,
                                  tileHasTag},
                                 {"tileValue",
                                  localized("A variable of the tile at a point, as a number; 0 if none there has it."),
                                  {{"x"}, {"y"}, variable, layer},
                                  ValueType::Number,
                                  [](const Context& c, Arguments a) { return valueOfTile(c, a).number(); }},
                                 {"tileText",
                                  localized("The same as a text."),
                                  {{"x"}, {"y"}, variable, layer},
                                  ValueType::Text,
                                  nullptr,
                                  textOfTile},
                                 {.name = "terrainAt",
                                  .help = localized("The name of the terrain at a point, or an empty text."),
                                  .parameters = {{"x"}, {"y"}, layer},
                                  .result = ValueType::Text,
                                  .datumCall = terrainAtPoint,
                                  .names = RefKind::Terrain},
                             });
}

} // namespace brickloop
