#include "editor/import/tiled/TiledMap.h"

#include "editor/import/common/Flipbook.h"
#include "editor/import/tiled/TileData.h"
#include "editor/import/tiled/TiledObjects.h"
#include "editor/import/tiled/TiledTypes.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

constexpr std::size_t mostTiles = 1'000'000;

/// A layer that is no group, with what its groups hand down to it.
struct MapLayer {
    const Element* source = nullptr;
    QString name;
    Vec2 offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint;
    std::vector<TileCell> cells;
};

class MapReader {
public:
    MapReader(ImportJob& job, const Element& map)
        : m_job(job), m_map(map), m_cell{map.number("tilewidth"), map.number("tileheight")}
    {
    }

    Level read()
    {
        if (m_cell.x < 1 || m_cell.y < 1)
            m_map.origin.fail("The map needs a tile width and height.");
        collectLayers(m_map, {});
        const Rect area = extent();
        m_shift = -area.topLeft();
        Level level{.name = unusedNameIn(m_job.game.levels, m_job.name),
                    .width = area.width(),
                    .height = area.height(),
                    .gridWidth = m_cell.x,
                    .gridHeight = m_cell.y,
                    .gridX = std::fmod(m_shift.x, m_cell.x) + 0.0,
                    .gridY = std::fmod(m_shift.y, m_cell.y) + 0.0};
        level.background = tiledColor(m_map, "backgroundcolor").value_or(level.background);
        m_job.fitToLimits(level);

        std::vector<std::vector<Placement>> contents;
        for (MapLayer& layer : m_layers) {
            m_job.advance(static_cast<int>(contents.size()), static_cast<int>(m_layers.size()));
            level.layers.push_back(emptyLayer(layer));
            level.layers.back().name = unusedNameIn(level.layers, usableName(layer.name, "Layer"));
            contents.push_back(layer.source->name == "layer"        ? placeTiles(layer)
                               : layer.source->name == "imagelayer" ? placeImage(layer, level.layers.back())
                                                                    : placeObjects(layer));
            m_job.fitToLimits(level.layers.back());
        }
        fillLayers(level, contents);
        if (std::ranges::count(level.layers, Layer::Kind::Sprites, &Layer::kind) == 0)
            level.layers.push_back({unusedNameIn(level.layers, "Sprites")});
        level.layers.push_back({unusedNameIn(level.layers, "HUD"), Layer::Kind::Hud});
        if (std::ssize(level.layers) > limits::layers)
            m_map.origin.fail(
                fmt::format("The level would have {} layers; the limit is {}.", level.layers.size(), limits::layers));
        return level;
    }

private:
    void collectLayers(const Element& group, const MapLayer& outer)
    {
        for (const Element& element : group.children) {
            if (!QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(element.name))
                continue;
            const QString name = outer.name + element.text("name");
            // Before Tiled 0.15, x and y were the offset of an image layer.
            const bool isImage = element.name == "imagelayer";
            MapLayer layer{
                &element,
                name,
                outer.offset + Vec2{element.number("offsetx", isImage ? element.number("x") : 0),
                                    element.number("offsety", isImage ? element.number("y") : 0)},
                {outer.parallax.x * element.number("parallaxx", 1), outer.parallax.y * element.number("parallaxy", 1)},
                outer.opacity * element.number("opacity", 1),
                multiply(outer.tint, tiledColor(element, "tintcolor").value_or(Color()))};
            if (element.integer("visible", 1) == 0) {
                layer.opacity = 0;
                m_job.note(element.origin, fmt::format("The hidden layer “{}” has opacity 0.", fromQt(name)));
            }
            if (element.child("properties") || element.has("class"))
                m_job.note(element.origin, "The properties and classes of layers were left out.");
            if (element.text("mode", "normal") != "normal")
                m_job.leaveOut(element.origin, "The blend mode of a layer");
            if (element.name == "group") {
                layer.name += " / ";
                collectLayers(element, layer);
                continue;
            }
            layer.cells = readTileCells(m_job, element, mostTiles - m_tileCount);
            m_tileCount += layer.cells.size();
            m_layers.push_back(std::move(layer));
        }
    }

