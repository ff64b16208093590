#pragma once

#include "editor/document/Document.h"

#include <QTreeWidget>

namespace brickloop {

/// The drawing's parts, front one first. Dragging reorders them and moves them between groups.
class PartTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit PartTree(Document& document);

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void fill();
    void addItems(QTreeWidgetItem* parent, const std::vector<Part>& parts);

    Document& m_document;
    /// Each part's number of children, kind and name, as the items were made.
    QStringList m_structure;
    bool m_isFilling = false;
};

} // namespace brickloop
