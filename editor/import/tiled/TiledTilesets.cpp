#include "editor/import/tiled/TiledTilesets.h"

#include "editor/document/TilesetEdits.h"
#include "editor/import/images/Pictures.h"
#include "editor/import/tiled/TiledTerrains.h"
#include "editor/import/update/Records.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>

#include <span>

namespace brickloop {

namespace {

class TilesetReader {
public:
    TilesetReader(ImportJob& job, const Element& source, TiledProperties& properties)
        : m_job(job), m_source(source), m_properties(properties)
    {
        const Names tags = job.game.declared(RefKind::Tag);
        m_tags.insert(tags.begin(), tags.end());
        m_tags.emplace(solidTag);
    }

    Tileset read()
    {
        readSettings();
        std::vector<const Element*> tiles = m_source.all("tile");
        if (std::erase_if(tiles,
                          [](const Element* tile) {
                              return tile->integer("id") < 0 || tile->integer("id") >= TileRef::mostTiles;
                          }) > 0 ||
            m_tileset.columns * m_tileset.rows > TileRef::mostTiles)
            m_job.note(m_source.origin, localized("Tiles past the limit of {} were left out.", TileRef::mostTiles));
        for (const Element* tile : tiles)
            if (const Element* image = tile->child("image"))
                readPicture(*tile, *image);

        PropertyMap own = m_properties.allOf(m_source);
        m_collision = takeCollision(own);
        if (!own.empty())
            m_job.note(m_source.origin, localized("The properties of tilesets were left out."));
        for (const int number : m_collision ? m_tileset.numbers() : std::vector<int>())
            changeTile(m_tileset, number, [&](Tile& tile) { tile.collision = *m_collision; });
        for (const Element* tile : tiles)
            if (m_tileset.has(tile->integer("id")))
                readTile(*tile, tile->integer("id"));
        addTiledTerrains(m_job, m_source, m_tileset);
        return m_tileset;
    }

private:
    void readSettings()
    {
        m_tileset = {.name = unusedNameIn(m_job.game.tilesets, usableName(m_source.text("name"), "Tiles")),
                     .tileWidth = m_source.integer("tilewidth"),
                     .tileHeight = m_source.integer("tileheight")};
        if (const Element* offset = m_source.child("tileoffset")) {
            m_tileset.offsetX = offset->number("x");
            m_tileset.offsetY = offset->number("y");
        }
        if (m_source.text("tilerendersize") == "grid")
            m_tileset.fit =
                m_source.text("fillmode") == "preserve-aspect-fit" ? Tileset::Fit::Contain : Tileset::Fit::Stretch;
        const Element* image = m_source.child("image");
        if (!image) {
            m_tileset.tileWidth = std::max(1, m_tileset.tileWidth);
            m_tileset.tileHeight = std::max(1, m_tileset.tileHeight);
            m_tileset.columns = std::max(0, m_source.integer("columns"));
            m_job.fitToLimits(m_tileset);
            return;
        }
        m_tileset.margin = m_source.integer("margin");
        m_tileset.spacing = m_source.integer("spacing");
        if (m_tileset.tileWidth < 1 || m_tileset.tileHeight < 1 || m_tileset.margin < 0 || m_tileset.spacing < 0)
            m_source.origin.fail(localized("The tileset needs a tile size above 0, and a margin and spacing from 0."));
        m_job.fitToLimits(m_tileset);
        const auto [name, size] = addTiledImage(m_job, *image, m_tileset.name);
        m_tileset.image = name;
        m_tileset.cut(size.width(), size.height());
        m_job.fitToLimits(m_tileset);
        if (image->integer("width", size.width()) != size.width())
            m_job.note(image->origin,
                       localized("The image is not as wide as when Tiled saved this, so tiles may be the wrong "
                                 "ones. Open the map in Tiled, let it adjust them, and import it again."));
    }

