#include "editor/pixels/MarqueeTool.h"

#include "editor/document/Translate.h"
#include "editor/pixels/PixelPainting.h"

#include <QClipboard>
#include <QGuiApplication>

namespace brickloop {

MarqueeTool::MarqueeTool(PixelCanvas& canvas) : m_canvas(canvas), m_session(canvas.session())
{
    QObject::connect(&m_session, &PixelSession::pictureReplaced, &canvas, [this] {
        m_beforeDrag.reset();
        deselect();
    });
}

void MarqueeTool::selectAll()
{
    m_selected = {m_session.picture().rect()};
    m_canvas.update();
}

void MarqueeTool::deselect()
{
    m_selected = {};
    m_canvas.update();
}

void MarqueeTool::lift(bool leavesCopy)
{
    if (m_selected.pixels.isNull()) {
        m_selected.pixels = m_session.picture().copy(m_selected.area);
        m_selected.beneath = m_session.picture();
        // Clear pixels stay as they are, with whatever colour they hide.
        for (int y = m_selected.area.top(); y <= m_selected.area.bottom(); ++y)
            for (QRgb& pixel :
                 std::span(reinterpret_cast<QRgb*>(m_selected.beneath.scanLine(y)) + m_selected.area.left(),
                           m_selected.area.width()))
                pixel = qAlpha(pixel) > 0 ? 0 : pixel;
    }
    if (leavesCopy)
        m_selected.beneath = m_session.picture();
}

void MarqueeTool::preview()
{
    QImage picture = m_selected.beneath;
    const QRect& area = m_selected.area;
    const QRect covered = area & picture.rect();
    for (int y = covered.top(); y <= covered.bottom(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(m_selected.pixels.constScanLine(y - area.top()));
        auto* to = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = covered.left(); x <= covered.right(); ++x)
            if (const QRgb pixel = from[x - area.left()]; qAlpha(pixel) > 0)
                to[x] = pixel;
    }
    m_session.preview(picture);
    m_canvas.update();
}

void MarqueeTool::copy()
{
    m_copiedFrom = hasSelection() ? m_selected.area : m_session.picture().rect();
    QGuiApplication::clipboard()->setImage(m_selected.pixels.isNull() ? m_session.picture().copy(m_copiedFrom)
                                                                      : m_selected.pixels);
}

bool MarqueeTool::paste()
{
    const QImage pixels = QGuiApplication::clipboard()->image();
    if (pixels.isNull() || !checkEditableSize(pixels.size()))
        return false;
    const bool fitsInPlace = pixels.size() == m_copiedFrom.size() && m_session.picture().rect().contains(m_copiedFrom);
    m_selected = {fitsInPlace ? m_copiedFrom : pixels.rect(), pixels.convertToFormat(QImage::Format_ARGB32),
                  m_session.picture()};
    preview();
    m_session.commit(tr("Paste pixels"));
    return true;
}

void MarqueeTool::remove()
{
    if (!hasSelection())
        return;
    lift();
    m_session.preview(m_selected.beneath);
    m_session.commit(tr("Delete pixels"));
    deselect();
}

void MarqueeTool::transform(const QString& label, const QTransform& map)
{
    const bool isWholeFrame = !hasSelection();
    if (isWholeFrame)
        selectAll();
    lift();
    m_selected.pixels = map.isRotating() ? m_selected.pixels.transformed(map)
                                         : m_selected.pixels.mirrored(map.m11() < 0, map.m22() < 0);
    const QSize shrinkage = m_selected.area.size() - m_selected.pixels.size();
    m_selected.area = {m_selected.area.topLeft() + QPoint(shrinkage.width() / 2, shrinkage.height() / 2),
                       m_selected.pixels.size()};
    preview();
    m_session.commit(label);
    // A frame that is not square loses its ends when it turns. They float on, so that turning back restores them.
    if (isWholeFrame && shrinkage.isNull())
        deselect();
}

void MarqueeTool::nudge(QPoint offset)
{
    lift();
    m_selected.area.translate(offset);
    preview();
    m_session.commit(tr("Move pixels"), "nudge pixels");
}

void MarqueeTool::hover(const Pointer& pointer)
{
    m_canvas.setCursor(m_selected.area.contains(m_canvas.pixelAt(pointer.at)) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void MarqueeTool::press(const Pointer& pointer)
{
    m_beforeDrag = m_selected;
    m_isMoving = m_selected.area.contains(m_canvas.pixelAt(pointer.at));
    if (m_isMoving)
        lift(pointer.withControl());
    else
        deselect();
}

void MarqueeTool::drag(const Pointer& pointer)
{
    if (!m_beforeDrag || !pointer.hasDragged)
        return;
    const QPoint start = m_canvas.pixelAt(pointer.start);
    const QPoint at = m_canvas.pixelAt(pointer.at);
    if (m_isMoving) {
        m_selected.area = m_beforeDrag->area.translated(at - start);
        preview();
    } else {
        m_selected.area = QRect::span(start, at) & m_session.picture().rect();
    }
}

void MarqueeTool::release(const Pointer&)
{
    if (std::exchange(m_beforeDrag, std::nullopt) && m_isMoving)
        m_session.commit(tr("Move pixels"));
}

bool MarqueeTool::takeKey(int key)
{
    if (!hasSelection() || (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter))
        return false;
    deselect();
    return true;
}

void MarqueeTool::cancel()
{
    if (const std::optional<Selected> before = std::exchange(m_beforeDrag, std::nullopt)) {
        m_selected = *before;
        m_session.cancel();
    }
}

void MarqueeTool::paint(QPainter& painter)
{
    if (hasSelection())
        paintOutline(painter, m_canvas.onScreen(m_selected.area), Qt::DashLine);
}

} // namespace brickloop
