#include "gamecore/compile/Symbols.h"

#include "gamecore/model/ItemKinds.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {
namespace {

using Node = Expression::Node;

Datum readLocal(const Operands& operands)
{
    return operands.context.locals[operands.index(0)];
}

Node readGameVariable(ValueType type, int index)
{
    constexpr Native ofScalar = [](const Context& c, Arguments a) {
        return c.world.variables[static_cast<std::size_t>(a[0])].number();
    };
    constexpr DatumNative ofAny = [](const Operands& o) { return o.context.world.variables[o.index(0)]; };
    return asLoaded(isScalar(type) ? Node::call(type, ofScalar, {Node::of(index)})
                                   : Node::call(type, ofAny, {Node::of(index)}));
}

Datum chooseByName(const Operands& operands)
{
    const Datum name = operands[1];
    operands.context.spend(50 + name.bytes());
    return operands.context.program.choose(static_cast<RefKind>(operands.index(0)), name.text());
}

double chooseLevelByNumber(const Context& context, Arguments arguments)
{
    const std::size_t count = context.program.game.levels.size();
    if (arguments[0] < 1 || arguments[0] >= static_cast<double>(count + 1))
        throw Fault(localized("There is no level {}: the game has {}.", formatNumber(arguments[0]), count));
    return std::floor(arguments[0]) - 1;
}

} // namespace

const Names& reservedNames()
{
    static const Names names{"self", "other", "it", "index"};
    return names;
}

Names builtInNames(const Catalog& catalog)
{
    Names names = catalog.builtIn ? builtInNames(*catalog.builtIn) : reservedNames();
    for (const Function& function : catalog.functions)
        if (function.parameters.empty())
            names.push_back(function.name);
    return names;
}

Symbols::Symbols(Program& program, const Catalog& catalog) : m_program(program), m_catalog(catalog)
{
    for (const auto& [name, variable] : program.game.variables)
        program.gameVariables.push_back({name, variable.type});
    for (int index = 0; index < std::ssize(program.game.types); ++index) {
        const SpriteType& type = *program.game.types[index];
        m_typesBySelector[type.name].push_back(index);
        for (const std::string& base : type.ancestors)
            m_typesBySelector[base].push_back(index);
        for (const std::string& tag : type.tags)
            m_typesBySelector["#" + tag].push_back(index);
    }
    const Names properties = spritePropertyNames();
    forEachSpriteVariables(program.game, [&](const Variables& variables, const Location&) {
        for (const auto& [name, variable] : variables)
            if (indexByName(program.spriteVariables, name) < 0)
                program.spriteVariables.push_back(
                    {name, variable.type, variable.type == ValueType::Number ? indexOf(properties, name) : -1});
    });
}

int Symbols::selection(const std::string& selector)
{
    const auto [entry, isNew] = m_selections.emplace(selector, static_cast<int>(m_program.selections.size()));
    if (isNew) {
        TypeMask& selected = m_program.selections.emplace_back(m_program.game.types.size());
        for (const int type : m_typesBySelector[selector])
            selected[type] = true;
    }
    return entry->second;
}

int Symbols::selectionOfOnly(int type)
{
    m_program.selections.emplace_back(m_program.game.types.size())[type] = true;
    return static_cast<int>(m_program.selections.size()) - 1;
}

const Names& Symbols::namesFor(RefKind kind)
{
    const auto [entry, isNew] = m_names.try_emplace(kind);
    Names& names = entry->second;
    if (!isNew)
        return names;
    names = kind == RefKind::Level ? namesOf(m_program.game.levels) : m_program.game.declared(kind);
    for (int index = 0; index < std::ssize(names); ++index)
        m_indexes[kind].emplace(names[index], index + (kind == RefKind::SpriteValue ? property::count : 0));
    for (int index = 0; kind == RefKind::SpriteValue && index < property::count; ++index)
        m_indexes[kind].emplace(names.emplace_back(spriteProperties()[index].name), index);
    return names;
}

Result<int> Symbols::reference(RefKind kind, const std::string& name)
{
    if (isDeclaredByUse(kind))
        return intern(name);
    const Names& names = namesFor(kind);
    const auto found = m_indexes[kind].find(name);
    if (found == m_indexes[kind].end())
        return failure("There is no {} “{}”.{}", noun(kind), name, didYouMean(name, names));
    if (kind == RefKind::Level && std::ranges::count(names, name) > 1)
        return failure("Several levels are called “{}”. Rename one.", name);
    if (kind == RefKind::Input)
        m_program.usedInputs.hold(found->second);
    if (kind == RefKind::Tileset)
        m_program.tiles.placeable.insert(found->second);
    if (kind == RefKind::Terrain)
        for (const auto& [tileset, number] : m_program.tiles.terrains[found->second])
            m_program.tiles.placeable.insert(tileset);
    return kind == RefKind::Selector ? selection(name) : kind == RefKind::Storyboard ? intern(name) : found->second;
}

Result<Node> Symbols::lookUp(RefKind kind, Node name)
{
    if (name.type == ValueType::Number)
        return Node::call(ValueType::Number, chooseLevelByNumber, {std::move(name)});
    if (name.operation == Expression::Operation::Constant)
        return reference(kind, std::string(name.constant.text())).map([](int index) { return Node::of(index); });

    if (const auto [table, isNew] = m_program.choosable.try_emplace(kind); isNew)
        for (const std::string& each : namesFor(kind))
            table->second.emplace(each, kind == RefKind::Level ? m_indexes[kind][each] : reference(kind, each).value());
    // An empty text leaves the choice to the follower, as an empty field does.
    if (kind == RefKind::Route)
        m_program.choosable[kind].emplace("", -1);
    return Node::call(ValueType::Number, chooseByName, operandsOf(Node::of(static_cast<int>(kind)), std::move(name)));
}

