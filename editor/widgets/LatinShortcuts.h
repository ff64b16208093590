#pragma once

#include <QObject>

namespace brickloop {

/// While it lives, a letter key of a layout that has no Latin letters counts as the US key in its place, unless it
/// types into a field. So shortcuts and the tools' keys work under Russian or Greek.
class LatinShortcuts : public QObject {
public:
    LatinShortcuts();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace brickloop
