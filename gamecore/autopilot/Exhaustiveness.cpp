#include "gamecore/autopilot/Exhaustiveness.h"

#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/grid/GridMotion.h"

namespace brickloop {
namespace {

/// Where sprites are depends on the pace in the middle of a step, so it may be read only at rest.
bool readsOnlyThePosition(const Program& program, const Mentions& mentions, bool isAtRest)
{
    const Names builtIn = spritePropertyNames();
    return std::ranges::all_of(mentions.words, [&](const std::string& word) {
        if (isOneOf(word, {"x", "y", "tileIs", "tileAt", "tileValue", "tileText", "terrainAt", "touching"}))
            return isAtRest;
        const int ofGame = indexByName(program.gameVariables, word);
        const int ofSprite = indexByName(program.spriteVariables, word);
        if (ofGame >= 0 || ofSprite >= 0)
            return indexOf(builtIn, word) < 0 && !isOneOf(word, {"time", "random", "held", "nearest"}) &&
                   itemType((ofGame >= 0 ? program.gameVariables[ofGame] : program.spriteVariables[ofSprite]).type) !=
                       ValueType::Sprite;
        return isOneOf(word, {"self", "other", "it", "and", "or", "not", "true", "false", "if", "count", "is", "abs",
                              "min", "max", "floor", "round", "level", "levelCount"});
    });
}

bool hasOneSteppingPlayer(const Briefing& briefing)
{
    const LevelRules& rules = briefing.rules;
    for (const BehaviourSite& site : rules.behaviours) {
        if (site.isForShow())
            continue;
        if (!isOneOf(site.behaviour->kind, {"grid", "blocked", "pass-tiles"}) ||
            !readsOnlyThePosition(briefing.program, rules.mentionsOf(Role::Behaviour, *site.behaviour), false))
            return false;
    }
    int players = 0;
    for (const Sprite& sprite : briefing.start.sprites) {
        const GridMotion* grid = gridMotionOf(briefing.program.types[sprite.type].body);
        if (sprite.speed != 0 || (grid && (!grid->isStepPlayer() || grid->settings.mostPushed > 1)))
            return false;
        players += grid ? 1 : 0;
    }
    return players == 1;
}

bool isPlainAction(const Briefing& briefing, const ActionSite& site)
{
    const Names properties = spritePropertyNames();
    const bool isExit = site.does({"win", "next-level", "go-to-level"});
    if (!isExit && !site.does({"lose", "destroy", "break-tile", "set-tile", "send-message", "set", "add",
                               "set-sprite-value", "add-sprite-value"}))
        return false;
    // An exit may wait, as long as nothing is asked afterwards.
    for (const Block* block : site.within) {
        const bool isLastWait = isExit && block->kind == "wait" && block == site.within.back();
        if (block->kind != "if" && !isLastWait)
            return false;
    }
    const Mentions mentions = briefing.rules.mentionsOf(site);
    const bool isAtRest = site.follows({"level-start", "created", "entered-cell"});
    return std::ranges::none_of(briefing.rules.changedBy(site),
                                [&](const std::string& name) { return indexOf(properties, name) >= 0; }) &&
           readsOnlyThePosition(briefing.program, mentions, isAtRest);
}

bool hasPlainRules(const Briefing& briefing)
{
    // Two of these in one step would happen in an order that depends on the pace, or on which crate is which.
    std::set<std::string> moments;
    for (const ActionSite* site : briefing.relevance.sites) {
        if (site->followsInput() && site->does({"undo-move", "restart-level"}))
            continue;
        if (!site->follows(
                {"level-start", "created", "destroyed", "message", "entered-cell", "collision", "becomes-true"}) ||
            !isPlainAction(briefing, *site))
            return false;
        // What such a trigger remembers is no part of a position.
        if (site->follows({"becomes-true"}) && (!site->does({"win", "next-level"}) || site->guards.size() > 1))
            return false;
        if (site->follows({"entered-cell", "collision"}))
            moments.insert(site->trigger->kind +
                           (overlap(briefing.rules.typesOf(site->ruleSubject), briefing.relevance.avatars) ? "+" : ""));
    }
    return moments.size() <= 1;
}

/// Whether the level is the same however play came to it, by a restart too.
bool alwaysStartsAlike(const Briefing& briefing)
{
    const Program& program = briefing.rules.program;
    if (std::ranges::any_of(program.game.levels[briefing.rules.level]->layers, &Layer::isRemembered))
        return false;
    const LevelRules all(program, LevelRules::everyLevel);
    const auto changesWhatIsRead = [&](const ActionSite& site) {
        return std::ranges::any_of(all.changedBy(site), [&](const std::string& name) {
            return program.game.variables.contains(name) && briefing.relevance.mentions.words.contains(name);
        });
    };
    const auto comesBack = [](const ActionSite& site) {
        return site.does({"restart-level", "go-to-level", "start-afresh"});
    };
    return all.isComplete && (std::ranges::none_of(all.actions, changesWhatIsRead) ||
                              (briefing.rules.level == 0 && std::ranges::none_of(all.actions, comesBack)));
}

} // namespace

bool movesAreAllThereIs(const Briefing& briefing)
{
    // With any other way out, a play that the search gave up as lost might count as a win.
    const auto leaves = [](const ActionSite& site) { return site.does({"go-to-level", "start-afresh"}); };
    const bool takesEveryExit = std::ranges::all_of(briefing.rules.actions, [&](const ActionSite& site) {
        return !leaves(site) || std::ranges::count(briefing.exits.sites(), &site) > 0;
    });
    return briefing.program.game.players == 1 && briefing.rules.isComplete && takesEveryExit &&
           hasOneSteppingPlayer(briefing) && hasPlainRules(briefing) && alwaysStartsAlike(briefing);
}

} // namespace brickloop
