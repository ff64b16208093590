#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/expression/Expression.h"
#include "gamecore/model/Game.h"
#include "gamecore/sim/Blocks.h"
#include "gamecore/sim/CompiledTiles.h"
#include "gamecore/sim/Sprite.h"

namespace brickloop {

/// For each sprite type, whether a selector matches it.
using TypeMask = std::vector<bool>;

/// A compiled block, with where it stands in the game.
template <class Role> struct Located {
    std::shared_ptr<const Role> block;
    /// For the message when it faults, and for the trace.
    Location where;
};

/// Actions that run one after another.
struct Actions {
    std::vector<Located<Action>> list;

    void run(Tick& tick, const Context& context) const;
};

struct CompiledType {
    int drawing = -1;
    int storyboard = -1;
    int explosion = -1;
    std::vector<Convex> pieces;
    /// The bounds of the shape, or of the drawing when there is no shape.
    Rect bounds;
    /// From the sprite's position to the furthest point of either.
    double reach = 0;
    /// For each of the Program's sprite variables, its slot or -1.
    std::vector<std::int16_t> slotOf;
    /// Its variables' values, then zeros for its behaviours' state.
    std::vector<Datum> startingSlots;
    int variableCount = 0;
    /// The steps of the tick's budget that copying `startingSlots` costs.
    std::int64_t slotSteps = 0;
    std::vector<Located<Behaviour>> behaviours;
    /// The behaviours that act before movement, and those that act after it.
    std::vector<Located<Behaviour>> behavioursBeforeMovement;
    std::vector<Located<Behaviour>> behavioursAfterMovement;
    Body body;
    /// For each side, the behaviour that set the body's policy.
    std::array<int, sideCount> edgeBehaviours{};

    /// Its shape is one circle.
    bool isRound() const { return pieces.size() == 1 && pieces[0].count == 1; }
};

/// The first of a type's behaviours that is a T, or null.
template <class T> const T* behaviourOf(const CompiledType& type)
{
    for (const Located<Behaviour>& behaviour : type.behaviours)
        if (const auto* found = dynamic_cast<const T*>(behaviour.block.get()))
            return found;
    return nullptr;
}

struct CompiledRule {
    /// The one level that it belongs to, or -1.
    int level = -1;
    Located<Trigger> trigger;
    Expression condition;
    Actions actions;
};

struct CompiledVariable {
    std::string name;
    ValueType type = ValueType::Number;
    /// Of a sprite variable: the built-in property of that name, which types without the variable keep. Or -1.
    int shadowedProperty = -1;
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
    /// If `shownIf` switches an emitter: the part's own bit in PoseHistory::Point::hiddenGates. 0 otherwise, and once
    /// the bits have run out.
    std::uint32_t gate = 0;
};

struct CompiledDrawing {
    std::vector<LivePart> liveParts;
    std::size_t partsUpToLastGate = 0;
    /// Cached from the Drawing's functions of these names. `effectSeconds` is that of its first storyboard.
    double effectSeconds = 0;
    double particleSeconds = 0;
    /// When played as an effect, some part of it follows the direction of the hit.
    bool takesHit = false;
};

/// A route as straight stretches.
struct CompiledRoute {
    /// Among the names of the game's routes.
    int name = -1;
    /// A closed one ends with its first point.
    std::vector<Vec2> points;
    /// From the start to each point.
    std::vector<double> distances;
    bool isClosed = false;
};

/// A compiled Game. Types, drawings, sounds, inputs and levels keep the Game's indexes.
struct Program {
    Game game;
    std::vector<CompiledType> types;
    std::map<std::string, int> typeIndexes;
    /// By the kind of signal that they listen for, each list in document order.
    std::array<std::vector<CompiledRule>, Signal::kindCount> rules;
    std::vector<CompiledDrawing> drawings;
    bool hasEmitters = false;
    /// Has the bit of each input that a rule, a behaviour or an expression names.
    Input usedInputs;
    std::vector<TypeMask> selections;
    /// By rule number: its trigger's family.
    std::vector<int> ruleFamilies;
    std::vector<CompiledVariable> gameVariables;
    std::vector<CompiledVariable> spriteVariables;
    /// In the order of the Game's custom actions.
    std::vector<Actions> customActions;
    /// What runs at the end of each "wait".
    std::vector<Actions> delayedActions;
    /// What the types give the parameters of their custom behaviours.
    std::vector<Expression> arguments;
    /// The locations that the World refers to by index, as it can hold no pointers.
    std::vector<Location> places;
    /// What each name resolves to, for the kinds of which an expression chooses one.
    std::map<RefKind, std::map<std::string, int, std::less<>>> choosable;
    /// The names of timers, messages, tweens and storyboards.
    Names texts;
    Stepping stepping = Stepping::Swept;
    /// Some action undoes moves.
    bool undoesMoves = false;
    CompiledTiles tiles;
    /// By level.
    std::vector<std::vector<CompiledRoute>> routes;

    /// The type's own storyboard plays only while the sprite has the type's drawing. -1 is none.
    int idleStoryboard(int type, int drawing) const
    {
        return drawing == types[type].drawing ? types[type].storyboard : -1;
    }
    Color tintOf(const Sprite& sprite) const { return sprite.isTinted ? sprite.tint : game.types[sprite.type]->tint; }
    const Body& bodyOf(const Sprite& sprite) const { return types[sprite.type].body; }
    bool anyBody(bool Body::* trait) const
    {
        return std::ranges::any_of(types, [&](const CompiledType& type) { return type.body.*trait; });
    }
    /// Throws Fault when there is none of that name.
    int choose(RefKind kind, std::string_view name) const;

    bool selects(int selection, int type) const { return selections[selection][type]; }
    const std::vector<CompiledRule>& rulesFor(Signal::Kind kind) const { return rules[static_cast<std::size_t>(kind)]; }
};

} // namespace brickloop
