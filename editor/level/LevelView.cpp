#include "editor/level/LevelView.h"

#include "editor/document/LevelEdits.h"
#include "editor/document/RouteEdits.h"
#include "editor/level/Minimap.h"
#include "editor/widgets/FittingLabel.h"
#include "editor/widgets/TypeCommands.h"

#include <QActionGroup>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace brickloop {

LevelView::LevelView(Document& document)
    : WorkspaceView(document, tr("&Level")),
      m_canvas(new LevelCanvas(document)),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_selectTool(*m_canvas),
      m_paintTool(*m_canvas, m_options),
      m_tileTool(*m_canvas, m_options),
      m_tools(new QActionGroup(this)),
      m_contextMenu(new QMenu(this)),
      m_cellMenu(new QMenu(this)),
      m_status(new FittingLabel)
{
    m_splitter->addWidget(m_canvas);
    m_splitter->setChildrenCollapsible(false);
    m_layout->addWidget(m_splitter, 1);
    setFocusProxy(m_canvas);
    new Minimap(document, *m_canvas);
    addTools();
    m_menu->addSeparator();
    addSelectionCommands();
    addArrangeCommands();
    addTileCommands();
    addRouteCommands();
    m_menu->addSeparator();
    // With the Select tool, a drag moves the new sprite and does not paint more of them.
    for (QAction* action :
         {addEdit(m_menu, {tr("Add HUD Text"), "hud"}, addHudText), addEdit(m_menu, {tr("Add HUD Bar")}, addHudBar)})
        connect(action, &QAction::triggered, m_select, &QAction::trigger);

    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    m_status->setContentsMargins(0, 0, 8, 0);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_bar->addWidget(m_status);

    connect(m_canvas, &Canvas::pointerMoved, this, &LevelView::showStatus);
    connect(m_canvas, &Canvas::viewMoved, this, &LevelView::showStatus);
    connect(&document, &Document::changed, this, &LevelView::follow);
    connect(m_canvas, &LevelCanvas::menuAsked, this, [this](QPoint place) {
        (m_document.selection().route >= 0           ? m_routeMenu
         : hasSelectedCells()                        ? m_cellMenu
         : m_document.selection().placements.empty() ? m_menu
                                                     : m_contextMenu)
            ->popup(place);
    });
    connect(m_canvas, &Canvas::escaped, this, [this] {
        m_paintTool.heldStamp.reset();
        m_tileTool.hold({});
        m_selectTool.selectCells({});
        m_select->trigger();
        m_document.select([](Selection& selection) { selection.pickPlacements({}); });
    });
    connect(m_canvas, &Canvas::nudged, this, [this](Vec2 direction, bool isFar) {
        if (hasSelectedCells()) {
            m_selectTool.nudge({static_cast<int>(direction.x), static_cast<int>(direction.y)});
            return;
        }
        const Vec2 step = isFar ? m_document.level().grid().size : Vec2{1, 1};
        if (nudgeRoute({direction.x * step.x, direction.y * step.y}))
            return;
        m_document.edit(
            tr("Nudge", "verb: move a little"),
            [&](Game& game, Selection& selection) {
                reshapePlacements(game, selection, Reshape::move({direction.x * step.x, direction.y * step.y}));
            },
            "nudge");
    });
    connect(&document, &Document::brushChosen, this, &LevelView::switchToBrush);
    connect(&document, &Document::wasReset, this, [this] {
        m_selectTool.selectCells({});
        m_routePen.discard();
        switchToBrush();
    });
    m_brush->trigger();
}

void LevelView::addBelow(QWidget* panel)
{
    m_splitter->addWidget(panel);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({400, 165});
}

void LevelView::showEvent(QShowEvent*)
{
    follow();
}

void LevelView::follow()
{
    for (QAction* action : m_tileCommands)
        action->setVisible(isVisible() && !m_document.game().tilesets.empty());
    m_showRoutes->setVisible(isVisible() && usesRoutes(m_document.game()));
    m_jumpArc->setVisible(isVisible() && !jumpingHero(m_document.game(), m_document.selection()).empty());
    if (m_document.isRestoring() || m_document.selection().route >= 0)
        m_selectTool.selectCells({});
    updateTool();
    showStatus();
}

