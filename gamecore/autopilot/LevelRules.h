#pragma once

#include "gamecore/catalog/Catalog.h"
#include "gamecore/sim/Program.h"

#include <set>

namespace brickloop {

/// A condition, and the way that it must come out.
struct Guard {
    std::string condition;
    bool holds = true;

    auto operator<=>(const Guard&) const = default;
};

/// An action that does something itself, with all that leads up to it.
struct ActionSite {
    const Block* trigger = nullptr;
    /// The selector of the sprites that the rule runs on; may be empty.
    std::string ruleSubject;
    /// The same for the action, which a custom action may run for others.
    std::string subject;
    /// The loops, branches, waits and custom actions that it is in, outermost first.
    std::vector<const Block*> within;
    const Block* action = nullptr;
    /// The condition of a trigger that awaits one counts too.
    std::vector<Guard> guards;

    bool does(std::initializer_list<std::string_view> kinds) const;
    bool follows(std::initializer_list<std::string_view> triggerKinds) const;
    bool followsInput() const { return follows({"pressed", "held", "released"}); }
    /// The selector of what it collides with or stomps on. Empty for any other trigger.
    std::string partner() const;
};

struct BehaviourSite {
    std::string subject;
    const Block* behaviour = nullptr;

    bool isForShow() const;
};

/// The identifiers and names that occur in some blocks and expressions.
struct Mentions {
    /// Variables, values and functions.
    std::set<std::string> words;
    /// What is in quotes or chosen from a list: selectors, inputs and the like.
    std::set<std::string> names;

    void addExpression(std::string_view source);
    void add(const Mentions& other);
};

bool overlap(const TypeMask& first, const TypeMask& second);

/// The actions and behaviours that can ever run in a level, with custom ones unfolded. It errs towards too many. It
/// points into the Program.
class LevelRules {
public:
    static constexpr int everyLevel = -1;

    LevelRules(const Program& compiled, int number);

    const Program& program;
    const int level;
    std::vector<ActionSite> actions;
    std::vector<BehaviourSite> behaviours;
    /// The types that are placed, or can come about.
    TypeMask present;
    /// False when there were too many actions to list.
    bool isComplete = true;

    /// The present types that a selector matches.
    TypeMask typesOf(const std::string& selector) const;
    TypeMask typesOf(const std::set<std::string>& selectors) const;
    bool hasBehaviour(std::string_view kind) const;
    Mentions mentionsOf(Role role, const Block& block) const;
    /// What the action's trigger, guards and enclosing blocks mention.
    Mentions causesOf(const ActionSite& site) const;
    /// The same, with what the action itself mentions.
    Mentions mentionsOf(const ActionSite& site) const;
    /// The variables and sprite values that it changes.
    std::set<std::string> changedBy(const ActionSite& site) const;
    /// The selector of the sprites that it acts on. Empty if there is no telling.
    std::string targetOf(const ActionSite& site) const;

private:
    void addPlacedTypes();
    void listAll();
    void listBehaviours(const std::vector<Block>& blocks, const std::string& subject, std::set<std::string>& seen);
    void listRules(const std::vector<Rule>& rules, const std::string& subject);
    void listActions(const std::vector<Block>& blocks, const ActionSite& around);
    void addTypesMadeBy(Role role, const Block& block);
    void addTypes(const std::string& selector);
    bool canExist(const std::string& selector) const;

    Catalog m_catalog;
    int m_listed = 0;
};

} // namespace brickloop
