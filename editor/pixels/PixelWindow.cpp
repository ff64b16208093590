#include "editor/pixels/PixelWindow.h"

#include "editor/pixels/FramePreview.h"
#include "editor/pixels/FrameRateBox.h"
#include "editor/pixels/FrameStrip.h"
#include "editor/pixels/PalettePanel.h"
#include "editor/pixels/SheetView.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/HintLabel.h"
#include "gamecore/storage/ImageFormat.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenuBar>
#include <QPushButton>

namespace brickloop {

namespace {

bool isEightBitPng(std::string_view content)
{
    constexpr std::size_t bitDepth = 24;
    return formatOf(content) == ImageFormat::Png && content.size() > bitDepth && content[bitDepth] <= 8;
}

} // namespace

PixelWindow::PixelWindow(QWidget* studio, Document& document)
    : QWidget(studio, Qt::Dialog | Qt::WindowMaximizeButtonHint | Qt::WindowCloseButtonHint),
      m_document(document),
      m_session(document),
      m_canvas(new PixelCanvas(m_session)),
      m_marquee(*m_canvas),
      m_menus(new QMenuBar),
      m_toolBar(makeToolBar(tr("Pixel tools"))),
      m_frameBar(makeToolBar(tr("Frame commands"), 16)),
      m_palette(new PalettePanel),
      m_preview(new FramePreview([this](int frame) { return m_session.pictureOf(frame); })),
      m_tiles(new SheetView(tr("Tiles of the sheet"))),
      m_rate(makeFrameRateBox(tr("Frames a second"))),
      m_notice(makePlainLabel()),
      m_fixButton(new QPushButton),
      // Two lines, so that the canvas stays still as the tool changes or the position beside it grows.
      m_hint(new HintLabel(2, 4)),
      m_position(makePlainLabel()),
      m_tools(new QActionGroup(this))
{
    buildLayout();
    addEditCommands(m_menus->addMenu(tr("&Edit")));
    QMenu* tools = m_menus->addMenu(tr("&Tools"));
    addTools(tools);
    addBrushCommands(tools);
    addFrameCommands(m_menus->addMenu(tr("F&rame")));
    addViewCommands(m_menus->addMenu(tr("&View")));

    connect(&document, &Document::changed, this, &PixelWindow::followSelection);
    connect(&document, &Document::wasReset, this, &QWidget::close);
    connect(&m_session, &PixelSession::refused, m_hint, &QLabel::setText);
    connect(&m_session, &PixelSession::changed, this, &PixelWindow::refresh);
    connect(&m_session, &PixelSession::pictureChanged, m_preview, qOverload<>(&QWidget::update));
    connect(m_canvas, &PixelCanvas::colorPicked, m_palette, &PalettePanel::choose);
    connect(m_canvas, &Canvas::pointerMoved, this, &PixelWindow::showPosition);
    connect(m_canvas, &Canvas::viewMoved, this, &PixelWindow::showPosition);
    connect(m_canvas, &Canvas::nudged, this, &PixelWindow::nudge);
    connect(m_canvas, &Canvas::tabPressed, this, [this] { focusNextChild(); });
    connect(m_tiles, &SheetView::cellDragged, this, &PixelWindow::pickTileBlock);
    connect(m_palette, &PalettePanel::chosen, this, [this](QRgb color) {
        m_canvas->brush.color = color;
        if (m_eraser->isChecked() && !m_canvas->pointer())
            m_pencil->trigger();
        m_canvas->setFocus();
    });
    connect(m_fixButton, &QPushButton::clicked, this, [this] {
        m_session.attempt(m_fixButton->text(), Attempt(m_noticeFix));
        m_canvas->setFocus();
    });
    m_palette->choose(m_canvas->brush.color);
    m_pencil->trigger();

    // At the right, where it leaves the tool bar, the library and much of the level in view.
    resize(QSize(740, 650).boundedTo(studio->size() - QSize(0, 90)));
    move(studio->geometry().right() - width() - 4, studio->geometry().top() + 56);
}

// The widgets refer to the session and the tools, so they go before those do.
PixelWindow::~PixelWindow()
{
    m_canvas->setTool(nullptr);
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PixelWindow::buildLayout()
{
    auto* notice = new QHBoxLayout;
    m_notice->setMargin(6);
    notice->addWidget(m_notice, 1);
    notice->addWidget(m_fixButton);
    auto* work = new QVBoxLayout;
    work->addLayout(notice);
    work->addWidget(m_canvas, 1);
    work->addWidget(m_frameBar);
    work->addWidget(new FrameStrip(m_session));
    auto* side = new QVBoxLayout;
    side->setContentsMargins(8, 0, 8, 0);
    side->setSpacing(8);
    side->addWidget(m_palette);
    side->addWidget(m_preview, 2);
    side->addWidget(m_tiles, 3);
    m_preview->setFixedWidth(m_palette->width());
    m_tiles->setFixedWidth(m_palette->width());
    m_tiles->setFocusPolicy(Qt::NoFocus);
    auto* middle = new QHBoxLayout;
    middle->addLayout(work, 1);
    middle->addLayout(side);
    auto* status = new QHBoxLayout;
    status->setContentsMargins(6, 4, 8, 4);
    status->setSpacing(12);
    status->addWidget(m_hint, 1);
    status->addWidget(m_position, 0, Qt::AlignTop);
    m_position->setWordWrap(false);
    m_position->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setMenuBar(m_menus);
    layout->addWidget(m_toolBar);
    layout->addLayout(middle, 1);
    layout->addLayout(status);
}

void PixelWindow::open(const PixelTarget& target)
{
    m_selected = selectedPixels(m_document.game(), m_document.selection());
    m_session.open(target);
    show();
    raise();
    activateWindow();
    m_canvas->setFocus();
}

void PixelWindow::closeEvent(QCloseEvent*)
{
    m_preview->play({});
    m_tiles->setSheet({}, {});
    m_session.close();
}

void PixelWindow::followSelection()
{
    if (!isVisible())
        return;
    const std::optional<PixelTarget> selected = selectedPixels(m_document.game(), m_document.selection());
    if (std::exchange(m_selected, selected) != selected && selected)
        m_session.open(*selected);
}

void PixelWindow::refresh()
{
    const Game& game = m_document.game();
    const PixelTarget& target = m_session.target();
    const bool hasFrames = m_session.frameCount() > 0;
    setWindowTitle((target.isTile() ? tr("%1, tile %2").arg(toQt(target.tileset), QString::number(target.tiles.front()))
                                    : toQt(target.drawing))
                       .replace("[*]", "[*][*]") +
                   " – " + tr("Pixel Editor"));
    for (QAction* command : m_pictureCommands)
        command->setEnabled(hasFrames);
    for (QAction* command : m_spriteCommands)
        command->setVisible(hasFrames && !target.isTile());
    m_palette->showColorsOf(hasFrames ? m_session.sheet() : QImage());

    const FrameSteps animation =
        m_session.frameCount() > 1 ? animationWith(game, target, m_session.frame()) : FrameSteps();
    const QSignalBlocker quiet(m_rate);
    m_rate->setEnabled(!animation.empty());
    m_rate->setValue(framesPerSecondOf(animation));
    m_preview->play(!m_play->isChecked() ? FrameSteps{{m_session.frame()}}
                    : animation.empty()  ? stepsThrough(m_session.frameCount())
                                         : animation);

    const Tileset* tileset = hasFrames && target.isTile() ? game.tileset(target.tileset) : nullptr;
    m_tiles->setVisible(tileset && tileset->image == m_session.imageName() && tileset->columns * tileset->rows > 1);
    if (!m_tiles->isHidden()) {
        m_tiles->setSheet(m_session.sheet(), {tileset->columns,
                                              tileset->rows,
                                              {tileset->tileWidth, tileset->tileHeight},
                                              tileset->margin,
                                              tileset->spacing});
        m_tiles->mark(target.tiles, false);
    }
    showNotice();
    showPosition();
}

void PixelWindow::showNotice()
{
    const Game& game = m_document.game();
    const PixelTarget& target = m_session.target();
    const bool hasFrames = m_session.frameCount() > 0;
    const int index = indexByName(game.images, hasFrames ? m_session.imageName() : imageNameOf(game, target));
    const Image image = index < 0 ? Image() : game.images[index];
    QStringList lines;
    QString fixLabel;
    if (!hasFrames) {
        lines.append(toQt(m_session.fault()));
        if (image.file.bytes && formatOf(*image.file.bytes) == ImageFormat::Svg) {
            fixLabel = tr("Turn It Into Pixels");
            m_noticeFix = [index](Game& edited, Selection&) { return rasterizeImage(edited.images[index]); };
        }
    } else {
        if (const Names users = otherUsersOf(game, target, image.name); !users.empty()) {
            lines.append(users.size() == 1 ? tr("“%1” shows this image too, and changes with it.").arg(toQt(users[0]))
                                           : tr("“%1” and %2 more show this image too, and change with it.")
                                                 .arg(toQt(users[0]), QString::number(users.size() - 1)));
            fixLabel = tr("Use a Copy Here");
            m_noticeFix = [target, name = image.name](Game& edited, Selection&) {
                giveOwnImage(edited, target, name);
                return Result<>();
            };
        }
        if (!isEightBitPng(*image.file.bytes))
            lines.append(tr("Editing makes this image a PNG of 8 bits a channel. The game may grow."));
    }
    m_notice->setText(lines.join(' '));
    m_notice->setVisible(!lines.isEmpty());
    m_fixButton->setText(fixLabel);
    m_fixButton->setVisible(!fixLabel.isEmpty());
}

void PixelWindow::showPosition()
{
    const QImage& picture = m_session.picture();
    QString text =
        QString("%1 × %2   %3%").arg(picture.width()).arg(picture.height()).arg(qRound(100 * m_canvas->zoom()));
    if (const std::optional<Pointer> pointer = m_canvas->pointer())
        if (const QPoint at = m_canvas->pixelAt(pointer->at); picture.rect().contains(at))
            text.prepend(QString("%1, %2   ").arg(at.x()).arg(at.y()));
    m_position->setText(picture.isNull() ? QString() : text);
}

void PixelWindow::showTiles(const std::vector<int>& numbers)
{
    const PixelTarget target{.tileset = m_session.target().tileset, .tiles = numbers};
    // Through the selection, so that undo comes back to the tile that it changes.
    m_document.select([&](Selection& selection) {
        selection.pickTileset(target.tileset);
        selection.pickTiles(numbers);
    });
    m_session.open(target);
}

void PixelWindow::pickTileBlock(int cell, bool isFirst)
{
    const Tileset& tileset = *m_document.game().tileset(m_session.target().tileset);
    if (isFirst || tileset.spacing > 0)
        m_dragStartTile = cell;
    const int columns = tileset.columns;
    const QRect block =
        QRect::span({m_dragStartTile % columns, m_dragStartTile / columns}, {cell % columns, cell / columns});
    std::vector<int> numbers;
    for (int row = block.top(); row <= block.bottom(); ++row)
        for (int column = block.left(); column <= block.right(); ++column)
            numbers.push_back(row * columns + column);
    showTiles(numbers);
}

void PixelWindow::stepTile(QPoint direction)
{
    const Tileset* tileset = m_document.game().tileset(m_session.target().tileset);
    if (!tileset)
        return;
    const int stride = direction.x() + direction.y() * tileset->paletteColumns();
    int number = m_session.target().tiles.front() + stride;
    // A set of pictures may have gaps in its numbers.
    while (number >= 0 && number < TileRef::mostTiles && !tileset->has(number))
        number += stride;
    if (tileset->has(number))
        showTiles({number});
}

} // namespace brickloop