    /// What Tiled would export as an image: the map, or the chunks in use, and room for the layers' offsets.
    Rect extent() const
    {
        constexpr int chunk = 16;
        QRect cells;
        Rect offsets;
        for (const MapLayer& layer : m_layers) {
            offsets = offsets.united(Rect::at(layer.offset));
            for (const TileCell& cell : layer.cells)
                cells |= QRect(cell.place.x() & -chunk, cell.place.y() & -chunk, chunk, chunk);
        }
        if (m_map.integer("infinite") == 0 || cells.isNull())
            cells = {0, 0, m_map.integer("width"), m_map.integer("height")};
        return {cells.x() * m_cell.x + std::floor(offsets.left), cells.y() * m_cell.y + std::floor(offsets.top),
                (cells.right() + 1) * m_cell.x + std::ceil(offsets.right),
                (cells.bottom() + 1) * m_cell.y + std::ceil(offsets.bottom)};
    }

    Layer emptyLayer(const MapLayer& from) const
    {
        Layer layer{.kind = from.source->name == "objectgroup" ? Layer::Kind::Sprites : Layer::Kind::Tiles,
                    .opacity = from.opacity,
                    .parallax = from.parallax.x,
                    .splitParallax = from.parallax.x != from.parallax.y};
        if (layer.splitParallax)
            layer.parallaxY = from.parallax.y;
        if (from.parallax != Vec2{1, 1}) {
            // Tiled lines the layers up when the middle of the view is on the parallax origin.
            const Vec2 anchor = Vec2{m_map.number("parallaxoriginx"), m_map.number("parallaxoriginy")} + m_shift -
                                m_job.game.viewSize() / 2;
            layer.anchorX = anchor.x;
            layer.anchorY = anchor.y;
        }
        return layer;
    }

    /// Where a tile lies from the bottom left corner of its cell.
    std::optional<Placement> tileInCell(TileId id, const MapLayer& layer)
    {
        const Tilesets::Tile tile = m_tilesets.find(m_map, id.number(), layer.source->origin);
        if (!tile.look)
            return std::nullopt;
        const Element& set = tile.set->source();
        const QSizeF own = tile.look->size;
        const QSizeF box = set.text("tilerendersize") == "grid" ? QSizeF(m_cell.x, m_cell.y) : own;
        const QSizeF shown = set.text("fillmode") == "preserve-aspect-fit" ? own.scaled(box, Qt::KeepAspectRatio) : box;
        const Vec2 scale{shown.width() / own.width(), shown.height() / own.height()};
        const bool isTurned = id.flipsDiagonally();
        const QSizeF taken = isTurned ? box.transposed() : box;
        if (tile.set->details(tile.id).child("objectgroup") && layer.source->name == "layer")
            m_job.note(layer.source->origin,
                       "Tiles with collision shapes collide only once their layer's kind is set to sprites.");
        return Placement{.type = m_job.game.types[shareType(m_job, tileType(m_job, tile, layer.tint))]->name,
                         .x = taken.width() / 2 + tile.set->offset().x() * scale.x,
                         .y = -taken.height() / 2 + tile.set->offset().y() * scale.y,
                         .rotation = isTurned ? 90.0 : 0.0,
                         .scaleX = (isTurned ? id.flipsDown() : id.flipsAcross()) ? -scale.x : scale.x,
                         .scaleY = (isTurned ? !id.flipsAcross() : id.flipsDown()) ? -scale.y : scale.y};
    }

    std::vector<Placement> placeTiles(MapLayer& layer)
    {
        const QString order = m_map.text("renderorder");
        const QPoint direction(order.startsWith("left") ? -1 : 1, order.endsWith("up") ? -1 : 1);
        std::ranges::sort(layer.cells, {}, [&](const TileCell& cell) {
            return std::pair(cell.place.y() * direction.y(), cell.place.x() * direction.x());
        });
        std::map<quint32, std::optional<Placement>> known;
        std::vector<Placement> placements;
        for (const TileCell& cell : layer.cells) {
            m_job.checkCancelled();
            const auto [entry, isNew] = known.try_emplace(cell.tile.bits);
            if (isNew)
                entry->second = tileInCell(cell.tile, layer);
            if (!entry->second)
                continue;
            Placement& placement = placements.emplace_back(*entry->second);
            placement.x += cell.place.x() * m_cell.x;
            placement.y += (cell.place.y() + 1) * m_cell.y;
        }
        return placements;
    }

