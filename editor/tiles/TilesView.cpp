#include "editor/tiles/TilesView.h"

#include "editor/document/TilesetEdits.h"
#include "editor/tiles/TileMarkings.h"
#include "editor/tiles/TileOutlineTools.h"
#include "editor/tiles/TilesetBrushes.h"
#include "editor/tiles/TilesetPicking.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/HintLabel.h"
#include "editor/widgets/Icons.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace brickloop {

namespace {

using Overlay = TilesetCanvas::Overlay;

QIcon collisionIcon(Tile::Collision collision, StockShape shape, int flips)
{
    constexpr Vec2 size{16, 16};
    const QRectF box(2, 2, 16, 16);
    QPixmap picture(40, 40);
    picture.setDevicePixelRatio(2);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.fillRect(box, QColor(0x444b5b));
    // Twice, to be bolder than over art.
    for (int pass = 0; pass < 2; ++pass)
        paintTileCollision(painter, box, collision, stockOutline(shape, flips, size), size);
    painter.end();
    return picture;
}

} // namespace

/// A tool, with its row of options and what the canvas shows for it.
struct TilesView::Mode {
    std::unique_ptr<Tool> tool;
    QAction* action = nullptr;
    QWidget* row = nullptr;
    QToolBar* options = nullptr;
    Overlay overlay = Overlay::Collision;
};

TilesView::TilesView(Document& document)
    : WorkspaceView(document, tr("&Tileset")),
      m_canvas(new TilesetCanvas(document)),
      m_tools(new QActionGroup(this)),
      m_options(new QStackedWidget)
{
    m_layout->addWidget(m_options);
    m_layout->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);
    addModes();
    m_menu->addSeparator();
    addCollisionOptions();
    addTagOptions();
    m_menu->addSeparator();
    addLabelled(m_select->options, addToggle(m_menu, {tr("Show Collision"), "shown"}, true, [this](bool isOn) {
                    m_select->overlay = isOn ? Overlay::Collision : Overlay::None;
                    m_canvas->setOverlay(m_current->overlay);
                }));
    addTileCommand({tr("Make Animation"), "loop", Qt::SHIFT | Qt::Key_A},
                   [this] { m_document.attempt(tr("Make animation"), animateSelectedTiles); });
    connect(&document, &Document::changed, this, &TilesView::followSelection);
    connect(&document, &Document::wasReset, this, [this] { enter(*m_select); });
    connect(m_canvas, &Canvas::nudged, this, &TilesView::moveSelection);
    connect(m_canvas, &Canvas::escaped, this, [this] {
        if (m_current == m_select)
            m_document.select([](Selection& selection) { selection.pickTiles({}); });
        enter(*m_select);
    });
    enter(*m_select);
}

TilesView::~TilesView() = default;

Canvas* TilesView::canvas() const
{
    return m_canvas;
}

QAction* TilesView::addTileCommand(const CommandText& text, const std::function<void()>& run)
{
    QAction* action = addCommand(m_menu, text, run);
    addLabelled(m_select->options, action);
    return action;
}

TilesView::Mode& TilesView::addMode(const CommandText& text, const QString& hint, std::unique_ptr<Tool> tool)
{
    Mode& mode = *m_modes.emplace_back(std::make_unique<Mode>(Mode{std::move(tool)}));
    mode.action = addToggle(m_menu, text, false, [this, &mode](bool) {
        enter(mode);
        m_canvas->setFocus();
    });
    m_tools->addAction(mode.action);
    addLabelled(m_bar, mode.action);

    mode.options = makeToolBar(tr("Options of %1").arg(text.text));
    auto* label = new HintLabel(1, 2, {0, 0, 4, 0});
    label->setText(hint);
    mode.row = new QWidget;
    auto* layout = new QHBoxLayout(mode.row);
    layout->setContentsMargins({});
    layout->addWidget(mode.options);
    layout->addWidget(label, 1, Qt::AlignVCenter);
    m_options->addWidget(mode.row);
    return mode;
}

