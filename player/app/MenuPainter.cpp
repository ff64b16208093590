#include "player/app/MenuPainter.h"

#include "gamecore/paint/Fonts.h"
#include "gamecore/paint/QtTypes.h"

#include <QPainter>

#include <numeric>

namespace brickloop {

namespace {

// A menu is laid out on a page of this size, and scaled into the view.
constexpr double pageWidth = 640;
constexpr double pageHeight = 480;
constexpr double fullWidth = 560;
constexpr double gap = 14;
constexpr double lineHeight = 22;

constexpr QColor accentColor(255, 200, 80);
constexpr QColor plainColor(226, 231, 242);
constexpr QColor dimColor(160, 170, 195);

QTransform pageToView(const QRectF& view)
{
    const double scale = std::min(view.width() / pageWidth, view.height() / pageHeight);
    return QTransform::fromTranslate(view.center().x(), view.center().y())
        .scale(scale, scale)
        .translate(-pageWidth / 2, -pageHeight / 2);
}

/// The font size at which a text that is `wanted` wide at `size` fits into `room`, but at least 60% of `size`.
int sizeToFit(int size, double wanted, double room)
{
    return std::clamp(static_cast<int>(size * room / (wanted + 1)), size * 3 / 5, size);
}

double widthOf(const QFont& font, const std::string& text)
{
    return QFontMetricsF(font).horizontalAdvance(toQt(text));
}

/// Makes `size` smaller until the text is no taller than a few lines.
QRectF wrapText(const std::string& text, double width, int& size)
{
    constexpr double mostHeight = 130;
    constexpr int leastSize = 9;
    for (;; --size) {
        QRectF box = QFontMetricsF(bundledFont(size)).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, toQt(text));
        if (box.height() <= mostHeight || size <= leastSize) {
            box.setHeight(std::min(box.height(), mostHeight));
            return box;
        }
    }
}

/// Under the title come the picture, text and table, and then the items. Where both are long, they stand side by side.
struct MenuLayout {
    explicit MenuLayout(const Menu& menu)
    {
        const bool isSplit = menu.picture || (!menu.table.empty() && menu.items.size() > 1);
        const bool isWide =
            std::ranges::any_of(menu.items, [](const Menu::Item& item) { return item.picture.has_value(); });
        const double itemWidth = isSplit ? 210 : isWide ? 380 : 290;
        const double infoWidth = isSplit ? fullWidth - itemWidth - 2 * gap : fullWidth - 40;
        double itemsHeight = 0;
        for (const Menu::Item& item : menu.items) {
            items.emplace_back(0, itemsHeight, itemWidth, item.detail.empty() ? 33 : 46);
            itemsHeight = items.back().bottom() + 3;
        }
        const double headHeight = menu.byline.empty() ? 60 : 60 + lineHeight;
        double room = pageHeight - 4 * gap - headHeight - (isSplit ? 0 : itemsHeight);
        const auto take = [&](double wanted) { return std::exchange(room, std::max(0.0, room - wanted)) - room; };
        const QRectF wrapped = wrapText(menu.text, infoWidth, textSize);
        const double textHeight = take(menu.text.empty() ? 0 : wrapped.height() + gap / 2);
        const double captionHeight = take(menu.caption.empty() ? 0 : lineHeight);
        const double tableHeight = take(menu.table.empty() ? 0 : lineHeight * std::ssize(menu.table) + gap / 2);
        const double pictureHeight = take(menu.picture ? 200 : 0);
        const double infoHeight = pictureHeight + textHeight + captionHeight + tableHeight;

        const double bodyHeight = isSplit ? std::max(infoHeight, itemsHeight) : infoHeight + itemsHeight;
        const double titleWidth = widthOf(bundledFont(44, true), menu.title);
        const double width = isSplit || !menu.table.empty()
                                 ? fullWidth
                                 : std::min(fullWidth, std::max({itemWidth, titleWidth, wrapped.width()}));
        titleSize = std::clamp(static_cast<int>(44 * fullWidth / std::max(titleWidth + 1, 1.0)), 18, 44);
        title = {(pageWidth - fullWidth) / 2, (pageHeight - headHeight - bodyHeight) / 2, fullWidth, 54};
        byline = {title.left(), title.bottom() - 2, fullWidth, lineHeight};
        panel = QRectF((pageWidth - width) / 2, title.top(), width, headHeight + bodyHeight)
                    .adjusted(-2 * gap, -gap, 2 * gap, 1.5 * gap);
        const double top = title.top() + headHeight;
        picture = {isSplit ? title.left() : (pageWidth - infoWidth) / 2, top, infoWidth, pictureHeight};
        text = {picture.left(), picture.bottom(), infoWidth, textHeight};
        caption = {picture.left(), text.bottom(), infoWidth, captionHeight};
        table = {picture.left(), caption.bottom(), infoWidth, std::max(0.0, tableHeight - gap / 2)};
        for (QRectF& item : items)
            item.translate(isSplit ? QPointF(title.right() - itemWidth, top)
                                   : QPointF((pageWidth - itemWidth) / 2, top + infoHeight));
    }

