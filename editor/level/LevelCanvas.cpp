#include "editor/level/LevelCanvas.h"

#include "editor/document/TileLayers.h"
#include "editor/document/TilePainting.h"
#include "editor/explode/Explosion.h"
#include "editor/level/CollisionOverlay.h"
#include "editor/widgets/Colors.h"
#include "editor/widgets/Handles.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemList.h"
#include "gamecore/paint/Stills.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace brickloop {

namespace {

bool repeats(const Layer& layer)
{
    return layer.repeatWidth > 0 || layer.repeatHeight > 0;
}

bool differOnlyInContent(Level one, Level another)
{
    const auto handleOf = [](const Layer& layer) { return layer.handle.number; };
    for (Level* level : {&one, &another}) {
        // Routes are painted over the scene, not in it.
        level->routes.clear();
        for (Layer& layer : level->layers) {
            layer.placements = {};
            layer.cells = {};
        }
    }
    // Which layers are hidden goes by their handles.
    return one == another && std::ranges::equal(one.layers, another.layers, {}, handleOf, handleOf);
}

} // namespace

LevelCanvas::LevelCanvas(Document& document) : m_document(document)
{
    setAccessibleName(tr("Level canvas"));
    setAcceptDrops(true);
    connect(&document, &Document::changed, this, &LevelCanvas::follow);
    connect(&document, &Document::viewChanged, this, &Canvas::invalidate);
    connect(&document, &Document::wasReset, this, &Canvas::fit);
    connect(&document, &Document::explosionPreviewAsked, this, &LevelCanvas::previewExplosion);
    connect(&document, &Document::revealed, this, [this](const Location& location) {
        if (const auto found = selectedPlacements(m_document.game(), m_document.selection());
            location.placement > 0 && !found.empty())
            centerOn(found.front().placement->position() + found.front().origin);
    });
    m_explosionTimer.setInterval(16);
    connect(&m_explosionTimer, &QTimer::timeout, this, [this] {
        constexpr double pause = 0.25;
        if (static_cast<double>(m_explosion->age.elapsed()) / 1000 > m_explosion->seconds() + pause) {
            m_explosionTimer.stop();
            m_explosion.reset();
            invalidate();
        }
        update();
    });
}

void LevelCanvas::follow()
{
    const bool isOtherLevel = m_shownGame.levels.empty() || m_shownSelection.level != m_document.selection().level;
    const bool isOtherSize = levelOf(m_shownGame, m_shownSelection).bounds() != extent();
    if ((isOtherLevel || staysFitted()) && isOtherSize && !m_document.isRestoring())
        fit();
    if (const std::optional<Rect> area = isOtherLevel || !isVisible() ? std::nullopt : changedArea())
        invalidateOnly(*area);
    else
        invalidate();
    m_shownGame = m_document.game();
    m_shownSelection = m_document.selection();
    m_shownGrid = grid();
}

std::optional<Rect> LevelCanvas::changedArea() const
{
    const Game& game = m_document.game();
    const Level& level = m_document.level();
    const Level& before = levelOf(m_shownGame, m_shownSelection);
    if (!sharesArt(game, m_shownGame) || game.variables != m_shownGame.variables ||
        game.viewSize() != m_shownGame.viewSize() || m_document.selection().layer != m_shownSelection.layer ||
        grid().size != m_shownGrid.size || grid().origin != m_shownGrid.origin || !differOnlyInContent(level, before))
        return std::nullopt;

    const Game& filledIn = artToDraw();
    const TypeFrames frames(game);
    std::unordered_map<std::string, double> reaches;
    std::optional<Rect> area;
    const auto add = [&](const Placement& placement, Vec2 origin) {
        const auto [reach, isNew] = reaches.try_emplace(placement.type);
        if (isNew)
            reach->second = std::max(m_artist.reachOf(filledIn, placement.type), frames.of(placement.type).reach());
        const Rect bounds =
            Rect::at(placement.position() + origin)
                .grown(reach->second * std::max(std::abs(placement.scaleX), std::abs(placement.scaleY)));
        area = area.value_or(bounds).united(bounds);
    };
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        const Layer& layer = level.layers[index];
        if (repeats(layer) && layer.placements != before.layers[index].placements)
            return std::nullopt;
        const std::optional<Rect> tiles = changedTileArea(game, layer, before.layers[index].cells);
        if (!tiles)
            return std::nullopt;
        // The rim of the collision overlay depends on a tile's neighbours.
        if (*tiles != Rect())
            area = area.value_or(*tiles).united(
                tiles->grown(showsCollision ? std::max(layer.cellWidth, layer.cellHeight) : 0));
        layer.placements.forEachDifference(before.layers[index].placements,
                                           [&](const Placement& placement) { add(placement, level.originOf(layer)); });
    }
    if (m_document.selection().placements != m_shownSelection.placements)
        for (const auto& selected :
             {selectedPlacements(game, m_document.selection()), selectedPlacements(m_shownGame, m_shownSelection)})
            for (const PlacementInLevel& placed : selected)
                add(*placed.placement, placed.origin);
    return area.value_or(Rect());
}

