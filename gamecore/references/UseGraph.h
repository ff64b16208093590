#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

#include <set>

namespace brickloop {

/// Something that a game names. A Selector stands for there being a sprite that it matches.
using NamedItem = std::pair<RefKind, std::string>;
using NamedItems = std::set<NamedItem>;

/// A game's dependency graph: what each item and rule can create, show or trigger.
class UseGraph {
public:
    /// A rule's `uses` are reachable only once all its `needs` are: its sprite, what that hits, its message or timer.
    struct RuleUses {
        NamedItems needs;
        NamedItems uses;
    };

    explicit UseGraph(Game game);

    /// Everything that is reachable from the levels, the game's own settings and rules, and `others`.
    NamedItems reached(const NamedItems& others = {}) const;
    /// What an item uses directly. A type's rules are not included.
    NamedItems usesOf(const NamedItem& user) const;
    const RuleUses& rule(Location::Owner owner, int index, int rule) const { return m_rules.at({owner, index, rule}); }

private:
    void addNeeds(const std::vector<Rule>& rules, Location::Owner owner, int index, const NamedItems& ofOwner);

    NamedItems m_roots;
    std::map<NamedItem, NamedItems> m_uses;
    std::map<std::tuple<Location::Owner, int, int>, RuleUses> m_rules;
};

} // namespace brickloop
