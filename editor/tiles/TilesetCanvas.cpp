#include "editor/tiles/TilesetCanvas.h"

#include "editor/tiles/TileMarkings.h"
#include "editor/widgets/Colors.h"
#include "editor/widgets/Handles.h"

namespace brickloop {

namespace {

/// Visits each key that only one map has, or whose values differ.
template <class T, class Visit>
void forEachDifference(const std::map<int, T>& before, const std::map<int, T>& after, const Visit& visit)
{
    auto old = before.begin();
    for (const auto& [number, value] : after) {
        for (; old != before.end() && old->first < number; ++old)
            visit(old->first);
        const bool wasThere = old != before.end() && old->first == number;
        if (!wasThere || old->second != value)
            visit(number);
        if (wasThere)
            ++old;
    }
    for (; old != before.end(); ++old)
        visit(old->first);
}

/// The cells of the tiles whose settings differ.
CellRect changedCells(const Tileset& before, const Tileset& after)
{
    CellRect changed;
    const auto add = [&](int number) { changed = changed.united(CellRect::at(after.paletteCellOf(number))); };
    forEachDifference(before.tiles, after.tiles, add);
    for (std::size_t index = 0; index < after.terrains.size(); ++index)
        forEachDifference(before.terrains[index].tiles, after.terrains[index].tiles, add);
    return changed;
}

/// Covers ascending tile numbers with few boxes: neighbours in a row make one, and equal boxes below join it.
std::vector<CellRect> boxesAround(const Tileset& tileset, const std::vector<int>& tiles)
{
    std::vector<CellRect> boxes;
    std::map<std::pair<int, int>, std::size_t> latestByColumns;
    for (std::size_t first = 0, end = 0; first < tiles.size(); first = end) {
        CellRect run = CellRect::at(tileset.paletteCellOf(tiles[first]));
        for (++end; end < tiles.size() && tileset.paletteCellOf(tiles[end]) == Cell{run.right, run.top}; ++end)
            ++run.right;
        const auto [above, isFirst] = latestByColumns.try_emplace({run.left, run.right});
        if (!isFirst && boxes[above->second].bottom == run.top) {
            boxes[above->second].bottom = run.bottom;
        } else {
            above->second = boxes.size();
            boxes.push_back(run);
        }
    }
    return boxes;
}

} // namespace

TilesetCanvas::TilesetCanvas(Document& document) : m_document(document)
{
    setAccessibleName(tr("Tileset canvas"));
    connect(&document, &Document::changed, this, &TilesetCanvas::follow);
    connect(&document, &Document::wasReset, this, &Canvas::fit);
}

void TilesetCanvas::showEvent(QShowEvent*)
{
    follow();
}

void TilesetCanvas::follow()
{
    if (!isVisible())
        return;
    const Selection& selection = m_document.selection();
    const Shared<Tileset> before = std::exchange(m_shown, tilesetOf(m_document.game(), selection));
    const bool isOtherTerrain = std::exchange(m_shownTerrain, selection.terrain) != selection.terrain;
    const bool hasNewArt = m_art.follow(m_document.game(), m_shown);
    if (hasNewArt)
        m_tileLayout = TilesetLayout(m_art.pictures());
    if (before->name != m_shown->name || (hasNewArt && staysFitted())) {
        m_savedView.reset();
        fit();
    } else if (hasNewArt || isOtherTerrain ||
               !std::ranges::equal(before->terrains, m_shown->terrains, {}, &Terrain::kind, &Terrain::kind)) {
        invalidate();
    } else if (const CellRect changed = before.sharesWith(m_shown) ? CellRect() : changedCells(*before, *m_shown);
               !changed.isEmpty()) {
        invalidateOnly(m_tileLayout.areaOf(changed.grown(1)));
    }
    update();
}

int TilesetCanvas::selectedTile() const
{
    const std::vector<int>& tiles = m_document.selection().tiles;
    return tiles.size() == 1 ? tiles.front() : -1;
}

void TilesetCanvas::setOverlay(Overlay overlay)
{
    if (std::exchange(m_overlay, overlay) != overlay)
        invalidate();
}

void TilesetCanvas::setTag(const std::string& tag)
{
    m_tag = tag;
    invalidate();
}

void TilesetCanvas::zoomToTile(int number)
{
    const Rect box = m_tileLayout.boxOf(number);
    const double side = std::max(box.width(), box.height());
    const double room = std::min(width(), height());
    if (side * zoom() > room / 4 && visibleArea().encloses(box))
        return;
    if (!m_savedView)
        m_savedView = {visibleArea().center(), zoom(), staysFitted()};
    const double wanted = room / 2 / side;
    setZoom(wanted > 1 ? std::floor(wanted) : wanted);
    centerOn(box.center());
}

void TilesetCanvas::restoreView()
{
    const std::optional<Viewpoint> before = std::exchange(m_savedView, std::nullopt);
    if (before && before->isFitted) {
        fit();
    } else if (before) {
        setZoom(before->zoom);
        centerOn(before->center);
    }
}

Rect TilesetCanvas::extent() const
{
    const Rect all = m_tileLayout.areaOf(m_tileLayout.cells());
    // So that a few tiles do not fill the window.
    return all.united(Rect::around(all.center(), m_tileLayout.lattice().size * 5));
}

void TilesetCanvas::paintScene(QPainter& painter)
{
    const Rect area = fromQt(toPixels().inverted().mapRect(painter.clipBoundingRect()));
    const CellRect cells = m_tileLayout.lattice().cellsIn(area).grown(1).within(m_tileLayout.cells());
    const std::vector<int> numbers = m_tileLayout.tilesIn(cells);
    paintPictures(painter, area, numbers);
    paintGrid(painter, cells);
    if (m_overlay == Overlay::Collision)
        paintCollisions(painter, numbers);
    for (const int number : numbers)
        paintSettings(painter, number);
}

void TilesetCanvas::paintPictures(QPainter& painter, const Rect& area, const std::vector<int>& numbers)
{
    // One image is far quicker than thousands of tiles, and shows what the cut leaves over.
    const QImage& sheet = m_art.sheet();
    const QRect part = toQt(area.grown(2 / zoom())).intersected(QRectF(sheet.rect())).toAlignedRect();
    if (!part.isEmpty()) {
        paintTileBackdrop(painter, pixelsOf(fromQt(QRectF(part))));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);
        painter.setTransform(toPixels());
        painter.drawImage(part, sheet, part);
        painter.resetTransform();
    }
    std::vector<std::pair<TileRef, Rect>> own;
    for (const int number : m_art.pictures()->tiles.empty() ? std::vector<int>() : numbers) {
        if (!m_shown->tile(number).hasOwnPicture())
            continue;
        own.emplace_back(TileRef::of(0, number), m_tileLayout.boxOf(number));
        paintTileBackdrop(painter, pixelsOf(own.back().second));
    }
    painter.setTransform(toPixels());
    m_art.paint(painter, area, own);
    painter.resetTransform();
}