void LevelCanvas::paintScene(QPainter& painter)
{
    Level level = m_document.level();
    painter.setTransform(toPixels());
    // Copies on a layer that repeats are found by their frames, which their drawings may overhang.
    const Rect area = std::ranges::any_of(level.layers, repeats) ? visibleArea()
                                                                 : fromQt(painter.clipBoundingRect()).grown(2 / zoom());
    LayoutOptions options{.area = area, .showsHud = true, .showsUnseen = true, .scale = zoom() * devicePixelRatioF()};
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        if (m_document.view().isHidden(level.layers[index]))
            options.hiddenLayers.insert(index);
        // Invisible walls show while they are being painted.
        if (Layer& layer = level.layers[index];
            index == m_document.selection().layer && hasCells(layer) && layer.opacity == 0)
            layer.opacity = 0.6;
        if (m_explosion)
            level.layers[index].placements.eraseEachOf(std::array{m_explosion->placement});
    }
    Color background = level.background;
    background.alpha = 255;
    painter.fillRect(toQt(level.bounds()), toQt(background));
    m_renderer.paint(painter, m_artist.drawLayout(artToDraw(), level, options));
    painter.resetTransform();
    for (const Layer& layer : level.layers)
        if (showsCollision && !m_document.view().isHidden(layer))
            paintTileCollision(painter, m_renderer, m_document.game(), layer, area, toPixels());
    if (showsGrid)
        paintGrid(painter);
    const Rect camera = Rect::around(Vec2{level.cameraX, level.cameraY} + m_document.game().viewSize() / 2,
                                     m_document.game().viewSize());
    painter.setPen(QColor(140, 148, 165));
    painter.drawRect(toPixels().mapRect(toQt(level.bounds())));
    if (camera != level.bounds()) {
        const QColor color(255, 205, 90);
        painter.setPen(QPen(color, 1, Qt::DashLine));
        painter.drawRect(toPixels().mapRect(toQt(camera)));
        QRectF caption(QPointF(), fontMetrics().size(0, tr("Camera")) + QSize(8, 0));
        caption.moveBottomLeft(toPixel({camera.left, camera.bottom}) + QPointF(2, -2));
        paintCaption(painter, caption, tr("Camera"), color);
    }
    paintBadges(painter, area);
    if (paintFindings)
        paintFindings(painter);
    paintSelection(painter);
}

void LevelCanvas::paintBadges(QPainter& painter, const Rect& area) const
{
    constexpr int largestSide = 9;
    const Level& level = m_document.level();
    const TypeFrames frames(m_document.game());
    std::vector<QRect> rims;
    std::vector<QRect> dots;
    for (const Layer& layer : level.layers) {
        if (layer.kind == Layer::Kind::Tiles || m_document.view().isHidden(layer))
            continue;
        for (const Shared<PlacementList::Chunk>& chunk : layer.placements.chunks()) {
            if (!chunk->hasOwnValues)
                continue;
            for (const Placement& placement : chunk->items) {
                const Rect bounds = frames.boundsOf(placement).moved(level.originOf(layer));
                if (!placement.hasOwnValues() || !bounds.grown(largestSide / zoom()).meets(area))
                    continue;
                const QRect box = toPixels().mapRect(toQt(bounds)).toRect();
                const int side = std::clamp(std::min(box.width(), box.height()) / 2, 3, largestSide);
                rims.emplace_back(box.right() - side, box.top() + 1, side, side);
                dots.push_back(rims.back().adjusted(1, 1, -1, -1));
            }
        }
    }
    m_renderer.fillBoxes(painter, rims, overlayShade());
    m_renderer.fillBoxes(painter, dots, QColor(255, 240, 120));
}

