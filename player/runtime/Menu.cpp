#include "player/runtime/Menu.h"

#include "gamecore/paint/Fonts.h"

#include <QPainter>

namespace brickloop {

namespace {

// A menu is laid out on a page of this size, and scaled into the view.
constexpr double pageWidth = 640;
constexpr double pageHeight = 480;
constexpr double textWidth = 520;
constexpr double titleHeight = 66;
constexpr double itemHeight = 34;
constexpr double gap = 14;

QTransform pageToView(const QRectF& view)
{
    const double scale = std::min(view.width() / pageWidth, view.height() / pageHeight);
    return QTransform::fromTranslate(view.center().x(), view.center().y())
        .scale(scale, scale)
        .translate(-pageWidth / 2, -pageHeight / 2);
}

struct MenuLayout {
    explicit MenuLayout(const Menu& menu)
    {
        const double wrapped =
            QFontMetricsF(bundledFont(15)).boundingRect({0, 0, textWidth, 0}, Qt::TextWordWrap, menu.text).height();
        textHeight = menu.text.isEmpty() ? 0 : std::min(wrapped, 130.0) + gap;
        const double fixed = titleHeight + textHeight + static_cast<double>(menu.items.size()) * itemHeight + gap;
        const auto rows = static_cast<double>(menu.table.size());
        rowHeight = std::min(23.0, (pageHeight - 4 * gap - fixed) / std::max(rows, 1.0));
        top = (pageHeight - fixed - rows * rowHeight) / 2;
        itemsTop = top + titleHeight + textHeight + rows * rowHeight + gap;
    }

    QRectF item(int index) const { return {pageWidth / 2 - 120, itemsTop + index * itemHeight, 240, itemHeight - 3}; }

    double top;
    double textHeight;
    double rowHeight;
    double itemsTop;
};

} // namespace

void Menu::paint(QPainter& painter, const QRectF& view) const
{
    const QColor accent(255, 200, 80);
    const QColor plain(226, 231, 242);
    const MenuLayout layout(*this);
    const double left = (pageWidth - textWidth) / 2;
    painter.fillRect(view, QColor(8, 10, 22, 110));
    painter.setTransform(pageToView(view), true);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.setBrush(QColor(14, 17, 34, 246));
    const double titleWidth = QFontMetricsF(bundledFont(44, true)).horizontalAdvance(title);
    const double width =
        2 * gap + (text.isEmpty() && table.isEmpty() ? std::clamp(titleWidth, 290.0, textWidth) : textWidth);
    painter.drawRoundedRect(
        QRectF((pageWidth - width) / 2, layout.top - gap / 2, width, pageHeight - 2 * layout.top + 2 * gap), 16, 16);

    painter.setFont(
        bundledFont(std::clamp(static_cast<int>(44 * textWidth / std::max(titleWidth, 1.0)), 18, 44), true));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(left, layout.top, textWidth, titleHeight - 8), Qt::AlignCenter | Qt::TextWordWrap, title);
    painter.setFont(bundledFont(15));
    painter.setPen(plain);
    painter.drawText(QRectF(left, layout.top + titleHeight, textWidth, layout.textHeight),
                     Qt::AlignHCenter | Qt::TextWordWrap, text);

    double y = layout.top + titleHeight + layout.textHeight;
    for (const Row& row : table) {
        painter.setFont(bundledFont(std::max(6, static_cast<int>(layout.rowHeight * 0.66)), row.isMarked));
        painter.setPen(row.isMarked ? accent : QColor(160, 170, 195));
        painter.drawText(QRectF(left, y, textWidth / 2 - 10, layout.rowHeight), Qt::AlignRight | Qt::AlignVCenter,
                         row.left);
        painter.setPen(row.isMarked ? accent : plain);
        painter.drawText(QRectF(pageWidth / 2 + 10, y, textWidth / 2, layout.rowHeight), Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(row.right, Qt::ElideRight, textWidth / 2));
        y += layout.rowHeight;
    }

    for (int index = 0; index < items.size(); ++index) {
        const QRectF area = layout.item(index);
        painter.setPen(Qt::NoPen);
        painter.setBrush(index == current ? accent : QColor(255, 255, 255, 22));
        painter.drawRoundedRect(area, 8, 8);
        painter.setPen(index == current ? QColor(30, 24, 8) : plain);
        painter.setFont(bundledFont(16, index == current));
        painter.drawText(area, Qt::AlignCenter, items[index].label);
        if (items[index].adjust) {
            painter.drawText(area.adjusted(14, 0, -14, 0), Qt::AlignLeft | Qt::AlignVCenter, "−");
            painter.drawText(area.adjusted(14, 0, -14, 0), Qt::AlignRight | Qt::AlignVCenter, "+");
        }
    }
}

QRectF Menu::itemArea(int item, const QRectF& view) const
{
    return pageToView(view).mapRect(MenuLayout(*this).item(item));
}

int Menu::itemAt(QPointF place, const QRectF& view) const
{
    for (int index = 0; index < items.size(); ++index)
        if (itemArea(index, view).contains(place))
            return index;
    return -1;
}

void Menu::pressKey(int key)
{
    const int count = static_cast<int>(items.size());
    // Copies, because calling either may replace this menu.
    const Item item = items.value(current);
    const std::function<void()> goBack = back;
    if ((key == Qt::Key_Up || key == Qt::Key_Down) && count > 0)
        current = (current + count + (key == Qt::Key_Up ? -1 : 1)) % count;
    else if ((key == Qt::Key_Left || key == Qt::Key_Right) && item.adjust)
        item.adjust(key == Qt::Key_Left ? -1 : 1);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space ||
              (key == Qt::Key_Pause && !goBack)) &&
             item.choose)
        item.choose();
    else if ((key == Qt::Key_Escape || key == Qt::Key_Back || key == Qt::Key_Pause) && goBack)
        goBack();
}

void Menu::click(QPointF place, const QRectF& view)
{
    const int index = itemAt(place, view);
    if (index < 0)
        return;
    current = index;
    const QRectF area = itemArea(index, view);
    const double across = (place.x() - area.left()) / area.width();
    pressKey(!items[index].adjust ? Qt::Key_Return
             : across < 0.2       ? Qt::Key_Left
             : across > 0.8       ? Qt::Key_Right
                                  : Qt::Key_Return);
}

} // namespace brickloop