void TilesView::addModes()
{
    const auto editCorners = [this] { enter(*m_corners); };
    m_select = &addMode({tr("Select"), "select", Qt::Key_S}, tr("Drag, or hold Ctrl, for several tiles."),
                        std::make_unique<TilesetSelectTool>(*m_canvas, editCorners));
    m_bar->addSeparator();
    auto brush = std::make_unique<TileCollisionBrush>(*m_canvas);
    m_collisionBrush = brush.get();
    m_collision =
        &addMode({tr("Collision"), "slope", Qt::Key_C}, tr("Shift drags a box. Right-drag clears."), std::move(brush));
    addMode({tr("Polygon"), "polygon", Qt::Key_G},
            tr("Click a tile. Then drag a box, or click each corner and press Enter. Begin with Shift to add a shape."),
            std::make_unique<TilePolygonTool>(*m_canvas, editCorners));
    m_corners = &addMode({tr("Edit Shape"), "nodes", Qt::Key_N},
                         tr("Click a tile. Drag a corner, or a side for a new corner. Right-click removes one."),
                         std::make_unique<TileCornerTool>(*m_canvas));
    m_bar->addSeparator();
    m_tag = &addMode({tr("Tag", "tool that gives tiles a tag"), "tag", Qt::Key_T},
                     tr("Drag over tiles. Shift drags a box. Right-drag clears."),
                     std::make_unique<TileTagBrush>(*m_canvas));
    m_tag->overlay = Overlay::Tags;
    m_terrain = &addMode({tr("Terrain"), "joins", Qt::Key_R},
                         tr("Paint each tile's centre, edges and corners where the terrain lies. Shift drags a box. "
                            "Right-drag clears."),
                         std::make_unique<TileJoinsBrush>(*m_canvas));
    m_terrain->overlay = Overlay::Terrains;
    addMode({tr("Add Frames"), "loop", Qt::Key_A},
            tr("Click the tile to animate, and then each of its next frames. Right-click goes on to another tile."),
            std::make_unique<TileFrameTool>(*m_canvas))
        .overlay = Overlay::Frames;
}

void TilesView::addCollisionOptions()
{
    using Collision = Tile::Collision;
    TileCollisionBrush& brush = *m_collisionBrush;
    QToolBar* bar = m_collision->options;
    QMenu* menu = m_menu->addMenu(tr("Collision Brush"));
    auto* kinds = new QActionGroup(this);
    auto* shapes = new QActionGroup(this);
    // Every option selects the brush, and the buttons show the shapes as it would paint them.
    const auto showShapes = [&brush, shapes] {
        for (int index = 0; index <= static_cast<int>(StockShape::HighSlope); ++index)
            shapes->actions()[index]->setIcon(
                collisionIcon(brush.collision == Collision::None ? Collision::Solid : brush.collision,
                              static_cast<StockShape>(index), brush.orientation.flips()));
    };
    const auto add = [&](const CommandText& text, QActionGroup* group, const std::function<void()>& change) {
        QAction* action = addCommand(menu, text, [this, change, showShapes] {
            change();
            showShapes();
            enter(*m_collision);
        });
        if (group) {
            action->setCheckable(true);
            action->setChecked(group->actions().empty());
            group->addAction(action);
        }
        return action;
    };
    for (const auto& [title, collision] : {std::pair(tr("Solid"), Collision::Solid),
                                           {tr("One-way"), Collision::OneWay},
                                           {tr("None", "no collision"), Collision::None}}) {
        QAction* action = add({title}, kinds, [&brush, wanted = collision] { brush.collision = wanted; });
        action->setIcon(collisionIcon(collision, StockShape::Whole, 0));
        addLabelled(bar, action);
    }
    bar->addSeparator();
    const auto addShape = [&](const CommandText& text, std::optional<StockShape> shape) {
        return add(text, shapes, [&brush, kinds, shape] {
            brush.shape = shape;
            if (brush.collision == Collision::None)
                kinds->actions().front()->trigger();
        });
    };
    bar->addActions({addShape({tr("Whole Tile"), {}, Qt::Key_1}, StockShape::Whole),
                     addShape({tr("Half Tile"), {}, Qt::Key_2}, StockShape::Half),
                     addShape({tr("Slope", "shape of a tile"), {}, Qt::Key_3}, StockShape::Slope),
                     addShape({tr("Gentle Slope, Lower Part"), {}, Qt::Key_4}, StockShape::LowSlope),
                     addShape({tr("Gentle Slope, Upper Part"), {}, Qt::Key_5}, StockShape::HighSlope)});
    QAction* fit = addShape({tr("Fit to the Picture"), "image", Qt::Key_F}, std::nullopt);
    fit->setIconText(tr("Auto-fit"));
    addLabelled(bar, fit);
    bar->addSeparator();
    bar->addActions({add({tr("Flip Horizontally"), "mirror-horizontal", Qt::Key_X}, nullptr,
                         [&brush] { brush.orientation = brush.orientation.mirrored(true, false); }),
                     add({tr("Flip Vertically"), "mirror-vertical", Qt::Key_Y}, nullptr,
                         [&brush] { brush.orientation = brush.orientation.mirrored(false, true); }),
                     add({tr("Rotate Right"), "redo", Qt::Key_Z}, nullptr,
                         [&brush] { brush.orientation = brush.orientation.turned(); })});
    showShapes();
}

