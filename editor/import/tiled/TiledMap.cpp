#include "editor/import/tiled/TiledMap.h"

#include "editor/document/RouteEdits.h"
#include "editor/import/common/Levels.h"
#include "editor/import/common/SharedHuds.h"
#include "editor/import/tiled/TileData.h"
#include "editor/import/tiled/TiledObjects.h"
#include "gamecore/paint/QtTypes.h"

#include <unordered_map>

namespace brickloop {

namespace {

/// A layer that is no group, with what its groups hand down to it.
struct MapLayer {
    const Element* source = nullptr;
    QString name;
    Vec2 offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint;
    std::optional<Tile::Collision> collision;
};

class MapReader {
public:
    MapReader(ImportJob& job, const Element& map, TiledProperties& properties)
        : m_job(job), m_map(map), m_properties(properties), m_cell{map.number("tilewidth"), map.number("tileheight")}
    {
    }

    Level read()
    {
        if (std::min(m_cell.x, m_cell.y) < 1 || std::max(m_cell.x, m_cell.y) > limits::imageSide)
            m_map.origin.fail(localized("The map needs a tile width and height from 1 to {}.", limits::imageSide));
        collectLayers(m_map, {});
        checkLayerCount(m_layers.size(), m_map.origin);
        measure();
        m_job.fitViewToLevel(m_level.bounds().size(), m_cell);
        m_tilesets.addAllOf(m_map);
        for (const MapLayer& layer : m_layers)
            m_objects.findRoutes(*layer.source, layer.collision);

        for (int index = 0; index < std::ssize(m_layers); ++index) {
            m_job.advance(index, static_cast<int>(m_layers.size()));
            const MapLayer& layer = m_layers[index];
            if (layer.source->name == "objectgroup")
                addObjects(layer);
            else
                addTiles(layer.source->name == "layer" ? tileLayer(layer) : imageLayer(layer), layer);
        }
        placeSprites();
        if (std::ranges::count(m_level.layers, Layer::Kind::Sprites, &Layer::kind) == 0)
            addLayer({"Sprites"});
        m_huds.addTo(m_level, m_map.origin);
        return std::move(m_level);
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
                m_job.note(element.origin, localized("The hidden layer “{}” has opacity 0.", fromQt(name)));
            }
            PropertyMap properties = m_properties.allOf(element);
            const std::optional<Tile::Collision> own = takeCollision(properties, tiledClass(element));
            layer.collision = own ? own : outer.collision;
            if (!properties.empty())
                m_job.note(element.origin,
                           localized("The properties of layers were left out, apart from those on collision."));
            if (element.text("mode", "normal") != "normal")
                m_job.note(element.origin, localized("The blend mode of a layer was left out."));
            if (element.name == "group") {
                layer.name += " / ";
                collectLayers(element, layer);
            } else {
                m_layers.push_back(std::move(layer));
            }
        }
    }

    /// The level covers what Tiled would export as an image: the map, or the chunks in use, and the layers' offsets.
    void measure()
    {
        Rect offsets;
        qint64 budget = mostCellsOfAMap;
        for (const MapLayer& layer : m_layers) {
            offsets = offsets.united(Rect::at(layer.offset));
            m_cells = m_cells.united(chunkedArea(m_job, *layer.source, budget));
        }
        if (m_map.integer("infinite") == 0 || m_cells.isEmpty())
            m_cells = m_cells.united({0, 0, std::max(1, m_map.integer("width")), std::max(1, m_map.integer("height"))});
        if (std::max(m_cells.width(), m_cells.height()) > limits::gridSide)
            m_map.origin.fail(localized("The map spans {} × {} cells; the limit is {} each way.", m_cells.width(),
                                        m_cells.height(), limits::gridSide));
        const Rect area{
            m_cells.left * m_cell.x + std::floor(offsets.left), m_cells.top * m_cell.y + std::floor(offsets.top),
            m_cells.right * m_cell.x + std::ceil(offsets.right), m_cells.bottom * m_cell.y + std::ceil(offsets.bottom)};
        m_shift = Vec2() - area.topLeft();
        m_level = {.name = unusedNameIn(m_job.game.levels, m_job.name),
                   .width = area.width(),
                   .height = area.height(),
                   .gridWidth = m_cell.x,
                   .gridHeight = m_cell.y,
                   .gridX = std::fmod(m_shift.x, m_cell.x) + 0.0,
                   .gridY = std::fmod(m_shift.y, m_cell.y) + 0.0};
        m_level.background = tiledColor(m_map, "backgroundcolor").value_or(m_level.background);
        m_job.fitToLimits(m_level);
    }

    void addLayer(Layer layer)
    {
        layer.name = m_huds.unusedLayerName(m_level, layer.name);
        m_job.fitToLimits(layer);
        m_level.layers.push_back(std::move(layer));
    }