void LevelView::updateTool()
{
    const bool isForTiles = m_erase->isChecked() ? hasCells(m_document.layer()) : paintsTiles(m_document.selection());
    m_tool = m_select->isChecked()  ? static_cast<Tool*>(&m_routeTool)
             : m_route->isChecked() ? static_cast<Tool*>(&m_routePen)
             : isForTiles           ? static_cast<Tool*>(&m_tileTool)
                                    : &m_paintTool;
    if (std::exchange(m_canvas->showsTileGrid, m_tool == &m_tileTool && !m_erase->isChecked()) !=
        m_canvas->showsTileGrid)
        m_canvas->invalidate();
    m_canvas->showsJumps = m_jumpArc->isChecked() && m_tool != &m_routePen && m_document.selection().route < 0;
    m_canvas->routes().isShown =
        m_showRoutes->isChecked() || m_tool == &m_routePen || m_document.selection().route >= 0;
    m_canvas->setTool(m_tool);
}

void LevelView::switchToBrush()
{
    m_paintTool.heldStamp.reset();
    m_tileTool.hold({});
    const auto findLayer = paintsTiles(m_document.selection()) ? layerForTiles : layerForSprites;
    if (const int layer = findLayer(m_document.game(), m_document.selection(), m_document.view()); layer >= 0)
        m_document.select([&](Selection& selection) { selection.layer = layer; });
    if (m_select->isChecked() || m_erase->isChecked() || m_route->isChecked())
        m_brush->trigger();
    else if (m_tool == &m_tileTool)
        showHint();
}

void LevelView::showHint()
{
    const auto& [forSprites, forTiles] = m_hints.at(m_tools->checkedAction());
    const bool isForTiles = m_select->isChecked() ? hasCells(m_document.layer()) : m_tool == &m_tileTool;
    Q_EMIT m_document.remarked(isForTiles ? forTiles : forSprites);
}

void LevelView::addTools()
{
    using Mode = PaintOptions::Mode;
    const auto addTool = [this](const CommandText& text, std::optional<Mode> mode, const QString& forSprites,
                                const QString& forTiles) {
        QAction* action = addToggle(m_menu, text, false, [this, mode](bool) {
            m_canvas->setTool(nullptr);
            m_options.mode = mode.value_or(m_options.mode);
            if (mode)
                m_selectTool.selectCells({});
            updateTool();
            showHint();
        });
        m_hints[action] = {forSprites, forTiles};
        m_tools->addAction(action);
        m_bar->addAction(action);
        return action;
    };
    const QString picking = ' ' + tr("Right-click picks a type; right-drag captures a stamp.");
    const QString withTiles =
        ' ' + tr("Ctrl erases. X and Y flip, Z turns. Right-click picks up; right-drag captures a stamp.");
    m_select =
        addTool({tr("Select"), "select", Qt::Key_S}, {},
                tr("Drag to move or to select. Shift adds. Ctrl ignores the grid. Double-click selects the same type."),
                tr("Drag a box of cells, then drag it to move them. With Shift the box takes sprites."));
    m_brush = addTool({tr("Brush"), "brush", Qt::Key_B}, Mode::Brush,
                      tr("Drag to paint. Shift draws a line. Ctrl ignores the grid.") + picking,
                      tr("Drag to paint. Shift draws a line.") + withTiles);
    m_erase = addTool({tr("Erase"), "erase", Qt::Key_E}, Mode::Erase,
                      tr("Drag over sprites of the active layer. Shift erases a line."),
                      tr("Drag over tiles of the active layer. Shift erases a line."));
    const QString filling = tr("Click to fill cells that join and are alike.");
    addTool({tr("Fill", "verb: flood an area"), "fill", Qt::Key_F}, Mode::Fill, filling + picking, filling + withTiles);
    const QString dragging = tr("Drag from corner to corner.");
    const QString stripes = ' ' + tr("Choose several types for stripes.");
    addTool({tr("Rectangle"), "rectangle", Qt::Key_P}, Mode::Rectangle, dragging + stripes, dragging + withTiles);
    addTool({tr("Ellipse"), "ellipse", Qt::Key_C}, Mode::Ellipse, dragging + stripes, dragging + withTiles);
    const QString routing =
        tr("Click each corner of a line for sprites to follow, or drag for a curve. Enter or a double "
           "click ends it; a click on its first point closes it. Ctrl ignores the grid.");
    m_route = addTool({tr("Draw a Route"), "route", Qt::Key_W}, {}, routing, routing);
    m_bar->removeAction(m_route);
    addConditionalButton(m_route, m_bar->addSeparator(), [this] { return usesRoutes(m_document.game()); });
    m_bar->addAction(addCommand(m_menu, {tr("Stamp a Word…"), "text", Qt::Key_T},
                                [this] { hold(askForWordStamp(this, m_document, m_canvas->grid().size)); }));
    m_bar->addAction(addCommand(m_menu, {tr("Stamp a Picture…"), "image"},
                                [this] { hold(askForPictureStamp(this, m_document, m_canvas->grid().size)); }));
    m_bar->addSeparator();
    m_menu->addSeparator();
    const auto addSwitch = [this](const CommandText& text, bool& flag) {
        m_bar->addAction(addToggle(m_menu, text, flag, [this, &flag](bool isOn) {
            flag = isOn;
            m_canvas->invalidate();
        }));
    };
    addSwitch({tr("Mirror Left and Right"), "mirror-horizontal", Qt::Key_M}, m_options.mirrorsHorizontally);
    addSwitch({tr("Mirror Top and Bottom"), "mirror-vertical", Qt::SHIFT | Qt::Key_M}, m_options.mirrorsVertically);
    addSwitch({tr("Show Grid"), "grid", Qt::CTRL | Qt::Key_G}, m_canvas->showsGrid);
    addSwitch({tr("Snap to Grid"), "snap"}, m_canvas->snaps);
    addOverlayToggles();
}

