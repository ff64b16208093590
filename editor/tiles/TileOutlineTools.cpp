#include "editor/tiles/TileOutlineTools.h"

#include "editor/document/ListEdits.h"
#include "editor/document/TilesetEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Handles.h"

#include <QPainter>

namespace brickloop {

std::vector<TileContour> TileOutlineTool::contours() const
{
    return tile() < 0 ? std::vector<TileContour>() : tileContours(m_canvas.tileset().tile(tile()).outline, tileSize());
}

Vec2 TileOutlineTool::snapped(Vec2 point) const
{
    const Vec2 own = m_canvas.tileLayout().outlineToScene(tile()).inverse()->map(point);
    return {roundToThousandths(std::clamp(std::round(own.x), 0.0, tileSize().x)),
            roundToThousandths(std::clamp(std::round(own.y), 0.0, tileSize().y))};
}

bool TileOutlineTool::isNear(Vec2 corner, Vec2 point) const
{
    return QLineF(pixelOf(corner), m_canvas.toPixel(point)).length() <= grabRadius;
}

bool TileOutlineTool::isOnTile(Vec2 point) const
{
    return tile() >= 0 && m_canvas.tileLayout().boxOf(tile()).grown(2 * grabRadius / m_canvas.zoom()).contains(point);
}

void TileOutlineTool::pickTileAt(Vec2 point)
{
    if (const int number = m_canvas.tileLayout().tileAt(point); number >= 0) {
        m_document.select([number](Selection& selection) { selection.pickTiles({number}); });
        m_canvas.zoomToTile(number);
    }
}

bool TileOutlineTool::tryOutline(const std::vector<TileContour>& wanted)
{
    const Result<Path> outline = outlineOfContours(wanted, tileSize());
    if (outline)
        m_document.preview([&](Game& game, Selection& selection) {
            changeSelectedTiles(game, selection, [&](Tile& each) {
                if (each.collision == Tile::Collision::None && each.outline == Path())
                    each.collision = Tile::Collision::Solid;
                each.outline = *outline;
            });
        });
    else
        m_document.cancel();
    Q_EMIT m_document.remarked(outline ? QString() : toQt(outline.error()));
    return outline.has_value();
}

void TileOutlineTool::paintContour(QPainter& painter, const TileContour& contour, const QColor& color) const
{
    QPolygonF pixels;
    for (const Vec2 corner : contour.corners)
        pixels.append(pixelOf(corner));
    if (contour.isClosed && !pixels.empty())
        pixels.append(QPointF(pixels.front()));
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        painter.drawPolyline(pixels);
    }
    for (const QPointF pixel : pixels)
        paintGrip(painter, pixel);
}

std::optional<TileCornerTool::Grip> TileCornerTool::gripAt(Vec2 point) const
{
    const std::vector<TileContour> all = contours();
    const Vec2 pointer = fromQt(m_canvas.toPixel(point));
    std::optional<Grip> best;
    // Any corner in reach comes before any side.
    std::pair nearest(true, grabRadius);
    const auto offer = [&](const Grip& grip, Vec2 pixel) {
        if (const std::pair rank(grip.isNew, (pixel - pointer).length()); rank.second <= grabRadius && rank < nearest) {
            nearest = rank;
            best = grip;
        }
    };
    for (int contour = 0; contour < std::ssize(all); ++contour) {
        const std::vector<Vec2>& corners = all[contour].corners;
        for (int corner = 0; corner < std::ssize(corners); ++corner) {
            const Vec2 to = fromQt(pixelOf(corners[corner]));
            const Vec2 from = fromQt(pixelOf(corner == 0 ? corners.back() : corners[corner - 1]));
            offer({contour, corner}, to);
            if (const Vec2 side = to - from; side != Vec2() && (corner > 0 || all[contour].isClosed))
                offer({contour, corner, true},
                      from + side * std::clamp((pointer - from).dot(side) / side.dot(side), 0.0, 1.0));
        }
    }
    return best;
}

void TileCornerTool::press(const Pointer& pointer)
{
    const std::optional<Grip> grip = gripAt(pointer.at);
    m_picksTile = !grip;
    m_edited = contours();
    if (grip && pointer.button == Qt::LeftButton) {
        m_held = grip;
        if (std::vector<Vec2>& corners = m_edited[grip->contour].corners; grip->isNew)
            corners.insert(corners.begin() + grip->corner, snapped(pointer.at));
    } else if (grip && !grip->isNew) {
        removeCorner(*grip);
    }
}

