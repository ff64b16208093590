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
    /// Asked once for each signal of its kind.
    virtual bool hears(const Signal&) const { return true; }
    /// Asked for each sprite that the rule would run on.
    virtual bool fires(Tick&, const Context&, const Signal&) const { return true; }
    /// What it waits for to become true, if anything: its field "condition". "Why not?" explains that too.
    virtual const Expression* awaited() const { return nullptr; }

    /// Called after its rule's actions have run.
    virtual void afterActions(Tick&, const Context&) const {}

    /// The selection of types that its rule runs on as `self`; -1 for a rule with no sprite.
    int subjects = -1;
    /// Its rule's number in the Program.
    int rule = 0;
    /// A custom behaviour's rule is compiled once for each type, and is still one rule to a sprite that changes its
    /// type. These are the number of its first copy and the selection of all types that have it. For any other rule
    /// they are `rule` and `subjects`.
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

    /// Whether it overrides those two. The catalog sets these, so that a tick can skip the others.
    bool actsBefore = true;
    bool actsAfter = true;
};

} // namespace brickloop
