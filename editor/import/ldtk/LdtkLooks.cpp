#include "editor/import/ldtk/LdtkLooks.h"

#include "editor/import/common/Flipbook.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

EntityTile tileWithin(const LdtkTilesets::Source* source, const QRectF& area)
{
    const QRect shown = source ? (area & QRectF(source->pixels.rect())).toRect() : QRect();
    return shown.isEmpty() ? EntityTile() : EntityTile{source, shown};
}

/// Which of a tile's `own` pixels shows at a place of `length`, when the ends stay and the middle repeats.
int slicedPlace(int place, int length, int own, int start, int end)
{
    if (start < 0 || end < 0 || start >= own - end)
        start = end = 0;
    if (place < start)
        return place;
    return place >= length - end ? own - (length - place) : start + (place - start) % (own - start - end);
}

QImage slicedTo(const QImage& tile, QSize size, const QMargins& borders)
{
    QImage sliced(size, tile.format());
    for (int y = 0; y < size.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(
            tile.scanLine(slicedPlace(y, size.height(), tile.height(), borders.top(), borders.bottom())));
        auto* to = reinterpret_cast<QRgb*>(sliced.scanLine(y));
        for (int x = 0; x < size.width(); ++x)
            to[x] = from[slicedPlace(x, size.width(), tile.width(), borders.left(), borders.right())];
    }
    return sliced;
}

Part colorPartOf(const LdtkNode& definition, QSize size)
{
    const std::string mode = definition["renderMode"].text();
    const Paint paint = Paint::solid(definition["color"].color({}));
    Part part{.name = "Shape",
              .kind = mode == "Ellipse" ? Part::Kind::Ellipse : Part::Kind::Rectangle,
              .width = 1.0 * size.width(),
              .height = 1.0 * size.height()};
    if (mode == "Cross") {
        part.kind = Part::Kind::Path;
        part.path =
            *Path::parse(fmt::format("M-{0},-{1} L{0},{1} M-{0},{1} L{0},-{1}", part.width / 2, part.height / 2));
        part.stroke = paint;
        part.strokeWidth = 2;
        return part;
    }
    // LDtk outlines a faint shape, but an outline would thicken on a sprite that is scaled.
    constexpr double faintest = 0.25;
    part.fill = paint;
    part.opacity = definition["hollow"].flag(false) ? faintest
                   : mode == "Tile"                 ? 1
                                                    : std::clamp(definition["fillOpacity"].number(1), faintest, 1.0);
    return part;
}

} // namespace

EntityTile readEntityTile(const LdtkTilesets& tilesets, const LdtkNode& rectangle)
{
    // Before LDtk 1.0, the numbers were a list.
    const auto side = [&](const char* key, int index) {
        return rectangle[key].orElse(rectangle["srcRect"].at(index)).number();
    };
    return tileWithin(tilesets.find(rectangle["tilesetUid"]), {side("x", 0), side("y", 1), side("w", 2), side("h", 3)});
}

EntityTile usualEntityTile(const LdtkTilesets& tilesets, const LdtkNode& definition)
{
    if (definition["renderMode"].text() != "Tile")
        return {};
    if (!definition["tileRect"].isNull())
        return readEntityTile(tilesets, definition["tileRect"]);
    const LdtkTilesets::Source* source = tilesets.find(definition["tilesetId"]);
    const int number = definition["tileId"].integer(-1);
    return source && source->tileset.has(number) ? tileWithin(source, toQt(source->tileset.sourceOf(number)))
                                                 : EntityTile();
}

bool looksScaled(const LdtkNode& definition, QSize usual, QSize size)
{
    const std::string mode = definition["tileRenderMode"].text();
    const bool keepsProportions = qint64{usual.width()} * size.height() == qint64{usual.height()} * size.width();
    return mode.empty() || mode == "Stretch" || (keepsProportions && (mode == "FitInside" || mode == "Cover"));
}

Drawing drawEntity(ImportJob& job, LdtkTilesets& tilesets, const LdtkNode& definition, const std::string& name,
                   const EntityTile& tile, QSize size)
{
    Drawing drawing{.width = 1.0 * size.width(), .height = 1.0 * size.height()};
    if (!tile.source) {
        drawing.parts = {colorPartOf(definition, size)};
        return drawing;
    }
    const std::string mode = definition["tileRenderMode"].text();
    const Vec2 pivot{std::clamp(definition["pivotX"].number(), 0.0, 1.0),
                     std::clamp(definition["pivotY"].number(), 0.0, 1.0)};
    const QSize own = tile.area.size();
    // How much of the tile shows, and how large.
    QSize cut = own;
    QSizeF shown = size;
    if (mode == "FitInside")
        shown = QSizeF(own).scaled(size, Qt::KeepAspectRatio);
    else if (mode == "Cover" || mode == "Crop")
        cut = size.scaled(own, Qt::KeepAspectRatio).expandedTo({1, 1});
    else if (mode == "FullSizeCropped")
        shown = cut = own.boundedTo(size);
    else if (mode == "FullSizeUncropped")
        shown = own;
    const QPoint inset(qRound((own - cut).width() * pivot.x), qRound((own - cut).height() * pivot.y));
    tilesets.reservePixels(cut);
    QImage pixels = tile.source->pixels.copy({tile.area.topLeft() + inset, cut});
    if (mode == "Repeat" || mode == "NineSlice") {
        const auto border = [&](int index) {
            return mode == "Repeat" ? 0 : definition["nineSliceBorders"].at(index).integer();
        };
        tilesets.reservePixels(size);
        pixels = slicedTo(pixels, size, {border(3), border(0), border(1), border(2)});
    }
    drawing.parts = drawImage(job.addImage(name, pixels), shown).parts;
    Part& part = drawing.parts.front();
    part.x = (drawing.width - part.width) * (pivot.x - 0.5) + 0.0;
    part.y = (drawing.height - part.height) * (pivot.y - 0.5) + 0.0;
    part.opacity = definition["tileOpacity"].number(1);
    return drawing;
}

} // namespace brickloop
