#include "editor/rules/RulesView.h"

#include "editor/document/Clipping.h"
#include "editor/document/RuleEdits.h"
#include "editor/rules/BlockPage.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/Icons.h"
#include "gamecore/paint/QtTypes.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace brickloop {

RulesView::RulesView(Document& document)
    : WorkspaceView(document, tr("&Rules")), m_owners(new DropDown), m_list(new RuleList)
{
    m_owners->setAccessibleName(tr("Whose rules"));
    m_owners->setMaxVisibleItems(24);
    m_owners->setFixedWidth(220);
    m_bar->addWidget(m_owners);
    m_layout->addWidget(m_list, 1);
    setFocusProxy(m_list);
    addCommands();
    connect(&document, &Document::changed, this, &RulesView::refresh);
    connect(m_owners, &QComboBox::activated, this, &RulesView::pickOwner);
    connect(m_list, &RuleList::lineActivated, this, &RulesView::activate);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { m_menu->popup(m_list->viewport()->mapToGlobal(place)); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_isRefreshing && row >= 0 && m_list->lines()[row].kind == RuleLine::Kind::Block)
            m_document.select(
                [location = m_list->lines()[row].location](Selection& selection) { selection.pickBlock(location); });
    });
}

void RulesView::addCommands()
{
    const auto addAdder = [this](const CommandText& text, Role role) {
        QAction* action = addCommand(m_menu, text, [this, role] {
            const Location& block = m_document.selection().block;
            offerBlocks(role, role == Role::Action || block.owner == m_owner.owner ? block : m_owner);
        });
        addLabelled(m_bar, action);
        return action;
    };
    addAdder({tr("Add Rule…"), "rules", Qt::Key_R}, Role::Trigger);
    m_addAction = addAdder({tr("Add Action…"), "action", Qt::Key_A}, Role::Action);
    m_addBehaviour = addAdder({tr("Add Behaviour…"), "behaviour", Qt::Key_B}, Role::Behaviour);
    m_menu->addSeparator();
    m_bar->addSeparator();
    m_blockCommands = {
        addEdit(m_menu, {tr("Move Up"), "up", Qt::ALT | Qt::Key_Up},
                [](Game& game, Selection& selection) { moveBlock(game, selection, -1); }),
        addEdit(m_menu, {tr("Move Down"), "down", Qt::ALT | Qt::Key_Down},
                [](Game& game, Selection& selection) { moveBlock(game, selection, 1); }),
        addCommand(m_menu, {tr("Duplicate"), "duplicate"}, [this] { duplicate(); }),
        addCommand(m_menu, {tr("Delete"), "remove"}, [this] { remove(); }),
    };
    m_enabled = addToggle(m_menu, {tr("Rule Is Enabled"), "power", Qt::Key_D}, true, [this](bool isOn) {
        m_document.edit(isOn ? tr("Enable rule") : tr("Disable rule"), [&](Game& game, Selection& selection) {
            editRules(game, selection.block)[selection.block.rule].enabled = isOn;
        });
    });
    m_bar->addActions(m_blockCommands);
    m_bar->addAction(m_enabled);
}

void RulesView::showEvent(QShowEvent*)
{
    refresh();
}

