#include "editor/tiles/TilePreviews.h"

#include "editor/document/Document.h"
#include "editor/document/TilesetTerrains.h"
#include "editor/tiles/TileMarkings.h"
#include "editor/tiles/TilesetArt.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/tiles/TerrainPainting.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace brickloop {

namespace {

class InspectorPicture : public QWidget {
protected:
    InspectorPicture(Document& document, const QString& name, int height) : m_document(document)
    {
        setAccessibleName(name);
        setFixedHeight(height);
        m_repaintTimer.setSingleShot(true);
        m_repaintTimer.setInterval(1000 / 60);
        connect(&m_repaintTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    }

    const Tileset& tileset() const { return *tilesetOf(m_document.game(), m_document.selection()); }
    void paintTiles(QPainter& painter, const std::vector<std::pair<TileRef, Rect>>& tiles)
    {
        m_art.follow(m_document.game(), tilesetOf(m_document.game(), m_document.selection()));
        if (!m_art.paint(painter, fromQt(QRectF(rect())), tiles))
            m_repaintTimer.start();
    }

    Document& m_document;
    QTimer m_repaintTimer;

private:
    TilesetArt m_art;
};

class SelectedTilePreview : public InspectorPicture {
public:
    explicit SelectedTilePreview(Document& document) : InspectorPicture(document, tr("Tile preview"), 68)
    {
        m_clock.start();
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        if (m_document.selection().tiles.empty())
            return;
        const int number = m_document.selection().tiles.front();
        const Tile& tile = tileset().tile(number);
        const Vec2 size = tileset().sizeOf(number);
        const Rect plain = boxWithin({0, 0, 64, 64}, size);
        const Rect marked = plain.moved({72, 0});
        const int shown = tileset().shownAt(number, static_cast<double>(m_clock.elapsed()) / 1000);
        std::vector tiles{std::pair(TileRef::of(0, shown), plain)};
        if (tile.collision != Tile::Collision::None || tile.outline != Path())
            tiles.emplace_back(TileRef::of(0, number), marked);
        QPainter painter(this);
        for (const auto& [held, box] : tiles)
            paintTileBackdrop(painter, toQt(box));
        paintTiles(painter, tiles);
        paintTileCollision(painter, toQt(marked), tile.collision, tile.outline, size);
        if (!tile.frames.empty())
            m_repaintTimer.start();
    }

    QElapsedTimer m_clock;
};

class TerrainSamplePicture : public InspectorPicture {
public:
    explicit TerrainSamplePicture(Document& document) : InspectorPicture(document, tr("Terrain sample"), 9 * side) {}

private:
    static constexpr int side = 16;
    static constexpr CellRect bounds{0, 0, 16, 9};

    static CellSet patchFor(Terrain::Kind kind)
    {
        // Blobs, edges and corners. The last has a mark for each crossing of grid lines.
        constexpr std::array<std::array<std::string_view, 3>, 7> rows{{
            {"#####..#..###.", "######..#..##.", ".####.....##.."},
            {"#####.###.###.", "#..#.#..#..##.", ".#####....##.."},
            {"##.##..#...##.", "######.###....", ".##..##..#...."},
            {"#####.......#.", "#..#.#..#...#.", ".##..##......."},
            {"########.#..#.", "######......#.", ".######....#.."},
            {".######.......", "...#....###.#.", "..####...####."},
            {"...###..####.#", "...####.......", "..........###."},
        }};
        CellSet cells;
        for (int row = 0; row < std::ssize(rows); ++row) {
            const std::string_view marks = rows.at(row).at(static_cast<std::size_t>(kind));
            for (int column = 0; column < std::ssize(marks); ++column)
                if (marks[column] == '#')
                    cells.add(Cell{column + 1, row + 1});
        }
        return cells;
    }

    void paintEvent(QPaintEvent*) override
    {
        const int terrain = m_document.selection().terrain;
        if (terrain < 0)
            return;
        TileGrid grid;
        paintTerrain(grid, m_document.game(), {grid.slotFor(tileset().name), terrain + 1},
                     patchFor(tileset().terrains[terrain].kind), bounds);
        const double cell = std::min(side, width() / bounds.width());
        const Lattice lattice{{}, {cell, cell}};
        std::vector<std::pair<TileRef, Rect>> tiles;
        CellView(grid).forEachTileIn(
            bounds, [&](Cell place, TileRef tile) { tiles.emplace_back(tile, lattice.areaOf(place)); });
        QPainter painter(this);
        paintTileBackdrop(painter, {0, 0, cell * bounds.width(), cell * bounds.height()});
        paintTiles(painter, tiles);
    }
};

class TerrainCaseChart : public InspectorPicture {
public:
    explicit TerrainCaseChart(Document& document) : InspectorPicture(document, tr("Terrain cases"), rows * pitch) {}

private:
    static constexpr int rows = 4;
    static constexpr int columns = 12;
    static constexpr int pitch = 23;

    void paintEvent(QPaintEvent*) override
    {
        const int terrain = m_document.selection().terrain;
        if (terrain < 0)
            return;
        QPainter painter(this);
        const int step = std::min(pitch, width() / columns);
        // Dark in both themes, since a terrain's colour is light.
        painter.fillRect(0, 0, columns * step, rows * step, QColor(0x1e2128));
        painter.translate(2, 2);
        for (int index = 0; const TerrainCase& each : terrainCases(tileset(), terrain)) {
            const QRect box(QPoint(index % columns, index / columns) * step, QSize(step - 5, step - 5));
            ++index;
            painter.setOpacity(each.hasTile ? 0.2 : 1);
            painter.fillRect(box, QColor(0x5a6275));
            paintJoinZones(painter, box, tileset().terrains[terrain].kind, each.sides,
                           each.hasTile ? QColor(Qt::white) : joinsColor(terrain));
        }
    }
};

} // namespace

QWidget* makeSelectedTilePreview(Document& document)
{
    return new SelectedTilePreview(document);
}

QWidget* makeTerrainSample(Document& document)
{
    return new TerrainSamplePicture(document);
}

QWidget* makeTerrainCaseChart(Document& document)
{
    return new TerrainCaseChart(document);
}

} // namespace brickloop
