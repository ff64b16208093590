#include "gamecore/compile/Resolver.h"

#include "gamecore/base/Limits.h"
#include "gamecore/expression/Token.h"
#include "gamecore/sim/Context.h"
#include "gamecore/sim/SpriteValues.h"
#include "gamecore/sim/Targets.h"

namespace brickloop {

namespace {

Expression::Node callNode(Native native, std::vector<Expression::Node> operands = {})
{
    return {.operation = Expression::Operation::Call, .native = native, .operands = std::move(operands)};
}

Expression::Node indexNode(int index)
{
    return {.constant = static_cast<double>(index)};
}

/// Makes a long expression count as work. A short one is covered by the rule or behaviour that holds it.
Expression charged(Expression expression, std::size_t length)
{
    constexpr std::size_t longestFree = 64;
    if (length <= longestFree)
        return expression;
    const Native spend = [](const Context& c, Arguments a) {
        c.spend(static_cast<std::int64_t>(a[1]));
        return a[0];
    };
    return {callNode(spend, {expression.root(), indexNode(static_cast<int>(length / 2))}), expression.type()};
}

constexpr auto noSelf = "This has no sprite of its own. Say which sprites the rule is for.";
constexpr auto noOther = "Only a collision, a message or a creation has an “other”.";

} // namespace

Names builtInNames(const Catalog& catalog)
{
    Names names{"self", "other", "it", "index"};
    for (const Function& function : catalog.functions)
        if (function.parameters.empty())
            names.push_back(function.name);
    return names;
}

Resolver::Resolver(Program& program, const Catalog& catalog) : m_program(program), m_catalog(catalog)
{
    program.gameVariables = program.game.declared(RefKind::GameVariable);
    program.spriteVariables = program.game.declared(RefKind::SpriteValue);
    program.texts = namesOf(program.game.levels);
    for (int index = 0; index < std::ssize(program.texts); ++index)
        m_textIndexes.emplace(program.texts[index], index);
}

void Resolver::report(const std::string& field, const std::string& message)
{
    if (diagnostics.size() == limits::faultsListed)
        throw TooManyFaults();
    diagnostics.push_back({location, message});
    diagnostics.back().location.field = field;
}

Expression Resolver::parse(const Field& field, std::string_view source, std::optional<ValueType> type, int offset)
{
    m_field = &field;
    auto parsed = parseExpression(source, type, *this);
    if (parsed)
        return charged(std::move(*parsed), source.size());
    report(field.name, parsed.error().message);
    diagnostics.back().location.span = {parsed.error().span.start + offset, parsed.error().span.length};
    return {};
}

Expression Resolver::expression(const Field& field, const std::string& source)
{
    if (!isBlank(source))
        return parse(field, source, field.yields);
    if (!field.optional)
        report(field.name, "This needs a value.");
    return {};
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
        done = std::min<std::size_t>(span.end() + 1, text.size());
    }
    result.push_back({plainUpTo(text.size())});
    return result;
}

int Resolver::reference(const Field& field, const std::string& name)
{
    if (name.empty()) {
        if (!field.optional)
            report(field.name, fmt::format("Choose the {}.", noun(field.refers)));
        return -1;
    }
    const Result<int> index = reference(field.refers, name);
    if (!index)
        report(field.name, index.error());
    // A block names a sprite value in a field of its own only to write it.
    else if (field.refers == RefKind::SpriteValue && *index < std::ssize(spriteProperties()) &&
             !spriteProperties()[*index].set)
        report(field.name, fmt::format("“{}” can only be read.", name));
    return index.value_or(-1);
}

Targets Resolver::targets(const Field& field, const Target& target)
{
    using Who = Target::Who;
    if (target.who == Who::None && !field.optional)
        report(field.name, "Choose which sprites this means.");
    if (!setting.hasSelf &&
        (target.who == Who::Self || target.who == Who::Creator || (target.searches() && target.within > 0)))
        report(field.name, noSelf);
    if (target.who == Who::Other && !setting.hasOther)
        report(field.name, noOther);
    if (!target.searches())
        return {target.who};

    Field inner;
    inner.name = field.name;
    inner.refers = RefKind::Selector;
    const int selected = reference(inner, target.selector);
    inner.yields = ValueType::Truth;
    inner.optional = inner.perTarget = true;
    return {target.who, selected, target.within, expression(inner, target.filter)};
}

int Resolver::selection(const std::string& selector)
{
    const auto [entry, isNew] = m_selections.emplace(selector, static_cast<int>(m_program.selections.size()));
    if (isNew) {
        TypeMask& selected = m_program.selections.emplace_back();
        for (const auto& type : m_program.game.types)
            selected.push_back(type->matches(selector));
    }
    return entry->second;
}

