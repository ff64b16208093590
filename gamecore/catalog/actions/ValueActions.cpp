#include "gamecore/catalog/Describe.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/TileEdits.h"

namespace brickloop {

namespace {

template <bool Adds> void change(Tick& tick, const Address& address, const Datum& value)
{
    if constexpr (Adds)
        address.add(tick, value);
    else
        address.write(tick, value);
}

template <bool Adds> void changeOfTile(Tick& tick, const Context& context, int variable, const Datum& value)
{
    const ValueType type = spriteValueType(tick.program, variable);
    Datum result = Adds ? readSpriteValue(context, hitTile, variable) : value;
    if (Adds && isList(type)) {
        checkListLength(result.items().size() + 1);
        result.splice(result.items().size(), 0, value);
    } else if (Adds) {
        result = type == ValueType::Text ? makeText(context, std::string(result.text()).append(value.text()))
                                         : Datum(result.number() + value.number());
    }
    setTileValue(tick, context.tile, variable, std::move(result));
}

template <bool Adds> constexpr Takes takenValue = Adds ? Takes::Addend : Takes::VariablesType;
constexpr auto addingHelp = translatable("A negative value subtracts. A text or a list gets it at its end.");

template <bool Adds> BlockText withKeywords(BlockText text)
{
    text.keywords =
        Adds ? localized("score points health lives damage subtract increase decrease change counter append push list")
             : localized("score health lives assign reset flag text list clear jump size position");
    return text;
}

template <bool Adds> struct ChangeVariable : Action {
    Ref<RefKind::GameVariable> variable;
    Expression value;

    void run(Tick& tick, const Context& context) const override
    {
        change<Adds>(tick, {-1, variable.index}, value.stored(context));
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeVariable>(
            withKeywords<Adds>(Adds ? BlockText{"add", localized("Add to a game variable"),
                                                localized("add {value} to {variable}"), localized(addingHelp)}
                                    : BlockText{"set", localized("Set a game variable"),
                                                localized("set {variable} to {value}"),
                                                localized("Game variables keep their values from level to level.")}),
            {argument("variable", &ChangeVariable::variable, "One of the game's variables."),
             argument("value", &ChangeVariable::value, "A value or an expression.",
                      {.preset = Adds ? "1" : "0", .takes = takenValue<Adds>})});
    }
};

template <bool Adds> struct ChangeSpriteValue : Action {
    Ref<RefKind::SpriteValue> variable;
    Expression value;
    Targets of;

    void link(const Block&, Linker& linker) const { linker.hitTileEditors += of.who == Target::Who::Other ? 1 : 0; }

    void run(Tick& tick, const Context& context) const override
    {
        for (const int sprite : of.findWithTile(context)) {
            const Datum given = value.stored(context.withTarget(sprite));
            if (sprite == hitTile)
                changeOfTile<Adds>(tick, context, variable.index, given);
            else
                change<Adds>(tick, {sprite, variable.index}, given);
        }
    }

    static BlockInfo describe()
    {
        return describeBlock<ChangeSpriteValue>(
            withKeywords<Adds>(
                Adds ? BlockText{"add-sprite-value", localized("Add to a sprite's value"),
                                 localized("add {value} to {variable} of {of}"), localized(addingHelp)}
                     : BlockText{"set-sprite-value", localized("Set a sprite's value"),
                                 localized("set {variable} of {of} to {value}"),
                                 localized("A sprite variable, or a property such as x, speed or scaleX.")}),
            {argument("variable", &ChangeSpriteValue::variable, "A sprite variable or property."),
             argument("value", &ChangeSpriteValue::value, "A value or an expression.",
                      {.preset = Adds ? "1" : "0", .perTarget = true, .takes = takenValue<Adds>}),
             argument("of", &ChangeSpriteValue::of, "Whose value changes.")});
    }
};

} // namespace

void addValueActions(Catalog& catalog)
{
    addBlocks<ChangeVariable<true>, ChangeVariable<false>, ChangeSpriteValue<true>, ChangeSpriteValue<false>>(catalog);
}

} // namespace brickloop