void TilesView::addTagOptions()
{
    auto* box = new DropDown;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setMinimumWidth(170);
    box->setAccessibleName(tr("Tag to paint"));
    box->lineEdit()->setPlaceholderText(tr("A tag, such as lava"));
    m_tag->options->addWidget(box);
    connect(box, &QComboBox::editTextChanged, this, [this](const QString& text) {
        const QString typed = text.trimmed();
        m_canvas->setTag(fromQt(typed.mid(typed.startsWith('#') ? 1 : 0)));
    });
    connect(box, &DropDown::picked, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(box->lineEdit(), &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus));
    const auto listTags = [this, box] {
        if (m_current != m_tag || !isVisible())
            return;
        const QSignalBlocker quiet(box);
        const QString typed = box->currentText();
        box->clear();
        for (const std::string& tag : m_document.game().declared(RefKind::Tag))
            if (tag != solidTag)
                box->addItem(toQt(tag));
        box->setCurrentIndex(box->findText(typed));
        box->setEditText(typed);
    };
    connect(&m_document.history(), &QUndoStack::indexChanged, this, listTags);
    connect(m_tag->action, &QAction::triggered, this, [this, box, listTags] {
        listTags();
        if (m_canvas->tag().empty())
            box->setFocus();
    });
}

void TilesView::enter(Mode& mode)
{
    m_current = &mode;
    mode.action->setChecked(true);
    m_options->setCurrentWidget(mode.row);
    m_canvas->setTool(mode.tool.get());
    m_canvas->setOverlay(mode.overlay);
    const Selection& now = m_document.selection();
    if (&mode == m_terrain ? now.subject != Subject::Terrain : now.terrain >= 0)
        m_document.select(
            [&](Selection& selection) { selection.pickTerrain(&mode == m_terrain ? m_lastTerrain : -1); });
    if (!dynamic_cast<TileOutlineTool*>(mode.tool.get()))
        m_canvas->restoreView();
    else if (m_canvas->selectedTile() >= 0)
        m_canvas->zoomToTile(m_canvas->selectedTile());
}

void TilesView::followSelection()
{
    const Selection& selection = m_document.selection();
    if (selection.workspace != Workspace::Tiles)
        return;
    m_lastTerrain = selection.terrain < 0 ? m_lastTerrain : selection.terrain;
    if (selection.terrain >= 0 && m_current != m_terrain)
        enter(*m_terrain);
    else if (!selection.tiles.empty() && m_current == m_terrain)
        enter(*m_select);
}

void TilesView::moveSelection(Vec2 direction)
{
    const TilesetLayout& tileLayout = m_canvas->tileLayout();
    const std::vector<int>& tiles = m_document.selection().tiles;
    Cell cell{tileLayout.cells().left, tileLayout.cells().top};
    if (!tiles.empty()) {
        cell = m_canvas->tileset().paletteCellOf(tiles.front());
        cell = {cell.column + static_cast<int>(direction.x), cell.row + static_cast<int>(direction.y)};
    }
    const int number = tileLayout.tileIn(cell);
    if (number < 0)
        return;
    m_document.select([number](Selection& selection) { selection.pickTiles({number}); });
    if (!m_canvas->visibleArea().encloses(tileLayout.boxOf(number)))
        m_canvas->centerOn(tileLayout.boxOf(number).center());
}

void TilesView::copy()
{
    const std::vector<int>& tiles = m_document.selection().tiles;
    if (!tiles.empty())
        m_copied = {m_canvas->tileset().tile(tiles.front()), m_canvas->tileset().sizeOf(tiles.front())};
}

void TilesView::paste()
{
    if (!m_copied)
        return;
    const Tile& copied = m_copied->first;
    const Vec2 from = m_copied->second;
    m_document.attempt(tr("Paste collision"), [&](Game& game, Selection& selection) -> Result<> {
        for (const int number : selection.tiles) {
            const Vec2 size = tilesetOf(game, selection)->sizeOf(number);
            std::vector<TileContour> contours = tileContours(copied.outline, from);
            for (TileContour& contour : contours)
                for (Vec2& corner : contour.corners)
                    corner = {corner.x * size.x / from.x, corner.y * size.y / from.y};
            const Result<Path> outline = outlineOfContours(contours, size);
            if (!outline)
                return failure(outline.error());
            changeTile(editTileset(game, selection), number, [&](Tile& tile) {
                tile.collision = copied.collision;
                tile.outline = *outline;
            });
        }
        return {};
    });
}

void TilesView::remove()
{
    m_document.edit(tr("Clear collision"), [](Game& game, Selection& selection) {
        changeSelectedTiles(game, selection, [](Tile& tile) {
            tile.collision = Tile::Collision::None;
            tile.outline = {};
        });
    });
}

void TilesView::selectAll()
{
    enter(*m_select);
    m_document.select([this](Selection& selection) { selection.pickTiles(m_canvas->tileset().numbers()); });
}

} // namespace brickloop