    Layer emptyLayer(const MapLayer& from) const
    {
        Layer layer{.name = usableName(from.name, "Layer"),
                    .kind = from.source->name == "objectgroup" ? Layer::Kind::Sprites : Layer::Kind::Tiles,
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

    /// `first` is the map's cell that becomes the layer's (0, 0).
    Layer gridLayer(const MapLayer& from, Cell first, Vec2 cellSize) const
    {
        Layer layer = emptyLayer(from);
        const Vec2 corner = Lattice{m_shift + from.offset, m_cell}.cornerOf(first);
        layer.kind = Layer::Kind::Tiles;
        layer.cellWidth = cellSize.x;
        layer.cellHeight = cellSize.y;
        layer.cellX = corner.x;
        layer.cellY = corner.y;
        layer.tint = from.tint;
        return layer;
    }

    Layer tileLayer(const MapLayer& from)
    {
        Layer layer = gridLayer(from, {m_cells.left, m_cells.top}, m_cell);
        const int order = indexOf(findField<Layer>("drawOrder")->choices, fromQt(m_map.text("renderorder")));
        layer.drawOrder = static_cast<Layer::DrawOrder>(std::max(0, order));
        const auto lookUp = [&](TileId id) {
            const auto [set, number] = m_tilesets.find(m_map, id.number(), from.source->origin);
            const int slot = set ? layer.cells.slotFor(set->inGame->name) : 0;
            if (slot < 0)
                from.source->origin.fail(localized("A layer can use at most {} tilesets.", TileRef::mostSlots));
            return set ? TileRef::of(slot, number, id.flips()) : TileRef();
        };
        std::unordered_map<quint32, TileRef> known;
        std::vector<TileRef> row;
        forEachTileRow(m_job, *from.source, m_cellBudget, [&](Cell first, std::span<const TileId> ids) {
            row.assign(ids.size(), {});
            for (std::size_t column = 0; column < ids.size(); ++column) {
                if (ids[column].number() == 0)
                    continue;
                const auto [entry, isNew] = known.try_emplace(ids[column].bits);
                row[column] = isNew ? entry->second = lookUp(ids[column]) : entry->second;
            }
            layer.cells.setRow({first.column - m_cells.left, first.row - m_cells.top}, row);
            if (m_chunks + layer.cells.chunks().size() > limits::tileChunks)
                from.source->origin.fail(localized(
                    "The map has tiles in more than the limit of {} blocks of 32 by 32 cells.", limits::tileChunks));
        });
        m_chunks += layer.cells.chunks().size();
        return layer;
    }

    /// One cell, with a tileset of one tile.
    Layer imageLayer(const MapLayer& from)
    {
        const Element* image = from.source->child("image");
        if (!image || (image->text("source").isEmpty() && !image->child("data")))
            return emptyLayer(from);
        const std::string wanted = usableName(from.source->text("name"), "Image");
        const auto [name, size] = addTiledImage(m_job, *image, wanted);
        Tileset tileset{unusedNameIn(m_job.game.tilesets, wanted), name, size.width(), size.height(), 0, 0, 1, 1};
        m_job.fitToLimits(tileset);
        Layer layer = gridLayer(from, {}, tileset.sizeOf(0));
        layer.cells.set({}, TileRef::of(layer.cells.slotFor(tileset.name), 0));
        layer.repeatWidth = from.source->integer("repeatx") != 0 ? layer.cellWidth : 0;
        layer.repeatHeight = from.source->integer("repeaty") != 0 ? layer.cellHeight : 0;
        m_job.game.tilesets.emplace_back(std::move(tileset));
        return layer;
    }

    void addTiles(Layer layer, const MapLayer& from)
    {
        if (from.collision == Tile::Collision::OneWay)
            std::ranges::transform(layer.cells.tilesets, layer.cells.tilesets.begin(),
                                   [&](const std::string& name) { return oneWayCopyOf(name); });
        else if (from.collision)
            layer.collision =
                from.collision == Tile::Collision::Solid ? Layer::Collision::Solid : Layer::Collision::None;
        if (from.collision.value_or(Tile::Collision::None) != Tile::Collision::None && !layer.isStationary())
            m_job.note(from.source->origin, localized("A layer with parallax or repeats does not stop sprites."));
        addLayer(std::move(layer));
    }

    /// Only tiles can be one-way, and the same tiles may be solid on another layer.
    std::string oneWayCopyOf(const std::string& name)
    {
        std::string& copy = m_oneWayCopies[name];
        if (copy.empty()) {
            Tileset tileset = *m_job.game.tileset(name);
            copy = tileset.name = unusedNameIn(m_job.game.tilesets, name + " one-way");
            for (const int number : tileset.numbers())
                tileset.tiles[number].collision = Tile::Collision::OneWay;
            m_job.game.tilesets.emplace_back(std::move(tileset));
        }
        return copy;
    }

    void addObjects(const MapLayer& from)
    {
        // Walls often stand just outside the map.
        constexpr int rim = 4;
        auto [sprites, solids, routes] = m_objects.place(*from.source, from.tint, from.collision);
        for (const Route& route : routes)
            m_level.routes.push_back(
                {route.name, transformedPath(route.path, Transform::translation(m_shift + from.offset))});
        for (const Tile::Collision kind : {Tile::Collision::Solid, Tile::Collision::OneWay}) {
            Layer layer = gridLayer(from, {m_cells.left - rim, m_cells.top - rim}, m_cell);
            layer.name += kind == Tile::Collision::Solid ? " (solid)" : " (one-way)";
            std::vector<SolidShape> shapes = solids;
            std::erase_if(shapes, [&](const SolidShape& shape) { return shape.details.collision != kind; });
            for (SolidShape& shape : shapes)
                for (Vec2& corner : shape.outline.corners)
                    corner += m_shift + from.offset - layer.lattice().origin;
            if (!m_solids)
                m_solids.emplace(m_job, m_cell, CellRect{0, 0, m_cells.width() + 2 * rim, m_cells.height() + 2 * rim});
            layer.cells = m_solids->cut(shapes);
            if (!layer.cells.empty())
                addLayer(std::move(layer));
        }
        if (m_sprites.size() + sprites.size() > limits::liveSprites)
            from.source->origin.fail(localized("A level can have at most {} sprites.", limits::liveSprites));
        for (Placement& sprite : sprites) {
            sprite.x += from.offset.x + m_shift.x;
            sprite.y += from.offset.y + m_shift.y;
            m_sprites.emplace_back(m_level.layers.size(), std::move(sprite));
        }
        addLayer(emptyLayer(from));
    }

    /// Objects keep their ids where they can, since properties and later imports know them by those.
    void placeSprites()
    {
        // Leaves room above for those that get a new id.
        constexpr int highestKept = static_cast<int>(limits::magnitude / 2);
        constexpr int pastTheHud = 100'000;
        const std::set<int> ofHuds = m_huds.ids();
        std::set<int> taken = ofHuds;
        taken.insert(0);
        for (auto& [layer, sprite] : m_sprites) {
            if (sprite.id != 0 && sprite.id == m_objects.startId())
                aimCameraAt(m_level, sprite.position(), m_job.game.viewSize());
            sprite.id += ofHuds.contains(sprite.id) ? pastTheHud : 0;
            if (sprite.id < 0 || sprite.id > highestKept || !taken.insert(sprite.id).second)
                sprite.id = 0;
        }
        int last = *taken.rbegin();
        for (auto& [layer, sprite] : m_sprites) {
            m_job.checkCancelled();
            sprite.id = sprite.id == 0 ? ++last : sprite.id;
            m_job.fitToLimits(sprite);
            m_level.layers[layer].placements.append(std::move(sprite));
        }
    }

    ImportJob& m_job;
    const Element& m_map;
    TiledProperties& m_properties;
    Vec2 m_cell;
    TiledTilesets m_tilesets{m_job, m_properties};
    TiledObjects m_objects{m_job, m_map, m_tilesets, m_properties};
    std::optional<SolidShapes> m_solids;
    std::vector<MapLayer> m_layers;
    /// As the map numbers them. In an infinite map they may begin below 0.
    CellRect m_cells;
    /// From the map's coordinates to the level's, which begin at 0.
    Vec2 m_shift;
    Level m_level;
    SharedHuds m_huds{m_job.game};
    /// Each with the index of its layer.
    std::vector<std::pair<std::size_t, Placement>> m_sprites;
    std::map<std::string, std::string> m_oneWayCopies;
    qint64 m_cellBudget = mostCellsOfAMap;
    std::size_t m_chunks = 0;
};

} // namespace

void importTiledMap(ImportJob& job, const Element& map)
{
    if (const QString orientation = map.text("orientation", "orthogonal"); orientation != "orthogonal")
        map.origin.fail(localized("This map is {}. Only orthogonal maps can be imported.", fromQt(orientation)));
    Game& game = job.game;
    TiledProperties properties(job);
    const Level& level = *game.levels.emplace_back(MapReader(job, map, properties).read());
    for (const auto& [name, value] : properties.variables(properties.allOf(map), RefKind::GameVariable))
        if (game.variables.try_emplace(name, value).first->second != value)
            job.note(map.origin, localized("The game's variable “{}” keeps its own value.", name));
    std::size_t tiles = 0;
    std::size_t sprites = 0;
    for (const Layer& layer : level.layers) {
        tiles += layer.cells.tileCount();
        sprites += layer.isShared ? 0 : layer.placements.size();
    }
    job.noteLevel(static_cast<int>(game.levels.size()) - 1);
    job.finish(level.routes.empty()
                   ? localized("Added the level “{}”, with {} and {}.", level.name, counted(tiles, Countable::Tile),
                               counted(sprites, Countable::Sprite))
                   : localized("Added the level “{}”, with {}, {} and {}.", level.name, counted(tiles, Countable::Tile),
                               counted(level.routes.size(), Countable::Route), counted(sprites, Countable::Sprite)));
}

} // namespace brickloop
