#include "editor/document/RuleEdits.h"

#include "editor/document/ListEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

constexpr auto loneActionNote = "(one action)";

Branches branchesOf(const Block& action)
{
    const BlockInfo* info = standardCatalog().find(Role::Action, action.kind);
    return info ? info->branches : Branches::None;
}

/// A place's position in its own list.
int& indexAt(Location& place)
{
    return place.behaviour >= 0 ? place.behaviour : place.action.empty() ? place.rule : place.action.back().index;
}

/// The gap at the start or the end of one of an action's branches.
Location gapInside(const Game& game, Location action, bool isOtherwise, bool isAtEnd)
{
    const Block& holder = blockAt(game, action);
    const int count = static_cast<int>((isOtherwise ? holder.otherwise : holder.body).size());
    action.action.push_back({isAtEnd ? count : 0, isOtherwise});
    return action;
}

void addRule(Game& game, Selection& selection, const Location& gap, Rule rule)
{
    if (gap.owner == RefKind::Type || gap.owner == RefKind::CustomBehaviour)
        rule.subject.clear();
    std::vector<Rule>& rules = editRules(game, gap);
    rules.insert(rules.begin() + gap.rule, std::move(rule));
    selection.pickBlockOnPage(gap);
}

} // namespace

Role roleAt(const Location& place)
{
    return place.behaviour >= 0 ? Role::Behaviour : !place.action.empty() ? Role::Action : Role::Trigger;
}

bool canHold(const Location& place, Role role)
{
    return role == Role::Behaviour ? place.owner == RefKind::Type || place.owner == RefKind::CustomBehaviour
           : role == Role::Trigger ? place.owner != RefKind::CustomAction
                                   : place.owner == RefKind::CustomAction || place.rule >= 0;
}

Location gapAfter(const Game& game, const Location& place, Role role)
{
    const auto next = [](int index, const auto& list) { return index < 0 ? static_cast<int>(list.size()) : index + 1; };
    Location gap = ownerOf(place);
    if (role == Role::Behaviour) {
        gap.behaviour = next(place.behaviour, behavioursOf(game, place));
    } else if (role == Role::Trigger) {
        gap.rule = next(place.rule, rulesOf(game, place));
    } else {
        gap.rule = place.rule;
        gap.action = place.action.empty() ? ActionPath{{-1}} : place.action;
        indexAt(gap) = next(indexAt(gap), actionsOf(game, place));
    }
    return gap;
}

Location nextGap(const Game& game, const Selection& selection, Role role)
{
    const Location& at = selection.block;
    if (role != Role::Action)
        return gapAfter(game, ownerOf(at) == selection.rulePage ? at : selection.rulePage, role);
    const bool isWaiting =
        !at.action.empty() && branchesOf(blockAt(game, at)) != Branches::None && blockAt(game, at).body.empty();
    return isWaiting ? gapInside(game, at, false, false) : gapAfter(game, at, role);
}

Result<> addBlock(Game& game, Selection& selection, const Location& gap, Block block)
{
    if (roleAt(gap) == Role::Trigger) {
        addRule(game, selection, gap, {.trigger = std::move(block)});
        return {};
    }
    std::size_t inside = 0;
    for (const std::vector<Block>* branch : {&block.body, &block.otherwise})
        forEachAction(*branch, [&](const Block&, const ActionPath& path) { inside = std::max(inside, path.size()); });
    if (gap.action.size() + inside > limits::nestedActions)
        return failure(fromQt(tr("Actions nest at most %1 deep.").arg(limits::nestedActions)));
    std::vector<Block>& list =
        gap.behaviour >= 0 ? editBehaviours(game, gap) : siblingsAt(editActions(game, gap), gap.action);
    list.insert(list.begin() + (gap.behaviour >= 0 ? gap.behaviour : gap.action.back().index), std::move(block));
    selection.pickBlockOnPage(gap);
    return {};
}

void changeBlockKind(Game& game, const Location& place, const BlockInfo& kind)
{
    const Catalog catalog = catalogOf(game);
    Block old = std::exchange(editBlock(game, place), {kind.kind});
    Block& changed = editBlock(game, place);
    const BlockInfo* oldKind = catalog.find(kind.role, old.kind);
    for (const Field& field : kind.fields) {
        const Field* before = oldKind ? oldKind->field(field.name) : nullptr;
        if (!before || field.kind != before->kind || field.refers != before->refers)
            continue;
        // The actions inside a loop go on using its name.
        if ((old.arguments.contains(field.name) || (field.declaresLocal && !old.body.empty())) &&
            field.check(old.get(*before)))
            changed.set(field, old.get(*before));
    }
    if (kind.branches != Branches::None)
        changed.body = std::exchange(old.body, {});
    if (kind.branches == Branches::BodyAndOtherwise)
        changed.otherwise = std::exchange(old.otherwise, {});
    std::ranges::move(old.otherwise, std::back_inserter(old.body));
    if (old.body.empty())
        return;
    std::vector<Block>& siblings = siblingsAt(editActions(game, place), place.action);
    siblings.insert(siblings.begin() + place.action.back().index + 1, old.body.begin(), old.body.end());
}