void TileCornerTool::removeCorner(const Grip& grip)
{
    TileContour& contour = m_edited[grip.contour];
    eraseAt(contour.corners, grip.corner);
    if (m_edited.size() > 1 && std::ssize(contour.corners) < (contour.isClosed ? 3 : 2))
        eraseAt(m_edited, grip.contour);
    if (tryOutline(m_edited))
        m_document.commit(tr("Remove corner"));
}

void TileCornerTool::drag(const Pointer& pointer)
{
    if (!m_held || !pointer.hasDragged)
        return;
    m_edited[m_held->contour].corners[m_held->corner] = snapped(pointer.at);
    m_isRefused = !tryOutline(m_edited);
}

void TileCornerTool::release(const Pointer& pointer)
{
    if (const std::optional<Grip> held = std::exchange(m_held, std::nullopt))
        m_document.commit(held->isNew ? tr("Add corner") : tr("Move corner"));
    else if (m_picksTile)
        pickTileAt(pointer.at);
    m_isRefused = false;
}

void TileCornerTool::cancel()
{
    m_isRefused = false;
    if (std::exchange(m_held, std::nullopt))
        m_document.cancel();
}

void TileCornerTool::paint(QPainter& painter)
{
    const std::vector<TileContour> shown = m_held ? m_edited : contours();
    for (const TileContour& contour : shown)
        paintContour(painter, contour, m_isRefused ? Qt::red : Qt::white);
    const std::optional<Pointer> pointer = m_canvas.pointer();
    if (const std::optional<Grip> grip = m_held || !pointer ? m_held : gripAt(pointer->at)) {
        const bool isOffered = grip->isNew && !m_held;
        paintGrip(painter, pixelOf(isOffered ? snapped(pointer->at) : shown[grip->contour].corners[grip->corner]),
                  isOffered, true);
    }
}

bool TilePolygonTool::isDrawing()
{
    if (const std::pair now(m_document.selection().tileset, tile()); std::exchange(m_tileDrawnOn, now) != now)
        m_corners.clear();
    return !m_corners.empty();
}

std::vector<Vec2> TilePolygonTool::draggedBox(const Pointer& pointer) const
{
    const Vec2 from = snapped(pointer.start);
    const Vec2 to = snapped(pointer.at);
    if (!pointer.hasDragged || from == to)
        return {};
    return {from, {to.x, from.y}, to, {from.x, to.y}};
}

void TilePolygonTool::release(const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton) {
        takeKey(Qt::Key_Backspace);
    } else if (isDrawing()) {
        if (m_corners.size() > 2 && isNear(m_corners.front(), pointer.at))
            finish(m_corners);
        else if (snapped(pointer.at) != m_corners.back())
            m_corners.push_back(snapped(pointer.at));
    } else if (isOnTile(pointer.start)) {
        m_keepsOtherShapes = pointer.withShift();
        if (const std::vector<Vec2> box = draggedBox(pointer); box.empty())
            m_corners = {snapped(pointer.at)};
        else
            finish(box);
    } else {
        pickTileAt(pointer.at);
    }
}

void TilePolygonTool::doubleClick(const Pointer& pointer)
{
    if (pointer.button == Qt::LeftButton && isDrawing() && m_corners.size() > 2)
        finish(m_corners);
}

bool TilePolygonTool::takeKey(int key)
{
    if (!isDrawing())
        return false;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        finish(m_corners);
    else if (key == Qt::Key_Backspace)
        m_corners.pop_back();
    else if (key == Qt::Key_Escape)
        m_corners.clear();
    else
        return false;
    return true;
}

void TilePolygonTool::finish(const std::vector<Vec2>& corners)
{
    const bool keepsOthers = m_keepsOtherShapes && m_canvas.tileset().tile(tile()).outline != Path();
    std::vector<TileContour> wanted = keepsOthers ? contours() : std::vector<TileContour>();
    wanted.push_back({corners});
    if (!tryOutline(wanted))
        return;
    m_document.commit(tr("Draw tile's shape"));
    m_corners.clear();
    m_onDrawn();
}

void TilePolygonTool::paint(QPainter& painter)
{
    const std::optional<Pointer> pointer = m_canvas.pointer();
    const bool hasBegun = isDrawing();
    TileContour contour{m_corners, false};
    if (pointer && !hasBegun && pointer->button == Qt::LeftButton && isOnTile(pointer->start))
        contour = {draggedBox(*pointer)};
    else if (pointer && (hasBegun || isOnTile(pointer->at)))
        contour.corners.push_back(snapped(pointer->at));
    paintContour(painter, contour, Qt::white);
}

} // namespace brickloop
