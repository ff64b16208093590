#include "editor/fields/Form.h"
#include "editor/pixels/FramePicker.h"
#include "editor/pixels/FramePreview.h"
#include "editor/pixels/PixelWindow.h"
#include "editor/widgets/Icons.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenuBar>
#include <QSpinBox>

namespace brickloop {

namespace {

/// After Enter, or once the pointer is over the canvas again, letters choose tools rather than going into the box.
void returnFocusToCanvas(QAbstractSpinBox* box, Canvas* canvas)
{
    const auto returnFocus = [box, canvas] {
        if (box->hasFocus())
            canvas->setFocus();
    };
    QObject::connect(box, &QAbstractSpinBox::editingFinished, canvas, returnFocus);
    QObject::connect(canvas, &Canvas::pointerMoved, box, returnFocus);
}

} // namespace

void PixelWindow::addEditCommands(QMenu* menu)
{
    // The studio's Undo, Redo and Save are shared, since its shortcuts do not work in another window.
    for (const QKeySequence& keys : {QKeySequence(QKeySequence::Undo), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
                                     QKeySequence(QKeySequence::Save)})
        for (QAction* action : parentWidget()->findChildren<QAction*>())
            if (action->shortcut() == keys)
                menu->addAction(action);
    m_toolBar->addActions(menu->actions().mid(0, 2));
    m_toolBar->addSeparator();
    menu->addSeparator();
    const auto add = [&](const CommandText& text, const std::function<void()>& run) {
        m_pictureCommands.append(addCommand(menu, text, run));
    };
    add({tr("Cut"), {}, QKeySequence::Cut}, [this] {
        if (!m_marquee.hasSelection())
            m_marquee.selectAll();
        m_marquee.copy();
        m_marquee.remove();
    });
    add({tr("Copy"), {}, QKeySequence::Copy}, [this] { m_marquee.copy(); });
    add({tr("Paste"), {}, QKeySequence::Paste}, [this] {
        if (m_marquee.paste())
            m_select->trigger();
        else
            m_hint->setText(tr("The clipboard holds no picture that can be pasted."));
    });
    add({tr("Delete"), "remove", Qt::Key_Delete}, [this] { m_marquee.remove(); });
    add({tr("Select All"), {}, QKeySequence::SelectAll}, [this] {
        m_select->trigger();
        m_marquee.selectAll();
    });
    add({tr("Flip Horizontally"), {}, Qt::Key_X},
        [this] { m_marquee.transform(tr("Flip pixels"), QTransform::fromScale(-1, 1)); });
    add({tr("Flip Vertically"), {}, Qt::Key_Y},
        [this] { m_marquee.transform(tr("Flip pixels"), QTransform::fromScale(1, -1)); });
    add({tr("Rotate Right"), {}, Qt::Key_Z}, [this] {
        m_marquee.transform(tr("Rotate pixels"), QTransform().rotate(90));
        if (m_marquee.hasSelection())
            m_select->trigger();
    });
    menu->addSeparator();
    addCommand(menu, {tr("Close"), {}, Qt::CTRL | Qt::Key_W}, [this] { close(); });
}

QAction* PixelWindow::addTool(QMenu* menu, const CommandText& text, const QString& hint, Tool* tool)
{
    QAction* action = addToggle(menu, text, false, [this, hint, tool](bool) {
        m_canvas->setTool(tool);
        if (tool != &m_marquee)
            m_marquee.deselect();
        m_hint->setText(hint);
    });
    m_tools->addAction(action);
    m_toolBar->addAction(action);
    return action;
}

void PixelWindow::addTools(QMenu* menu)
{
    using Kind = StrokeTool::Kind;
    const auto add = [&](const CommandText& text, Kind kind, const QString& hint) {
        return addTool(menu, text, hint, &m_strokeTools.emplace_back(*m_canvas, kind, text.text));
    };
    m_pencil = add({tr("Pencil"), "pencil", Qt::Key_B}, Kind::Pencil,
                   tr("Shift draws a line from the last point. Right button erases. Ctrl picks a colour."));
    m_eraser = add({tr("Eraser"), "erase", Qt::Key_E}, Kind::Eraser, tr("Shift erases a line from the last point."));
    add({tr("Fill", "verb: flood an area"), "fill", Qt::Key_F}, Kind::Fill,
        tr("Shift replaces the colour in the whole frame."));
    add({tr("Line", "drawing tool"), "line", Qt::Key_L}, Kind::Line, tr("Shift keeps to even slopes."));
    add({tr("Rectangle"), "rectangle", Qt::Key_R}, Kind::Rectangle, tr("Shift makes a square."));
    add({tr("Ellipse"), "ellipse", Qt::Key_C}, Kind::Ellipse, tr("Shift makes a circle."));
    add({tr("Pick a Colour"), "picker", Qt::Key_I}, Kind::Picker, tr("Ctrl or Alt does this with any drawing tool."));
    m_select = addTool(menu, {tr("Select"), "marquee", Qt::Key_S},
                       tr("Drag a box, then drag it or use the arrows. Ctrl drags a copy. X and Y flip."), &m_marquee);
    menu->addSeparator();
    m_toolBar->addSeparator();
}

void PixelWindow::addBrushCommands(QMenu* menu)
{
    auto* size = new QSpinBox;
    size->setAccessibleName(tr("Brush size"));
    size->setToolTip(tr("Brush size ([ and ])"));
    size->setRange(1, PixelBrush::largest);
    size->setSuffix(' ' + tr("px", "unit"));
    m_toolBar->addWidget(size);
    connect(size, &QSpinBox::valueChanged, this, [this](int value) {
        m_canvas->brush.size = value;
        m_canvas->update();
    });
    returnFocusToCanvas(size, m_canvas);
    addCommand(menu, {tr("Larger Brush"), {}, Qt::Key_BracketRight}, [size] { size->setValue(size->value() + 1); });
    addCommand(menu, {tr("Smaller Brush"), {}, Qt::Key_BracketLeft}, [size] { size->setValue(size->value() - 1); });
    const auto addSwitch = [&](const CommandText& text, bool& flag) {
        m_toolBar->addAction(addToggle(menu, text, flag, [this, &flag](bool isOn) {
            flag = isOn;
            m_canvas->invalidate();
        }));
    };
    addSwitch({tr("Filled Shapes"), "filled", Qt::SHIFT | Qt::Key_F}, m_canvas->brush.fillsShapes);
    addSwitch({tr("Mirror Left and Right"), "mirror-horizontal", Qt::Key_M}, m_canvas->brush.mirrorsLeftRight);
    addSwitch({tr("Mirror Top and Bottom"), "mirror-vertical", Qt::SHIFT | Qt::Key_M},
              m_canvas->brush.mirrorsTopBottom);
    m_toolBar->addSeparator();
}

void PixelWindow::addFrameCommands(QMenu* menu)
{
    using Kind = FrameChange::Kind;
    const auto addChange = [&](const CommandText& text, const QString& label, Kind kind, int offset = 0) {
        m_pictureCommands.append(addCommand(menu, text, [=, this] {
            m_session.changeFrames(label, {kind, m_session.frame(), offset == 0 ? 0 : m_session.frame() + offset});
        }));
        if (!text.icon.isEmpty())
            m_frameBar->addAction(m_pictureCommands.last());
    };
    addChange({tr("Add Frame"), "add", Qt::Key_N}, tr("Add frame"), Kind::Add);
    addChange({tr("Duplicate Frame"), "duplicate", Qt::Key_D}, tr("Duplicate frame"), Kind::Duplicate);
    addChange({tr("Delete Frame"), "remove", Qt::CTRL | Qt::Key_Delete}, tr("Delete frame"), Kind::Remove);
    addChange({tr("Move Frame Earlier"), {}, Qt::CTRL | Qt::Key_Comma}, tr("Move frame"), Kind::Move, -1);
    addChange({tr("Move Frame Later"), {}, Qt::CTRL | Qt::Key_Period}, tr("Move frame"), Kind::Move, 1);
    menu->addSeparator();
    m_frameBar->addSeparator();
    for (const int step : {-1, 1})
        m_pictureCommands.append(addCommand(
            menu,
            step < 0 ? CommandText{tr("Previous Frame"), {}, Qt::Key_Comma}
                     : CommandText{tr("Next Frame"), {}, Qt::Key_Period},
            [this, step] {
                m_session.showFrame((m_session.frame() + step + m_session.frameCount()) % m_session.frameCount());
            }));
    m_frameBar->addAction(addToggle(menu, {tr("Onion Skin"), "onion", Qt::Key_O}, false, [this](bool isOn) {
        m_canvas->showsOnionSkin = isOn;
        m_canvas->invalidate();
    }));
    m_play = addToggle(menu, {tr("Play Frames"), "play", Qt::Key_P}, false, [this](bool isOn) {
        m_play->setIcon(symbol(isOn ? "pause" : "play"));
        refresh();
    });
    m_frameBar->addAction(m_play);

    m_rate->setToolTip(tr("The speed of the animation that shows this frame"));
    m_rate->setKeyboardTracking(false);
    m_frameBar->addWidget(m_rate);
    connect(m_rate, &QDoubleSpinBox::valueChanged, this, [this](double rate) {
        m_document.edit(
            tr("Change frame rate"),
            [&](Game& game, Selection&) { setFrameRate(game, m_session.target(), m_session.frame(), rate); },
            "frame rate");
    });
    returnFocusToCanvas(m_rate, m_canvas);
    QAction* animate = addCommand(menu, {tr("Animate Frames…"), "loop", Qt::Key_A},
                                  [this] { runFramePicker(this, m_document, m_session.target()); });
    m_frameBar->addSeparator();
    addLabelled(m_frameBar, animate);
    m_spriteCommands = {
        animate, addCommand(menu, {tr("Frame Size…"), {}, Qt::SHIFT | Qt::Key_S}, [this] { askForFrameSize(); })};
}

void PixelWindow::addViewCommands(QMenu* menu)
{
    m_toolBar->addAction(addToggle(menu, {tr("Pixel Grid"), "grid", Qt::Key_G}, m_canvas->showsGrid, [this](bool isOn) {
        m_canvas->showsGrid = isOn;
        m_canvas->invalidate();
    }));
    m_toolBar->addAction(
        addToggle(menu, {tr("Tiled", "shown repeated side by side"), "tiles", Qt::Key_T}, false, [this](bool isOn) {
            m_canvas->brush.wraps = isOn;
            m_canvas->fit();
            m_preview->setTiled(isOn);
        }));
    menu->addSeparator();
    addCommand(menu, {tr("Zoom In")}, [this] {
        m_canvas->zoomBy(1);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, {tr("Zoom Out")}, [this] {
        m_canvas->zoomBy(-1);
    })->setShortcuts({Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus});
    m_toolBar->addAction(addCommand(menu, {tr("Fit in the Window"), "fit", Qt::Key_0}, [this] { m_canvas->fit(); }));
}

void PixelWindow::askForFrameSize()
{
    FrameSize wanted{m_session.picture().width(), m_session.picture().height()};
    if (runFormDialog(this, m_document, tr("Frame Size"), tr("Resize"), [&](FormContent& content) {
            content.addSettings(wanted);
            content.note(tr("Every frame gains or loses pixels at its edges. Nothing is stretched."));
        }))
        m_session.attempt(tr("Resize frames"),
                          [&](Game& game, Selection&) { return resizeFrames(game, m_session.target(), wanted); });
}

void PixelWindow::nudge(Vec2 direction, bool isFar)
{
    constexpr int farPixels = 8;
    const QPoint step = toQt(direction).toPoint();
    if (m_marquee.hasSelection())
        m_marquee.nudge(step * (isFar ? farPixels : 1));
    else if (m_session.target().isTile())
        stepTile(step);
    else
        m_session.showFrame(m_session.frame() + step.x());
}

} // namespace brickloop
