#pragma once

#include "editor/widgets/ItemList.h"

namespace brickloop {

/// The level's layers, front one first, each with an eye and a lock.
class LayerList : public ItemList {
    Q_OBJECT
public:
    explicit LayerList(Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    /// The list is in reverse order, so this also gives the row of a layer.
    int layerAt(int row) const { return static_cast<int>(m_document.level().layers.size()) - 1 - row; }
    void offerLayers();
    void toggle(std::set<int> ViewState::* handles, int layer);
    void pick(const std::vector<int>& rows) override;
    void rename(int row, const std::string& name) override;
    void move(int from, int to) override;
};

} // namespace brickloop
