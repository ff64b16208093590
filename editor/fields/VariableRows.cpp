#include "editor/fields/VariableRows.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/Translate.h"
#include "editor/document/VariableEdits.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

Result<Variable> variableFromRow(ValueType type, const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return Variable(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return Variable(type, *flag ? 1 : 0);
    return itemType(type) == ValueType::Sprite ? Variable(type) : Variable::parse(type, std::get<std::string>(value));
}

void addTypeMenu(Row& row, Document& document, RefKind kind, const std::string& name, ValueType current)
{
    for (const std::string& label : valueTypeLabels()) {
        const auto type = static_cast<ValueType>(row.menu.size());
        row.menu.push_back({toQt(label),
                            [&document, kind, name, type] {
                                document.edit(tr("Change variable's type"), [&](Game& game, Selection&) {
                                    changeVariableType(game, kind, name, type);
                                });
                            },
                            type == current});
    }
}

void addSavingOption(Row& row, Document& document, const std::string& name, bool isSaved)
{
    row.menu.push_back({tr("Saved Between Plays"),
                        [&document, name, isSaved] {
                            document.edit(tr("Change whether a variable is saved"),
                                          [&](Game& game, Selection&) { game.variables.at(name).isSaved = !isSaved; });
                        },
                        isSaved, "save"});
}

void addVariables(FormContent& content, RefKind kind, const std::vector<const Variables*>& owners,
                  const FormContent::Visit<Variables>& visit, const Variables* inherited)
{
    Document& document = content.document;
    for (const auto& entry : *owners.front()) {
        const std::string name = entry.first;
        if (!std::ranges::all_of(owners, [&](const Variables* each) { return each->contains(name); }))
            continue;
        Row row = variableRow(content, name, entry.second,
                              [visit, name](Game& game, Selection& selection, const Variable& wanted) {
                                  visit(game, selection, [&](Variables& variables) {
                                      variables[name].type = wanted.type;
                                      variables[name].start = wanted.start;
                                  });
                              });
        row.isMixed =
            std::ranges::any_of(owners, [&](const Variables* each) { return each->at(name) != entry.second; });
        makeItemRow(row, content, kind, name);
        addTypeMenu(row, document, kind, name, entry.second.type);
        if (kind == RefKind::GameVariable && itemType(entry.second.type) != ValueType::Sprite)
            addSavingOption(row, document, name, entry.second.isSaved);
        if (inherited && inherited->contains(name) && inherited->at(name).type == entry.second.type) {
            row.remove = nullptr;
            row.inherit(rowValueOf(inherited->at(name)));
        } else if (kind == RefKind::SpriteValue) {
            row.remove = [&document, form = content.form, visit, name] {
                if (confirmDeleting(form, document.game(), RefKind::SpriteValue, {name}))
                    document.edit(tr("Delete variable"), [&](Game& game, Selection& selection) {
                        visit(game, selection, [&](Variables& variables) { variables.erase(name); });
                    });
            };
        }
        content.add(row);
    }
    content.buttons({{tr("Add Variable"), "add", [&document, kind, visit] {
                          const auto isTaken = [&](const std::string& name) {
                              return !checkNewName(document.game(), kind, name);
                          };
                          const std::string name = unusedName("variable", isTaken, "");
                          document.edit(tr("Add variable"), [&](Game& game, Selection& selection) {
                              visit(game, selection, [&](Variables& variables) { variables[name] = 0; });
                          });
                          Q_EMIT document.revealed({.field = name});
                      }}});
}

} // namespace

Value rowValueOf(const Variable& variable)
{
    switch (variable.type) {
    case ValueType::Number: return variable.start.number();
    case ValueType::Truth: return variable.start.number() != 0;
    case ValueType::Sprite: return fromQt(tr("no sprite yet"));
    case ValueType::Sprites: return fromQt(tr("no sprites yet"));
    case ValueType::Text:
    case ValueType::Texts: return variable.typed();
    default: return fromQt(toQt(variable.typed()).replace(", ", "\n"));
    }
}

Row variableRow(const FormContent& content, const std::string& name, const Variable& variable,
                const std::function<void(Game&, Selection&, const Variable&)>& change)
{
    const ValueType type = variable.type;
    Field field = formField(name, {}, tr("Its value at the start."), FieldKind::Text, rowValueOf(Variable(type)));
    if (itemType(type) == ValueType::Sprite) {
        field.kind = FieldKind::Choice;
        field.choices = {std::get<std::string>(field.initial)};
        field.help = fromQt(tr("Only a rule can put a sprite in a variable."));
    } else if (isScalar(type)) {
        field.kind = type == ValueType::Truth ? FieldKind::Flag : FieldKind::Number;
    }
    Row row =
        content.row(field, rowValueOf(variable), [type, change](Game& game, Selection& selection, const Value& value) {
            change(game, selection, variableFromRow(type, value).value());
        });
    row.label = toQt(name);
    row.literalChoices = field.choices;
    row.validate = [type](const Value& value) { return variableFromRow(type, value).map([](const Variable&) {}); };
    row.isWide = row.isMultiline = isList(type) && type != ValueType::Sprites;
    if (row.isMultiline)
        row.placeholder = type == ValueType::Truths ? tr("Yes or no on each line") : tr("An item on each line");
    return row;
}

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
    content.note(tr("Such as the score. They keep their values from level to level. A variable’s menu can save it "
                    "between plays too."));
    addVariables(
        content, RefKind::GameVariable, {&content.document.game().variables},
        [](Game& game, Selection&, const auto& change) { change(game.variables); }, nullptr);
}

void addSpriteVariables(FormContent& content, const std::vector<const Variables*>& owners,
                        const FormContent::Visit<Variables>& visit, const Variables* inherited)
{
    content.heading(tr("Variables"));
    addVariables(content, RefKind::SpriteValue, owners, visit, inherited);
}

Names valueTypeLabels()
{
    Names labels;
    for (const QString& label : {tr("Number"), tr("Truth (yes or no)"), tr("Text"), tr("Sprite"), tr("List of numbers"),
                                 tr("List of truths"), tr("List of texts"), tr("List of sprites")})
        labels.push_back(fromQt(label));
    return labels;
}

} // namespace brickloop