void Symbols::finish()
{
    CompiledTiles& tiles = m_program.tiles;
    tiles.tagOfSelection.assign(m_program.selections.size(), -1);
    for (const auto& [tag, number] : tiles.tags)
        if (const auto used = m_selections.find("#" + tag); used != m_selections.end())
            tiles.tagOfSelection[used->second] = number;
    for (auto& [kind, table] : m_program.choosable)
        if (isDeclaredByUse(kind))
            table.insert(m_textIndexes.begin(), m_textIndexes.end());
}

int Symbols::intern(const std::string& text)
{
    const auto [entry, isNew] = m_textIndexes.emplace(text, static_cast<int>(m_program.texts.size()));
    if (isNew)
        m_program.texts.push_back(text);
    return entry->second;
}

Result<Node> Symbols::boundName(const std::string& name, bool isInFilter) const
{
    const auto ifBound = [](bool isBound, const char* otherwise, ValueType type, Native read) -> Result<Node> {
        if (!isBound)
            return failure(otherwise);
        return Node::call(type, read);
    };
    if (name == "self")
        return ifBound(bindings.hasSelf, noSelfMessage, ValueType::Sprite,
                       [](const Context& c, Arguments) -> double { return c.self; });
    if (name == "other")
        return ifBound(bindings.hasOther, noOtherMessage, ValueType::Sprite, [](const Context& c, Arguments) -> double {
            return c.other < 0 && c.tile.isSet() ? hitTile : c.other;
        });
    if (name == "it")
        return ifBound(field->perTarget || isInFilter,
                       translatable("“it” is the target of an action, and there is none here."), ValueType::Sprite,
                       [](const Context& c, Arguments) -> double { return c.it; });
    return ifBound(field->perCopy, translatable("“index” counts the copies of a spawn, and there are none here."),
                   ValueType::Number, [](const Context& c, Arguments) -> double { return c.index; });
}

bool Symbols::isLocal(const std::string& name) const
{
    return bindings.parameters.contains(name) || indexByName(bindings.locals, name) >= 0;
}

Result<Node> Symbols::value(const std::string& name, bool isInFilter)
{
    if (contains(reservedNames(), name))
        return boundName(name, isInFilter);
    for (int local = static_cast<int>(bindings.locals.size()) - 1; local >= 0; --local)
        if (bindings.locals[local].name == name)
            return asLoaded(Node::call(bindings.locals[local].type, readLocal, {Node::of(local)}));
    if (const auto parameter = bindings.parameters.find(name); parameter != bindings.parameters.end())
        return parameter->second;
    if (const int variable = indexByName(m_program.gameVariables, name); variable >= 0)
        return readGameVariable(m_program.gameVariables[variable].type, variable);
    if (const Function* builtIn = m_catalog.function(name)) {
        if (!builtIn->parameters.empty())
            return failure("“{}” is a function: write {}.", name, builtIn->signature());
        return function(name).map([](const Function* found) { return found->node(found->result, {}); });
    }
    if (contains(namesFor(RefKind::SpriteValue), name))
        return failure("“{0}” belongs to a sprite. Did you mean “self.{0}”?", name);

    Names known = namesOf(bindings.locals);
    for (const auto& [parameter, node] : bindings.parameters)
        known.push_back(parameter);
    for (const Names& more : {namesOf(m_program.gameVariables), builtInNames(m_catalog)})
        known.insert(known.end(), more.begin(), more.end());
    const std::string hint = didYouMean(name, known);
    return failure("There is no game variable “{}”.{}", name,
                   hint.empty() && wantsText ? " " + localized("Put a text in quotes.") : hint);
}

Result<Node> Symbols::member(Node sprite, const std::string& name)
{
    constexpr Native ofScalar = [](const Context& c, Arguments a) {
        return readSpriteNumber(c, static_cast<int>(a[0]), static_cast<int>(a[1]));
    };
    constexpr DatumNative ofAny = [](const Operands& o) { return readSpriteValue(o.context, o.index(0), o.index(1)); };
    return reference(RefKind::SpriteValue, name).map([&](int value) {
        const ValueType type = spriteValueType(m_program, value);
        std::vector<Node> operands = operandsOf(std::move(sprite), Node::of(value));
        return asLoaded(isScalar(type) ? Node::call(type, ofScalar, std::move(operands))
                                       : Node::call(type, ofAny, std::move(operands)));
    });
}

Result<const Function*> Symbols::function(const std::string& name)
{
    const Function* found = m_catalog.function(name);
    if (!found)
        return failure("There is no function “{}”.{}", name,
                       didYouMean(name, namesOf((m_catalog.builtIn ? *m_catalog.builtIn : m_catalog).functions)));
    if (found->needsSelf && !bindings.hasSelf)
        return failure(noSelfMessage);
    if (found->isRandom && bindings.isDrawing)
        return failure("A drawing cannot use “{}”. Keep a random number in a variable instead.", name);
    return found;
}

} // namespace brickloop