void TilesetCanvas::paintGrid(QPainter& painter, const CellRect& cells) const
{
    constexpr int leastPitch = 8;
    if (m_shown->image.empty() || cells.isEmpty() || m_tileLayout.lattice().size.x * zoom() < leastPitch)
        return;
    const QRect all = pixelsOf(m_tileLayout.areaOf(cells)).toRect();
    std::set<int> columns;
    std::set<int> rows;
    for (int column = cells.left; column < cells.right; ++column) {
        const QRectF box = pixelsOf(m_tileLayout.areaOf(CellRect::at({column, 0})));
        columns.insert({qRound(box.left()), qRound(box.right())});
    }
    for (int row = cells.top; row < cells.bottom; ++row) {
        const QRectF box = pixelsOf(m_tileLayout.areaOf(CellRect::at({0, row})));
        rows.insert({qRound(box.top()), qRound(box.bottom())});
    }
    painter.setPen(QColor(128, 134, 148, 150));
    for (const int x : columns)
        painter.drawLine(x, all.top(), x, all.bottom());
    for (const int y : rows)
        painter.drawLine(all.left(), y, all.right(), y);
}

void TilesetCanvas::paintCollisions(QPainter& painter, const std::vector<int>& numbers) const
{
    // Thousands of small tiles show a few shapes, and copying pixels is far quicker than filling polygons.
    constexpr int largestCached = 32;
    std::map<std::tuple<Tile::Collision, std::string_view, double, double, int, int>, QImage> cachedMarks;
    for (const int number : numbers) {
        const Tile& tile = m_shown->tile(number);
        if (tile.collision == Tile::Collision::None && tile.outline.segments().empty())
            continue;
        const Vec2 size = m_shown->sizeOf(number);
        const QRectF box = pixelsOf(m_tileLayout.boxOf(number));
        if (std::max(box.width(), box.height()) > largestCached) {
            paintTileCollision(painter, box, tile.collision, tile.outline, size);
            continue;
        }
        const QRect whole(box.topLeft().toPoint(), box.bottomRight().toPoint() - QPoint(1, 1));
        if (whole.isEmpty())
            continue;
        QImage& cached =
            cachedMarks[{tile.collision, tile.outline.text(), size.x, size.y, whole.width(), whole.height()}];
        if (cached.isNull()) {
            cached = QImage(whole.size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
            cached.setDevicePixelRatio(devicePixelRatioF());
            cached.fill(Qt::transparent);
            QPainter own(&cached);
            paintTileCollision(own, QRectF(QPointF(), whole.size()), tile.collision, tile.outline, size);
        }
        painter.drawImage(whole.topLeft(), cached);
    }
}

void TilesetCanvas::paintSettings(QPainter& painter, int number) const
{
    if (m_overlay == Overlay::None || (m_overlay != Overlay::Terrains && !m_shown->tiles.contains(number)))
        return;
    const Tile& tile = m_shown->tile(number);
    const QRectF box = pixelsOf(m_tileLayout.boxOf(number));
    if (m_overlay == Overlay::Terrains) {
        paintTerrains(painter, number, box);
    } else if (m_overlay == Overlay::Tags && !tile.tags.empty()) {
        const bool hasIt = contains(tile.tags, m_tag);
        painter.fillRect(box, hasIt ? QColor(70, 230, 190, 125) : QColor(255, 255, 255, 40));
        paintCornerLabel(painter, box, toQt(hasIt ? m_tag : tile.tags.front()), Qt::AlignLeft | Qt::AlignBottom);
    }
    if (!tile.frames.empty())
        paintCornerLabel(painter, box, "▶", Qt::AlignRight | Qt::AlignTop);
}

void TilesetCanvas::paintTerrains(QPainter& painter, int number, const QRectF& box) const
{
    const auto paintOne = [&](int index, int alpha) {
        const Terrain& terrain = m_shown->terrains[index];
        if (const auto found = terrain.tiles.find(number); found != terrain.tiles.end())
            paintJoinZones(painter, box, terrain.kind, terrain.relevantJoins(found->second),
                           withAlpha(joinsColor(index), alpha));
    };
    for (int index = 0; index < std::ssize(m_shown->terrains); ++index)
        if (index != m_shownTerrain)
            paintOne(index, 60);
    if (m_shownTerrain >= 0)
        paintOne(m_shownTerrain, 140);
    if (const double weight = m_shown->tile(number).weight; weight != 1)
        paintCornerLabel(painter, box, "×" + toQt(formatNumber(weight)), Qt::AlignLeft | Qt::AlignBottom);
}

void TilesetCanvas::paintOverlay(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    const std::vector<CellRect> boxes = boxesAround(*m_shown, m_document.selection().tiles);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 190), 5), QPen(QColor(selectionColor), 3)}) {
        painter.setPen(pen);
        for (const CellRect& box : boxes)
            painter.drawRect(pixelsOf(m_tileLayout.areaOf(box)).adjusted(-1, -1, 1, 1));
    }
    if (m_overlay != Overlay::Frames || selectedTile() < 0)
        return;
    std::map<int, QStringList> frameNumbers;
    for (int frameNumber = 0; const TileFrame& frame : m_shown->tile(selectedTile()).frames)
        frameNumbers[frame.tile].append(QString::number(++frameNumber));
    for (const auto& [number, all] : frameNumbers)
        paintCornerLabel(painter, pixelsOf(m_tileLayout.boxOf(number)), all.join(','), Qt::AlignLeft | Qt::AlignBottom);
}

} // namespace brickloop
