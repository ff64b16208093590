#include "gamecore/autopilot/Relevance.h"

#include "gamecore/model/Buttons.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {
namespace {

bool isForShow(const ActionSite& site)
{
    return site.does({"play-sound", "play-effect", "flash", "tint", "remove-tint", "change-drawing", "play-storyboard",
                      "stop-storyboard", "set-storyboard-speed", "fade-to", "move-camera", "zoom-camera",
                      "shake-camera"});
}

/// False too for an action that changes a property, such as x.
bool onlyChangesVariables(const std::set<std::string>& changed)
{
    return !changed.empty() && std::ranges::none_of(spriteProperties(), [&](const SpriteProperty& property) {
        return property.name != "opacity" && changed.contains(std::string(property.name));
    });
}

bool sharesAny(const std::set<std::string>& first, const std::set<std::string>& second)
{
    return std::ranges::any_of(first, [&](const std::string& word) { return second.contains(word); });
}

void findRelevantSites(const LevelRules& rules, Relevance& relevance)
{
    struct Writer {
        const ActionSite* site;
        std::set<std::string> changed;
    };
    std::vector<Writer> waiting;
    const auto take = [&](const ActionSite& site) {
        relevance.sites.push_back(&site);
        relevance.mentions.add(rules.mentionsOf(site));
    };
    for (const BehaviourSite& site : rules.behaviours)
        if (!site.isForShow())
            relevance.mentions.add(rules.mentionsOf(Role::Behaviour, *site.behaviour));
    relevance.switches = relevance.mentions.words;

    for (const ActionSite& site : rules.actions) {
        if (std::set<std::string> changed = rules.changedBy(site); onlyChangesVariables(changed)) {
            waiting.push_back({&site, std::move(changed)});
        } else if (!isForShow(site)) {
            take(site);
            if (!site.does({"restart-level", "lose"}))
                relevance.switches.merge(rules.causesOf(site).words);
        }
    }
    for (std::size_t taken = 1; taken > 0;)
        taken = std::erase_if(waiting, [&](const Writer& writer) {
            const bool isRead = sharesAny(writer.changed, relevance.mentions.words);
            if (isRead)
                take(*writer.site);
            return isRead;
        });
}

/// Whether a play can be any the better for starting again or taking a move back.
bool gainsByGoingBack(const LevelRules& rules, const Relevance& relevance)
{
    const auto changesGameVariable = [&](const ActionSite* site) {
        return std::ranges::any_of(rules.changedBy(*site), [&](const std::string& name) {
            return rules.program.game.variables.contains(name);
        });
    };
    return std::ranges::any_of(relevance.sites, [](const ActionSite* site) { return site->follows({"undone"}); }) ||
           sharesAny({"undoneMoves", "undoableMoves"}, relevance.mentions.words) ||
           std::ranges::any_of(relevance.sites, changesGameVariable) || rules.hasBehaviour("remembered") ||
           rules.hasBehaviour("checkpoint") ||
           std::ranges::any_of(rules.program.game.levels[rules.level]->layers, &Layer::isRemembered);
}

/// A bit for each player who may have a sprite, from player 1 up.
std::uint32_t playersWithSprites(const LevelRules& rules)
{
    const auto changesPlayer = [&](const ActionSite& site) { return rules.changedBy(site).contains("player"); };
    if (rules.hasBehaviour("door") || std::ranges::any_of(rules.actions, changesPlayer))
        return ~0U;
    std::uint32_t players = 1;
    for (const Layer& layer : rules.program.game.levels[rules.level]->layers)
        for (const Placement& placement : layer.placements)
            players |= Input::bitOf(placement.player - 1);
    return players;
}

void seatPlayers(const LevelRules& rules, Seating seating, Relevance& relevance)
{
    const std::uint32_t others = Input::bitOf(rules.program.game.players) - 2;
    const bool asksWhoJoined = relevance.mentions.words.contains("joined");
    relevance.hasEmptySeats = others != 0 && asksWhoJoined && seating == Seating::Alone;
    if (others != 0 && !relevance.hasEmptySeats)
        relevance.joined = static_cast<std::uint8_t>(asksWhoJoined ? others : others & playersWithSprites(rules));
}

void findInputs(const LevelRules& rules, Relevance& relevance)
{
    const Game& game = rules.program.game;
    const bool mayGoBack = gainsByGoingBack(rules, relevance);
    std::set<std::string> used;
    std::set<std::string> driven;
    const auto note = [&](const Mentions& mentions, const std::string& subject) {
        for (const InputBinding& input : game.inputs) {
            if (mentions.names.contains(input.name)) {
                used.insert(input.name);
                driven.insert(subject);
            }
        }
    };
    for (const BehaviourSite& site : rules.behaviours)
        note(rules.mentionsOf(Role::Behaviour, *site.behaviour), site.behaviour->kind == "door" ? "" : site.subject);
    for (const ActionSite* site : relevance.sites) {
        if (!mayGoBack && site->followsInput() && site->does({"undo-move", "restart-level"}))
            continue;
        relevance.needsUndo = relevance.needsUndo || site->does({"undo-move"});
        note(rules.mentionsOf(*site), site->ruleSubject);
    }
    for (int button = 0; button < buttonCount(game); ++button)
        if (used.contains(game.inputs[inputOfButton(game, button)].name) &&
            Input{relevance.joined | 1U}.holds(playerOfButton(game, button) - 1))
            relevance.inputs.push_back(button);

    // What inputs move comes before what only hears of them, such as a sign that is read.
    std::set<std::string> moved;
    for (const BehaviourSite& site : rules.behaviours)
        if (driven.contains(site.subject) && site.behaviour->kind != "door" &&
            sharesAny(rules.mentionsOf(Role::Behaviour, *site.behaviour).names, used))
            moved.insert(site.subject);
    for (std::size_t type = 0; type < rules.present.size(); ++type)
        if (const Body& body = rules.program.types[type].body;
            rules.present[type] && body.followsPointer && !body.isClickable)
            moved.insert(game.types[type]->name);
    relevance.avatars = rules.typesOf(moved.empty() ? driven : moved);
}

} // namespace

Relevance::Relevance(const LevelRules& rules, Seating seating)
{
    findRelevantSites(rules, *this);
    seatPlayers(rules, seating, *this);
    findInputs(rules, *this);
}

} // namespace brickloop
