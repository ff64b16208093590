#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/expression/Expression.h"
#include "gamecore/model/Game.h"
#include "gamecore/sim/Blocks.h"

namespace brickloop {

/// For each sprite type, whether a selector matches it.
using TypeMask = std::vector<bool>;

template <class Role> struct Located {
    std::shared_ptr<const Role> block;
    /// For the message when it faults, and for the trace.
    Location where;
};

struct CompiledType {
    int drawing = -1;
    int storyboard = -1;
    std::vector<Convex> pieces;
    /// Of the shape, or of the drawing when there is no shape.
    Rect bounds;
    /// From the sprite's position to the furthest point of either.
    double reach = 0;
    /// Slot and starting value.
    std::vector<std::pair<int, double>> variables;
    std::vector<Located<Behaviour>> behaviours;
    /// Those of them that act before movement, and after it.
    std::vector<Located<Behaviour>> leading;
    std::vector<Located<Behaviour>> following;
    Body body;
    /// For each side, the behaviour that set the body's policy.
    std::array<int, sideCount> edgeBehaviours{};
};

struct CompiledRule {
    /// The selection of types that it runs on as `self`; -1 for a rule with no sprite.
    int subjects = -1;
    /// The one level that it belongs to, or -1.
    int level = -1;
    Located<Trigger> trigger;
    Expression condition;
    std::vector<Located<Action>> actions;
};

/// A part whose look depends on expressions.
struct LivePart {
    struct Hole {
        /// The plain text in front of the expression. The last hole has only this.
        std::string before;
        Expression value;
    };

    std::string part;
    Expression shownIf;
    Expression bar;
    std::vector<Hole> text;
};

/// A compiled Game. Types, drawings, sounds, inputs and levels keep the Game's indexes.
struct Program {
    Game game;
    std::vector<CompiledType> types;
    std::map<std::string, int> typeIndexes;
    /// By the kind of signal that they listen for, each list in document order.
    std::array<std::vector<CompiledRule>, Signal::kindCount> rules;
    /// By drawing.
    std::vector<std::vector<LivePart>> liveParts;
    std::vector<TypeMask> selections;
    Names gameVariables;
    Names spriteVariables;
    int slotsPerSprite = 0;
    /// Level names first, by level; then literals and the names of timers, messages and storyboards.
    Names texts;
    Stepping stepping = Stepping::Swept;

    /// The type's own storyboard plays only while the sprite has the type's drawing. -1 is none.
    int idleStoryboard(int type, int drawing) const
    {
        return drawing == types[type].drawing ? types[type].storyboard : -1;
    }
    bool anyBody(bool Body::* trait) const
    {
        return std::ranges::any_of(types, [&](const CompiledType& type) { return type.body.*trait; });
    }
    bool selects(int selection, int type) const { return selections[selection][type]; }
    const std::vector<CompiledRule>& rulesFor(Signal::Kind kind) const { return rules[static_cast<std::size_t>(kind)]; }
};

} // namespace brickloop