void LevelCanvas::paintGrid(QPainter& painter) const
{
    const Level& level = m_document.level();
    const Lattice grid = this->grid();
    const QRectF shown = toQt(level.bounds()) & toQt(visibleArea());
    if (std::min(grid.size.x, grid.size.y) * zoom() < 5 || shown.isEmpty())
        return;
    const Cell first = grid.cellAt(fromQt(shown.topLeft()));
    const Cell last = grid.cellAt(fromQt(shown.bottomRight()));
    const QRect pixels = toPixels().mapRect(shown).toRect();
    std::vector<QRect> lines;
    for (int column = first.column + 1; column <= last.column; ++column)
        lines.emplace_back(qRound(toPixel(grid.areaOf({column, 0}).topLeft()).x()), pixels.top(), 1, pixels.height());
    for (int row = first.row + 1; row <= last.row; ++row)
        lines.emplace_back(pixels.left(), qRound(toPixel(grid.areaOf({0, row}).topLeft()).y()), pixels.width(), 1);
    m_renderer.fillBoxes(painter, lines,
                         isDarkBackground(toQt(level.background)) ? QColor(255, 255, 255, 26) : QColor(0, 0, 0, 36));
}

void LevelCanvas::paintSelection(QPainter& painter) const
{
    const TypeFrames frames(m_document.game());
    const Rect shown = visibleArea().grown(2 / zoom());
    const QColor veil = withAlpha(selectionColor, 70);
    painter.setPen(QColor(selectionColor));
    painter.setBrush(veil);
    std::vector<QRect> insides;
    std::vector<QRect> sides;
    for (const PlacementInLevel& placed : selectedPlacements(m_document.game(), m_document.selection())) {
        const Rect bounds = frames.boundsOf(placed);
        if (!bounds.meets(shown))
            continue;
        if (placed.placement->rotation != 0) {
            painter.drawConvexPolygon(
                (toQt(Transform::translation(placed.origin) * placed.placement->transform()) * toPixels())
                    .map(QPolygonF(toQt(frames.of(placed.placement->type)))));
            continue;
        }
        const QRect box = toPixels().mapRect(toQt(bounds) & toQt(shown)).toRect();
        insides.push_back(box);
        sides.insert(sides.end(), {{box.x(), box.y(), box.width(), 1},
                                   {box.x(), box.y(), 1, box.height()},
                                   {box.x(), box.bottom() + 1, box.width(), 1},
                                   {box.right() + 1, box.y(), 1, box.height() + 1}});
    }
    m_renderer.fillBoxes(painter, insides, veil);
    m_renderer.fillBoxes(painter, sides, QColor(selectionColor));
}

void LevelCanvas::paintGhosts(QPainter& painter, const std::vector<Placement>& placements)
{
    const Game& game = artToDraw();
    DrawList list{visibleArea()};
    for (const Placement& placement : placements)
        m_artist.addSprite(list, game, placement.type,
                           {Transform::translation(layerOrigin()) * placement.transform(), 0.6});
    paintInLevel(painter, list);
}

void LevelCanvas::paintGhosts(QPainter& painter, const Layer& layer, const TileGrid& cells)
{
    const Game& game = artToDraw();
    DrawList list{visibleArea()};
    forEachUnsharedChunk(cells, layer.cells, [&](int key, const TileChunk& after, const TileChunk& before) {
        const CellRect area = TileChunk::areaOf(key);
        for (int row = area.top; row < area.bottom; ++row) {
            for (int column = area.left; column < area.right; ++column) {
                const TileRef tile = after.at({column, row});
                if (tile.isEmpty() || tile == before.at({column, row}))
                    continue;
                if (const int tileset = indexByName(game.tilesets, cells.tilesets[tile.slot()]); tileset >= 0)
                    m_artist.addTile(list, game, game.tilesets[tileset], tile, layer.lattice().areaOf({column, row}),
                                     0.7);
            }
        }
    });
    paintInLevel(painter, list);
}

