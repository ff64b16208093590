#pragma once

#include "gamecore/sim/Body.h"
#include "gamecore/sim/Signal.h"

namespace brickloop {

struct Context;
class Expression;
class Tick;

/// A trigger, an action or a behaviour with its arguments resolved. It holds no state of a play.
struct CompiledBlock {
    virtual ~CompiledBlock() = default;
};

struct Trigger : CompiledBlock {
    virtual Signal::Kind signal() const = 0;
    /// Called for each type that the rule applies to.
    virtual void prepare(Body&) const {}
    /// Whether the signal concerns this trigger at all. Called once for each signal of its kind.
    virtual bool hears(const Signal&) const { return true; }
    /// Whether the rule is to run. Called for each sprite that the rule would run on.
    virtual bool fires(Tick&, const Context&, const Signal&) const { return true; }
    /// The trigger's field "condition", for one that waits for that to become true. "Why not?" explains it.
    virtual const Expression* awaitedCondition() const { return nullptr; }

    /// Called after its rule's actions have run.
    virtual void afterActions(Tick&, const Context&) const {}

    /// The selection of types that its rule runs on as `self`; -1 for a rule with no sprite.
    int subjects = -1;
    /// Its rule's number in the Program.
    int rule = 0;
    /// A custom behaviour's rule is compiled once for each type, but a sprite that changes its type must still see one
    /// rule. `original` is the number of the first copy, and `family` the selection of all types that have a copy. For
    /// any other rule they equal `rule` and `subjects`.
    int original = 0;
    int family = -1;
};

struct Action : CompiledBlock {
    virtual void run(Tick& tick, const Context& context) const = 0;
};

struct Behaviour : CompiledBlock {
    /// Called once, when its type is compiled.
    virtual void prepare(Body&) {}
    /// When a sprite is created, or changes to the type.
    virtual void start(Tick&, const Context&) const {}
    virtual void beforeMovement(Tick&, const Context&) const {}
    virtual void afterMovement(Tick&, const Context&) const {}

    /// Whether `beforeMovement` and `afterMovement` are overridden. The catalog sets these, so that a tick can skip the
    /// calls that would do nothing.
    bool actsBefore = true;
    bool actsAfter = true;
};

} // namespace brickloop