    int titleSize = 0;
    int textSize = 15;
    QRectF panel;
    QRectF title;
    QRectF byline;
    QRectF picture;
    QRectF text;
    QRectF caption;
    QRectF table;
    std::vector<QRectF> items;
};

void paintLine(QPainter& painter, const QRectF& area, Qt::Alignment side, const std::string& text, int size,
               bool isBold = false)
{
    painter.setFont(bundledFont(sizeToFit(size, widthOf(bundledFont(size, isBold), text), area.width()), isBold));
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter),
                     QFontMetricsF(painter.font()).elidedText(toQt(text), Qt::ElideRight, area.width()));
}

void paintPicture(QPainter& painter, const QRectF& area, const QImage& picture)
{
    QRectF fitted({}, QSizeF(picture.size()).scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    const QSize pixels = painter.deviceTransform().mapRect(fitted).size().toSize();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(fitted, picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void paintTexts(QPainter& painter, const Menu& menu, const MenuLayout& layout)
{
    painter.setFont(bundledFont(layout.titleSize, true));
    painter.setPen(Qt::white);
    painter.drawText(layout.title, Qt::AlignCenter | Qt::TextWordWrap, toQt(menu.title));
    painter.setFont(bundledFont(layout.textSize));
    painter.setPen(plainColor);
    painter.drawText(layout.text, Qt::AlignHCenter | Qt::TextWordWrap, toQt(menu.text));
    painter.setPen(dimColor);
    paintLine(painter, layout.byline, Qt::AlignHCenter, menu.byline, 15);
    paintLine(painter, layout.caption, Qt::AlignHCenter, menu.caption, 15);
}

/// The headings' width, and then each column's with the gap before it.
std::vector<double> columnWidths(const Menu& menu, int size)
{
    const QFont font = bundledFont(size, true);
    std::vector<double> widths(2);
    double spanning = 0;
    for (const Menu::Row& row : menu.table) {
        widths.resize(std::max(widths.size(), row.cells.size() + 1));
        widths[0] = std::max(widths[0], widthOf(font, row.heading) + 1);
        for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
            double& width = row.cells.size() == 1 ? spanning : widths[cell + 1];
            width = std::max(width, widthOf(font, row.cells[cell]) + size + 1);
        }
    }
    widths.back() += std::max(0.0, spanning - std::reduce(widths.begin() + 1, widths.end()));
    return widths;
}

void paintTable(QPainter& painter, const Menu& menu, const QRectF& area)
{
    const double height = area.height() / std::max<double>(std::ssize(menu.table), 1);
    const int fullSize = std::max(6, static_cast<int>(height * 0.7));
    std::vector<double> widths = columnWidths(menu, fullSize);
    const double wanted = std::reduce(widths.begin(), widths.end());
    const double scale = std::min(1.0, area.width() / std::max(wanted, 1.0));
    const int size = scale < 1 ? sizeToFit(fullSize, wanted, area.width()) : fullSize;
    for (double& width : widths)
        width *= scale;
    QRectF line(area.center().x() - wanted * scale / 2, area.top(), wanted * scale, height);
    for (const Menu::Row& row : menu.table) {
        QRectF cell(line.topLeft(), QSizeF(widths[0], height));
        painter.setPen(row.isMarked ? accentColor : dimColor);
        paintLine(painter, cell, Qt::AlignRight, row.heading, size, row.isMarked);
        painter.setPen(row.isMarked ? accentColor : plainColor);
        for (std::size_t column = 1; const std::string& text : row.cells) {
            cell = {cell.right(), cell.top(), row.cells.size() == 1 ? line.right() - cell.right() : widths[column++],
                    height};
            paintLine(painter, cell.adjusted(size, 0, 0, 0), Qt::AlignLeft, text, size, row.isMarked);
        }
        line.translate(0, height);
    }
}

void paintItem(QPainter& painter, const Menu::Item& item, QRectF area, bool isCurrent, const QImage& picture)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCurrent ? accentColor : QColor(255, 255, 255, 22));
    painter.drawRoundedRect(area, 8, 8);
    area.adjust(gap / 2, 3, -gap / 2, -3);
    if (item.picture) {
        paintPicture(painter, {area.topLeft(), QSizeF(64, area.height())}, picture);
        area.setLeft(area.left() + 64 + gap / 2);
    }
    const Qt::Alignment side = item.picture ? Qt::AlignLeft : Qt::AlignHCenter;
    painter.setPen(isCurrent ? QColor(30, 24, 8) : plainColor);
    if (item.adjust) {
        area.adjust(gap / 2, 0, -gap / 2, 0);
        paintLine(painter, area, Qt::AlignLeft, "−", 16, isCurrent);
        paintLine(painter, area, Qt::AlignRight, "+", 16, isCurrent);
        area.adjust(gap, 0, -gap, 0);
    }
    paintLine(painter, area.adjusted(0, lineHeight, 0, 0), side, item.detail, 13);
    paintLine(painter, {area.topLeft(), QSizeF(area.width(), item.detail.empty() ? area.height() : lineHeight)}, side,
              item.label, 16, isCurrent);
}

} // namespace