const Names& Resolver::namesFor(RefKind kind)
{
    const auto [entry, isNew] = m_names.try_emplace(kind);
    if (isNew) {
        entry->second = kind == RefKind::Level ? namesOf(m_program.game.levels) : m_program.game.declared(kind);
        if (kind == RefKind::SpriteValue) {
            const Names properties = spritePropertyNames();
            entry->second.insert(entry->second.begin(), properties.begin(), properties.end());
        }
        for (int index = 0; index < std::ssize(entry->second); ++index)
            m_indexes[kind].emplace(entry->second[index], index);
    }
    return entry->second;
}

Result<int> Resolver::reference(RefKind kind, const std::string& name)
{
    if (kind == RefKind::Timer || kind == RefKind::Message)
        return intern(name);
    const Names& names = namesFor(kind);
    const auto found = m_indexes[kind].find(name);
    if (found == m_indexes[kind].end())
        return failure("There is no {} “{}”.{}", noun(kind), name, didYouMean(name, names));
    if (kind == RefKind::Level && std::ranges::count(names, name) > 1)
        return failure("Several levels are called “{}”. Rename one.", name);
    return kind == RefKind::Selector ? selection(name) : kind == RefKind::Storyboard ? intern(name) : found->second;
}

int Resolver::intern(const std::string& text)
{
    const auto [entry, isNew] = m_textIndexes.emplace(text, static_cast<int>(m_program.texts.size()));
    if (isNew)
        m_program.texts.push_back(text);
    return entry->second;
}

Result<Scope::Symbol> Resolver::boundName(const std::string& name) const
{
    const auto ifBound = [](bool isBound, const char* otherwise, Native read, ValueType type) -> Result<Symbol> {
        if (!isBound)
            return failure(std::string(otherwise));
        return Symbol{callNode(read), type};
    };
    if (name == "self")
        return ifBound(
            setting.hasSelf, noSelf, [](const Context& c, Arguments) -> double { return c.self; }, ValueType::Sprite);
    if (name == "other")
        return ifBound(
            setting.hasOther, noOther, [](const Context& c, Arguments) -> double { return c.other; },
            ValueType::Sprite);
    if (name == "it")
        return ifBound(
            m_field->perTarget, "“it” is the target of an action, and there is none here.",
            [](const Context& c, Arguments) -> double { return c.it; }, ValueType::Sprite);
    return ifBound(
        m_field->perCopy, "“index” counts the copies of a spawn, and there are none here.",
        [](const Context& c, Arguments) -> double { return c.index; }, ValueType::Number);
}

Result<Scope::Symbol> Resolver::value(const std::string& name)
{
    if (name == "self" || name == "other" || name == "it" || name == "index")
        return boundName(name);
    if (const int variable = indexOf(m_program.gameVariables, name); variable >= 0)
        return Symbol{
            callNode([](const Context& c, Arguments a) { return c.world.variables[static_cast<std::size_t>(a[0])]; },
                     {indexNode(variable)})};
    if (const Function* builtIn = m_catalog.function(name)) {
        if (!builtIn->parameters.empty())
            return failure("“{}” is a function: write {}.", name, builtIn->signature());
        return function(name).map([](const Function* found) { return Symbol{callNode(found->call), found->result}; });
    }
    if (contains(namesFor(RefKind::SpriteValue), name))
        return failure("“{0}” belongs to a sprite. Did you mean “self.{0}”?", name);
    Names known = builtInNames(m_catalog);
    known.insert(known.begin(), m_program.gameVariables.begin(), m_program.gameVariables.end());
    return failure("There is no game variable “{}”.{}", name, didYouMean(name, known));
}

Result<Scope::Symbol> Resolver::member(Expression::Node sprite, const std::string& name)
{
    const Result<int> index = reference(RefKind::SpriteValue, name);
    if (!index)
        return failure(index.error());
    return Symbol{
        callNode([](const Context& c,
                    Arguments a) { return readSpriteValue(c, static_cast<int>(a[0]), static_cast<int>(a[1])); },
                 {std::move(sprite), indexNode(*index)})};
}

Result<const Function*> Resolver::function(const std::string& name)
{
    const Function* found = m_catalog.function(name);
    if (!found)
        return failure("There is no function “{}”.{}", name, didYouMean(name, namesOf(m_catalog.functions)));
    if (found->needsSelf && !setting.hasSelf)
        return failure(std::string(noSelf));
    if (found->isRandom && setting.isDrawing)
        return failure("A drawing cannot use “{}”. Keep a random number in a variable instead.", name);
    return found;
}

} // namespace brickloop
