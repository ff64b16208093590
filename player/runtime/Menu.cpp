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
constexpr double itemWidth = 240;
constexpr double itemHeight = 34;
constexpr double gap = 14;
constexpr double columnGap = 20;

constexpr QColor accentColor(255, 200, 80);
constexpr QColor plainColor(226, 231, 242);

QTransform pageToView(const QRectF& view)
{
    const double scale = std::min(view.width() / pageWidth, view.height() / pageHeight);
    return QTransform::fromTranslate(view.center().x(), view.center().y())
        .scale(scale, scale)
        .translate(-pageWidth / 2, -pageHeight / 2);
}

/// The panel is as large as what it holds, and each thing is centred in it.
struct MenuLayout {
    explicit MenuLayout(const Menu& menu)
        : titleWidth(QFontMetricsF(bundledFont(44, true)).horizontalAdvance(menu.title))
    {
        const QRectF wrapped =
            QFontMetricsF(bundledFont(15)).boundingRect({0, 0, textWidth, 0}, Qt::TextWordWrap, menu.text);
        textHeight = menu.text.isEmpty() ? 0 : std::min(wrapped.height(), 130.0) + gap;
        const double fixed = titleHeight + textHeight + static_cast<double>(menu.items.size()) * itemHeight + gap;
        const auto rows = static_cast<double>(menu.table.size());
        rowHeight = std::min(23.0, (pageHeight - 4 * gap - fixed) / std::max(rows, 1.0));
        top = (pageHeight - fixed - rows * rowHeight) / 2;
        itemsTop = top + titleHeight + textHeight + rows * rowHeight + gap;

        for (const Menu::Row& row : menu.table) {
            const QFontMetricsF metrics(rowFont(row));
            leftWidth = std::clamp(metrics.horizontalAdvance(row.left) + 1, leftWidth, textWidth / 2);
            rightWidth = std::max(metrics.horizontalAdvance(row.right) + 1, rightWidth);
        }
        rightWidth = std::min(rightWidth, textWidth - leftWidth - columnGap);
        contentWidth = std::min(std::max({itemWidth, titleWidth, wrapped.width(), tableWidth()}), textWidth);
    }

    QFont rowFont(const Menu::Row& row) const
    {
        return bundledFont(std::max(6, static_cast<int>(rowHeight * 0.66)), row.isMarked);
    }
    double tableWidth() const { return leftWidth + columnGap + rightWidth; }
    /// A strip across the middle of the page.
    static QRectF strip(double y, double width, double height) { return {(pageWidth - width) / 2, y, width, height}; }
    QRectF panel() const { return strip(top - gap / 2, contentWidth + 4 * gap, pageHeight - 2 * top + 2 * gap); }
    QRectF item(int index) const { return strip(itemsTop + index * itemHeight, itemWidth, itemHeight - 3); }

    double titleWidth;
    double contentWidth;
    /// Of the table's two columns.
    double leftWidth = 0;
    double rightWidth = 0;
    double top;
    double textHeight;
    double rowHeight;
    double itemsTop;
};

void paintHeading(QPainter& painter, const Menu& menu, const MenuLayout& layout)
{
    painter.setFont(
        bundledFont(std::clamp(static_cast<int>(44 * textWidth / std::max(layout.titleWidth, 1.0)), 18, 44), true));
    painter.setPen(Qt::white);
    painter.drawText(MenuLayout::strip(layout.top, textWidth, titleHeight - 8), Qt::AlignCenter | Qt::TextWordWrap,
                     menu.title);
    painter.setFont(bundledFont(15));
    painter.setPen(plainColor);
    painter.drawText(MenuLayout::strip(layout.top + titleHeight, textWidth, layout.textHeight),
                     Qt::AlignHCenter | Qt::TextWordWrap, menu.text);
}

void paintTable(QPainter& painter, const Menu& menu, const MenuLayout& layout)
{
    QRectF line =
        MenuLayout::strip(layout.top + titleHeight + layout.textHeight, layout.tableWidth(), layout.rowHeight);
    for (const Menu::Row& row : menu.table) {
        painter.setFont(layout.rowFont(row));
        const QFontMetricsF metrics(painter.font());
        painter.setPen(row.isMarked ? accentColor : QColor(160, 170, 195));
        painter.drawText(line.adjusted(0, 0, -layout.rightWidth - columnGap, 0), Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(row.left, Qt::ElideRight, layout.leftWidth));
        painter.setPen(row.isMarked ? accentColor : plainColor);
        painter.drawText(line.adjusted(layout.leftWidth + columnGap, 0, 0, 0), Qt::AlignVCenter,
                         metrics.elidedText(row.right, Qt::ElideRight, layout.rightWidth));
        line.translate(0, layout.rowHeight);
    }
}

void paintItems(QPainter& painter, const Menu& menu, const MenuLayout& layout)
{
    for (int index = 0; index < menu.items.size(); ++index) {
        const bool isCurrent = index == menu.current;
        const QRectF area = layout.item(index);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isCurrent ? accentColor : QColor(255, 255, 255, 22));
        painter.drawRoundedRect(area, 8, 8);
        painter.setPen(isCurrent ? QColor(30, 24, 8) : plainColor);
        painter.setFont(bundledFont(16, isCurrent));
        painter.drawText(area, Qt::AlignCenter, menu.items[index].label);
        if (menu.items[index].adjust) {
            painter.drawText(area.adjusted(14, 0, -14, 0), Qt::AlignLeft | Qt::AlignVCenter, "−");
            painter.drawText(area.adjusted(14, 0, -14, 0), Qt::AlignRight | Qt::AlignVCenter, "+");
        }
    }
}

} // namespace

void Menu::paint(QPainter& painter, const QRectF& view) const
{
    const MenuLayout layout(*this);
    painter.fillRect(view, QColor(8, 10, 22, 110));
    painter.setTransform(pageToView(view), true);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.setBrush(QColor(14, 17, 34, 246));
    painter.drawRoundedRect(layout.panel(), 16, 16);
    paintHeading(painter, *this, layout);
    paintTable(painter, *this, layout);
    paintItems(painter, *this, layout);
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
