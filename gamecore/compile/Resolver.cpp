#include "gamecore/compile/Resolver.h"

#include "gamecore/catalog/Sentence.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/expression/Token.h"
#include "gamecore/sim/Address.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/Targets.h"
#include "gamecore/sim/Undo.h"

namespace brickloop {

void Resolver::report(const std::string& field, const std::string& message)
{
    if (diagnostics.size() == limits::faultsListed)
        throw TooManyFaults();
    diagnostics.push_back({location, message});
    diagnostics.back().location.field = field;
}

Expression Resolver::parse(const Field& field, std::string_view source, std::optional<ValueType> type, int offset)
{
    symbols.field = &field;
    symbols.wantsText = type == ValueType::Text;
    auto parsed = parseExpression(source, type, symbols);
    if (parsed)
        return std::move(*parsed);
    report(field.name, parsed.error().message);
    diagnostics.back().location.span = {parsed.error().span.start + offset, parsed.error().span.length};
    return {};
}

Expression Resolver::ofTypes(const Field& field, Expression parsed, std::initializer_list<ValueType> types,
                             std::string_view needed)
{
    if (!parsed.isSet() || std::ranges::find(types, parsed.type()) != types.end())
        return parsed;
    report(field.name, localized("This is {}, but {} is needed.", describe(parsed.type()), needed));
    diagnostics.back().location.span = parsed.root().span;
    return {};
}

Expression Resolver::expression(const Field& field, const std::string& source)
{
    using enum ValueType;
    if (isBlank(source)) {
        if (!field.optional)
            report(field.name, localized("This needs a value."));
        return {};
    }
    if (field.kind == FieldKind::Template)
        return filledText(field, source);
    switch (field.takes) {
    case Takes::OwnType: break;
    case Takes::VariablesType: return parse(field, source, m_variableType);
    case Takes::Addend:
        if (m_variableType == Truth || m_variableType == Sprite)
            report("variable",
                   localized("Nothing can be added to {}. Set the variable instead.", describe(*m_variableType)));
        [[fallthrough]];
    case Takes::Item:
        return parse(field, source, m_variableType ? std::optional(itemType(*m_variableType)) : std::nullopt);
    case Takes::AnyList:
        return ofTypes(field, parse(field, source, std::nullopt), {Numbers, Truths, Texts, Sprites},
                       localized("a list"));
    }
    return parse(field, source, field.yields);
}

std::vector<LivePart::Hole> Resolver::holes(const Field& field, const std::string& text)
{
    if (text.find('{') == std::string::npos)
        return {};
    std::vector<LivePart::Hole> result;
    std::size_t done = 0;
    const auto plainUpTo = [&](std::size_t end) {
        std::string plain = text.substr(done, end - done);
        for (std::size_t at = plain.find("{{"); at != std::string::npos; at = plain.find("{{", at + 1))
            plain.erase(at, 1);
        return plain;
    };
    for (const Span& span : templateSpans(text)) {
        result.push_back(
            {plainUpTo(span.start - 1), parse(field, text.substr(span.start, span.length), std::nullopt, span.start)});
        if (itemType(result.back().value.type()) == ValueType::Sprite) {
            report(field.name, localized("A sprite cannot be shown. Name one of its values, such as self.x."));
            diagnostics.back().location.span = span;
        }
        done = std::min<std::size_t>(span.end() + 1, text.size());
    }
    result.push_back({plainUpTo(text.size())});
    return result;
}

Expression Resolver::filledText(const Field& field, const std::string& text)
{
    using Node = Expression::Node;
    if (std::ssize(text) > limits::textLength) {
        report(field.name, localized("A text can be at most {} bytes long.", limits::textLength));
        return {};
    }
    std::vector<Node> pieces;
    for (const LivePart::Hole& hole : holes(field, text)) {
        pieces.push_back(Node::of(Datum(hole.before), ValueType::Text));
        if (hole.value.isSet())
            pieces.push_back(hole.value.root());
    }
    if (pieces.empty())
        return Expression(Node::of(Datum(text), ValueType::Text));
    constexpr DatumNative joinPieces = [](const Operands& operands) {
        std::string joined;
        for (std::size_t index = 0; index < operands.size() && std::ssize(joined) <= limits::textLength; ++index) {
            const Datum piece = operands[index];
            charge(operands.context, 100 + 4 * piece.bytes());
            joined += show(piece, operands.node(index).type);
        }
        return makeText(operands.context, std::move(joined));
    };
    return Expression(Node::call(ValueType::Text, joinPieces, std::move(pieces)), static_cast<int>(text.size() / 2));
}

int Resolver::reference(const Field& field, const std::string& name)
{
    if (name.empty()) {
        if (!field.optional)
            report(field.name, localized("Choose the {}.", noun(field.refers)));
        return -1;
    }
    const Result<int> index = symbols.reference(field.refers, name);
    if (!index) {
        report(field.name, index.error());
    } else if (field.refers == RefKind::GameVariable) {
        m_variableType = m_program.gameVariables[*index].type;
    } else if (field.refers == RefKind::SpriteValue) {
        m_variableType = spriteValueType(m_program, *index);
        // A field that names a sprite value is always a place to write to.
        if (*index < property::count && !spriteProperties()[*index].set)
            report(field.name, localized("“{}” can only be read.", name));
    }
    return index.value_or(-1);
}

CompiledRef Resolver::choice(const Field& field, const Value& name)
{
    if (const auto* computed = std::get_if<ComputedName>(&name))
        return computedChoice(field, computed->expression);
    const int index = reference(field, std::get<std::string>(name));
    return {index < 0 ? Expression() : Expression(Expression::Node::of(index))};
}

CompiledRef Resolver::computedChoice(const Field& field, const std::string& source)
{
    const ValueType orElse = field.refers == RefKind::Level ? ValueType::Number : ValueType::Text;
    const Expression name = ofTypes(field, parse(field, source, std::nullopt), {ValueType::Text, orElse},
                                    localized("the name of a {}", noun(field.refers)));
    if (!name.isSet())
        return {};
    if (name.isConstant() && name.type() == ValueType::Text)
        return choice(field, std::string(name.root().constant.text()));
    if (!field.isComputable) {
        if (!symbols.bindings.isCheckOnly || !symbols.bindings.parameters.contains(source))
            report(field.name,
                   localized("This {} cannot change in play. Choose one, or a parameter of a custom behaviour.",
                             noun(field.refers)));
        return {};
    }
    return {Expression(symbols.lookUp(field.refers, name.root()).value(), static_cast<int>(source.size() / 2))};
}

Targets Resolver::targets(const Field& field, const Target& target)
{
    using Who = Target::Who;
    if (target.who == Who::None && !field.optional)
        report(field.name, localized("Choose which sprites this means."));
    if (!symbols.bindings.hasSelf &&
        (target.who == Who::Self || target.who == Who::Creator || (target.searches() && target.within > 0)))
        report(field.name,
               field.name == customTargetField
                   ? localized("This custom action is for sprites. Choose which, or untick “For sprites” on its page.")
                   : localized(noSelfMessage));
    if (target.who == Who::Other && !symbols.bindings.hasOther)
        report(field.name, localized(noOtherMessage));

    Field inner;
    inner.name = field.name;
    if (target.who == Who::Computed)
        return {.who = target.who,
                .expression =
                    ofTypes(inner, expression(inner, target.expression), {ValueType::Sprite, ValueType::Sprites},
                            localized("a sprite or a list of sprites"))};
    if (!target.searches())
        return {target.who};

    inner.refers = RefKind::Selector;
    const int selected = reference(inner, target.selector);
    inner.yields = ValueType::Truth;
    inner.optional = inner.perTarget = true;
    return {target.who, selected, target.within, expression(inner, target.filter)};
}

VariableRef Resolver::place(const Field& field, const std::string& source)
{
    const std::vector<Token> tokens = tokenize(source);
    const std::size_t count = tokens.size() - 1;
    const bool isOfSprite = count > 2 && tokens[count - 2].is(".");
    if ((count != 1 && !isOfSprite) || tokens[count - 1].kind != Token::Kind::Name) {
        report(field.name, localized("Name a variable: one of the game, or a sprite's as in self.path."));
        return {};
    }
    const std::string& name = tokens[count - 1].text;
    if (!isOfSprite && symbols.isLocal(name)) {
        report(field.name, localized("“{}” can only be read.", name));
        return {};
    }
    Field named = field;
    named.refers = isOfSprite ? RefKind::SpriteValue : RefKind::GameVariable;
    return {isOfSprite
                ? parse(field, std::string_view(source).substr(0, tokens[count - 2].span.start), ValueType::Sprite)
                : Expression(),
            reference(named, name)};
}

const BlockInfo* Resolver::find(Role role, const Block& block)
{
    const BlockInfo* info = m_catalog.find(role, block.kind);
    if (const std::optional<std::string> custom = customName(block.kind); !info) {
        const std::string what = !custom || role == Role::Trigger
                                     ? noun(role)
                                     : noun(role == Role::Action ? RefKind::CustomAction : RefKind::CustomBehaviour);
        report("", localized("There is no {} “{}”.", what, custom.value_or(block.kind)));
    } else if (custom) {
        for (const auto& [name, value] : block.arguments)
            if (!info->field(name) && name != customTargetField)
                report("", localized("“{}” has no parameter “{}”.", *custom, name));
        for (const Field& parameter : info->fields)
            if (parameter.kind != FieldKind::Target && !block.arguments.contains(parameter.name))
                countCopy({.arguments = {{parameter.name, parameter.initial}}});
    }
    return info;
}

namespace {

/// The length of what the designer typed, which is the same in every language.
std::size_t writtenBytes(const Value& value)
{
    if (const auto* target = std::get_if<Target>(&value))
        return target->selector.size() + target->filter.size() + target->expression.size();
    const bool isInOurWords = std::holds_alternative<bool>(value) || std::holds_alternative<Paint>(value);
    return isInOurWords ? 0 : describeValue(value).size();
}

} // namespace

void Resolver::countCopy(const Block& block)
{
    constexpr std::size_t bytesOfABlock = 50;
    ++m_copies;
    for (const auto& [name, value] : block.arguments)
        m_copies += (name.size() + writtenBytes(value)) / bytesOfABlock;
    if (m_copies <= limits::rulesAndActions)
        return;
    report("", localized("Bases, custom behaviours and the defaults of parameters can add at most {} rules, actions "
                         "and values to a game.",
                         limits::rulesAndActions));
    throw TooManyFaults();
}

Actions Resolver::actions(const std::vector<Block>& blocks, bool isOtherwise)
{
    Actions compiled;
    if (location.action.size() == limits::nestedActions && !blocks.empty()) {
        report("", localized("Actions nest at most {} deep.", limits::nestedActions));
        return compiled;
    }
    location.action.push_back({0, isOtherwise});
    for (const Block& block : blocks) {
        compiled.list.push_back({build<Action>(Role::Action, block), location});
        if (dynamic_cast<const UndoAction*>(compiled.list.back().block.get()))
            m_program.undoesMoves = true;
        ++location.action.back().index;
    }
    location.action.pop_back();
    return compiled;
}

Actions Resolver::body(const Block& block, const std::optional<Local>& local)
{
    if (!local)
        return actions(block.body);
    if (const Result<> valid = checkName(RefKind::Local, local->name); !valid)
        report("name", valid.error());
    symbols.bindings.locals.push_back(*local);
    Actions compiled = actions(block.body);
    symbols.bindings.locals.pop_back();
    return compiled;
}

int Resolver::addDelayed(Actions delayed)
{
    m_program.delayedActions.push_back(std::move(delayed));
    return static_cast<int>(m_program.delayedActions.size()) - 1;
}

int Resolver::addThisPlace()
{
    m_program.places.push_back(location);
    return static_cast<int>(m_program.places.size()) - 1;
}

} // namespace brickloop