void paintMenu(QPainter& painter, const Menu& menu, const QRectF& view, const std::function<QImage(int)>& pictureOf)
{
    const MenuLayout layout(menu);
    painter.fillRect(view, QColor(8, 10, 22, 110));
    painter.setTransform(pageToView(view), true);
    painter.setPen(QColor(255, 255, 255, 40));
    painter.setBrush(QColor(14, 17, 34, 246));
    painter.drawRoundedRect(layout.panel, 16, 16);
    if (menu.picture && layout.picture.height() > 2 * gap)
        paintPicture(painter, layout.picture.adjusted(0, 0, 0, -gap / 2), pictureOf(*menu.picture));
    paintTexts(painter, menu, layout);
    paintTable(painter, menu, layout.table);
    painter.setOpacity(menu.isLocked ? 0.4 : 1);
    for (int index = 0; const Menu::Item& item : menu.items) {
        paintItem(painter, item, layout.items[index], index == menu.current,
                  item.picture ? pictureOf(*item.picture) : QImage());
        ++index;
    }
    painter.setOpacity(1);
}

QRectF menuItemArea(const Menu& menu, int item, const QRectF& view)
{
    return pageToView(view).mapRect(MenuLayout(menu).items.at(item));
}

MenuHit menuHitAt(const Menu& menu, QPointF place, const QRectF& view)
{
    const MenuLayout layout(menu);
    place = pageToView(view).inverted().map(place);
    for (int index = 0; index < std::ssize(menu.items); ++index) {
        const QRectF& area = layout.items[index];
        if (const double across = (place.x() - area.left()) / area.width(); area.contains(place))
            return {index, !menu.items[index].adjust ? 0 : across < 0.2 ? -1 : across > 0.8 ? 1 : 0};
    }
    return {};
}

} // namespace brickloop
