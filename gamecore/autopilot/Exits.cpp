#include "gamecore/autopilot/Exits.h"

#include "gamecore/playback/BlockLookup.h"

namespace brickloop {

Exits::Exits(const LevelRules& rules)
{
    const Game& game = rules.program.game;
    m_isOnward.resize(game.levels.size());
    const auto choose = [&](const auto& isWanted) {
        for (const ActionSite& site : rules.actions)
            if (isWanted(site))
                m_sites.push_back(&site);
        return !m_sites.empty();
    };
    const auto travels = [](const ActionSite& site) {
        return site.does({"go-to-level", "start-afresh"}) && site.action->arguments.contains("level");
    };
    // An expression may choose any level.
    const auto goesOn = [&](const ActionSite& site) {
        const int level = indexByName(game.levels, site.action->text("level"));
        return travels(site) && (level < 0 || level > rules.level);
    };

    if (choose([](const ActionSite& site) { return site.does({"win", "next-level"}); })) {
        if (rules.level + 1 < std::ssize(game.levels))
            m_isOnward[rules.level + 1] =
                std::ranges::any_of(m_sites, [](const ActionSite* site) { return site->does({"next-level"}); });
    } else if (choose(goesOn)) {
        std::fill(m_isOnward.begin() + rules.level + 1, m_isOnward.end(), true);
    } else {
        choose(travels);
        m_takesDoors = rules.hasBehaviour("door");
        m_isOnward.flip();
        m_isOnward[rules.level] = false;
    }
    findWaits(rules.program);
}

void Exits::findWaits(const Program& program)
{
    std::set<const Block*> leadingOut;
    for (const ActionSite* site : m_sites) {
        leadingOut.insert(site->action);
        leadingOut.insert(site->within.begin(), site->within.end());
    }
    for (const Actions& delayed : program.delayedActions)
        m_mayLeadOut.push_back(std::ranges::any_of(delayed.list, [&](const Located<Action>& action) {
            return leadingOut.contains(&actionAt(actionsAround(program.game, action.where), action.where.action));
        }));
}

bool Exits::isWon(const World& world) const
{
    return world.fault.empty() &&
           (world.outcome == Outcome::Won || (world.outcome == Outcome::Playing && m_isOnward[world.level]));
}

std::optional<double> Exits::secondsToWait(const World& world) const
{
    std::optional<double> soonest;
    for (const Wait& wait : world.waits)
        if (m_mayLeadOut[wait.actions] && (!soonest || wait.due - world.time < *soonest))
            soonest = wait.due - world.time;
    return soonest;
}

} // namespace brickloop
