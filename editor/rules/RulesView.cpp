#include "editor/rules/RulesView.h"

#include "editor/document/Arguments.h"
#include "editor/document/Clipping.h"
#include "editor/document/CustomEdits.h"
#include "editor/document/ReadyRules.h"
#include "editor/document/RuleEdits.h"
#include "editor/rules/BlockPage.h"
#include "editor/rules/CustomPage.h"
#include "editor/rules/ValueEditor.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/paint/QtTypes.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace brickloop {

namespace {

bool hasBlock(const Selection& selection)
{
    return isBlock(selection.block);
}

bool hasRule(const Selection& selection)
{
    return selection.block.rule >= 0;
}

bool hasAction(const Selection& selection)
{
    return !selection.block.action.empty();
}

bool hasRuleOrAction(const Selection& selection)
{
    return hasRule(selection) || hasAction(selection);
}

void toggleMembership(std::vector<Location>& places, const Location& place)
{
    if (std::erase(places, place) == 0)
        places.push_back(place);
}

} // namespace

RulesView::RulesView(Document& document)
    : WorkspaceView(document, tr("&Rules")), m_list(new RuleList), m_valueEditor(new ValueEditor(document, *m_list))
{
    m_layout->addWidget(m_list, 1);
    setFocusProxy(m_list);
    addInsertCommands();
    addBlockCommands();
    addCustomCommands();
    connect(&document, &Document::changed, this, &RulesView::refresh);
    connect(&document, &Document::viewChanged, this, &RulesView::refresh);
    connect(&document, &Document::revealed, this, [this] { m_list->scrollToItem(m_list->currentItem()); });
    connect(m_list, &QListWidget::currentRowChanged, this, &RulesView::pickRow);
    connect(m_list, &RuleList::lineEntered, this, &RulesView::enterRow);
    connect(m_list, &RuleList::lineClicked, this, [this](int row, const std::string& field) {
        if (m_list->lines()[row].kind == RuleLine::Kind::Adder) {
            enterRow(row);
        } else if (!field.empty()) {
            m_valueEditor->edit(field);
            m_valueEditor->showChoices();
        }
    });
    connect(m_list, &RuleList::foldToggled, this,
            [this](int row) { toggleFold(Location(m_list->lines()[row].location)); });
    connect(m_list, &RuleList::breakpointToggled, this,
            [this](int row) { toggleBreakpoint(m_list->lines()[row].location); });
    connect(m_list, &RuleList::dropped, this, [this](const Location& gap) {
        m_document.attempt(tr("Move", "verb"),
                           [&](Game& game, Selection& selection) { return moveBlockTo(game, selection, gap); });
    });
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { m_menu->popup(m_list->viewport()->mapToGlobal(place)); });
}

QAction* RulesView::enableIf(QAction* command, Condition condition)
{
    m_conditionalCommands.emplace_back(command, std::move(condition));
    return command;
}

void RulesView::addInsertCommands()
{
    const auto addInsertCommand = [this](const CommandText& text, Role role) {
        QAction* command = addCommand(m_menu, text, [this, role] {
            commitTyping();
            offerBlocks(nextGap(m_document.game(), m_document.selection(), role));
        });
        addLabelled(m_bar, enableIf(command, [role](const Selection& selection) {
                        return canHold(role == Role::Action ? selection.block : selection.rulePage, role);
                    }));
    };
    addInsertCommand({tr("Add Rule…"), "rules", Qt::Key_R}, Role::Trigger);
    addInsertCommand({tr("Add Action…"), "action", Qt::Key_A}, Role::Action);
    addInsertCommand({tr("Add Behaviour…"), "behaviour", Qt::Key_B}, Role::Behaviour);
    m_menu->addSeparator();
    m_bar->addSeparator();
}

