#include "editor/assets/VariableRows.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

Field variableField(const std::string& name)
{
    return {{}, name, fromQt(tr("Its value at the start.")), FieldKind::Number, 0.0};
}

void addVariableButton(FormContent& content, RefKind kind)
{
    content.buttons(
        {{tr("Add Variable"), "add", [&document = content.document, kind] {
              const std::string name = unusedName(
                  "variable",
                  [&](const std::string& candidate) { return contains(document.game().declared(kind), candidate); },
                  "");
              document.edit(tr("Add variable"), [&](Game& game, Selection& selection) {
                  if (kind == RefKind::GameVariable)
                      game.variables[name] = 0;
                  else
                      changeTypes(game, selection, [&](SpriteType& type) { type.variables[name] = 0; });
              });
              Q_EMIT document.revealed({.field = name});
          }}});
}

} // namespace

void makeItemRow(Row& row, const FormContent& content, RefKind kind, const std::string& name)
{
    Document& document = content.document;
    row.label = toQt(name);
    row.remove = [&document, form = content.form, kind, name] { askToDelete(form, document, kind, {name}); };
    row.rename = [&document, kind, name](const std::string& wanted) {
        return (kind == RefKind::SpriteValue ? checkSpriteVariableName(document.game(), name, wanted)
                                             : checkNewName(document.game(), kind, wanted))
            .map([&] {
                document.edit(tr("Rename %1").arg(toQt(noun(kind))), [&](Game& game, Selection& selection) {
                    renameItem(game, selection, kind, name, wanted);
                });
            });
    };
}

void addGameVariables(FormContent& content)
{
    content.heading(tr("Variables"));
    content.note(tr("Numbers such as the score. They keep their values from level to level."));
    for (const auto& [name, start] : content.document.game().variables) {
        Row row = content.row(variableField(name), start.start.number(),
                              [key = name](Game& game, Selection&, const Value& value) {
                                  game.variables[key] = std::get<double>(value);
                              });
        makeItemRow(row, content, RefKind::GameVariable, name);
        content.add(row);
    }
    addVariableButton(content, RefKind::GameVariable);
}

void addTypeVariables(FormContent& content, const std::vector<const SpriteType*>& types)
{
    content.heading(tr("Variables"));
    for (const auto& variable : types.front()->variables) {
        const std::string name = variable.first;
        if (!std::ranges::all_of(types, [&](const SpriteType* type) { return type->variables.contains(name); }))
            continue;
        Row row = content.row(
            variableField(name), variable.second.start.number(),
            [name](Game& game, Selection& selection, const Value& value) {
                changeTypes(game, selection, [&](SpriteType& type) { type.variables[name] = std::get<double>(value); });
            });
        row.isMixed = std::ranges::any_of(
            types, [&](const SpriteType* type) { return type->variables.at(name) != variable.second; });
        makeItemRow(row, content, RefKind::SpriteValue, name);
        row.remove = [&document = content.document, form = content.form, key = name] {
            if (confirmDeleting(form, document.game(), RefKind::SpriteValue, {key}))
                document.edit(tr("Delete variable"), [&](Game& game, Selection& selection) {
                    for (const std::string& type : selection.types)
                        removeSpriteVariable(game, type, key);
                });
        };
        content.add(row);
    }
    addVariableButton(content, RefKind::SpriteValue);
}

} // namespace brickloop
