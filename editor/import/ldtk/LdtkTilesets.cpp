#include "editor/import/ldtk/LdtkTilesets.h"

#include "editor/import/common/Flipbook.h"
#include "editor/import/images/Pictures.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>

namespace brickloop {

namespace {

void addTileTag(Tile& tile, const std::string& tag)
{
    if (!tag.empty() && (tile.tags.empty() || tile.tags.back() != tag))
        tile.tags.push_back(tag);
    if (toQt(tag).toLower() == toQt(solidTag))
        tile.collision = Tile::Collision::Solid;
}

/// Unlike Brickloop, LDtk counts a tile that the image's edge cuts off.
int tilesAlong(int length, const Tileset& tileset)
{
    const int pitch = tileset.tileWidth + tileset.spacing;
    const int mostThatFit = (limits::imageSide - tileset.margin + tileset.spacing) / pitch;
    return std::clamp((length - 2 * tileset.margin + pitch - 1) / pitch, 0, mostThatFit);
}

} // namespace

int LdtkTilesets::Source::tileAt(Vec2 pixel) const
{
    const double pitch = tileset.tileWidth + tileset.spacing;
    const Cell cell = Lattice{Vec2{1, 1} * tileset.margin, {pitch, pitch}}.cellAt(pixel);
    return CellRect{0, 0, tileset.columns, tileset.rows}.contains(cell) ? cell.row * tileset.columns + cell.column : -1;
}

LdtkTilesets::LdtkTilesets(ImportJob& job, LdtkFields& fields, const LdtkNode& definitions) : m_job(job)
{
    for (const LdtkNode& definition : definitions["tilesets"].items())
        addSheet(fields, definition);
    for (const LdtkNode& layer : definitions["layers"].items())
        if (layer["__type"].text() == "IntGrid")
            addValues(layer);
}

const LdtkTilesets::Source* LdtkTilesets::find(const LdtkNode& uid) const
{
    const auto found = m_sources.find(uid.integer(-1));
    return found == m_sources.end() ? nullptr : &found->second;
}

const Tileset* LdtkTilesets::valuesOf(int layerUid) const
{
    const auto found = m_values.find(layerUid);
    return found == m_values.end() ? nullptr : &found->second;
}

void LdtkTilesets::reservePixels(QSize size)
{
    m_pixels += pixelsIn(size);
    if (std::max(size.width(), size.height()) > limits::imageSide || m_pixels > limits::gamePixels)
        Origin{m_job.path}.fail(localized("Its images are past the limit of {} pixels a side, or {} million in all.",
                                          limits::imageSide, limits::gamePixels / 1'000'000));
}

void LdtkTilesets::addToGame(Tileset& tileset)
{
    if (std::ssize(m_job.game.tilesets) >= limits::namesOfAKind)
        Origin{m_job.path}.fail(
            localized("It would take the game past the limit of {} tilesets.", limits::namesOfAKind));
    m_job.imported.tileset = tileset.name = unusedNameIn(m_job.game.tilesets, tileset.name);
    m_job.game.tilesets.emplace_back(tileset);
}

void LdtkTilesets::addSheet(LdtkFields& fields, const LdtkNode& definition)
{
    m_job.checkCancelled();
    Source& source = m_sources[definition["uid"].integer()] = {};
    const std::string name = definition["identifier"].name("Tiles");
    const std::string reference = definition["relPath"].text();
    const QString path = reference.empty() ? QString() : findLinked(m_job.path, toQt(reference));
    source.isEmbedded = !definition["embedAtlas"].isNull();
    if (source.isEmbedded)
        return;
    if (path.isEmpty()) {
        source.fault = reference.empty() ? localized("The tileset “{}” has no image.", name)
                                         : localized("The file “{}” of the tileset “{}” is missing.", reference, name);
        m_job.note(localized("{} It was left out.", source.fault));
        return;
    }
    source.pixels = readPixels(path);
    const int side = definition["tileGridSize"].integerIn(1, limits::imageSide, 16);
    Tileset& tileset = source.tileset = {.name = name,
                                         .tileWidth = side,
                                         .tileHeight = side,
                                         .margin = definition["padding"].integerIn(0, limits::imageSide),
                                         .spacing = definition["spacing"].integerIn(0, limits::imageSide)};
    tileset.columns = tilesAlong(source.pixels.width(), tileset);
    tileset.rows = tilesAlong(source.pixels.height(), tileset);
    if (tileset.columns * tileset.rows > TileRef::mostTiles)
        definition.origin().fail(
            localized("The tileset “{}” has more than the limit of {} tiles.", name, TileRef::mostTiles));
    const auto reach = [&](int tiles) { return tileset.margin + tiles * (side + tileset.spacing) - tileset.spacing; };
    const QSize whole = source.pixels.size().expandedTo({reach(tileset.columns), reach(tileset.rows)});
    reservePixels(whole);
    // What lies outside the image is clear in the copy.
    source.pixels = source.pixels.copy({{}, whole});
    tileset.image = m_job.addImage(nameAfterFile(path), source.pixels);
    addDetails(fields, definition, tileset);
    addToGame(tileset);
    m_job.identify(RefKind::Tileset, tileset.name, definition.key());
}

void LdtkTilesets::addDetails(LdtkFields& fields, const LdtkNode& definition, Tileset& tileset)
{
    // Ids count the columns that the image had when the project was saved.
    const int columns = std::max(1, definition["__cWid"].integer(tileset.columns));
    const auto tileOf = [&](const LdtkNode& id) {
        m_job.checkCancelled();
        const Cell cell{id.integer() % columns, id.integer() / columns};
        const bool isInSheet = CellRect{0, 0, tileset.columns, tileset.rows}.contains(cell);
        return isInSheet ? &tileset.tiles[cell.row * tileset.columns + cell.column] : nullptr;
    };
    std::set<std::string> tags;
    for (const LdtkNode& tagged : definition["enumTags"].items())
        if (const auto [tag, isNew] = tags.insert(tagged["enumValueId"].name("")); isNew)
            for (const LdtkNode& id : tagged["tileIds"].items())
                if (Tile* tile = tileOf(id))
                    addTileTag(*tile, *tag);
    for (const LdtkNode& custom : definition["customData"].items())
        if (Tile* tile = tileOf(custom["tileId"]))
            tile->variables = fields.fromCustomData(custom["data"].text());
    std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second == Tile(); });
}

