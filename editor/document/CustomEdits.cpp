#include "editor/document/CustomEdits.h"

#include "editor/document/Arguments.h"
#include "editor/document/ListEdits.h"
#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/expression/Token.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

using ParameterKind = CustomParameter::Kind;

template <class T> int insertCustom(std::vector<Shared<T>>& items, int after, T custom)
{
    custom.name = unusedNameIn(items, custom.name);
    return insertAfter(items, after, std::move(custom));
}

void editUses(Game& game, const Location& custom, const std::function<void(Block&)>& change)
{
    const std::string kind = customKind(ownerName(game, custom));
    editBlocks(game, custom.owner == RefKind::CustomAction ? Role::Action : Role::Behaviour, [&](Block& use) {
        if (use.kind == kind)
            change(use);
    });
}

/// An argument for a parameter whose kind has changed. Nothing if it cannot be converted.
std::optional<Value> convertedArgument(const Value& value, const CustomParameter& from, const CustomParameter& to)
{
    const auto* written = std::get_if<std::string>(&value);
    const auto* computed = std::get_if<ComputedName>(&value);
    if (from.refers() == RefKind::None && to.refers() == RefKind::None)
        return value;
    if (from.kind == ParameterKind::Text && written) {
        const std::vector<Token> tokens = tokenize(*written);
        return tokens.size() == 2 && tokens[0].kind == Token::Kind::Text ? Value(tokens[0].text)
                                                                         : Value(ComputedName{*written});
    }
    if (to.kind == ParameterKind::Text && (written || computed))
        return written ? quoteText(*written) : computed->expression;
    const auto isOfTypes = [](ParameterKind kind) {
        return kind == ParameterKind::Type || kind == ParameterKind::Selector;
    };
    return isOfTypes(from.kind) && isOfTypes(to.kind) ? std::optional(value) : std::nullopt;
}

/// Offers each bare name in the expressions of some actions for change. The target *other* counts as one.
void editBareNames(std::vector<Block>& actions, const Catalog& catalog, const std::function<void(std::string&)>& change)
{
    const auto inExpression = [&](std::string& source) {
        const std::vector<Token> tokens = tokenize(source);
        for (std::size_t index = tokens.size() - 1; index-- > 0;) {
            if (tokens[index].kind != Token::Kind::Name || tokens[index + 1].is("(") ||
                (index > 0 && tokens[index - 1].is(".")))
                continue;
            std::string name = tokens[index].text;
            change(name);
            source.replace(tokens[index].span.start, tokens[index].span.length, name);
        }
    };
    forEachAction(actions, [&](Block& action, const ActionPath&) {
        const BlockInfo* info = catalog.find(Role::Action, action.kind);
        for (const Field& field : info ? std::span(info->fields) : std::span<const Field>()) {
            Value value = action.get(field);
            if (auto* computed = std::get_if<ComputedName>(&value)) {
                inExpression(computed->expression);
            } else if (auto* target = std::get_if<Target>(&value)) {
                if (target->who == Target::Who::Other)
                    *target = {.who = Target::Who::Computed, .expression = "other"};
                inExpression(target->filter);
                inExpression(target->expression);
            } else if (field.kind == FieldKind::Expression) {
                inExpression(std::get<std::string>(value));
            } else if (field.kind == FieldKind::Template) {
                auto& text = std::get<std::string>(value);
                const std::vector<Span> spans = templateSpans(text);
                for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
                    std::string inner = text.substr(span->start, span->length);
                    inExpression(inner);
                    text.replace(span->start, span->length, inner);
                }
            }
            action.set(field, value);
        }
    });
}

bool hasSelfAt(const Game& game, const Location& place)
{
    return place.owner == RefKind::CustomAction
               ? game.customActions[place.index]->hasSelf
               : canHold(place, Role::Behaviour) || !rulesOf(game, place)[place.rule].subject.empty();
}

/// Only compiling knows the type of a loop's item, so each kind is tried until the call is accepted.
ParameterKind inferParameterKind(Game game, const Location& call, const Location& custom, int index)
{
    if (call.rule >= 0)
        editRules(game, call)[call.rule].enabled = true;
    for (const ParameterKind kind :
         {ParameterKind::Number, ParameterKind::Sprite, ParameterKind::Truth, ParameterKind::Text}) {
        editParameters(game, custom)[index].kind = kind;
        const auto program = compile(game);
        if (program || std::ranges::none_of(program.error(), [&](const Diagnostic& fault) {
                return placeOf(fault.location) == call &&
                       fault.location.field == parametersOf(game, custom)[index].name;
            }))
            return kind;
    }
    return ParameterKind::Number;
}

} // namespace

