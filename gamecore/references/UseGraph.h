#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/model/Game.h"

#include <set>

namespace brickloop {

/// Something that a game names. A Selector stands for there being a sprite that it matches.
using NamedItem = std::pair<RefKind, std::string>;
using NamedItems = std::set<NamedItem>;

/// What can make, show or set off what in a game.
class UseGraph {
public:
    /// A rule uses its items only if all that it waits for can come about: its sprite, what that hits, its message.
    struct RuleUses {
        NamedItems needs;
        NamedItems uses;
    };

    explicit UseGraph(Game game);

    /// All that playing the levels can come to, if these others are there too.
    NamedItems reached(const NamedItems& others = {}) const;
    /// Of an item; for a type, without its rules.
    NamedItems usesOf(const NamedItem& user) const;
    const RuleUses& rule(Location::Owner owner, int index, int rule) const { return m_rules.at({owner, index, rule}); }

private:
    void addNeeds(const std::vector<Rule>& rules, Location::Owner owner, int index, const NamedItems& ofOwner);

    NamedItems m_roots;
    std::map<NamedItem, NamedItems> m_uses;
    std::map<std::tuple<Location::Owner, int, int>, RuleUses> m_rules;
};

} // namespace brickloop
