#include "editor/palette/TilePalette.h"

#include "editor/document/TerrainLayouts.h"
#include "editor/document/TileLayers.h"
#include "editor/palette/PaletteSheet.h"
#include "editor/palette/TerrainDialog.h"
#include "editor/widgets/Commands.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"

#include <QListWidget>
#include <QVBoxLayout>

#include <bit>

namespace brickloop {

namespace {
constexpr int terrainRowHeight = 28;
}

TilePalette::TilePalette(Document& document)
    : m_document(document), m_tilesets(new DropDown), m_terrains(new QListWidget)
{
    auto* sheet = new PaletteSheet(document);
    QToolBar* top = makeToolBar(tr("Tileset"), 16);
    m_tilesets->setAccessibleName(tr("Tileset"));
    m_tilesets->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_tilesets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tilesets->setMinimumContentsLength(6);
    top->addWidget(m_tilesets);
    addCommand(top, {tr("Add Tileset…"), "add"}, [this] { Q_EMIT addAsked(); });
    addCommand(top, {tr("Edit Tileset"), "pen"},
               [this] { m_document.select([](Selection& selection) { selection.workspace = Workspace::Tiles; }); });
    addCommand(top, {tr("Delete Tileset"), "remove"},
               [this] { askToDelete(this, m_document, RefKind::Tileset, {m_document.selection().tileset}); });

    QToolBar* bottom = makeToolBar(tr("Chosen tiles"), 16);
    m_solid = addToggle(this, {tr("Solid"), "solid"}, false, [this](bool isSolid) {
        m_document.edit(isSolid ? tr("Make tiles solid") : tr("Make tiles passable"),
                        [&](Game& game, Selection& selection) { setBrushSolid(game, selection, isSolid); });
        follow();
    });
    m_solid->setToolTip(tr("The chosen tiles stop sprites"));
    addLabelled(bottom, m_solid);
    QAction* make = addCommand(this, {tr("Make Terrain…"), "terrain"}, [this] { askToMakeTerrain(this, m_document); });
    make->setToolTip(tr("Makes the chosen block of tiles a terrain, whose edges and corners choose themselves"));
    addLabelled(bottom, make);
    addSpacer(bottom);
    addCommand(bottom, {tr("Smaller Tiles"), "zoom-out"}, [sheet] { sheet->zoom(1 / 1.5); });
    addCommand(bottom, {tr("Larger Tiles"), "zoom-in"}, [sheet] { sheet->zoom(1.5); });

    m_terrains->setAccessibleName(tr("Terrains"));
    m_terrains->setFrameShape(QFrame::NoFrame);
    m_terrains->setFlow(QListView::LeftToRight);
    m_terrains->setWrapping(true);
    m_terrains->setResizeMode(QListView::Adjust);
    m_terrains->setIconSize({22, 22});
    m_terrains->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_terrains->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(top);
    layout->addWidget(sheet, 1);
    layout->addWidget(m_terrains);
    layout->addWidget(bottom);

    connect(m_tilesets, &QComboBox::activated, this, [this](int index) {
        m_document.select(
            [&](Selection& selection) { pickFirstTile(m_document.game(), selection, m_names.at(index)); });
        Q_EMIT m_document.brushChosen();
    });
    connect(m_tilesets, &DropDown::picked, sheet, qOverload<>(&QWidget::setFocus));
    connect(m_terrains, &QListWidget::itemSelectionChanged, this, &TilePalette::pickTerrain);
    connect(m_terrains, &QListWidget::itemPressed, this, &TilePalette::pickTerrain);
    connect(&document, &Document::changed, this, &TilePalette::follow);
}

void TilePalette::follow()
{
    if (!isVisible())
        return;
    const Game& game = m_document.game();
    const Selection& selection = m_document.selection();
    if (std::exchange(m_names, namesOf(game.tilesets)) != m_names) {
        m_tilesets->clear();
        for (const std::string& name : m_names)
            m_tilesets->addItem(toQt(name));
    }
    m_tilesets->setCurrentIndex(indexOf(m_names, selection.tileset));
    const QSignalBlocker quiet(m_terrains);
    if (std::exchange(m_listedTileset, selection.tileset) != m_listedTileset || !sharesArt(game, m_art))
        showTerrains();
    m_terrains->setCurrentRow(selection.terrain, QItemSelectionModel::ClearAndSelect);
    m_solid->setEnabled(paintsTiles(selection));
    m_solid->setChecked(isBrushSolid(game, selection));
}

void TilePalette::showTerrains()
{
    m_art = withoutLevels(m_document.game());
    const Shared<Tileset>& tileset = tilesetOf(m_art, m_document.selection());
    const int count = static_cast<int>(tileset->terrains.size());
    m_terrains->clear();
    m_terrains->setVisible(count > 0);
    m_terrains->setFixedHeight(terrainRowHeight * (count <= 3 ? 1 : count <= 6 ? 2 : 3));
    for (const Terrain& terrain : tileset->terrains) {
        auto* item = new QListWidgetItem(toQt(terrain.name), m_terrains);
        item->setToolTip(literalTip(item->text()));
        item->setSizeHint({count == 1 ? 240 : count == 2 ? 120 : 82, terrainRowHeight});
        // The icon is the tile of the top edge, which is easier to recognise than an inner one.
        const Joins wanted = terrain.relevantJoins(terrain.kind == Terrain::Kind::Corners ? 0xff : 0x7c);
        const auto nearest = std::ranges::min_element(terrain.tiles, {}, [&](const auto& each) {
            return std::popcount(static_cast<Joins>(terrain.relevantJoins(each.second) ^ wanted));
        });
        if (nearest != terrain.tiles.end()) {
            const QPixmap picture = QPixmap::fromImage(
                m_stills.tile(m_art, tileset, TileRef::of(0, nearest->first), QSize(22, 22) * devicePixelRatioF()));
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            item->setIcon(icon);
        }
    }
}

void TilePalette::pickTerrain()
{
    const QList<QListWidgetItem*> chosen = m_terrains->selectedItems();
    if (chosen.isEmpty())
        return;
    m_document.select([index = m_terrains->row(chosen.front())](Selection& selection) {
        selection.placements.clear();
        selection.pickTerrain(index);
    });
    Q_EMIT m_document.brushChosen();
}

} // namespace brickloop
