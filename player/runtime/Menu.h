#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <functional>
class QPainter;

namespace brickloop {

/// A screen of text and choices over a game, for keyboard, pointer and gamepad alike.
struct Menu {
    struct Item {
        QString label;
        std::function<void()> choose;
        /// For a setting: called with -1 or 1 on Left and Right.
        std::function<void(int)> adjust;
    };
    struct Row {
        QString left;
        QString right;
        bool isMarked = false;
    };

    QString title;
    QString text;
    QList<Row> table;
    QList<Item> items;
    /// On Escape.
    std::function<void()> back;
    int current = 0;

    /// `view` is the game's view, which the menu fills whatever its size.
    void paint(QPainter& painter, const QRectF& view) const;
    QRectF itemArea(int item, const QRectF& view) const;
    /// -1 when there is none.
    int itemAt(QPointF place, const QRectF& view) const;
    /// Either may replace the menu.
    void pressKey(int key);
    void click(QPointF place, const QRectF& view);
};

} // namespace brickloop
