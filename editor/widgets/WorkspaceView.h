#pragma once

#include "editor/document/Document.h"
#include "editor/document/ListEdits.h"
#include "editor/widgets/Commands.h"

class QVBoxLayout;

namespace brickloop {

class Canvas;

/// What fills the middle of the window. The Edit menu acts on the one that shows.
class WorkspaceView : public QWidget {
    Q_OBJECT
public:
    /// Its own commands, for the menu bar. Null when it has none.
    QMenu* menu() const { return m_menu; }
    virtual Canvas* canvas() const { return nullptr; }
    /// In by so many steps, or out below 0. These two act on the canvas, if there is one.
    virtual void zoomBy(int steps);
    virtual void showActualSize();

    virtual void copy() {}
    virtual void paste() {}
    virtual void duplicate() {}
    virtual void remove() {}
    virtual void selectAll() {}

protected:
    /// With a title it has a menu, and a tool bar at its top.
    explicit WorkspaceView(Document& document, const QString& menuTitle = {});

    /// A command of the menu, or of one of its submenus, that makes one edit under its own name.
    QAction* addEdit(QMenu* menu, const CommandText& text, const Edit& change);
    /// To the front, forward, backward and to the back.
    void addOrderEdits(QMenu* menu, void (*order)(Game&, Selection&, Order));

    Document& m_document;
    QVBoxLayout* m_layout;
    QMenu* m_menu = nullptr;
    QToolBar* m_bar = nullptr;
};

} // namespace brickloop