void RulesView::addBlockCommands()
{
    const auto addAttempt = [this](const CommandText& text, const Condition& condition, const Attempt& change) {
        return enableIf(addCommand(m_menu, text,
                                   [this, label = text.text, change] {
                                       commitTyping();
                                       m_document.attempt(label, change);
                                   }),
                        condition);
    };
    m_bar->addAction(addAttempt({tr("Move Up"), "up", Qt::ALT | Qt::Key_Up}, hasBlock,
                                [](Game& game, Selection& selection) { return moveBlock(game, selection, -1); }));
    m_bar->addAction(addAttempt({tr("Move Down"), "down", Qt::ALT | Qt::Key_Down}, hasBlock,
                                [](Game& game, Selection& selection) { return moveBlock(game, selection, 1); }));
    addAttempt({tr("Move Into the Action Above"), {}, Qt::ALT | Qt::Key_Right}, hasAction, indentAction);
    addAttempt(
        {tr("Move Out"), {}, Qt::ALT | Qt::Key_Left},
        [](const Selection& selection) { return selection.block.action.size() > 1; }, outdentAction);
    m_bar->addAction(addAttempt({tr("Duplicate"), "duplicate"}, hasBlock, duplicateBlock));
    m_bar->addAction(enableIf(addCommand(m_menu, {tr("Delete"), "remove"}, [this] { remove(); }), hasBlock));
    m_enabled = addToggle(m_menu, {tr("Rule Is Enabled"), "power", Qt::Key_D}, true, [this](bool isOn) {
        m_document.edit(isOn ? tr("Enable rule") : tr("Disable rule"), [&](Game& game, Selection& selection) {
            editRules(game, selection.block)[selection.block.rule].enabled = isOn;
        });
    });
    m_bar->addAction(enableIf(m_enabled, hasRule));
    m_menu->addSeparator();
    enableIf(addCommand(m_menu, {tr("Fold or Unfold"), {}, Qt::Key_F},
                        [this] {
                            Location holder = m_document.selection().block;
                            const int row = m_list->rowOf(holder);
                            if (m_list->lines().at(row).fold == RuleLine::Fold::None && !holder.action.empty())
                                holder.action.pop_back();
                            if (isBlock(holder))
                                toggleFold(holder);
                        }),
             hasRuleOrAction);
    enableIf(addCommand(m_menu, {tr("Toggle Breakpoint"), {}, Qt::Key_F9},
                        [this] { toggleBreakpoint(m_document.selection().block); }),
             hasRule);
}

void RulesView::addCustomCommands()
{
    m_menu->addSeparator();
    enableIf(addCommand(m_menu, {tr("Make a Custom Action From This")},
                        [this] {
                            commitTyping();
                            if (m_document.attempt(tr("Make custom action"), extractCustomAction))
                                Q_EMIT m_document.revealed({.field = "name"});
                        }),
             hasRuleOrAction);
    addCommand(m_menu, {tr("New Custom Action")}, [this] { startCustom(m_document, RefKind::CustomAction); });
    addCommand(m_menu, {tr("New Custom Behaviour")}, [this] { startCustom(m_document, RefKind::CustomBehaviour); });
    m_menu->addSeparator();
    m_bar->addSeparator();
    addLabelled(m_bar, addCommand(m_menu, {tr("The Whole Game"), "game", Qt::Key_G}, [this] {
                    commitTyping();
                    m_document.select([](Selection& selection) { selection.pickBlock({}); });
                }));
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
    const Selection& selection = m_document.selection();
    const Location& block = selection.block;
    m_list->setLines(ruleLines(m_document, selection.rulePage));
    // An edit can take another owner's rule off the page, as by changing whom it is for.
    if (isBlock(block) && m_list->rowOf(block) < 0)
        m_list->setLines(ruleLines(m_document, ownerOf(block)));
    // The title's row stands for the owner itself. Folding what is above the selection must not scroll to it.
    m_list->setAutoScroll(false);
    m_list->setCurrentRow(std::max(0, m_list->rowOf(block)));
    m_list->setAutoScroll(true);
    if (std::exchange(m_shownBlock, block) != block)
        m_list->scrollToItem(m_list->currentItem());
    for (const auto& [command, condition] : m_conditionalCommands)
        command->setEnabled(condition(selection));
    m_enabled->setChecked(block.rule >= 0 && rulesOf(m_document.game(), block)[block.rule].enabled);
}

void RulesView::pickRow(int row)
{
    if (!m_isRefreshing && row >= 0 && m_list->lines()[row].kind != RuleLine::Kind::Adder)
        m_document.select(
            [place = m_list->lines()[row].location](Selection& selection) { selection.pickBlockOnPage(place); });
}

void RulesView::enterRow(int row)
{
    const RuleLine line = m_list->lines()[row];
    const auto first = std::ranges::find_if(line.words, [](const Word& word) { return !word.field.empty(); });
    if (line.kind == RuleLine::Kind::Adder)
        offerBlocks(line.location);
    else if (line.kind == RuleLine::Kind::Title)
        Q_EMIT m_document.revealed({.field = "name"});
    else if (first != line.words.end())
        m_valueEditor->edit(first->field);
    else if (const Catalog catalog = catalogOf(m_document.game());
             const BlockInfo* kind =
                 catalog.find(roleAt(line.location), blockAt(m_document.game(), line.location).kind))
        startTyping(*kind);
}