    void readPicture(const Element& source, const Element& image)
    {
        m_job.checkCancelled();
        const QString key = image.text("source") + '#' + image.text("trans");
        if (image.child("data") || !m_images.contains(key)) {
            try {
                m_images[key] = addTiledImage(m_job, image, m_tileset.name);
            } catch (const ImportFault& fault) {
                m_images[key] = {{}, {0, 0}};
                m_job.note({}, localized("A tile was left out. {}", fault.what()));
            }
        }
        const auto& [name, size] = m_images[key];
        const QRect area =
            QRect({}, size) & QRect(source.integer("x"), source.integer("y"), source.integer("width", size.width()),
                                    source.integer("height", size.height()));
        Tile tile{
            .image = name, .x = area.x(), .y = area.y(), .width = 1.0 * area.width(), .height = 1.0 * area.height()};
        m_job.fitToLimits(tile);
        if (!area.isEmpty())
            m_tileset.setTile(source.integer("id"), tile);
    }

    void readTile(const Element& source, int number)
    {
        m_job.checkCancelled();
        Tile tile = m_tileset.tile(number);
        PropertyMap properties = m_properties.allOf(source);
        const std::optional<Tile::Collision> said = takeCollision(properties, tiledClass(source));
        const std::optional<Tile::Collision> byShapes = readShapes(source, number, tile);
        // A plain "solid" does not make a one-way shape stop sprites from below.
        tile.collision = byShapes == Tile::Collision::OneWay && said != Tile::Collision::None
                             ? *byShapes
                             : said.value_or(m_collision.value_or(byShapes.value_or(Tile::Collision::None)));
        tile.variables = m_properties.variables(properties);
        tile.weight = source.number("probability", 1);
        std::string tag = usableName(tiledClass(source), "");
        if (!said && toQt(tag).toLower() == toQt(solidTag)) {
            tile.collision = Tile::Collision::Solid;
            // Every solid tile has this tag implicitly.
            if (tag == solidTag)
                tag.clear();
        }
        if (!tag.empty() && (m_tags.contains(tag) || m_tags.size() < limits::namesOfAKind)) {
            tile.tags = {tag};
            m_tags.insert(tag);
        } else if (!tag.empty()) {
            m_job.note(source.origin,
                       localized("Classes past the limit of {} tags were left out.", limits::namesOfAKind));
        }
        if (const Element* animation = source.child("animation"))
            tile.frames = readFrames(*animation);
        m_job.fitToLimits(tile);
        m_tileset.setTile(number, tile);
    }

    /// Sets the tile's outline from its collision objects. Nothing for a tile without any.
    std::optional<Tile::Collision> readShapes(const Element& source, int number, Tile& tile)
    {
        std::vector<Outline> outlines;
        bool isOneWay = true;
        for (const Element* object : collisionObjects(source, m_properties)) {
            outlines.push_back(placedOutline(*object));
            PropertyMap properties = m_properties.allOf(*object);
            isOneWay = isOneWay && takeCollision(properties, tiledClass(*object)) == Tile::Collision::OneWay;
        }
        if (outlines.empty())
            return std::nullopt;
        bool isExact = true;
        tile.outline = tileOutline(outlines, m_tileset.sizeOf(number), isExact);
        if (!isExact)
            m_job.note(source.origin, localized("A tile's shape that crosses itself or has over {} corners was "
                                                "simplified.",
                                                limits::outlinePoints));
        return isOneWay ? Tile::Collision::OneWay : Tile::Collision::Solid;
    }

    std::vector<TileFrame> readFrames(const Element& animation)
    {
        const double longest = findField<TileFrame>("seconds")->max;
        std::vector<TileFrame> frames;
        for (const Element* frame : animation.all("frame")) {
            // Tiled stops at a frame that has no duration.
            const double seconds = frame->number("duration") > 0 ? frame->number("duration") / 1000 : longest;
            if (!m_tileset.has(frame->integer("tileid")))
                m_job.note(frame->origin, localized("A frame whose tile does not exist was left out."));
            else if (frames.size() >= limits::tileFrames)
                m_job.note(animation.origin,
                           localized("Each frame past the limit of {} was left out.", limits::tileFrames));
            else
                m_job.fitToLimits(frames.emplace_back(TileFrame{frame->integer("tileid"), seconds}));
        }
        return frames;
    }