void removeBlock(Game& game, Selection& selection)
{
    const Location& at = selection.block;
    if (at.behaviour >= 0)
        eraseAt(editBehaviours(game, at), at.behaviour);
    else if (!at.action.empty())
        eraseAt(siblingsAt(editActions(game, at), at.action), at.action.back().index);
    else if (at.rule >= 0)
        eraseAt(editRules(game, at), at.rule);
}

Result<> moveBlockTo(Game& game, Selection& selection, Location gap)
{
    Location from = selection.block;
    if (roleAt(from) == Role::Action && isInside(gap, from))
        return failure(fromQt(tr("An action cannot go inside itself.")));
    // Taking the block out moves up what follows it in its list, and whatever is inside that.
    Location sibling = gap;
    sibling.action.resize(std::min(gap.action.size(), from.action.size()));
    if (const int index = std::exchange(indexAt(sibling), indexAt(from)); sibling == from && index > indexAt(from))
        --(from.action.empty() ? indexAt(gap) : gap.action[from.action.size() - 1].index);
    if (roleAt(from) == Role::Trigger) {
        selection.block.rule = moveItem(editRules(game, from), from.rule, gap.rule);
        return {};
    }
    Block moved = blockAt(game, from);
    removeBlock(game, selection);
    return addBlock(game, selection, gap, std::move(moved));
}

Result<> moveBlock(Game& game, Selection& selection, int step)
{
    Location at = selection.block;
    if (!isBlock(at))
        return {};
    const std::size_t count = at.behaviour >= 0   ? behavioursOf(game, at).size()
                              : at.action.empty() ? rulesOf(game, at).size()
                                                  : siblingsAt(actionsOf(game, at), at.action).size();
    if (const int wanted = indexAt(at) + step; wanted >= 0 && wanted < static_cast<int>(count)) {
        indexAt(at) = step < 0 ? wanted : wanted + 1;
        return moveBlockTo(game, selection, at);
    }
    if (at.action.size() < 2)
        return {};
    const bool isOtherwise = at.action.back().isOtherwise;
    at.action.pop_back();
    if (step < 0)
        return moveBlockTo(game, selection, isOtherwise ? gapInside(game, at, false, true) : at);
    return !isOtherwise && branchesOf(blockAt(game, at)) == Branches::BodyAndOtherwise
               ? moveBlockTo(game, selection, gapInside(game, at, true, false))
               : outdentAction(game, selection);
}

Result<> indentAction(Game& game, Selection& selection)
{
    Location above = selection.block;
    if (above.action.empty() || --indexAt(above) < 0 || branchesOf(blockAt(game, above)) == Branches::None)
        return failure(fromQt(tr("Put it just below an action that holds others, such as “if” or “repeat”.")));
    return moveBlockTo(game, selection, gapInside(game, above, !blockAt(game, above).otherwise.empty(), true));
}

Result<> outdentAction(Game& game, Selection& selection)
{
    Location holder = selection.block;
    if (holder.action.size() < 2)
        return {};
    holder.action.pop_back();
    return moveBlockTo(game, selection, gapAfter(game, holder, Role::Action));
}

Result<> duplicateBlock(Game& game, Selection& selection)
{
    const Location at = selection.block;
    if (!isBlock(at))
        return {};
    if (roleAt(at) != Role::Trigger)
        return addBlock(game, selection, gapAfter(game, at, roleAt(at)), blockAt(game, at));
    addRule(game, selection, gapAfter(game, at, Role::Trigger), rulesOf(game, at)[at.rule]);
    return {};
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
    if (!carrier.behaviours.empty()) {
        if (!canHold(selection.rulePage, Role::Behaviour))
            return failure(fromQt(tr("Only a sprite type has behaviours.")));
        return addBlock(game, selection, nextGap(game, selection, Role::Behaviour), carrier.behaviours.front());
    }
    if (carrier.rules.empty())
        return {};
    const Rule& rule = carrier.rules.front();
    if (rule.note == loneActionNote && rule.actions.size() == 1) {
        if (!canHold(selection.block, Role::Action))
            return failure(fromQt(tr("Select the rule that the action goes into.")));
        return addBlock(game, selection, nextGap(game, selection, Role::Action), rule.actions.front());
    }
    if (!canHold(selection.rulePage, Role::Trigger))
        return failure(fromQt(tr("A custom action holds actions, and no rules.")));
    addRule(game, selection, nextGap(game, selection, Role::Trigger), rule);
    return {};
}

} // namespace brickloop
