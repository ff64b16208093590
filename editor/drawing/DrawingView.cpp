#include "editor/drawing/DrawingView.h"

#include "editor/document/Clipping.h"
#include "editor/document/ItemEdits.h"
#include "editor/drawing/PartTool.h"
#include "editor/import/common/Job.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/DropDown.h"
#include "gamecore/storage/Media.h"

#include <QActionGroup>
#include <QSplitter>
#include <QVBoxLayout>

namespace brickloop {

DrawingView::DrawingView(Document& document)
    : WorkspaceView(document, tr("&Drawing")),
      m_canvas(new DrawingCanvas(document)),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_nodeTool(*m_canvas),
      m_tools(new QActionGroup(this)),
      m_contextMenu(new QMenu(this))
{
    m_splitter->addWidget(m_canvas);
    m_splitter->setChildrenCollapsible(false);
    m_layout->addWidget(m_splitter, 1);
    setFocusProxy(m_canvas);
    addTools();
    addPartCommands();
    connect(m_canvas, &DrawingCanvas::partAdded, m_select, &QAction::trigger);
    connect(m_canvas, &DrawingCanvas::nodesAsked, m_nodes, &QAction::trigger);
    connect(m_canvas, &DrawingCanvas::menuAsked, this, [this](QPoint place) { m_contextMenu->popup(place); });
    connect(m_canvas, &Canvas::escaped, this, [this] {
        if (m_select->isChecked())
            m_document.select([](Selection& selection) { selection.pickParts({}); });
        m_select->trigger();
    });
    connect(m_canvas, &Canvas::nudged, this, [this](Vec2 direction, bool isFar) {
        m_document.edit(
            tr("Nudge", "verb: move a little"),
            [&](Game& game, Selection& selection) {
                reshapeParts(game, selection, m_document.view(), Reshape::move(direction * (isFar ? 10 : 1)));
            },
            "nudge");
    });
    m_select->trigger();
}

void DrawingView::addBelow(QWidget* panel)
{
    m_splitter->addWidget(panel);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setSizes({400, 250});
}

QAction* DrawingView::addTool(const CommandText& text, const QString& hint, Tool* tool)
{
    QAction* action = addToggle(m_menu, text, false, [this, hint, tool](bool) {
        m_canvas->editsNodes = tool == &m_nodeTool;
        m_canvas->setTool(tool);
        Q_EMIT m_document.remarked(hint);
    });
    m_tools->addAction(action);
    m_bar->addAction(action);
    return action;
}

void DrawingView::addTools()
{
    const auto keep = [this](auto tool) {
        return m_otherTools.emplace_back(std::make_unique<decltype(tool)>(std::move(tool))).get();
    };
    m_select =
        addTool({tr("Select"), "select", Qt::Key_S},
                tr("Drag a part or its grips. Double-click to go into a group or a path. Ctrl ignores whole pixels."),
                keep(PartTool(*m_canvas)));
    m_nodes = addTool({tr("Edit Nodes"), "nodes", Qt::Key_N},
                      tr("Drag a path's nodes and handles; Shift breaks a smooth node. Double-click the outline to add "
                         "a node, or a node to round it."),
                      &m_nodeTool);
    addTool({tr("Move Origin"), "origin", Qt::Key_O},
            tr("Click the point that the selected part should turn and scale about."), keep(OriginTool(*m_canvas)));
    m_bar->addSeparator();
    const QString boxHint = tr("Drag from corner to corner. Shift makes the sides equal.");
    addTool({tr("Rectangle"), "rectangle", Qt::Key_R}, boxHint, keep(BoxTool(*m_canvas, Part::Kind::Rectangle)));
    addTool({tr("Ellipse"), "ellipse", Qt::Key_E}, boxHint, keep(BoxTool(*m_canvas, Part::Kind::Ellipse)));
    addTool({tr("Polygon"), "polygon", Qt::Key_G},
            tr("Click each corner. Enter or a double click ends it, and Backspace takes a corner back."),
            keep(PartPen(*m_canvas, false)));
    addTool({tr("Pen", "tool for curves"), "pen", Qt::Key_P},
            tr("Click for a corner, drag for a curve. Click the first node to close the path; Enter leaves it open."),
            keep(PartPen(*m_canvas, true)));
    addTool({tr("Text"), "text", Qt::Key_T}, tr("Drag out a box for the text."),
            keep(BoxTool(*m_canvas, Part::Kind::Text)));
    addTool({tr("Emitter"), "emitter", Qt::Key_M},
            tr("Click where particles should come from, or drag out a box for them to start in."),
            keep(BoxTool(*m_canvas, Part::Kind::Emitter)));
    m_bar->addAction(addCommand(m_menu, {tr("Add Image…"), "image", Qt::Key_I}, [this] { addImage(); }));
    m_bar->addSeparator();
    m_menu->addSeparator();
}

void DrawingView::addPartCommands()
{
    m_contextMenu->addAction(addEdit(m_menu, {tr("Group", "verb"), "group", Qt::CTRL | Qt::Key_G}, groupParts));
    m_bar->addActions(m_contextMenu->actions());
    m_contextMenu->addAction(addEdit(
        m_menu, {tr("Ungroup"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_G}, [this](Game& game, Selection& selection) {
            if (!ungroupParts(game, selection))
                Q_EMIT m_document.remarked(tr("Its parts would look different without the group, because it is "
                                              "animated, clipped, blended or conditional, or turns animated parts."));
        }));
    QMenu* arrange = m_menu->addMenu(tr("Arrange"));
    m_contextMenu->addMenu(arrange);
    for (const Vec2 factors : {Vec2{-1, 1}, Vec2{1, -1}})
        addEdit(arrange,
                factors.x < 0 ? CommandText{tr("Flip Horizontally"), {}, Qt::Key_X}
                              : CommandText{tr("Flip Vertically"), {}, Qt::Key_Y},
                [this, factors](Game& game, Selection& selection) {
                    std::vector<Part> parts = copyOfParts(game, selection).parts;
                    if (const Storyboard* storyboard = storyboardOf(game, selection))
                        storyboard->pose(parts, m_document.view().playhead);
                    reshapeParts(game, selection, m_document.view(),
                                 Reshape::stretch(extentOfAll(parts).center(), factors));
                });
    addOrderEdits(arrange, orderParts);
    addCommand(m_contextMenu, {tr("Duplicate"), "duplicate"}, [this] { duplicate(); });
    addCommand(m_contextMenu, {tr("Delete"), "remove"}, [this] { remove(); });
    m_menu->addSeparator();
    addOnionSkins();
}

void DrawingView::addOnionSkins()
{
    auto* spacings = new DropDown;
    spacings->setAccessibleName(tr("Onion skin spacing"));
    spacings->setToolTip(tr("The time between onion skins. Red ones are earlier, and green ones later."));
    for (const double seconds : {0.02, 0.05, 0.1, 0.2, 0.5})
        spacings->addItem(tr("%1 s").arg(seconds), seconds);
    spacings->setCurrentIndex(spacings->findData(0.1));
    QAction* skins = addToggle(m_menu, {tr("Onion Skins"), "onion", Qt::SHIFT | Qt::Key_O}, false, {});
    m_bar->addAction(skins);
    QAction* spacing = m_bar->addWidget(spacings);
    const auto apply = [this, skins, spacing, spacings] {
        spacing->setVisible(skins->isChecked());
        m_canvas->onionSpacing = skins->isChecked() ? spacings->currentData().toDouble() : 0;
        m_canvas->invalidate();
    };
    connect(skins, &QAction::toggled, this, apply);
    connect(spacings, &QComboBox::activated, this, apply);
    apply();
}

void DrawingView::addImage()
{
    const QString path = askForFiles(this, tr("Add Image"), {tr("All files (*)")}).value(0);
    if (path.isEmpty())
        return;
    Result<AssetFile> file;
    QSizeF size;
    if (!runInBackground(this, tr("Reading the image…"), [&](const Progress&) {
            file = readAsset(path, RefKind::Image);
            size = file ? decodeImage(*file->bytes).value_or(QImage()).size() : QSize();
        }))
        return;
    if (!file) {
        showError(this, tr("This image cannot be used."), file.error());
        return;
    }
    m_document.edit(tr("Add image"), [&](Game& game, Selection& selection) {
        const std::string name = shareImage(game, nameAfterFile(path), *file);
        const Vec2 middle = drawingOf(game, selection)->frame().center();
        addParts(game, selection,
                 {.parts = {{.name = name,
                             .kind = Part::Kind::Image,
                             .x = middle.x,
                             .y = middle.y,
                             .width = size.width(),
                             .height = size.height(),
                             .image = name}}});
    });
    m_select->trigger();
}

void DrawingView::copy()
{
    if (!m_document.selection().parts.empty())
        copyDrawing(m_document, Clipping::Parts, copyOfParts(m_document.game(), m_document.selection()));
}

void DrawingView::paste()
{
    m_document.edit(tr("Paste"), [this](Game& game, Selection& selection) {
        addParts(game, selection, pasteDrawing(m_document, Clipping::Parts, game));
    });
}

void DrawingView::duplicate()
{
    m_document.edit(tr("Duplicate"),
                    [](Game& game, Selection& selection) { addParts(game, selection, copyOfParts(game, selection)); });
}

void DrawingView::remove()
{
    if (!m_nodes->isChecked() || !m_nodeTool.removeNode())
        m_document.edit(tr("Delete"), removeParts);
}

void DrawingView::selectAll()
{
    m_select->trigger();
    m_document.select([this](Selection& selection) { selection.pickParts(namesOf(m_document.drawing()->parts)); });
}

} // namespace brickloop
