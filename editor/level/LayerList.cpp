#include "editor/level/LayerList.h"

#include "editor/document/ListEdits.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QMouseEvent>
#include <QToolButton>

namespace brickloop {

namespace {
constexpr int switchWidth = 20;
}

LayerList::LayerList(Document& document) : ItemList(document, tr("Layers"))
{
    m_list->setIconSize({3 * switchWidth, 22});
    m_list->viewport()->installEventFilter(this);
    auto* kinds = new QMenu(this);
    addCommand(kinds, {tr("Sprite Layer"), "sprites"}, [this] { addLayer(Layer::Kind::Sprites, "Sprites"); });
    addCommand(kinds, {tr("Tile Layer"), "tiles"}, [this] { addLayer(Layer::Kind::Tiles, "Tiles"); });
    addCommand(kinds, {tr("HUD Layer"), "hud"}, [this] { addLayer(Layer::Kind::Hud, "HUD"); });
    addItemCommand(
        {tr("Add Layer"), "add"}, [this, kinds] { kinds->popup(m_list->mapToGlobal(QPoint(width() / 2, 0))); }, false);
    addRenameCommand();
    addItemCommand({tr("Hide or Show"), {}, Qt::Key_H},
                   [this] { toggle(&ViewState::hiddenLayers, m_document.selection().layer); });
    addItemCommand({tr("Lock or Unlock"), {}, Qt::Key_L},
                   [this] { toggle(&ViewState::lockedLayers, m_document.selection().layer); });
    allowReordering();
    addItemCommand({tr("Delete Layer"), "remove", QKeySequence::Delete}, [this] {
        m_document.edit(tr("Delete layer"), [](Game& game, Selection& selection) {
            eraseAt(editLevel(game, selection).layers, selection.layer);
        });
    });
    connect(&document, &Document::changed, this, &LayerList::fill);
    connect(&document, &Document::viewChanged, this, &LayerList::fill);
    connect(m_list, &QListWidget::itemDoubleClicked, m_list, &QListWidget::editItem);
}

void LayerList::fill()
{
    const std::vector<Layer>& layers = m_document.level().layers;
    std::vector<Entry> entries;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
        entries.push_back({layer->name});
    setEntries(entries);
    for (int row = 0; row < m_list->count(); ++row) {
        const Layer& layer = layers[layerAt(row)];
        const QStringList symbols{m_document.view().isHidden(layer) ? "hidden" : "shown",
                                  m_document.view().lockedLayers.contains(layer.handle.number) ? "locked" : "unlocked",
                                  QStringList{"sprites", "tiles", "hud"}.at(static_cast<int>(layer.kind))};
        if (QListWidgetItem* item = m_list->item(row);
            item->data(Qt::AccessibleDescriptionRole) != symbols.join(", ")) {
            item->setData(Qt::AccessibleDescriptionRole, symbols.join(", "));
            item->setIcon(symbolStrip(symbols));
        }
    }
    setSelectedRows({layerAt(m_document.selection().layer)});
}

void LayerList::addLayer(Layer::Kind kind, const std::string& name)
{
    m_document.edit(tr("Add layer"), [&](Game& game, Selection& selection) {
        std::vector<Layer>& layers = editLevel(game, selection).layers;
        // Tiles are scenery, so they go behind what is being worked on.
        const int place = layers.empty() || kind == Layer::Kind::Hud
                              ? static_cast<int>(layers.size())
                              : selection.layer + (kind == Layer::Kind::Tiles ? 0 : 1);
        layers.insert(layers.begin() + place, {unusedNameIn(layers, name), kind});
        selection.layer = place;
        selection.subject = Subject::Layer;
    });
}

void LayerList::toggle(std::set<int> ViewState::* handles, int layer)
{
    const Layer& toggled = m_document.level().layers.at(layer);
    m_document.changeView([&](ViewState& view) {
        if ((view.*handles).erase(toggled.handle.number) == 0)
            (view.*handles).insert(toggled.handle.number);
    });
    // What cannot be seen or touched must not be moved or deleted along with the selection.
    if (!m_document.view().isEditable(toggled))
        m_document.select([&](Selection& selection) {
            std::set<int> ids;
            for (const Placement& placement : toggled.placements)
                ids.insert(placement.id);
            std::erase_if(selection.placements, [&](int id) { return ids.contains(id); });
        });
}

bool LayerList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return watched == m_list && ItemList::eventFilter(watched, event);
    const QPoint place = static_cast<QMouseEvent*>(event)->position().toPoint();
    const int row = m_list->indexAt(place).row();
    const int slot = (place.x() - 3) / switchWidth;
    if (row < 0 || slot > 1)
        return false;
    toggle(slot == 0 ? &ViewState::hiddenLayers : &ViewState::lockedLayers, layerAt(row));
    return true;
}

void LayerList::pick(const std::vector<int>& rows)
{
    m_document.select([&](Selection& selection) {
        selection.layer = layerAt(rows.front());
        selection.workspace = Workspace::Level;
        selection.subject = Subject::Layer;
    });
}

void LayerList::rename(int row, const std::string& name)
{
    m_document.edit(tr("Rename layer"), [&, layer = layerAt(row)](Game& game, Selection& selection) {
        editLevel(game, selection).layers[layer].name = name;
    });
}

void LayerList::move(int from, int to)
{
    m_document.edit(tr("Move layer"), [source = layerAt(from), target = layerAt(to)](Game& game, Selection& selection) {
        selection.layer = moveItem(editLevel(game, selection).layers, source, target);
    });
}

} // namespace brickloop
