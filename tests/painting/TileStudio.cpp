#include "tests/painting/TileStudio.h"

#include "editor/document/TerrainLayouts.h"
#include "gamecore/storage/Media.h"

#include <QPainter>

namespace brickloop {

QImage sheetOfLayout(const TerrainLayout& layout, int tileSize, int spacing)
{
    const int pitch = tileSize + spacing;
    QImage sheet(layout.columns * pitch - spacing, layout.rows() * pitch - spacing, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    const int rim = layout.kind == Terrain::Kind::Corners ? tileSize / 2 : tileSize / 4;
    const int far = tileSize - rim;
    const std::array<QRect, 8> sides{{{0, 0, tileSize, rim},
                                      {far, 0, rim, rim},
                                      {far, 0, rim, tileSize},
                                      {far, far, rim, rim},
                                      {0, far, tileSize, rim},
                                      {0, far, rim, rim},
                                      {0, 0, rim, tileSize},
                                      {0, 0, rim, rim}}};
    const unsigned counted =
        layout.kind == Terrain::Kind::Blob ? 0xff : Terrain{.kind = layout.kind}.relevantJoins(0xff);
    for (int index = 0; index < std::ssize(layout.joins); ++index) {
        const QPoint corner(index % layout.columns * pitch, index / layout.columns * pitch);
        if (layout.joins[index] == TerrainLayout::unused)
            continue;
        painter.fillRect(QRect(corner, QSize(tileSize, tileSize)), QColor(130, 90, 50));
        painter.fillRect(QRect(corner + QPoint(rim + 1, rim + 2), QSize(2, 2)), QColor(90, 60, 30));
        for (unsigned side = 0; side < sides.size(); ++side)
            if (((counted & ~static_cast<unsigned>(layout.joins[index])) >> side & 1U) != 0)
                painter.fillRect(sides.at(side).translated(corner), QColor(80, 190, 70));
    }
    return sheet;
}

const TerrainLayout& layoutNamed(const QString& start)
{
    return *std::ranges::find_if(terrainLayouts(), [&](const auto& layout) { return layout.name.startsWith(start); });
}

Game gameWithTileset()
{
    Game game = templateGame("blank");
    const QImage sheet = sheetOfLayout(layoutNamed("47 tiles, 12"), 16);
    game.images.push_back({"Sheet", AssetFile::fromContent("sheet", "png", encodePng(sheet))});
    game.tilesets.emplace_back(Tileset{.name = "Sheet", .image = "Sheet", .columns = 12, .rows = 4});
    return game;
}

void TileStudio::chooseTiles(Cell from, std::optional<Cell> to, Qt::KeyboardModifiers modifiers)
{
    QCoreApplication::processEvents();
    auto* sheet = find<PaletteSheet>();
    if (!sheet)
        qFatal("The tile palette does not show.");
    drag(sheet->viewport(),
         {sheet->pixelsOf(CellRect::at(from)).center(), sheet->pixelsOf(CellRect::at(to.value_or(from))).center()},
         Qt::LeftButton, modifiers);
}

void TileStudio::paint(Cell from, std::optional<Cell> to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    // Off the middle, so that the cell's top left corner is the nearest.
    const Lattice lattice{{-3, -3}, {16, 16}};
    dragFrom(lattice.centerOf(from), lattice.centerOf(to.value_or(from)), button, modifiers);
}

QString TileStudio::text(const CellRect& area)
{
    QStringList rows;
    for (int row = area.top; row < area.bottom; ++row) {
        QStringList words;
        for (int column = area.left; column < area.right; ++column) {
            const TileRef held = cells().at({column, row});
            words.append(held.isEmpty() ? "."
                                        : QString::number(held.tile()) + (held.has(TileRef::flipAcross) ? "h" : "") +
                                              (held.has(TileRef::flipDown) ? "v" : "") +
                                              (held.has(TileRef::flipDiagonal) ? "d" : ""));
        }
        rows.append(words.join(' '));
    }
    return rows.join(" / ");
}

int TileStudio::joinsAt(Cell cell)
{
    const std::map<int, Joins>& tiles = tilesetOf(game(), selection())->terrains.at(selection().terrain).tiles;
    const auto found = tiles.find(cells().at(cell).tile());
    return found == tiles.end() ? -1 : found->second;
}

} // namespace brickloop