void LevelCanvas::paintInLevel(QPainter& painter, const DrawList& list)
{
    painter.save();
    painter.setTransform(toPixels());
    m_renderer.paint(painter, list);
    painter.restore();
}

void LevelCanvas::paintMirrorAxes(QPainter& painter, const Mirror& mirror) const
{
    const QPointF middle = toPixel(mirror.middle + layerOrigin());
    painter.setPen(QPen(QColor(255, 120, 200), 1, Qt::DashLine));
    if (mirror.horizontal)
        painter.drawLine(QLineF(middle.x(), 0, middle.x(), height()));
    if (mirror.vertical)
        painter.drawLine(QLineF(0, middle.y(), width(), middle.y()));
}

void LevelCanvas::previewExplosion()
{
    const Game& game = m_document.game();
    const SpriteType* type = game.type(m_document.selection().type());
    const int drawing = type ? indexByName(game.drawings, explosionOf(game, *type)) : -1;
    if (drawing < 0 || game.drawings[drawing]->storyboards.empty())
        return;
    const Vec2 middle = visibleArea().center();
    m_explosion = {0, Transform::translation(middle), game.drawings[drawing], type->tint};
    double nearest = std::numeric_limits<double>::max();
    for (const PlacementInLevel& placed : reachable(visibleArea())) {
        const double distance = m_document.selection().holds(placed.placement->id)
                                    ? 0
                                    : (placed.placement->position() + placed.origin - middle).length();
        if (placed.placement->type == type->name && distance < nearest) {
            nearest = distance;
            m_explosion->placement = placed.placement->id;
            m_explosion->transform = Transform::translation(placed.origin) * placed.placement->transform();
        }
    }
    ++m_explosionSeed;
    m_explosion->age.start();
    m_explosionTimer.start();
    invalidate();
}

void LevelCanvas::paintOverlay(QPainter& painter)
{
    m_routes.paint(painter);
    if (showsJumps)
        m_jumps.paint(painter);
    if (!m_explosion)
        return;
    const Drawing& drawing = *m_explosion->drawing;
    const double age = static_cast<double>(m_explosion->age.elapsed()) / 1000;
    if (age >= m_explosion->seconds())
        return;
    DrawList list{visibleArea()};
    m_artist.addPlaying(list, m_document.game(), m_explosion->drawing, 0,
                        {.transform = m_explosion->transform * Transform::translation(-drawing.frame().center()),
                         .seed = m_explosionSeed,
                         .age = age,
                         .end = endOfEmission(drawing, 0)},
                        m_explosion->tint);
    painter.setTransform(toPixels());
    m_renderer.paint(painter, list);
}

void LevelCanvas::dragEnterEvent(QDragEnterEvent* event)
{
    // Files are left to the window.
    event->setAccepted(event->mimeData()->hasFormat(ItemList::dragFormat) &&
                       event->possibleActions().testFlag(Qt::CopyAction));
}

void LevelCanvas::dropEvent(QDropEvent* event)
{
    const std::string type = event->mimeData()->data(ItemList::dragFormat).toStdString();
    if (!m_document.game().type(type))
        return;
    goToSpriteLayer();
    if (!mayPaint())
        return;
    const Lattice grid = m_document.level().grid();
    const Vec2 point = fromQt(toPixels().inverted().map(event->position())) - layerOrigin();
    const Vec2 half = cellBlockSizeFor(grid, TypeFrames(m_document.game()).of(type)) / 2;
    const Vec2 place = snaps ? grid.areaOf(grid.cellAt(point - half + grid.size / 2)).topLeft() + half : point;
    m_document.edit(tr("Place sprite"), [&](Game& game, Selection& selection) {
        addPlacements(game, selection,
                      {{.type = type, .x = roundToThousandths(place.x), .y = roundToThousandths(place.y)}});
    });
    setFocus();
}

} // namespace brickloop