void RulesView::toggleFold(const Location& place)
{
    if (isInside(m_document.selection().block, place))
        m_document.select([&](Selection& selection) { selection.pickBlockOnPage(place); });
    m_document.changeView([&](ViewState& view) { toggleMembership(view.folded, place); });
}

void RulesView::toggleBreakpoint(Location rule)
{
    rule.action.clear();
    m_document.changeView([&](ViewState& view) { toggleMembership(view.breakpoints, rule); });
    Q_EMIT m_document.remarked(m_document.hasBreakpoint(rule) ? tr("A play-test will pause when this rule fires.")
                                                              : QString());
}

void RulesView::offerBlocks(const Location& gap)
{
    const Role role = roleAt(gap);
    const QString prompt = role == Role::Trigger  ? tr("When…")
                           : role == Role::Action ? tr("Do what?")
                                                  : tr("How does it behave?");
    std::vector<Picker::Entry> ready;
    for (const auto& [title, keywords, rule] :
         role == Role::Trigger ? readyRules(m_document.game(), gap) : std::vector<ReadyRule>()) {
        QStringList actions;
        for (const Block& action : rule.actions)
            actions.append(toQt(sentence(*standardCatalog().find(Role::Action, action.kind), action)));
        ready.push_back({title,
                         tr("A whole rule: %1").arg(actions.join(", ")),
                         {},
                         [this, gap, readyRule = rule] {
                             add(gap, *standardCatalog().find(Role::Trigger, readyRule.trigger.kind), readyRule);
                         },
                         keywords});
    }
    offerBlockKinds(
        this, m_document.game(), gap, prompt, [this, gap](const BlockInfo& kind) { add(gap, kind); }, ready);
}

void RulesView::add(const Location& gap, const BlockInfo& kind, const std::optional<Rule>& readyRule)
{
    QString remark;
    const auto change = [&](Game& game, Selection& selection) {
        remark = addJumpInputFor(game, kind);
        Result<> added = addBlock(game, selection, gap, readyRule ? readyRule->trigger : newBlock(game, gap, kind));
        if (added && readyRule)
            editRules(game, gap)[gap.rule] = *readyRule;
        return added;
    };
    const QString label = kind.role == Role::Trigger  ? tr("Add rule")
                          : kind.role == Role::Action ? tr("Add action")
                                                      : tr("Add behaviour");
    if (!m_document.attempt(label, change))
        return;
    if (!remark.isEmpty())
        Q_EMIT m_document.remarked(remark);
    // What comes next is often the line below, which adds an action.
    m_list->scrollToItem(m_list->item(m_list->currentRow() + 1));
    m_list->setFocus();
    // Open a value, so that what is typed next goes there and not to the workspace's shortcuts.
    if (!readyRule || readyRule->trigger.arguments.empty())
        startTyping(kind);
}

void RulesView::startTyping(const BlockInfo& kind)
{
    const Location at = m_document.selection().block;
    const Block& block = blockAt(m_document.game(), at);
    const auto open = std::ranges::find_if(kind.fields, [&](const Field& field) {
        return !block.arguments.contains(field.name) || field.kind == FieldKind::Expression;
    });
    if (kind.needsSelf && !canHold(at, Role::Behaviour))
        m_valueEditor->edit("for");
    else if (!kind.fields.empty())
        m_valueEditor->edit((open == kind.fields.end() ? kind.fields.front() : *open).name);
    else if (kind.role == Role::Trigger)
        m_valueEditor->edit("if");
}

void RulesView::copy()
{
    const Selection& selection = m_document.selection();
    if (selection.subject == Subject::Block)
        copyBlocks(m_document, copyOfBlock(m_document.game(), selection));
    else if (selection.subject == Subject::Custom)
        copyCustom(m_document, selection.rulePage);
}

void RulesView::paste()
{
    m_document.attempt(tr("Paste"), [this](Game& game, Selection& selection) -> Result<> {
        const std::optional<Location> custom = pasteCustom(m_document, game);
        if (!custom)
            return addCopiedBlock(game, selection, pasteBlocks(m_document, game));
        selection.pickBlock(*custom);
        return {};
    });
}

void RulesView::duplicate()
{
    if (m_document.selection().subject == Subject::Custom)
        m_document.edit(tr("Duplicate"), duplicateCustom);
    else
        m_document.attempt(tr("Duplicate"), duplicateBlock);
}

void RulesView::remove()
{
    m_document.edit(tr("Delete"), removeBlock);
}

} // namespace brickloop
