#include "editor/rules/OwnerList.h"

#include "editor/document/CustomEdits.h"
#include "editor/rules/CustomPage.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "editor/widgets/Picker.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

OwnerList::OwnerList(Document& document) : ItemList(document, tr("Other rules"))
{
    m_list->setIconSize({20, 20});
    addItemCommand({tr("Add Custom Action or Behaviour…"), "add"}, [this] { offerCustoms(); }, false);
    addItemCommand({tr("Duplicate Custom Block"), "duplicate", Qt::CTRL | Qt::Key_D},
                   [this] { m_document.edit(tr("Duplicate"), duplicateCustom); });
    addRenameCommand();
    addItemCommand({tr("Delete Custom Block"), "remove", QKeySequence::Delete}, [this] {
        const Location page = m_document.selection().rulePage;
        askToDelete(this, m_document, page.owner, {ownerName(m_document.game(), page)});
    });
    m_customCommands = contextMenu()->actions().mid(1);
    connect(&document, &Document::changed, this, &OwnerList::fill);
}

void OwnerList::showEvent(QShowEvent*)
{
    fill();
}

void OwnerList::fill()
{
    if (!isVisible())
        return;
    const Game& game = m_document.game();
    const Selection& selection = m_document.selection();
    m_owners = ownersIn(game);
    std::erase_if(m_owners, [&](const Location& owner) {
        return owner.owner == RefKind::Type || (owner.owner == RefKind::Level && owner.index != selection.level);
    });
    std::vector<Entry> entries;
    entries.reserve(m_owners.size());
    for (const Location& owner : m_owners)
        entries.push_back({ownerName(game, owner), isCustom(owner) ? QString()
                                                   : owner.owner == RefKind::Level
                                                       ? tr("Level %1 only").arg(owner.index + 1)
                                                       : tr("The whole game")});
    setEntries(entries);
    for (int row = 0; row < m_list->count(); ++row) {
        const RefKind kind = m_owners[row].owner;
        m_list->item(row)->setIcon(symbol(kind == RefKind::Game           ? "game"
                                          : kind == RefKind::Level        ? "level"
                                          : kind == RefKind::CustomAction ? "action"
                                                                          : "behaviour"));
    }
    setSelectedRows({static_cast<int>(std::ranges::find(m_owners, selection.rulePage) - m_owners.begin())});
    for (QAction* command : m_customCommands)
        command->setEnabled(isCustom(selection.rulePage));
}

void OwnerList::offerCustoms()
{
    Picker::offer(this, tr("Make your own…"),
                  {{tr("Custom action"), tr("Several actions under one name, for any rule to use"), symbol("action"),
                    [this] { startCustom(m_document, RefKind::CustomAction); }},
                   {tr("Custom behaviour"), tr("Variables, behaviours and rules that any type can have"),
                    symbol("behaviour"), [this] { startCustom(m_document, RefKind::CustomBehaviour); }}});
}

void OwnerList::pick(const std::vector<int>& rows)
{
    m_document.select([owner = m_owners.at(rows.front())](Selection& selection) { selection.pickBlock(owner); });
}

void OwnerList::rename(int row, const std::string& name)
{
    if (const Location owner = m_owners.at(row); isCustom(owner))
        renameEverywhere(owner.owner, ownerName(m_document.game(), owner), name);
}

} // namespace brickloop