    ImportJob& m_job;
    const Element& m_source;
    TiledProperties& m_properties;
    Tileset m_tileset;
    /// What the tileset's own properties say of all tiles.
    std::optional<Tile::Collision> m_collision;
    std::map<QString, std::pair<std::string, QSize>> m_images;
    std::set<std::string> m_tags;
};

} // namespace

const Tileset& addTiledTileset(ImportJob& job, const Element& source, TiledProperties& properties)
{
    const Tileset& added = *job.game.tilesets.emplace_back(TilesetReader(job, source, properties).read());
    job.imported.tileset = added.name;
    return added;
}

std::pair<std::string, QSize> addTiledImage(ImportJob& job, const Element& image, const std::string& wanted)
{
    const Element* data = image.child("data");
    const QString file = data ? QString() : requireLinked(image.origin, image.text("source"));
    const std::optional<Color> clear = tiledColor(image, "trans");
    // Tiled has a plug-in for these, but a game cannot hold them.
    const bool isAseprite = QFileInfo(file).suffix().startsWith("ase", Qt::CaseInsensitive);
    if (!data && !clear && !isAseprite) {
        const auto [name, size] = addLinkedImage(job, file);
        return {name, size.toSize()};
    }
    QImage pixels =
        data ? image.origin.require(decodeImage(QByteArray::fromBase64(data->content().toLatin1()).toStdString()))
             : readPixels(file);
    pixels.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < pixels.height() && clear; ++y)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(pixels.scanLine(y)), pixels.width()), toQt(*clear).rgb(),
                             0U);
    return {job.addImage(data ? wanted : nameAfterFile(file), pixels), pixels.size()};
}

std::vector<const Element*> collisionObjects(const Element& tile, const TiledProperties& properties)
{
    const Element* group = tile.child("objectgroup");
    std::vector<const Element*> objects = group ? group->all("object") : std::vector<const Element*>();
    std::erase_if(objects, [&](const Element* object) {
        PropertyMap own = properties.allOf(*object);
        return tiledOutline(*object).isEmpty() || takeCollision(own) == Tile::Collision::None;
    });
    return objects;
}

const Element& TiledTileset::details(int number) const
{
    static const Element none;
    const auto found = tiles.find(number);
    return found == tiles.end() ? none : *found->second;
}

void TiledTilesets::addAllOf(const Element& map)
{
    const std::vector<const Element*> references = map.all("tileset");
    if (references.size() > limits::namesOfAKind)
        map.origin.fail(localized("A game can have at most {} tilesets.", limits::namesOfAKind));
    for (const Element* reference : references) {
        try {
            load(*reference);
        } catch (const ImportFault& fault) {
            m_job.note({}, localized("A tileset that the map does not use was left out. {}", fault.what()));
        }
    }
}

TiledTilesets::Found TiledTilesets::find(const Element& owner, int gid, const Origin& use)
{
    const auto [references, isNew] = m_references.try_emplace(&owner);
    if (isNew)
        for (const Element* each : owner.all("tileset"))
            references->second.emplace(std::max(1, each->integer("firstgid", 1)), each);
    if (auto found = references->second.upper_bound(gid); found != references->second.begin()) {
        --found;
        if (const TiledTileset& set = load(*found->second); set.inGame->has(gid - found->first))
            return {&set, gid - found->first};
    }
    m_job.note(use, localized("Tiles that no tileset has were left out."));
    return {};
}

const TiledTileset& TiledTilesets::load(const Element& reference)
{
    if (const auto known = m_byReference.find(&reference); known != m_byReference.end())
        return *known->second;
    const QString file =
        reference.has("source") ? requireLinked(reference.origin, reference.text("source")) : QString();
    const QString key = QFileInfo(file).canonicalFilePath();
    if (const auto known = m_byFile.find(key); known != m_byFile.end() && !file.isEmpty())
        return *(m_byReference[&reference] = known->second);

    const auto set = std::make_shared<TiledTileset>();
    set->source = file.isEmpty() ? reference : readTiledFile(m_job, file, "tileset");
    for (const Element* tile : set->source.all("tile"))
        set->tiles[tile->integer("id")] = tile;
    // A tileset in a file of its own was imported before the map.
    const Tileset* imported = file.isEmpty() ? nullptr : tilesetFrom(m_job.game, file, m_job.options.gamePath);
    set->inGame = imported ? *imported : addTiledTileset(m_job, set->source, m_properties);
    return *(m_byReference[&reference] = m_byFile[key] = set);
}

} // namespace brickloop
