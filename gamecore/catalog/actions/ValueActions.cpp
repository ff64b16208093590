#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

namespace {

template <bool Adds> struct ChangeVariable : Action {
    Ref<RefKind::GameVariable> variable;
    Expression value;

    void run(Tick& tick, const Context& context) const override
    {
        tick.setVariable(variable.index, value(context) + (Adds ? tick.world.variables[variable.index] : 0));
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeVariable>(
            Adds
                ? BlockText{"add", "Add to a game variable", "add {value} to {variable}", "A negative value subtracts."}
                : BlockText{"set", "Set a game variable", "set {variable} to {value}",
                            "Game variables keep their values from level to level."},
            {argument("variable", &ChangeVariable::variable, "One of the game's variables."),
             argument("value", &ChangeVariable::value, "A number or an expression.", {.preset = Adds ? "1" : "0"})});
    }
};

template <bool Adds> struct ChangeSpriteValue : Action {
    Ref<RefKind::SpriteValue> variable;
    Expression value;
    Targets of;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int sprite : of.find(context)) {
            const double before = Adds ? readSpriteValue(context, sprite, variable.index) : 0;
            tick.setSpriteValue(sprite, variable.index, before + value(context.withTarget(sprite)));
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeSpriteValue>(
            Adds ? BlockText{"add-sprite-value", "Add to a sprite's value", "add {value} to {variable} of {of}",
                             "A negative value subtracts."}
                 : BlockText{"set-sprite-value", "Set a sprite's value", "set {variable} of {of} to {value}",
                             "A sprite variable, or a property such as x, speed or scaleX."},
            {argument("variable", &ChangeSpriteValue::variable, "A sprite variable or property."),
             argument("value", &ChangeSpriteValue::value, "A number or an expression.",
                      {.preset = Adds ? "1" : "0", .perTarget = true}),
             argument("of", &ChangeSpriteValue::of, "Whose value changes.")});
    }
};

} // namespace

void addValueActions(Catalog& catalog)
{
    addBlocks<ChangeVariable<true>, ChangeVariable<false>, ChangeSpriteValue<true>, ChangeSpriteValue<false>>(catalog);
}

} // namespace brickloop
