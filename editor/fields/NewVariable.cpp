#include "editor/fields/NewVariable.h"

#include "editor/document/Arguments.h"
#include "editor/document/ItemEdits.h"
#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/document/VariableEdits.h"
#include "editor/fields/Form.h"
#include "editor/fields/VariableRows.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// The type or tag of the sprites that a block most likely means. Empty for a custom behaviour's own, or if unknown.
std::string likelyHolder(const Game& game, const Location& place)
{
    const Rule* rule = place.rule < 0 ? nullptr : &rulesOf(game, place)[place.rule];
    for (const auto& [name, value] : blockAt(game, place).arguments) {
        const auto* target = std::get_if<Target>(&value);
        if (target && target->searches())
            return target->selector;
        if (target && target->who == Target::Who::Other && rule)
            return rule->trigger.text("with");
    }
    return place.owner == RefKind::Type ? ownerName(game, place) : rule ? rule->subject : "";
}

/// Adds the variable to each sprite type and tile that matches the selector.
void addToAllOf(Game& game, const std::string& selector, const std::string& name, const Variable& variable)
{
    for (Shared<SpriteType>& each : game.types)
        if (each->matches(selector))
            each.edit().variables[name] = variable;
    for (Shared<Tileset>& tileset : game.tilesets)
        for (const Shared<Tileset> before = tileset; const auto& [number, tile] : before->tiles)
            if (tile.matches(selector))
                tileset.edit().tiles[number].variables[name] = variable;
}

Row dialogRow(const Field& field, const QString& label, std::string& held)
{
    return {.field = field,
            .label = label,
            .value = held,
            .literalChoices = field.choices,
            .set = [&held](const Value& value, Phase) { held = std::get<std::string>(value); }};
}

} // namespace

void askForNewVariable(QWidget* parent, Document& document, const std::vector<Location>& places, const Field& field)
{
    const Game game = document.game();
    const Location& first = places.front();
    const Names types = valueTypeLabels();
    const std::string ofGame = fromQt(tr("the whole game"));
    const std::string ofBehaviour = fromQt(tr("sprites with this behaviour"));
    Names holders = field.refers == RefKind::GameVariable ? Names() : game.declared(RefKind::Selector);
    if (first.owner == RefKind::CustomBehaviour && field.refers != RefKind::GameVariable)
        holders.insert(holders.begin(), ofBehaviour);
    if (field.refers != RefKind::SpriteValue)
        holders.insert(holders.begin(), ofGame);
    if (holders.empty())
        return;

    const std::string likely = likelyHolder(game, first);
    std::string holder = !field.isPlace && contains(holders, likely) ? likely : holders.front();
    std::string type = types.at(static_cast<std::size_t>(wantsList(field) ? ValueType::Numbers : ValueType::Number));
    const auto kind = [&] { return holder == ofGame ? RefKind::GameVariable : RefKind::SpriteValue; };
    const auto check = [&](const std::string& wanted) {
        return checkNewName(game, kind(), wanted).and_then([&]() -> Result<> {
            if (isBuiltInName(kind(), wanted))
                return failure(fromQt(tr("“%1” is built in. Choose another name.").arg(toQt(wanted))));
            return {};
        });
    };
    std::string name = unusedName("variable", [&](const std::string& wanted) { return !check(wanted); }, "");
    const auto page = [&](FormContent& content) {
        Row named = dialogRow(formField("name", {}, tr("What expressions call it."), FieldKind::Text, std::string()),
                              tr("Name"), name);
        named.validate = [&](const Value& wanted) { return check(std::get<std::string>(wanted)); };
        content.add(named);
        content.add(
            dialogRow(formField("type", {}, tr("What it holds."), FieldKind::Choice, std::string(), {.choices = types}),
                      tr("Type", "of a variable"), type));
        if (holders != Names{ofGame})
            content.add(dialogRow(
                formField("holder", {}, tr("Who has it."), FieldKind::Choice, std::string(), {.choices = holders}),
                tr("Belongs to"), holder));
    };
    if (!runFormDialog(parent, document, tr("New Variable"), tr("Add"), page))
        return;

    const Variable variable(static_cast<ValueType>(indexOf(types, type)));
    document.attempt(tr("Add variable"), [&](Game& edited, Selection&) {
        if (holder == ofGame)
            edited.variables[name] = variable;
        else if (holder == ofBehaviour)
            edited.customBehaviours[first.index].edit().variables[name] = variable;
        else
            addToAllOf(edited, holder, name, variable);
        for (const Location& place : places)
            setArgument(edited, place, field, field.isPlace && holder != ofGame ? "self." + name : name);
        // The name may have been typed for another holder.
        return check(name);
    });
}

} // namespace brickloop
