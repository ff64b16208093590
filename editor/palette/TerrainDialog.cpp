#include "editor/palette/TerrainDialog.h"

#include "editor/document/TerrainLayouts.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/paint/Stills.h"
#include "gamecore/tiles/TerrainPainting.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace brickloop {

namespace {

constexpr QSize terrainSampleSize(512, 320);

/// The selected terrain, painted in a thick shape, a row, a column and a single cell, as far as it has tiles for them.
QImage sampleOfTerrain(const Game& game, const Selection& selection)
{
    // clang-format off
    constexpr std::array<std::string_view, 10> shape{
        "                ",
        "   ####    ---- ",
        "   ####         ",
        " ########   o | ",
        " ########     | ",
        " ##  #######  | ",
        " ##  #######  | ",
        " ########       ",
        " ########       ",
        "                "};
    // clang-format on
    const Tileset& tileset = *tilesetOf(game, selection);
    Layer layer{
        .kind = Layer::Kind::Tiles, .cellWidth = 1.0 * tileset.tileWidth, .cellHeight = 1.0 * tileset.tileHeight};
    const CellRect bounds{0, 0, static_cast<int>(shape.front().size()), static_cast<int>(shape.size())};
    const Terrain& terrain = tileset.terrains[selection.terrain];
    const auto shows = [&](char sign) {
        const std::map<char, Joins> needs{
            {'#', 0xff}, {'-', joins::left | joins::right}, {'|', joins::top | joins::bottom}, {'o', 0}};
        return sign != ' ' &&
               (terrain.kind == Terrain::Kind::Corners || std::ranges::any_of(terrain.tiles, [&](const auto& each) {
                    return each.second == terrain.relevantJoins(needs.at(sign));
                }));
    };
    CellSet cells;
    for (int row = 0; row < bounds.bottom; ++row)
        for (int column = 0; column < bounds.right; ++column)
            if (shows(shape.at(row)[column]))
                cells.add(Cell{column, row});
    paintTerrain(layer.cells, game, {layer.cells.slotFor(tileset.name), selection.terrain + 1}, cells, bounds);
    const Level level{.width = layer.cellWidth * bounds.right,
                      .height = layer.cellHeight * bounds.bottom,
                      .background = fromQt(QColor(artBackdropColor)),
                      .layers = {layer}};
    return Stills().layout(game, level, scaleToFit(level.bounds(), terrainSampleSize));
}

QString sizesOfLayouts()
{
    std::set<std::pair<int, int>> sizes;
    for (const TerrainLayout& layout : terrainLayouts())
        sizes.emplace(layout.columns, layout.rows());
    QStringList names;
    for (const auto& [columns, rows] : sizes)
        names.append(QString("%1×%2").arg(columns).arg(rows));
    return names.join(", ");
}

} // namespace

void askToMakeTerrain(QWidget* parent, Document& document)
{
    // The game may be reloaded while the dialog shows.
    const Game game = document.game();
    const Selection selection = document.selection();
    const Shared<Tileset>& tileset = tilesetOf(game, selection);
    if (selection.tiles.size() < 2) {
        showMessage(parent, tr("First drag over the terrain's tiles in the palette."),
                    {fromQt(tr("Blocks of these sizes get their edges at once: %1.").arg(sizesOfLayouts()))});
        return;
    }
    const CellRect block = paletteBlockOf(*tileset, selection.tiles);
    const std::vector<TerrainLayout> layouts = layoutsFor(game, tileset, selection.tiles);

    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Make Terrain"));
    auto* name = new QLineEdit(toQt(unusedNameIn(tileset->terrains, "Ground")));
    name->setAccessibleName(tr("Name"));
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Layout"));
    for (const TerrainLayout& layout : layouts)
        list->addItem(layout.name);
    list->setCurrentRow(0);
    list->setFixedHeight(list->sizeHintForRow(0) * list->count() + 2 * list->frameWidth() + 2);
    auto* solid = new QCheckBox(tr("Solid"));
    solid->setToolTip(tr("Its tiles stop sprites"));
    solid->setChecked(true);
    auto* sample = new QLabel;
    sample->setAccessibleName(tr("Preview"));
    sample->setMinimumSize(terrainSampleSize);
    sample->setAlignment(Qt::AlignCenter);
    QLabel* note = makePlainLabel();
    QDialogButtonBox* buttons = makeDialogButtons(dialog, tr("Make Terrain"));
    QAbstractButton* accept = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(&dialog);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(sample);
    form->addRow(tr("Name"), name);
    form->addRow(tr("Layout"), list);
    form->addRow(QString(), solid);
    form->addRow(note);
    form->addRow(buttons);

    const auto make = [&](Game& edited, Selection& selected) {
        return makeTerrain(edited, selected, layouts.at(std::max(0, list->currentRow())),
                           fromQt(name->text().trimmed()), solid->isChecked());
    };
    const auto refresh = [&] {
        Game tried = game;
        Selection selected = selection;
        const Result<> made = make(tried, selected);
        accept->setEnabled(made.has_value());
        if (made)
            sample->setPixmap(QPixmap::fromImage(sampleOfTerrain(tried, selected)));
        if (!made)
            note->setText(toQt(made.error()));
        else if (selected.terrain < std::ssize(tileset->terrains))
            note->setText(tr("It takes the place of the terrain that has this name."));
        else if (layouts.size() == 1)
            note->setText(tr("No layout is %1×%2. These are: %3. For any other, mark the edges with Edit Tileset.")
                              .arg(block.width())
                              .arg(block.height())
                              .arg(sizesOfLayouts()));
        else
            note->setText(
                block.count() == 9
                    ? tr("It has no inner corners. To add them, also drag over their 2×2 in the palette, with Ctrl.")
                    : tr("If the edges look wrong, choose another layout."));
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(list, &QListWidget::currentRowChanged, &dialog, refresh);

    refresh();
    name->setFocus();
    name->selectAll();
    if (dialog.exec() == QDialog::Accepted && document.selection().tileset == selection.tileset &&
        document.selection().tiles == selection.tiles && document.attempt(tr("Make terrain"), make))
        Q_EMIT document.brushChosen();
}

} // namespace brickloop
