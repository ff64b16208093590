#pragma once

#include "gamecore/base/RefKind.h"

#include <string>
#include <vector>

namespace brickloop {

/// A range of bytes in an expression's source.
struct Span {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    bool operator==(const Span&) const = default;
};

/// One step down a tree of actions.
struct ActionStep {
    int index = 0;
    /// `index` counts in the parent's "otherwise" actions, not in its body.
    bool isOtherwise = false;

    auto operator<=>(const ActionStep&) const = default;
};

/// Leads from a rule or a custom action to one of its actions. Empty is none.
using ActionPath = std::vector<ActionStep>;

/// A place in a game, precise enough for the editor to go there. Indexes count from 0; -1 is none.
struct Location {
    /// The game, or a kind of item.
    using Owner = RefKind;

    Owner owner = Owner::Game;
    int index = -1;
    std::string name;
    int behaviour = -1;
    int rule = -1;
    ActionPath action;
    int placement = 0; ///< an id
    std::string part;
    std::string field;
    Span span;

    /// "Sprite type “Ball”, rule 2, action 1.3, value"
    std::string describe() const;
    bool operator==(const Location&) const = default;
};

struct Diagnostic {
    Location location;
    std::string message;

    std::string describe() const { return location.describe() + ": " + message; }
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// One line each.
std::string describe(const Diagnostics& diagnostics);

} // namespace brickloop
