#pragma once

#include "gamecore/storage/Media.h"
#include "tests/gamecore/GameBuilding.h"

#include <QImage>

#include <set>

namespace brickloop {

inline QImage imageOf(QSize size, const std::function<QRgb(int x, int y)>& colorAt)
{
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, colorAt(x, y));
    return image;
}

inline Image imageAsset(const std::string& name, const QImage& image, Image::Scaling scaling = {})
{
    return {name, AssetFile::fromContent(name, "png", encodePng(image)), scaling};
}

/// The colours of the pixels that are not transparent.
inline std::set<QRgb> colorsIn(const QImage& image)
{
    std::set<QRgb> colors;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            colors.insert(image.pixel(x, y));
    colors.erase(0);
    return colors;
}

/// A black level of 160 by 96, all in view. Layer 0 is for sprites, in front of which lies a tile layer with no cells.
/// The image is its tileset "Sheet", cut into tiles of 16.
inline Game gameWithSheet(const QImage& sheet, Image::Scaling scaling = {})
{
    Game game = playableGame(R""("viewWidth": 160, "viewHeight": 96,
        "levels": [{"width": 160, "height": 96, "background": "#000000", "layers": [{}, {"kind": "tiles"}]}])"");
    game.images.push_back(imageAsset("Sheet", sheet, scaling));
    Tileset tileset{.name = "Sheet", .image = "Sheet"};
    tileset.cut(sheet.width(), sheet.height());
    game.tilesets.emplace_back(tileset);
    game.levels[0].edit().layers[1].cells.slotFor("Sheet");
    return game;
}

inline Layer& tileLayerOf(Game& game)
{
    return game.levels[0].edit().layers[1];
}

inline void fillCells(Game& game, const CellRect& area, TileRef tile)
{
    const std::vector<TileRef> row(area.width(), tile);
    for (int y = area.top; y < area.bottom; ++y)
        tileLayerOf(game).cells.setRow({area.left, y}, row);
}

/// A sprite type whose drawing is one part.
inline void addTypeOfPart(Game& game, const std::string& name, const Part& part)
{
    game.drawings.emplace_back(Drawing{.name = name, .width = part.width, .height = part.height, .parts = {part}});
    game.types.emplace_back(SpriteType{.name = name, .drawing = name});
}

} // namespace brickloop
