#include "editor/widgets/WorkspaceView.h"

#include "editor/widgets/Canvas.h"

#include <QVBoxLayout>

namespace brickloop {

WorkspaceView::WorkspaceView(Document& document, const QString& menuTitle)
    : m_document(document), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    if (menuTitle.isEmpty())
        return;
    m_menu = new QMenu(menuTitle, this);
    m_bar = makeToolBar(m_menu->menuAction()->toolTip());
    m_layout->addWidget(m_bar);
}

void WorkspaceView::zoomBy(int steps)
{
    if (canvas())
        canvas()->zoomBy(steps);
}

void WorkspaceView::showActualSize()
{
    if (canvas())
        canvas()->setZoom(1);
}

QAction* WorkspaceView::addEdit(QMenu* menu, const CommandText& text, const Edit& change)
{
    return addCommand(menu, text,
                      [this, label = QAction(text.text).toolTip(), change] { m_document.edit(label, change); });
}

void WorkspaceView::addOrderEdits(QMenu* menu, void (*order)(Game&, Selection&, Order))
{
    const auto add = [&](const CommandText& text, Order where) {
        addEdit(menu, text, [order, where](Game& game, Selection& selection) { order(game, selection, where); });
    };
    add({tr("Bring to Front"), {}, Qt::Key_Home}, Order::Front);
    add({tr("Bring Forward"), {}, Qt::Key_PageUp}, Order::Forward);
    add({tr("Send Backward"), {}, Qt::Key_PageDown}, Order::Backward);
    add({tr("Send to Back"), {}, Qt::Key_End}, Order::Back);
}

} // namespace brickloop