void LevelView::addConditionalButton(QAction* command, QAction* before, const std::function<bool()>& isWanted)
{
    auto* button = new QToolButton;
    button->setDefaultAction(command);
    button->setAutoRaise(true);
    button->setIconSize(m_bar->iconSize());
    QAction* place = m_bar->insertWidget(before, button);
    const auto update = [place, command, isWanted] { place->setVisible(command->isChecked() || isWanted()); };
    connect(&m_document, &Document::changed, place, update);
    connect(command, &QAction::toggled, place, update);
    update();
}

void LevelView::addSelectionCommands()
{
    addTypeCommands(m_contextMenu, m_document);
    addCommand(m_contextMenu, {tr("Paint With This Type"), "brush"}, [this] { Q_EMIT m_document.brushChosen(); });
    m_contextMenu->addSeparator();
    m_contextMenu->addAction(addCommand(m_menu, {tr("Select Same Type"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [this] {
        m_select->trigger();
        selectSameType(*m_canvas);
    }));
    m_contextMenu->addAction(addCommand(m_menu, {tr("Replace Type…"), {}, Qt::CTRL | Qt::Key_H}, [this] {
        if (m_document.selection().placements.empty())
            selectSameType(*m_canvas);
        offerReplacement(this, m_document);
    }));
    m_contextMenu->addAction(
        addEdit(m_menu, {tr("Move to the Active Layer")}, [this](Game& game, Selection& selection) {
            if (m_canvas->mayPaint())
                movePlacementsToLayer(game, selection);
        }));
}

void LevelView::addArrangeCommands()
{
    QMenu* arrange = m_menu->addMenu(tr("Arrange"));
    const auto addReshape = [&](const CommandText& text, Reshape (*about)(Vec2), const StampChange& change) {
        m_reshapes.append(addCommand(arrange, text, [this, label = text.text, about, change] {
            if (reshapeSelectedRoute(label, about) || reshapeTiles(label, change))
                return;
            m_document.edit(label, [&](Game& game, Selection& selection) {
                if (const std::vector<PlacementInLevel> all = selectedPlacements(game, selection); !all.empty())
                    reshapePlacements(game, selection, about(TypeFrames(game).boundsOf(all).center()));
            });
        }));
    };
    addReshape(
        {tr("Flip Horizontally"), "flip-horizontal", Qt::Key_X},
        [](Vec2 middle) { return Reshape::stretch(middle, {-1, 1}); },
        [](const TileStamp& stamp) { return stamp.mirrored(true, false); });
    addReshape(
        {tr("Flip Vertically"), "flip-vertical", Qt::Key_Y},
        [](Vec2 middle) { return Reshape::stretch(middle, {1, -1}); },
        [](const TileStamp& stamp) { return stamp.mirrored(false, true); });
    addReshape(
        {tr("Rotate Right"), "turn", Qt::Key_Z}, [](Vec2 middle) { return Reshape::rotate(middle, 90); },
        &TileStamp::turned);
    addReshape(
        {tr("Rotate Left"), {}, Qt::SHIFT | Qt::Key_Z}, [](Vec2 middle) { return Reshape::rotate(middle, -90); },
        [](const TileStamp& stamp) { return stamp.turned().mirrored(true, true); });
    arrange->addSeparator();
    addOrderEdits(arrange, orderPlacements);
    QMenu* align = m_menu->addMenu(tr("Align"));
    const QStringList names{tr("Align Left"), tr("Align Centres"), tr("Align Right"),
                            tr("Align Top"),  tr("Align Middles"), tr("Align Bottom")};
    for (int index = 0; index < names.size(); ++index)
        addEdit(align, {names[index]}, [index](Game& game, Selection& selection) {
            alignPlacements(game, selection, index / 3, index % 3 / 2.0);
        });
    align->addSeparator();
    for (const int axis : {0, 1})
        addEdit(align, {axis == 0 ? tr("Distribute Horizontally") : tr("Distribute Vertically")},
                [axis](Game& game, Selection& selection) { distributePlacements(game, selection, axis); });
    m_contextMenu->addMenu(arrange);
    m_contextMenu->addMenu(align);
    addDuplicateAndDelete(m_contextMenu);
}

void LevelView::addDuplicateAndDelete(QMenu* menu)
{
    addCommand(menu, {tr("Duplicate"), "duplicate"}, [this] { duplicate(); });
    addCommand(menu, {tr("Delete"), "remove"}, [this] { remove(); });
}

void LevelView::addTileCommands()
{
    m_tileCommands.append(m_bar->addSeparator());
    for (QAction* reshape : m_reshapes.first(3)) {
        // A button of its own, because the command stays in the menu when the button is hidden.
        QAction* button = m_bar->addAction(reshape->icon(), reshape->text(), reshape, &QAction::trigger);
        button->setToolTip(reshape->toolTip());
        m_tileCommands.append(button);
    }
    m_random = addToggle(m_menu, {tr("Random Tiles"), "dice", Qt::Key_R}, false, [this](bool isOn) {
        m_tileTool.isRandom = isOn;
        m_canvas->update();
        if (isOn)
            Q_EMIT m_document.remarked(
                tr("Each cell gets one of the chosen tiles. Ctrl-click in the palette adds one."));
    });
    QAction* collision = addToggle(m_menu, {tr("Show Tile Collision"), "solid", Qt::Key_K}, false, [this](bool isOn) {
        m_canvas->showsCollision = isOn;
        m_canvas->invalidate();
    });
    m_bar->addActions({m_random, collision});
    m_tileCommands.append({m_random, collision});

    addCommand(m_cellMenu, {tr("Paint With These Tiles"), "brush"},
               [this] { m_tileTool.pickUp(m_selectTool.selectedTiles()); });
    m_cellMenu->addSeparator();
    m_cellMenu->addActions(m_reshapes);
    m_cellMenu->addSeparator();
    addDuplicateAndDelete(m_cellMenu);
}

bool LevelView::reshapeTiles(const QString& label, const StampChange& change)
{
    if (hasSelectedCells())
        m_selectTool.reshape(label, change);
    else if (m_tool == &m_tileTool && m_document.selection().placements.empty())
        m_tileTool.hold(change(m_tileTool.stamp()));
    else
        return false;
    return true;
}

void LevelView::showStatus()
{
    const QString layer =
        (m_document.layer().isShared ? tr("Shared layer: %1") : tr("Layer: %1")).arg(toQt(m_document.layer().name));
    const QString zoom = QString("%1%").arg(qRound(m_canvas->zoom() * 100));
    const QString gap = "   ";
    QStringList texts{layer + gap + zoom, layer, zoom};
    if (const std::optional<Pointer> pointer = m_canvas->pointer()) {
        const Cell cell = m_canvas->grid().cellAt(pointer->at);
        const QString place = m_canvas->showsTileGrid || hasCells(m_document.layer())
                                  ? tr("Cell %1, %2").arg(cell.column).arg(cell.row)
                                  : QString("%1, %2").arg(qRound(pointer->at.x)).arg(qRound(pointer->at.y));
        texts.prepend(place + gap + texts.first());
    }
    m_status->setAlternatives(texts);
}

void LevelView::hold(const std::optional<AnyStamp>& stamp)
{
    if (!stamp)
        return;
    const TileStamp* tiles = std::get_if<TileStamp>(&*stamp);
    if (tiles)
        m_tileTool.hold(*tiles);
    else
        m_paintTool.heldStamp = std::get<Stamp>(*stamp);
    if (tiles && m_random->isChecked())
        m_random->trigger();
    m_brush->trigger();
    m_canvas->setFocus();
    Q_EMIT m_document.remarked(tiles ? tr("Click to put the stamp down. Choose a tile to go back to single tiles.")
                                     : tr("Click to put the stamp down. Choose a type to go back to single sprites."));
}

} // namespace brickloop