void addCustom(Game& game, Selection& selection, RefKind kind)
{
    selection.pickBlock({kind, kind == RefKind::CustomAction
                                   ? insertCustom(game.customActions, -1, {.name = "My action"})
                                   : insertCustom(game.customBehaviours, -1, {.name = "My behaviour"})});
}

void duplicateCustom(Game& game, Selection& selection)
{
    const Location page = selection.rulePage;
    const auto duplicate = [&](auto& items) { return insertCustom(items, page.index, *items[page.index]); };
    if (isCustom(page))
        selection.pickBlock({page.owner, page.owner == RefKind::CustomAction ? duplicate(game.customActions)
                                                                             : duplicate(game.customBehaviours)});
}

Result<> extractCustomAction(Game& game, Selection& selection)
{
    Location at = selection.block;
    if (at.action.empty() && (at.rule < 0 || actionsOf(game, at).empty()))
        return failure(fromQt(tr("Select an action, or a rule that has some.")));
    CustomAction custom{.name = unusedNameIn(game.customActions, "My action"),
                        .hasSelf = hasSelfAt(game, at),
                        .actions = at.action.empty() ? actionsOf(game, at) : std::vector{blockAt(game, at)}};
    Block call{customKind(custom.name)};

    const Names locals = localsAt(game, at);
    const std::vector<CustomParameter> outer = parametersOf(game, at);
    const Names taken = knownNames(game, RefKind::Local);
    const std::string other = unusedName(
        "target", [&](const std::string& name) { return contains(taken, name) || game.variables.contains(name); }, "");
    std::vector<int> untyped;
    editBareNames(custom.actions, catalogOf(game), [&](std::string& name) {
        const std::string passed = name;
        if (passed == "other")
            name = other;
        if ((passed != "other" && !contains(locals, passed)) || call.arguments.contains(name))
            return;
        CustomParameter parameter{name, ParameterKind::Sprite};
        if (const int known = indexByName(outer, passed); known >= 0)
            parameter = outer[known];
        else if (passed != "other")
            untyped.push_back(static_cast<int>(custom.parameters.size()));
        call.arguments[name] = parameter.refers() == RefKind::None ? Value(passed) : Value(ComputedName{passed});
        custom.parameters.push_back(parameter);
    });

    if (at.action.empty()) {
        editActions(game, at).resize(1);
        at.action = {{0}};
    }
    editBlock(game, at) = call;
    const Location made{RefKind::CustomAction, insertCustom(game.customActions, -1, std::move(custom))};
    for (const int index : untyped) {
        const ParameterKind kind = inferParameterKind(game, at, made, index);
        editParameters(game, made)[index].kind = kind;
    }
    selection.pickBlock(made);
    return {};
}

std::string addParameter(Game& game, const Location& custom)
{
    std::string name = unusedName(
        "amount", [&](const std::string& candidate) { return !checkLocalName(game, custom, candidate); }, "");
    editParameters(game, custom).push_back({.name = name, .preset = plainExpression(ValueType::Number)});
    return name;
}

void removeParameter(Game& game, const Location& custom, int index)
{
    const std::string name = parametersOf(game, custom).at(index).name;
    eraseAt(editParameters(game, custom), index);
    editUses(game, custom, [&](Block& use) { use.arguments.erase(name); });
}

void changeParameterKind(Game& game, const Location& custom, int index, CustomParameter::Kind kind)
{
    const CustomParameter old = parametersOf(game, custom).at(index);
    if (old.kind == kind)
        return;
    CustomParameter changed = old;
    changed.kind = kind;
    const std::optional<Value> preset = convertedArgument(old.preset, old, changed);
    if (changed.refers() == RefKind::None && (old.refers() == RefKind::None || !preset))
        changed.preset = plainExpression(changed.type());
    else
        changed.preset = preset && std::holds_alternative<std::string>(*preset) ? std::get<std::string>(*preset) : "";
    editParameters(game, custom)[index] = changed;
    editUses(game, custom, [&](Block& use) {
        if (auto given = use.arguments.extract(old.name))
            if (const std::optional<Value> converted = convertedArgument(given.mapped(), old, changed))
                use.arguments[old.name] = *converted;
    });
}

} // namespace brickloop
