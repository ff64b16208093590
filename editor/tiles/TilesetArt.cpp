#include "editor/tiles/TilesetArt.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/storage/Media.h"

namespace brickloop {

namespace {

Tileset withOnlyPictures(const Tileset& tileset)
{
    Tileset pictures{.image = tileset.image,
                     .tileWidth = tileset.tileWidth,
                     .tileHeight = tileset.tileHeight,
                     .margin = tileset.margin,
                     .spacing = tileset.spacing,
                     .columns = tileset.columns,
                     .rows = tileset.rows,
                     .fit = Tileset::Fit::Stretch};
    for (const auto& [number, tile] : tileset.tiles)
        if (tile.hasOwnPicture())
            pictures.tiles[number] = {.image = tile.image,
                                      .x = tile.x,
                                      .y = tile.y,
                                      .width = tile.width,
                                      .height = tile.height,
                                      .drawing = tile.drawing,
                                      .tint = tile.tint};
    return pictures;
}

} // namespace

bool TilesetArt::follow(const Game& game, const Shared<Tileset>& tileset)
{
    bool isNew = m_game.images != game.images || m_game.drawings != game.drawings;
    m_game.images = game.images;
    m_game.drawings = game.drawings;
    if (std::exchange(m_source, tileset).sharesWith(tileset))
        return isNew;
    if (Tileset pictures = withOnlyPictures(*tileset); pictures != *m_pictures) {
        m_pictures = std::move(pictures);
        m_artist = {};
        isNew = true;
    }
    return isNew;
}

bool TilesetArt::paint(QPainter& painter, const Rect& area, const std::vector<std::pair<TileRef, Rect>>& tiles)
{
    DrawList list{area};
    for (const auto& [tile, box] : tiles)
        m_artist.addTile(list, m_game, m_pictures, tile, box);
    m_renderer.paint(painter, list);
    return !m_renderer.report().isPending;
}

const QImage& TilesetArt::sheet()
{
    const int image = indexByName(m_game.images, m_pictures->image);
    const Bytes file = image < 0 ? nullptr : m_game.images[image].file.bytes;
    if (std::exchange(m_sheetFile, file) != file)
        m_sheet = file ? decodeImage(*file).value_or(QImage()).convertToFormat(QImage::Format_ARGB32_Premultiplied)
                       : QImage();
    return m_sheet;
}

QImage TilesetArt::pictureOf(int number)
{
    const QRect source = toQt(m_pictures->sourceOf(number)).toRect();
    if (m_pictures->tile(number).hasOwnPicture())
        return Stills().tile(m_game, m_pictures, TileRef::of(0, number), source.size().expandedTo({1, 1}));
    return sheet().copy(source);
}

bool TilesetArt::isTransparent(int number)
{
    const QImage& image = sheet();
    const QRect source = toQt(m_pictures->sourceOf(number)).toRect() & image.rect();
    if (source.isEmpty() || m_pictures->tile(number).hasOwnPicture())
        return false;
    for (int y = source.top(); y <= source.bottom(); ++y)
        for (int x = source.left(); x <= source.right(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                return false;
    return true;
}

Rect boxWithin(const Rect& area, Vec2 size)
{
    return Rect::around(area.center(), size * std::min(area.width() / size.x, area.height() / size.y));
}

} // namespace brickloop