void LdtkTilesets::addValues(const LdtkNode& layer)
{
    const std::vector<LdtkNode> values = layer["intGridValues"].items();
    if (values.empty())
        return;
    if (values.size() > limits::namesOfAKind)
        layer.origin().fail(localized("An IntGrid layer has more than the limit of {} values.", limits::namesOfAKind));
    std::map<int, std::string> groups;
    for (const LdtkNode& group : layer["intGridValuesGroups"].items())
        groups[group["uid"].integer()] = group["identifier"].name("");
    const std::string name = layer["identifier"].name("IntGrid");
    const int side = layer["gridSize"].integerIn(1, limits::imageSide, 16);
    const auto count = static_cast<int>(values.size());
    const int columns = std::min(count, limits::imageSide / side);
    const QSize size(columns * side, (count + columns - 1) / columns * side);
    reservePixels(size);
    QImage swatches(size, QImage::Format_ARGB32_Premultiplied);
    swatches.fill(Qt::transparent);
    Tileset tileset{.name = name + " values", .tileWidth = side, .tileHeight = side};
    for (int index = 0; index < count; ++index) {
        m_job.checkCancelled();
        const LdtkNode& value = values[index];
        // Before LDtk 0.8, the place in the list was the value.
        const int number = value["value"].integerIn(1, TileRef::mostTiles - 1, index + 1);
        Tile& tile = tileset.tiles[number] = {.x = index % columns * side, .y = index / columns * side};
        addTileTag(tile, value["identifier"].name(fmt::format("{}_{}", name, number)));
        addTileTag(tile, groups[value["groupUid"].integer()]);
        QPainter(&swatches).fillRect(tile.x, tile.y, side, side, toQt(value["color"].color({})));
    }
    const std::string image = m_job.addImage(tileset.name, swatches);
    for (auto& [number, tile] : tileset.tiles)
        tile.image = image;
    addToGame(tileset);
    m_job.identify(RefKind::Tileset, tileset.name, layer.key());
    m_job.note(localized("IntGrid values are the tiles of “{}”, where they can be made solid.", tileset.name));
    m_values[layer["uid"].integer()] = std::move(tileset);
}

std::optional<LdtkTilesets::Picture> LdtkTilesets::addPicture(const std::string& reference, const QRectF& part)
{
    const QString path = findLinked(m_job.path, toQt(reference));
    if (path.isEmpty())
        return std::nullopt;
    if (!m_pictures.contains(path)) {
        const auto [image, size] = addLinkedImage(m_job, path);
        const QSize whole = size.toSize().expandedTo({1, 1});
        reservePixels(whole);
        Tileset tileset{.name = nameAfterFile(path),
                        .tileWidth = whole.width(),
                        .tileHeight = whole.height(),
                        .fit = Tileset::Fit::Stretch};
        addToGame(tileset);
        m_pictures[path] = {image, whole, m_job.game.tilesets.size() - 1};
    }
    const auto& [image, size, place] = m_pictures.at(path);
    const QRect shown = (part & QRectF({}, size)).toAlignedRect();
    const QRect area = shown.isEmpty() ? QRect({}, size) : shown;
    const Tile wanted{
        .image = image, .x = area.x(), .y = area.y(), .width = 1.0 * area.width(), .height = 1.0 * area.height()};
    Tileset& tileset = m_job.game.tilesets[place].edit();
    const auto known = std::ranges::find(tileset.tiles, wanted, &std::map<int, Tile>::value_type::second);
    const int number = known == tileset.tiles.end() ? static_cast<int>(tileset.tiles.size()) : known->first;
    tileset.tiles[number] = wanted;
    return Picture{tileset.name, number, area};
}

} // namespace brickloop
