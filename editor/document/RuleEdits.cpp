#include "editor/document/RuleEdits.h"

#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {
constexpr auto loneActionNote = "(one action)";
}

Role roleAt(const Location& location)
{
    return location.behaviour >= 0 ? Role::Behaviour : !location.action.empty() ? Role::Action : Role::Trigger;
}

const Block& blockAt(const Game& game, const Location& location)
{
    if (location.behaviour >= 0)
        return game.types.at(location.index)->behaviours.at(location.behaviour);
    const Rule& rule = rulesOf(game, location).at(location.rule);
    return !location.action.empty() ? actionAt(rule.actions, location.action) : rule.trigger;
}

Block& editBlock(Game& game, const Location& location)
{
    if (location.behaviour >= 0)
        return game.types.at(location.index).edit().behaviours.at(location.behaviour);
    Rule& rule = editRules(game, location).at(location.rule);
    return !location.action.empty() ? actionAt(rule.actions, location.action) : rule.trigger;
}

Block newBlock(const Game& game, const BlockInfo& kind)
{
    Block block{kind.kind};
    for (const Field& field : kind.fields)
        if (field.refers == RefKind::Input && indexByName(game.inputs, field.name) >= 0)
            block.set(field, field.name);
    return block;
}

void addBlock(Game& game, Selection& selection, const Location& after, Role role, Block block)
{
    Location added{after.owner, after.index};
    if (role == Role::Behaviour) {
        added.behaviour = insertAfter(game.types.at(after.index).edit().behaviours, after.behaviour, std::move(block));
    } else if (role == Role::Trigger) {
        added.rule = insertAfter(editRules(game, after), after.rule, Rule{.trigger = std::move(block)});
    } else {
        added.rule = after.rule;
        added.action = {{insertAfter(editRules(game, after).at(after.rule).actions,
                                     after.action.empty() ? -1 : after.action[0].index, std::move(block))}};
    }
    selection.pickBlock(added);
}

void changeBlockKind(Game& game, const Location& location, const BlockInfo& kind)
{
    Block& block = editBlock(game, location);
    const BlockInfo* old = standardCatalog().find(kind.role, block.kind);
    Block changed{kind.kind};
    for (const auto& [name, value] : block.arguments) {
        const Field* before = old ? old->field(name) : nullptr;
        if (const Field* field = kind.field(name);
            field && before && field->kind == before->kind && field->refers == before->refers && field->check(value))
            changed.set(*field, value);
    }
    block = changed;
}

void removeBlock(Game& game, Selection& selection)
{
    const Location& at = selection.block;
    if (at.behaviour >= 0)
        eraseAt(game.types[at.index].edit().behaviours, at.behaviour);
    else if (!at.action.empty())
        eraseAt(editRules(game, at)[at.rule].actions, at.action[0].index);
    else
        eraseAt(editRules(game, at), at.rule);
}

void moveBlock(Game& game, Selection& selection, int step)
{
    Location& at = selection.block;
    if (at.behaviour >= 0)
        at.behaviour = moveItem(game.types[at.index].edit().behaviours, at.behaviour, at.behaviour + step);
    else if (!at.action.empty())
        at.action[0].index =
            moveItem(editRules(game, at)[at.rule].actions, at.action[0].index, at.action[0].index + step);
    else
        at.rule = moveItem(editRules(game, at), at.rule, at.rule + step);
}

SpriteType copyOfBlock(const Game& game, const Selection& selection)
{
    const Location& at = selection.block;
    if (at.behaviour >= 0)
        return {.behaviours = {blockAt(game, at)}};
    if (!at.action.empty())
        return {.rules = {{.trigger = {"tick"}, .actions = {blockAt(game, at)}, .note = loneActionNote}}};
    return at.rule < 0 ? SpriteType() : SpriteType{.rules = {rulesOf(game, at)[at.rule]}};
}

Result<> addCopiedBlock(Game& game, Selection& selection, const SpriteType& carrier)
{
    const bool isType = selection.block.owner == Location::Owner::Type;
    for (const Block& behaviour : carrier.behaviours) {
        if (!isType)
            return failure(fromQt(tr("Only a sprite type has behaviours.")));
        addBlock(game, selection, selection.block, Role::Behaviour, behaviour);
    }
    for (const Rule& rule : carrier.rules) {
        if (rule.note == loneActionNote && selection.block.rule < 0)
            return failure(fromQt(tr("Select the rule that the action goes into.")));
        if (rule.note == loneActionNote) {
            addBlock(game, selection, selection.block, Role::Action, rule.actions.front());
            continue;
        }
        addBlock(game, selection, selection.block, Role::Trigger, rule.trigger);
        Rule& added = editRules(game, selection.block)[selection.block.rule] = rule;
        if (isType)
            added.subject.clear();
    }
    return {};
}

} // namespace brickloop