void RulesView::refresh()
{
    if (!isVisible())
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Game& game = m_document.game();
    const Location& block = m_document.selection().block;
    const SpriteType* type = game.type(m_document.selection().type());
    const bool showsSharedRule = m_owner.owner == Location::Owner::Type &&
                                 m_owner.index == indexByName(game.types, m_document.selection().type()) &&
                                 block.owner == Location::Owner::Game && block.rule >= 0 && type &&
                                 type->matches(game.rules[block.rule].subject);
    if (!showsSharedRule)
        m_owner = {block.owner, block.index};

    const Thumbnails thumbnails(game);
    m_owners->clear();
    m_owners->addItem(symbol("game"), tr("The whole game"));
    m_owners->addItem(symbol("level"), tr("Level %1 only").arg(m_document.selection().level + 1));
    for (const std::string& name : namesOf(game.types))
        m_owners->addItem(thumbnails.type(name), toQt(name));
    m_owners->setCurrentIndex(m_owner.owner == Location::Owner::Type    ? m_owner.index + 2
                              : m_owner.owner == Location::Owner::Level ? 1
                                                                        : 0);

    m_list->setLines(ruleLines(m_document, m_owner));
    const auto current = std::ranges::find_if(m_list->lines(), [&](const RuleLine& line) {
        return line.kind == RuleLine::Kind::Block && line.location == block;
    });
    m_list->setCurrentRow(current == m_list->lines().end() ? -1 : static_cast<int>(current - m_list->lines().begin()));
    for (QAction* command : m_blockCommands)
        command->setEnabled(block.rule >= 0 || block.behaviour >= 0);
    m_addBehaviour->setEnabled(m_owner.owner == Location::Owner::Type);
    m_addAction->setEnabled(block.rule >= 0);
    m_enabled->setEnabled(block.rule >= 0);
    m_enabled->setChecked(block.rule >= 0 && rulesOf(game, block)[block.rule].enabled);
}

void RulesView::pickOwner(int choice)
{
    m_document.select([&](Selection& selection) {
        if (choice >= 2)
            selection.pickType(m_document.game(), m_document.game().types[choice - 2]->name);
        else
            selection.pickBlock(choice == 0 ? Location() : Location{Location::Owner::Level, selection.level});
    });
    m_list->setFocus();
}

void RulesView::activate(int row, const std::string& field)
{
    RuleLine line = m_list->lines()[row];
    line.location.field = field;
    if (line.kind == RuleLine::Kind::Adder)
        offerBlocks(line.role, line.location);
    else if (!field.empty())
        Q_EMIT m_document.revealed(line.location);
}

void RulesView::offerBlocks(Role role, const Location& after)
{
    const QString prompt = role == Role::Trigger  ? tr("When…")
                           : role == Role::Action ? tr("Do what?")
                                                  : tr("How does it behave?");
    offerBlockKinds(this, role, prompt, [this, after](const BlockInfo& info) {
        m_document.edit(tr("Add %1").arg(info.role == Role::Trigger ? tr("rule") : toQt(noun(info.role))),
                        [&](Game& game, Selection& selection) {
                            addBlock(game, selection, after, info.role, newBlock(game, info));
                        });
        // What comes next is often the line below, which adds an action.
        m_list->scrollToItem(m_list->item(m_list->currentRow() + 1));
        m_list->setFocus();
        // What is typed next is a setting, and not the workspace's shortcuts.
        if (!info.fields.empty() || info.role == Role::Trigger)
            Q_EMIT m_document.revealed({.field = info.fields.empty() ? "if" : info.fields.front().name});
    });
}

void RulesView::copy()
{
    if (m_document.selection().subject == Subject::Block)
        copyBlocks(m_document, copyOfBlock(m_document.game(), m_document.selection()));
}

void RulesView::addCopy(const QString& label, const std::function<SpriteType(Game&)>& source)
{
    Result<> result;
    m_document.preview(
        [&](Game& game, Selection& selection) { result = addCopiedBlock(game, selection, source(game)); });
    if (result) {
        m_document.commit(label);
    } else {
        m_document.cancel();
        Q_EMIT m_document.remarked(toQt(result.error()));
    }
}

void RulesView::paste()
{
    addCopy(tr("Paste"), [this](Game& game) { return pasteBlocks(m_document, game); });
}

void RulesView::duplicate()
{
    addCopy(tr("Duplicate"), [this](const Game& game) { return copyOfBlock(game, m_document.selection()); });
}

void RulesView::remove()
{
    m_document.edit(tr("Delete"), removeBlock);
}

} // namespace brickloop