    std::vector<Placement> placeImage(const MapLayer& from, Layer& layer)
    {
        const Element* image = from.source->child("image");
        if (!image || (image->text("source").isEmpty() && !image->child("data")))
            return {};
        const QImage pixels = readTiledImage(*image);
        const std::string name = usableName(from.source->text("name"), "Image");
        Drawing drawing = drawImage(m_job.addImage(name, pixels), pixels.size());
        drawing.parts.front().tinted = true;
        layer.repeatWidth = from.source->integer("repeatx") != 0 ? drawing.width : 0;
        layer.repeatHeight = from.source->integer("repeaty") != 0 ? drawing.height : 0;
        const int type =
            shareType(m_job, {.name = name, .drawing = shareDrawing(m_job, name, drawing), .tint = from.tint});
        return {{.type = m_job.game.types[type]->name, .x = drawing.width / 2, .y = drawing.height / 2}};
    }

    std::vector<Placement> placeObjects(const MapLayer& layer)
    {
        std::vector<Placement> placements = m_objects.place(*layer.source, layer.tint);
        m_objectCount += placements.size();
        if (m_objectCount > limits::liveSprites)
            layer.source->origin.fail(fmt::format("A level can have at most {} sprites.", limits::liveSprites));
        return placements;
    }

    /// Objects keep their ids where they can, since properties refer to them.
    void fillLayers(Level& level, std::vector<std::vector<Placement>>& contents)
    {
        // Leaves room above for those that get a new id.
        constexpr int highestKept = static_cast<int>(limits::magnitude / 2);
        std::set<int> taken{0};
        for (std::vector<Placement>& placements : contents)
            for (Placement& placement : placements)
                if (placement.id < 0 || placement.id > highestKept || !taken.insert(placement.id).second)
                    placement.id = 0;
        int last = *taken.rbegin();
        for (std::size_t index = 0; index < contents.size(); ++index) {
            for (Placement& placement : contents[index]) {
                m_job.checkCancelled();
                placement.id = placement.id == 0 ? ++last : placement.id;
                placement.x += m_layers[index].offset.x + m_shift.x;
                placement.y += m_layers[index].offset.y + m_shift.y;
                m_job.fitToLimits(placement);
                level.layers[index].placements.append(std::move(placement));
            }
        }
    }

    ImportJob& m_job;
    const Element& m_map;
    Vec2 m_cell;
    Tilesets m_tilesets{m_job};
    TiledObjects m_objects{m_job, m_map, m_tilesets};
    std::vector<MapLayer> m_layers;
    std::size_t m_tileCount = 0;
    std::size_t m_objectCount = 0;
    /// From the map's coordinates to the level's, which begin at 0.
    Vec2 m_shift;
};

} // namespace

void importTiledMap(ImportJob& job, const Element& map)
{
    if (map.name != "map")
        map.origin.fail("This is not a Tiled map.");
    if (const QString orientation = map.text("orientation", "orthogonal"); orientation != "orthogonal")
        map.origin.fail(fmt::format("This map is {}. Only orthogonal maps can be imported.", fromQt(orientation)));
    Game& game = job.game;
    const std::size_t typesBefore = game.types.size();
    game.levels.emplace_back(MapReader(job, map).read());
    for (const auto& [name, value] : tiledVariables(job, map, RefKind::GameVariable))
        if (game.variables.try_emplace(name, value).first->second != value)
            job.note(map.origin, fmt::format("The game's variable “{}” keeps its own value.", name));
    job.noteLevel(static_cast<int>(game.levels.size()) - 1);
    job.finish(fmt::format("Added the level “{}”, with {}.", game.levels.back()->name,
                           counted(game.types.size() - typesBefore, "new sprite type")));
}

} // namespace brickloop
