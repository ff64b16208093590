#include "editor/import/tiled/TiledTypes.h"

#include "editor/import/common/Flipbook.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Media.h"

#include <QFileInfo>

namespace brickloop {

namespace {

/// Whether the game's type can be used in place of the wanted one.
bool standsFor(const SpriteType& known, const SpriteType& wanted)
{
    if (!wanted.drawing.empty())
        return known.drawing == wanted.drawing && known.tint == wanted.tint && known.shape == wanted.shape;
    return !known.drawing.empty() || wanted.shape.kind == Shape::Kind::None ||
           (known.shape.kind == wanted.shape.kind && known.shape.outline == wanted.shape.outline);
}

} // namespace

const SpriteType& TileTypes::typeOf(const TiledTilesets::Found& tile)
{
    if (const auto known = m_types.find({tile.set, tile.number}); known != m_types.end())
        return known->second;
    const Tileset& tileset = *tile.set->inGame;
    const Element& details = tile.set->details(tile.number);
    const Element* own = details.child("image");
    const std::string numbered = fmt::format("{} {}", usableName(tile.set->source.text("name"), "Tile"), tile.number);
    const std::string name =
        own && !details.has("x")
            ? usableName(QFileInfo(own->text("source").replace('\\', '/')).completeBaseName(), numbered)
            : numbered;
    Drawing drawing = tileset.tile(tile.number).frames.empty() ? drawTile(tileset, tile.number, name)
                                                               : drawAnimation(tileset, tile.number, name);
    for (Part& part : drawing.parts)
        part.tinted = true;
    SpriteType type{.name = name,
                    .drawing = shareDrawing(m_job, name, drawing),
                    .storyboard = drawing.storyboards.empty() ? "" : drawing.storyboards.front().name,
                    .shape = shapeOf(details, tileset.sizeOf(tile.number))};
    m_job.fitToLimits(type.shape);
    m_job.identify(RefKind::Drawing, type.drawing, keyOfSheetTile(tile), true);
    return m_types[{tile.set, tile.number}] = std::move(type);
}

Drawing TileTypes::drawTile(const Tileset& tileset, int number, const std::string& name)
{
    const std::string& image = tileset.imageOf(number);
    const QImage& pixels = pixelsOf(image);
    const QRect area = toQt(tileset.sourceOf(number)).toRect();
    // A part shows one cell of a plain grid, of at most this many rows and columns.
    constexpr int mostCells = 1024;
    const auto isOnGrid = [](int start, int length, int whole) {
        return length > 0 && start % length == 0 && whole % length == 0 && start < whole && whole / length <= mostCells;
    };
    if (!isOnGrid(area.x(), area.width(), pixels.width()) || !isOnGrid(area.y(), area.height(), pixels.height()))
        return drawImage(m_job.addImage(name, pixels.copy(area)), area.size());
    Drawing drawing = drawImage(image, area.size());
    Part& part = drawing.parts.front();
    part.columns = pixels.width() / area.width();
    part.rows = pixels.height() / area.height();
    const int frame = area.y() / area.height() * part.columns + area.x() / area.width();
    part.frame = frame;
    return drawing;
}

Drawing TileTypes::drawAnimation(const Tileset& tileset, int number, const std::string& name)
{
    Flipbook book{.sequences = {{"Animation"}}};
    std::map<int, int> frames;
    for (const TileFrame& frame : tileset.tile(number).frames) {
        m_job.checkCancelled();
        const auto [entry, isNew] = frames.try_emplace(frame.tile, static_cast<int>(book.frames.size()));
        if (isNew) {
            const QImage image =
                pixelsOf(tileset.imageOf(frame.tile)).copy(toQt(tileset.sourceOf(frame.tile)).toRect());
            book.frames.push_back({image, image.rect()});
        }
        book.sequences.front().steps.push_back({entry->second, frame.seconds});
    }
    // Tiled stretches each frame to the object's size.
    Drawing drawing = drawFlipbook(m_job, name, book);
    drawing.width = tileset.sizeOf(number).x;
    drawing.height = tileset.sizeOf(number).y;
    for (Part& part : drawing.parts) {
        part.x = part.y = 0;
        part.width = drawing.width;
        part.height = drawing.height;
    }
    return drawing;
}

const QImage& TileTypes::pixelsOf(const std::string& image)
{
    if (!m_images.contains(image)) {
        const int index = indexByName(m_job.game.images, image);
        if (index < 0 || !m_job.game.images[index].file.bytes)
            Origin{m_job.path}.fail(localized("The game lacks the image “{}” of a tile that is an object.", image));
        m_images[image] = Origin{m_job.path}.require(decodeImage(*m_job.game.images[index].file.bytes));
    }
    return m_images[image];
}

/// The tile's collision objects, or else all of it.
Shape TileTypes::shapeOf(const Element& tile, Vec2 size) const
{
    const std::vector<const Element*> objects = collisionObjects(tile, m_properties);
    if (objects.empty())
        return {.kind = Shape::Kind::Box, .width = size.x, .height = size.y};
    std::vector<Outline> outlines;
    for (const Element* object : objects) {
        Outline& outline = outlines.emplace_back(placedOutline(*object));
        for (Vec2& corner : outline.corners)
            corner -= size / 2;
        // A sprite's shape has an inside, so a line gets some thickness.
        for (const Vec2 corner : outline.isClosed ? std::vector<Vec2>() : outline.corners)
            outline.corners.insert(outline.corners.end(), {corner + Vec2{0, 1}, corner + Vec2{1, 1}});
    }
    const Element& first = *objects.front();
    if (objects.size() > 1)
        m_job.note(first.origin,
                   localized("Several collision shapes of a tile object became one outline round them all."));
    if (objects.size() > 1 || !outlines.front().isClosed)
        return tiledPolygon(m_job, hullOfOutlines(outlines), first.origin);
    const Rect box = outlines.front().bounds();
    if (first.child("ellipse") && first.number("width") == first.number("height"))
        return {
            .kind = Shape::Kind::Circle, .x = box.center().x, .y = box.center().y, .radius = first.number("width") / 2};
    if (outlines.front().corners.size() == 4 && !first.child("polygon") && !first.child("polyline") &&
        first.number("rotation") == 0)
        return {Shape::Kind::Box, box.center().x, box.center().y, box.width(), box.height()};
    return tiledPolygon(m_job, outlines.front().corners, first.origin);
}

std::string keyOfSheetTile(const TiledTilesets::Found& tile)
{
    if (tile.set->inGame->image.empty())
        return {};
    const Cell place = tile.set->inGame->paletteCellOf(tile.number);
    return fmt::format("{} {},{}", fromQt(tile.set->source.text("name")), place.column, place.row);
}

std::string shareDrawing(ImportJob& job, const std::string& wanted, Drawing drawing)
{
    job.fitDrawing(drawing);
    drawing.name = unusedName(wanted, [&](const std::string& name) {
        job.checkCancelled();
        const Drawing* known = job.game.drawing(name);
        drawing.name = name;
        return known && *known != drawing;
    });
    if (!job.game.drawing(drawing.name))
        job.game.drawings.emplace_back(drawing);
    return drawing.name;
}

int shareType(ImportJob& job, SpriteType type)
{
    Game& game = job.game;
    job.fitToLimits(type.shape);
    type.name = unusedName(type.name, [&](const std::string& name) {
        job.checkCancelled();
        const SpriteType* known = game.type(name);
        return known && !standsFor(*known, type);
    });
    const int index = indexByName(game.types, type.name);
    if (index < 0) {
        game.types.emplace_back(std::move(type));
        return static_cast<int>(game.types.size()) - 1;
    }
    for (const auto& variable : type.variables)
        if (!game.types[index]->variables.contains(variable.first))
            game.types[index].edit().variables.insert(variable);
    return index;
}

} // namespace brickloop
