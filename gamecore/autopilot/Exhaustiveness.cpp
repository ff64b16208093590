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

bool hasOneSteppingPlayer(const LevelAnalysis& analysis)
{
    const LevelRules& rules = analysis.rules;
    for (const BehaviourSite& site : rules.behaviours) {
        if (site.isForShow())
            continue;
        if (!isOneOf(site.behaviour->kind, {"grid", "blocked", "pass-tiles"}) ||
            !readsOnlyThePosition(analysis.program, rules.mentionsOf(Role::Behaviour, *site.behaviour), false))
            return false;
    }
    int players = 0;
    for (const Sprite& sprite : analysis.start.sprites) {
        const GridMotion* grid = gridMotionOf(analysis.program.bodyOf(sprite));
        if (sprite.speed != 0 || (grid && (!grid->isStepPlayer() || grid->settings.mostPushed > 1)))
            return false;
        players += grid ? 1 : 0;
    }
    return players == 1;
}

bool isPlainAction(const LevelAnalysis& analysis, const ActionSite& site)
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
    const Mentions mentions = analysis.rules.mentionsOf(site);
    const bool isAtRest = site.follows({"level-start", "created", "entered-cell"});
    return std::ranges::none_of(analysis.rules.changedBy(site),
                                [&](const std::string& name) { return indexOf(properties, name) >= 0; }) &&
           readsOnlyThePosition(analysis.program, mentions, isAtRest);
}

bool hasPlainRules(const LevelAnalysis& analysis)
{
    // Two of these in one step would happen in an order that depends on the pace, or on which crate is which.
    std::set<std::string> moments;
    for (const ActionSite* site : analysis.relevance.sites) {
        if (site->followsInput() && site->does({"undo-move", "restart-level"}))
            continue;
        if (!site->follows(
                {"level-start", "created", "destroyed", "message", "entered-cell", "collision", "becomes-true"}) ||
            !isPlainAction(analysis, *site))
            return false;
        // What such a trigger remembers is no part of a position.
        if (site->follows({"becomes-true"}) && (!site->does({"win", "next-level"}) || site->guards.size() > 1))
            return false;
        if (site->follows({"entered-cell", "collision"}))
            moments.insert(site->trigger->kind +
                           (overlap(analysis.rules.typesOf(site->ruleSubject), analysis.relevance.avatars) ? "+" : ""));
    }
    return moments.size() <= 1;
}

/// Whether the level is the same however play came to it, by a restart too.
bool alwaysStartsAlike(const LevelAnalysis& analysis)
{
    const Program& program = analysis.rules.program;
    if (std::ranges::any_of(program.game.levels[analysis.rules.level]->layers, &Layer::isRemembered))
        return false;
    const LevelRules all(program, LevelRules::everyLevel);
    const auto changesWhatIsRead = [&](const ActionSite& site) {
        return std::ranges::any_of(all.changedBy(site), [&](const std::string& name) {
            return program.game.variables.contains(name) && analysis.relevance.mentions.words.contains(name);
        });
    };
    const auto comesBack = [](const ActionSite& site) {
        return site.does({"restart-level", "go-to-level", "start-afresh"});
    };
    return all.isComplete && (std::ranges::none_of(all.actions, changesWhatIsRead) ||
                              (analysis.rules.level == 0 && std::ranges::none_of(all.actions, comesBack)));
}

} // namespace

bool isTurnSearchExhaustive(const LevelAnalysis& analysis)
{
    // With any other way out, a play that the search gave up as lost might count as a win.
    const auto leaves = [](const ActionSite& site) { return site.does({"go-to-level", "start-afresh"}); };
    const bool takesEveryExit = std::ranges::all_of(analysis.rules.actions, [&](const ActionSite& site) {
        return !leaves(site) || std::ranges::count(analysis.exits.sites(), &site) > 0;
    });
    return analysis.program.game.players == 1 && analysis.rules.isComplete && takesEveryExit &&
           hasOneSteppingPlayer(analysis) && hasPlainRules(analysis) && alwaysStartsAlike(analysis);
}

} // namespace brickloop
