#include "editor/import/ldtk/LdtkLevels.h"

#include "editor/import/ldtk/TileStacking.h"

#include <ranges>

namespace brickloop {

namespace {

Layer emptyTileLayer(Vec2 cellSize)
{
    Layer layer{.kind = Layer::Kind::Tiles};
    layer.cellWidth = cellSize.x;
    layer.cellHeight = cellSize.y;
    return layer;
}

/// Whether tiles of the art lie on most cells of an IntGrid, going by a sample of them.
bool isCovered(const Layer& values, const std::vector<const Layer*>& art)
{
    constexpr std::size_t mostChunks = 8;
    const std::span<const TileGrid::Entry> chunks = values.cells.chunks();
    int balance = 0;
    for (std::size_t index = 0; index < chunks.size(); index += chunks.size() / mostChunks + 1) {
        const CellRect area = TileChunk::areaOf(chunks[index].key);
        for (int row = area.top; row < area.bottom; ++row) {
            for (int column = area.left; column < area.right; ++column) {
                const Vec2 point = values.lattice().centerOf({column, row});
                const auto covers = [&](const Layer* layer) {
                    return !layer->cells.at(layer->lattice().cellAt(point)).isEmpty();
                };
                if (!chunks[index].chunk->at({column, row}).isEmpty())
                    balance += std::ranges::any_of(art, covers) ? 1 : -1;
            }
        }
    }
    return balance > 0;
}

} // namespace

LdtkLevels::LdtkLevels(ImportJob& job, const LdtkNode& project)
    : m_job(job),
      m_project(project),
      m_fields(job),
      m_tilesets(job, m_fields, project["defs"]),
      m_entities(job, m_fields, m_tilesets, project["defs"])
{
    for (const LdtkNode& layer : project["defs"]["layers"].items()) {
        m_layers.emplace(layer["uid"].integer(), layer);
        if (layer["autoRuleGroups"].size() > 0)
            job.note(localized("The rules of auto-layers were left out. Their tiles stay as LDtk placed them."));
    }
    for (const Shared<Level>& level : job.game.levels)
        for (const Layer& layer : level->layers)
            m_chunksLeft -= std::min(m_chunksLeft, layer.isShared ? 0 : layer.cells.chunks().size());
}

Level LdtkLevels::read(const LdtkNode& source)
{
    const double cellSide = m_project["defaultGridSize"].number(16);
    Level level{.name = source["identifier"].name("Level"),
                .width = source["pxWid"].number(256),
                .height = source["pxHei"].number(256),
                .gridWidth = cellSide,
                .gridHeight = cellSide};
    level.background = source["__bgColor"].orElse(m_project["bgColor"]).color(level.background);
    m_job.fitToLimits(level);
    if (std::optional<Layer> background = readBackground(source, level))
        level.layers.push_back(std::move(*background));

    std::set<int> ids = m_huds.ids();
    std::set<std::size_t> artLayers;
    std::set<std::size_t> valueLayers;
    const std::vector<LdtkNode> instances = source["layerInstances"].items();
    for (const LdtkNode& node : std::views::reverse(instances)) {
        const auto definition = m_layers.find(node["layerDefUid"].integer(-1));
        const double side = node["__gridSize"].integerIn(1, limits::imageSide, 16);
        const Instance from{node,
                            definition == m_layers.end() ? node.none() : definition->second,
                            {{node["__pxTotalOffsetX"].orElse(node["pxOffsetX"]).number(),
                              node["__pxTotalOffsetY"].orElse(node["pxOffsetY"]).number()},
                             {side, side}}};
        const std::string name = node["__identifier"].name("Layer");
        if (node["__type"].text() == "Entities") {
            addLayer(level, readEntities(from, ids), from, name);
            level.gridWidth = level.gridHeight = side;
            continue;
        }
        std::vector<Layer> art = readArt(from);
        std::optional<Layer> values = readValues(from);
        if (values) {
            // LDtk too shows either the values or the tiles that its rules make of them.
            values->opacity = art.empty() ? 1 : 0;
            valueLayers.insert(level.layers.size());
            addLayer(level, std::move(*values), from, node["__tilesetDefUid"].isNull() ? name : name + " values");
        } else if (art.empty()) {
            art.push_back(emptyTileLayer(from.grid.size));
        }
        for (Layer& layer : art) {
            artLayers.insert(level.layers.size());
            addLayer(level, std::move(layer), from, name);
        }
    }

    std::vector<const Layer*> art;
    for (const std::size_t index : artLayers)
        if (const Layer& layer = level.layers[index]; layer.opacity > 0 && layer.isStationary())
            art.push_back(&layer);
    for (const std::size_t index : valueLayers) {
        m_job.checkCancelled();
        if (Layer& values = level.layers[index]; values.opacity > 0 && isCovered(values, art))
            values.opacity = 0;
    }

    if (std::ranges::count(level.layers, Layer::Kind::Sprites, &Layer::kind) == 0)
        level.layers.push_back({m_huds.unusedLayerName(level, "Sprites")});
    if (std::optional<Placement> fields = m_entities.placeFieldsOf(source, level.grid(), ids))
        std::ranges::find(level.layers, Layer::Kind::Sprites, &Layer::kind)->placements.append(std::move(*fields));
    m_huds.addTo(level, source.origin());
    return level;
}

void LdtkLevels::addLayer(Level& level, Layer layer, const Instance& from, const std::string& name)
{
    m_job.checkCancelled();
    // Two more may follow, for sprites and the HUD.
    if (std::ssize(level.layers) >= limits::layers - 2)
        from.node.origin().fail(
            localized("The level “{}” needs more than the limit of {} layers.", level.name, limits::layers));
    layer.name = m_huds.unusedLayerName(level, name);
    layer.opacity *= from.node["__opacity"].number(1);
    if (!from.node["visible"].flag(true)) {
        layer.opacity = 0;
        m_job.note(localized("Hidden layers have opacity 0."));
    }
    if (layer.kind == Layer::Kind::Tiles) {
        layer.cellX += from.grid.origin.x;
        layer.cellY += from.grid.origin.y;
    }
    const Vec2 lag{from.definition["parallaxFactorX"].number(), from.definition["parallaxFactorY"].number()};
    if (lag != Vec2()) {
        layer.parallax = 1 - lag.x;
        layer.splitParallax = lag.x != lag.y;
        layer.parallaxY = layer.splitParallax ? 1 - lag.y : 1;
        // LDtk lines the layers up when the view is on the middle of the level.
        layer.anchorX = level.width / 2;
        layer.anchorY = level.height / 2;
        if (lag.x != 0 && from.definition["parallaxScaling"].flag(true))
            m_job.note(localized("The scaling of layers with parallax was left out: their tiles keep their size."));
    }
    m_job.fitToLimits(layer);
    level.layers.push_back(std::move(layer));
}

std::vector<Layer> LdtkLevels::readArt(const Instance& from)
{
    const bool isByHand = from.node["__type"].text() == "Tiles";
    const LdtkNode tiles = from.node[isByHand ? "gridTiles" : "autoLayerTiles"];
    const LdtkTilesets::Source* source = m_tilesets.find(
        from.node["__tilesetDefUid"].orElse(from.definition[isByHand ? "tilesetDefUid" : "autoTilesetDefUid"]));
    if (tiles.size() == 0)
        return {};
    if (!source || source->isEmbedded) {
        m_job.note(source ? localized("Tiles of LDtk's own icons were left out.")
                          : localized("Tiles that have no tileset were left out."));
        return {};
    }
    if (!source->fault.empty())
        m_project.origin().fail(source->fault);

    LooseTiles loose{.tileSide = source->tileset.tileWidth, .cellSide = static_cast<int>(from.grid.size.x)};
    const auto shift = [&](const char* pivot) {
        return isByHand ? std::clamp(from.definition[pivot].number(), 0.0, 1.0) * (loose.cellSide - loose.tileSide) : 0;
    };
    const Vec2 inCell{shift("tilePivotX"), shift("tilePivotY")};
    for (const LdtkNode& tile : tiles.items()) {
        m_job.checkCancelled();
        const int number = tile["src"].isNull() ? tile["t"].integer(-1) : source->tileAt(tile["src"].pair());
        const Vec2 corner = tile["px"].pair() + inCell;
        const double opacity = std::min(tile["a"].number(1), 1.0);
        // The flips across and down are the same two bits in both programs.
        if (!source->tileset.has(number))
            m_job.note(localized("Tiles that lie outside their tileset's image were left out."));
        else if (opacity > 0)
            loose.tiles.push_back(
                {{qRound(corner.x), qRound(corner.y)}, TileRef::of(0, number, tile["f"].integerIn(0, 3)), opacity});
    }
    std::vector<Layer> layers = stackTiles(m_job, loose, m_chunksLeft);
    for (Layer& layer : layers) {
        layer.cells.tilesets = {source->tileset.name};
        m_chunksLeft -= layer.cells.chunks().size();
    }
    return layers;
}

void LdtkLevels::setRow(TileGrid& cells, Cell first, std::span<const TileRef> tiles)
{
    m_job.checkCancelled();
    m_chunksLeft += cells.chunks().size();
    cells.setRow(first, tiles);
    if (cells.chunks().size() > m_chunksLeft)
        failPastChunkLimit(m_job);
    m_chunksLeft -= cells.chunks().size();
}

std::optional<Layer> LdtkLevels::readValues(const Instance& from)
{
    const Tileset* tileset = m_tilesets.valuesOf(from.node["layerDefUid"].integer(-1));
    if (!tileset)
        return std::nullopt;
    Layer layer = emptyTileLayer(from.grid.size);
    layer.cells.tilesets = {tileset->name};
    const auto tileOf = [&](int value) {
        if (value != 0 && !tileset->has(value))
            m_job.note(localized("IntGrid values that their layer does not define were left out."));
        return tileset->has(value) ? TileRef::of(0, value) : TileRef();
    };
    const int columns = from.node["__cWid"].integerIn(1, limits::gridSide);
    const LdtkNode values = from.node["intGridCsv"];
    std::vector<TileRef> row;
    for (std::size_t index = 0; index < values.size(); ++index) {
        row.push_back(tileOf(values.at(index).integer()));
        if (std::ssize(row) == columns || index + 1 == values.size())
            setRow(layer.cells, {0, static_cast<int>(index / columns)}, std::exchange(row, {}));
    }
    // Before LDtk 0.8, only the cells in use were listed, and values counted from 0.
    for (const LdtkNode& cell : values.isNull() ? from.node["intGrid"].items() : std::vector<LdtkNode>()) {
        const int place = cell["coordId"].integer();
        setRow(layer.cells, {place % columns, place / columns}, std::array{tileOf(cell["v"].integer() + 1)});
    }
    return layer;
}

Layer LdtkLevels::readEntities(const Instance& from, std::set<int>& ids)
{
    constexpr int mostInAll = 1'000'000;
    const std::vector<LdtkNode> entities = from.node["entityInstances"].items();
    m_placements += static_cast<int>(entities.size());
    if (ids.size() + entities.size() >= limits::liveSprites || m_placements > mostInAll)
        from.node.origin().fail(localized("Its entities are past the limit of {} in a level, or {} in all.",
                                          limits::liveSprites, mostInAll));
    Layer layer;
    for (const LdtkNode& entity : entities)
        if (std::optional<Placement> placement = m_entities.place(entity, from.grid, ids))
            layer.placements.append(std::move(*placement));
    return layer;
}

std::optional<Layer> LdtkLevels::readBackground(const LdtkNode& source, const Level& level)
{
    const std::string reference = source["bgRelPath"].text();
    if (reference.empty())
        return std::nullopt;
    const bool repeats = source["bgPos"].text() == "Repeat";
    const LdtkNode place = source["__bgPos"];
    const auto crop = [&](int index) { return repeats ? 0 : place["cropRect"].at(index).number(); };
    const auto picture = m_tilesets.addPicture(reference, {crop(0), crop(1), crop(2), crop(3)});
    if (!picture) {
        m_job.note(localized("The background “{}” is missing, and was left out.", reference));
        return std::nullopt;
    }
    const Vec2 scale = repeats ? Vec2{1, 1} : place["scale"].pair({1, 1});
    const QRect area = picture->area;
    Layer layer = emptyTileLayer({area.width() * scale.x, area.height() * scale.y});
    layer.name = m_huds.unusedLayerName(level, "Background image");
    layer.collision = Layer::Collision::None;
    layer.cells.tilesets = {picture->tileset};
    const auto firstRepeat = [&](const char* pivot, double length, double size) {
        const double start = std::round(source[pivot].number() * (length - size));
        return start - std::ceil(start / size) * size;
    };
    const Vec2 corner = place["topLeftPx"].pair();
    layer.cellX =
        repeats ? firstRepeat("bgPivotX", level.width, area.width()) : corner.x + (area.x() - crop(0)) * scale.x;
    layer.cellY =
        repeats ? firstRepeat("bgPivotY", level.height, area.height()) : corner.y + (area.y() - crop(1)) * scale.y;
    m_job.fitToLimits(layer);
    const CellRect cells = repeats ? level.cellsOf(layer) : CellRect::at({});
    const std::vector<TileRef> tiles(std::max(0, cells.width()), TileRef::of(0, picture->tile));
    for (int row = cells.top; row < cells.bottom; ++row)
        setRow(layer.cells, {cells.left, row}, tiles);
    return layer;
}

} // namespace brickloop
