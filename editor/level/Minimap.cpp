#include "editor/level/Minimap.h"

#include "editor/widgets/Icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace brickloop {

Minimap::Minimap(Document& document, Canvas& canvas) : QWidget(&canvas), m_document(document), m_canvas(canvas)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(600);
    connect(&m_refreshDelay, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&document, &Document::changed, this, [this] {
        const Game& game = m_document.game();
        const int level = m_document.selection().level;
        if (std::exchange(m_level, level) != level || !sharesArt(game, m_shown) ||
            !std::ranges::equal(game.levels, m_shown.levels, &Shared<Level>::sharesWith))
            m_refreshDelay.start();
        m_shown = game;
        place();
    });
    connect(&canvas, &Canvas::viewMoved, this, &Minimap::place);
    hide();
}

double Minimap::scale() const
{
    return scaleToFit(m_document.level().bounds(), {170, 130});
}

void Minimap::place()
{
    const Level& level = m_document.level();
    const bool isLarge = level.width > m_document.game().viewWidth || level.height > m_document.game().viewHeight;
    setVisible(isLarge && !toQt(m_canvas.visibleArea()).contains(toQt(level.bounds())));
    resize((QSizeF(level.width, level.height) * scale()).toSize().expandedTo({8, 8}));
    move(m_canvas.width() - width() - 10, m_canvas.height() - height() - 10);
    update();
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (m_picture.isNull())
        m_picture = m_stills.layout(m_document.game(), m_document.level(), scale() * devicePixelRatioF());
    if (m_stills.report().isPending && !m_refreshDelay.isActive())
        m_refreshDelay.start();
    QPainter painter(this);
    painter.drawImage(rect(), m_picture);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.drawRect(QTransform::fromScale(scale(), scale()).mapRect(toQt(m_canvas.visibleArea())));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.centerOn(fromQt(event->position()) / scale());
}

} // namespace brickloop
