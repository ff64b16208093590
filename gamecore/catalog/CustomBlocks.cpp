#include "gamecore/catalog/Describe.h"
#include "gamecore/expression/Token.h"

namespace brickloop {
namespace {

struct CustomCall : Action {
    int custom = 0;
    Targets target;
    std::vector<Expression> arguments;

    void run(Tick& tick, const Context& context) const override
    {
        for (const int self : spritesOrGame(target, context)) {
            std::vector<Datum> values;
            values.reserve(arguments.size());
            for (const Expression& argument : arguments)
                values.push_back(argument.stored(context.withTarget(self)));
            tick.spend(20 + 10 * std::ssize(values));
            Context inner = tick.context(self);
            inner.locals = values;
            inner.tile = self == context.self || self < 0 ? context.tile : PlacedTile();
            inner.normal = self == context.other && self >= 0 ? -context.normal : context.normal;
            call(tick, inner);
        }
    }

    /// A fault inside also names the rule that the calls began in, which is often where the mistake is.
    void call(Tick& tick, const Context& inner) const
    {
        const Location& caller = *tick.cause();
        try {
            tick.program.customActions[custom].run(tick, inner);
        } catch (const Tick::LocatedFault& fault) {
            if (caller.owner == RefKind::CustomAction)
                throw;
            throw Tick::LocatedFault(localized("{} It was used by: {}.", fault.what(), caller.describe()));
        }
    }
};

std::string escapedForSentence(std::string_view text)
{
    std::string plain;
    for (const char letter : text)
        plain += std::string_view("[]{\\").find(letter) == std::string_view::npos ? std::string{letter}
                                                                                  : std::string{'\\', letter};
    return plain;
}

template <class Custom> BlockInfo describeCustom(Role role, const Custom& custom)
{
    BlockInfo info{{customKind(custom.name), custom.name, escapedForSentence(custom.name), custom.help}, role};
    Names given;
    for (const CustomParameter& parameter : custom.parameters) {
        // Compiling reports these.
        if (!isIdentifier(parameter.name) || parameter.name == customTargetField || info.field(parameter.name) ||
            info.fields.size() == limits::parameters)
            continue;
        given.push_back(fmt::format("{0} {{{0}}}", parameter.name));
        info.fields.push_back(parameter.asField());
    }
    if (!given.empty())
        info.sentence = localized("{} with {}", info.sentence, join(given, ", "));
    return info;
}

BlockInfo describeCustomAction(const CustomAction& custom, int index)
{
    BlockInfo info = describeCustom(Role::Action, custom);
    for (Field& parameter : info.fields)
        parameter.perTarget = custom.hasSelf;
    if (custom.hasSelf) {
        info.sentence = localized("{}[ for {}]", info.sentence, fmt::format("{{{}}}", customTargetField));
        // The name below is a literal so that the translation tools find it.
        static_assert(std::string_view(customTargetField) == "self");
        info.fields.push_back(argument("self", &CustomCall::target, "Who it runs for."));
    }
    info.build = [index, fields = info.fields](const Block& block, Linker& linker) {
        auto call = std::make_shared<CustomCall>();
        call->custom = index;
        for (const Field& field : fields) {
            if (field.kind == FieldKind::Target)
                call->target = linker.targets(field, std::get<Target>(block.get(field)));
            else
                call->arguments.push_back(customArgument(field, block, linker));
        }
        return call;
    };
    return info;
}

} // namespace

Expression customArgument(const Field& parameter, const Block& use, Linker& linker)
{
    const Value& value = use.get(parameter);
    Field typed;
    typed.name = parameter.name;
    typed.perTarget = parameter.perTarget;
    typed.yields = parameter.yields.value_or(ValueType::Text);
    if (const auto* computed = std::get_if<ComputedName>(&value))
        return linker.expression(typed, computed->expression);
    const auto& written = std::get<std::string>(value);
    if (parameter.kind == FieldKind::Expression)
        return linker.expression(typed, written);
    const bool isKnown = linker.choice(parameter, written).expression.isSet();
    return isKnown ? Expression(Expression::Node::of(Datum(written), ValueType::Text)) : Expression();
}

Catalog catalogOf(const Game& game, const Catalog& builtIn)
{
    Catalog catalog{&builtIn};
    const auto listed = [](const auto& items) {
        return std::min<int>(static_cast<int>(items.size()), limits::namesOfAKind);
    };
    for (int index = 0; index < listed(game.customActions); ++index)
        catalog.blocks.push_back(describeCustomAction(*game.customActions[index], index));
    for (int index = 0; index < listed(game.customBehaviours); ++index)
        catalog.blocks.push_back(describeCustom(Role::Behaviour, *game.customBehaviours[index]));
    return catalog;
}

} // namespace brickloop
