#include "gamecore/autopilot/Goals.h"

namespace brickloop {
namespace {

class GoalFinder {
public:
    GoalFinder(Goals& goals, const LevelRules& rules, const Relevance& relevance)
        : m_goals(goals), m_rules(rules), m_relevance(relevance)
    {
    }

    void followWins(const Exits& exits)
    {
        for (const ActionSite* site : withCauses(exits.sites())) {
            addConditions(m_goals.wins, *site, site->subject);
            noteCollision(*site, m_goals.destinations);
        }
        for (const BehaviourSite& site : m_rules.behaviours)
            if (exits.takesDoors() && site.behaviour->kind == "door")
                m_goals.destinations.insert(site.subject);

        Mentions asked;
        for (const Goals::Condition& condition : m_goals.wins)
            asked.addExpression(condition.probe.source);
        m_goals.counted = m_goals.targets = asked.names;
        followDestruction();
        for (const ActionSite* site : withCauses(writersOf(asked.words)))
            noteCollision(*site, m_goals.targets);
    }

    void followLosses()
    {
        std::vector<const ActionSite*> ends;
        for (const ActionSite& site : m_rules.actions) {
            if (site.does({"lose"}))
                ends.push_back(&site);
            if (site.guards.empty() && site.follows({"tick", "every", "timer", "left-cell", "entered-cell", "pressed"}))
                m_goals.countdowns.merge(m_rules.changedBy(site));
        }
        for (const ActionSite* site : withCauses(ends))
            addConditions(m_goals.losses, *site, site->subject);
    }

    void findPrizes()
    {
        for (const ActionSite& site : m_rules.actions) {
            if (!site.does({"add"}) || site.action->text("value").starts_with('-'))
                continue;
            if (site.follows({"destroyed"}))
                m_goals.prizes.insert(site.ruleSubject);
            else if (const std::optional<Collision> collision = collisionOf(site); collision && site.guards.empty())
                m_goals.prizes.insert(collision->target);
        }
    }

private:
    struct Collision {
        std::string target;
        std::string striker;
    };

    static constexpr std::size_t mostSites = 64;

    bool overlaps(const std::string& selector, const std::string& other) const
    {
        return !selector.empty() && (selector == other || overlap(m_rules.typesOf(selector), m_rules.typesOf(other)));
    }

    bool setsOff(const ActionSite& cause, const ActionSite& site) const
    {
        const auto names = [&](const char* field) { return cause.action->text(field) == site.trigger->text(field); };
        return (cause.does({"send-message"}) && site.follows({"message"}) && names("message")) ||
               (cause.does({"start-timer"}) && site.follows({"timer"}) && names("timer")) ||
               (cause.does({"destroy"}) && site.follows({"destroyed"}) &&
                overlaps(m_rules.targetOf(cause), site.ruleSubject));
    }

    /// Adds the actions whose messages, timers and destructions set their rules off, and so on.
    std::vector<const ActionSite*> withCauses(std::vector<const ActionSite*> sites) const
    {
        sites.resize(std::min(sites.size(), mostSites));
        for (std::size_t next = 0; next < sites.size(); ++next)
            for (const ActionSite& cause : m_rules.actions)
                if (sites.size() < mostSites && setsOff(cause, *sites[next]) && std::ranges::count(sites, &cause) == 0)
                    sites.push_back(&cause);
        return sites;
    }

    std::vector<const ActionSite*> writersOf(const std::set<std::string>& variables) const
    {
        std::vector<const ActionSite*> writers;
        for (const ActionSite* site : m_relevance.sites)
            if (std::ranges::any_of(m_rules.changedBy(*site),
                                    [&](const std::string& name) { return variables.contains(name); }))
                writers.push_back(site);
        return writers;
    }

    void followDestruction()
    {
        std::vector<const ActionSite*> destroyers;
        for (const ActionSite& site : m_rules.actions) {
            if (!site.does({"destroy", "break-tile"}))
                continue;
            const std::string victim = site.does({"destroy"}) ? m_rules.targetOf(site) : site.partner();
            if (std::ranges::none_of(m_goals.counted, [&](const std::string& each) { return overlaps(victim, each); }))
                continue;
            destroyers.push_back(&site);
            if (victim == site.subject || victim == site.partner())
                addConditions(m_goals.wear, site, victim);
        }
        Mentions worn;
        for (const Goals::Condition& condition : m_goals.wear)
            worn.addExpression(condition.probe.source);
        for (const ActionSite* site : writersOf(worn.words))
            destroyers.push_back(site);
        std::set<std::string> struck;
        for (const ActionSite* site : withCauses(destroyers))
            noteCollision(*site, struck);
    }

    void addConditions(std::vector<Goals::Condition>& conditions, const ActionSite& site, const std::string& subject)
    {
        for (const Guard& guard : site.guards) {
            const auto isSame = [&](const Goals::Condition& known) {
                return known.probe.source == guard.condition && known.holds == guard.holds;
            };
            if (conditions.size() < mostSites && std::ranges::none_of(conditions, isSame))
                conditions.push_back(
                    {{guard.condition}, guard.holds, m_rules.typesOf(subject), !site.partner().empty(), &site});
        }
    }

    std::optional<Collision> collisionOf(const ActionSite& site) const
    {
        const std::string& subject = site.ruleSubject;
        if (site.follows({"clicked", "dropped"}))
            return Collision{subject};
        const std::string partner = site.partner();
        if (partner.empty())
            return std::nullopt;
        // Higher for what is more likely to be in the player's hands.
        const auto activity = [&](const std::string& selector) {
            const TypeMask types = m_rules.typesOf(selector);
            if (overlap(types, m_relevance.avatars))
                return 3;
            if (overlap(types, m_rules.typesOf(m_goals.counted)))
                return 0;
            return std::ranges::any_of(m_rules.behaviours,
                                       [&](const BehaviourSite& each) { return overlaps(each.subject, selector); })
                       ? 2
                       : 1;
        };
        return activity(subject) >= activity(partner) ? Collision{partner, subject} : Collision{subject, partner};
    }

    void noteCollision(const ActionSite& site, std::set<std::string>& targets)
    {
        if (const std::optional<Collision> collision = collisionOf(site)) {
            targets.insert(collision->target);
            m_goals.strikers.insert(collision->striker);
        }
    }

    Goals& m_goals;
    const LevelRules& m_rules;
    const Relevance& m_relevance;
};

} // namespace

Goals::Goals(const LevelRules& rules, const Exits& exits, const Relevance& relevance)
    : hint{rules.program.game.hint, ValueType::Number}
{
    GoalFinder finder(*this, rules, relevance);
    finder.followWins(exits);
    finder.followLosses();
    finder.findPrizes();
}

std::vector<Probe*> Goals::probes()
{
    std::vector<Probe*> all{&hint};
    for (std::vector<Condition>* conditions : {&wins, &wear, &losses})
        for (Condition& condition : *conditions)
            all.push_back(&condition.probe);
    return all;
}

} // namespace brickloop
