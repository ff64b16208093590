#include "editor/rules/CustomPage.h"

#include "editor/document/Arguments.h"
#include "editor/document/CustomEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/VariableRows.h"
#include "editor/widgets/Dialogs.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

/// In the order of CustomParameter::Kind.
Names parameterKindLabels()
{
    Names labels = valueTypeLabels();
    for (const QString& label : {tr("Sprite type"), tr("Type or tag"), tr("Drawing"), tr("Storyboard"), tr("Sound"),
                                 tr("Level"), tr("Input"), tr("Timer")})
        labels.push_back(fromQt(label));
    return labels;
}

/// Whether a block inside the custom action or behaviour reads the parameter.
bool isParameterUsed(const Game& game, const Location& custom, const std::string& name)
{
    return std::ranges::any_of(findUses(game, RefKind::Local, name),
                               [&](const Location& use) { return ownerOf(use) == custom && isBlock(use); });
}

Row parameterHeadRow(const FormContent& content, const Location& custom, int index)
{
    Document& document = content.document;
    const CustomParameter& parameter = parametersOf(document.game(), custom)[index];
    const std::string name = parameter.name;
    const Names kinds = parameterKindLabels();
    Row row = content.row(formField(name, {}, toQt(findField<CustomParameter>("kind")->help), FieldKind::Choice,
                                    std::string(), {.choices = kinds}),
                          kinds.at(static_cast<std::size_t>(parameter.kind)),
                          [custom, index, kinds](Game& game, Selection&, const Value& label) {
                              changeParameterKind(
                                  game, custom, index,
                                  static_cast<CustomParameter::Kind>(indexOf(kinds, std::get<std::string>(label))));
                          });
    row.label = toQt(name);
    row.literalChoices = kinds;
    row.rename = [&document, custom, index, name](const std::string& wanted) {
        return checkLocalName(document.game(), custom, wanted).map([&] {
            document.edit(tr("Rename parameter"), [&](Game& game, Selection&) {
                renameLocal(game, custom, name, wanted);
                editParameters(game, custom)[index].name = wanted;
            });
        });
    };
    row.remove = [&document, form = content.form, custom, index, name] {
        if (!isParameterUsed(document.game(), custom, name) ||
            ask(form, tr("The parameter “%1” is in use.").arg(toQt(name)),
                tr("Uses that no longer work will show as problems."), {tr("Delete Anyway"), tr("Cancel")}) == 0)
            document.edit(tr("Delete parameter"),
                          [&](Game& game, Selection&) { removeParameter(game, custom, index); });
    };
    return row;
}

void addParameters(FormContent& content, const Location& custom)
{
    Document& document = content.document;
    const std::vector<CustomParameter>& parameters = parametersOf(document.game(), custom);
    content.heading(tr("Parameters"));
    if (parameters.empty())
        content.note(tr("Values that each use sets, and that the expressions inside read by name."));
    for (int index = 0; index < std::ssize(parameters); ++index) {
        const CustomParameter& parameter = parameters[index];
        content.add(parameterHeadRow(content, custom, index));
        content.addFields<CustomParameter>({&parameter},
                                           [custom, index](Game& game, Selection&, const auto& change) {
                                               change(editParameters(game, custom)[index]);
                                           },
                                           {.skipped = {"name", "kind"}, .adjust = [&](Row& row) {
                                                if (row.field.name == "default") {
                                                    row.field.kind = parameter.asField().kind;
                                                    row.field.refers = parameter.refers();
                                                    row.field.optional = true;
                                                }
                                                row.label.prepend("    ");
                                                row.field.name = parameter.name + '.' + row.field.name;
                                            }});
    }
    if (parameters.size() < limits::parameters)
        content.buttons({{tr("Add Parameter"), "add", [&document, custom] {
                              std::string name;
                              document.edit(tr("Add parameter"),
                                            [&](Game& game, Selection&) { name = addParameter(game, custom); });
                              Q_EMIT document.revealed({.field = name});
                          }}});
}

template <class T> void addCustomSettings(FormContent& content, std::vector<Shared<T>> Game::* list, const Location& at)
{
    const T& custom = *(content.document.game().*list)[at.index];
    content.addName(*findField<T>("name"), at.owner, custom.name);
    content.addFields<T>(
        {&custom}, [list, at](Game& game, Selection&, const auto& change) { change((game.*list)[at.index].edit()); },
        {.skipped = {"name"}, .adjust = [](Row& row) { row.isWide = row.field.name == "help"; }});
    addParameters(content, at);
}

} // namespace

void startCustom(Document& document, RefKind kind)
{
    document.edit(kind == RefKind::CustomAction ? tr("Add custom action") : tr("Add custom behaviour"),
                  [&](Game& game, Selection& selection) { addCustom(game, selection, kind); });
    Q_EMIT document.revealed({.field = "name"});
}

void describeCustom(FormContent& content)
{
    const Game& game = content.document.game();
    const Location at = content.document.selection().rulePage;
    if (at.owner == RefKind::CustomAction) {
        content.heading(tr("Custom action"));
        addCustomSettings(content, &Game::customActions, at);
    } else {
        content.heading(tr("Custom behaviour"));
        addCustomSettings(content, &Game::customBehaviours, at);
        addSpriteVariables(content, {&game.customBehaviours[at.index]->variables},
                           [at](Game& edited, Selection&, const auto& change) {
                               change(edited.customBehaviours[at.index].edit().variables);
                           });
    }
    content.addUses(at.owner, ownerName(game, at),
                    at.owner == RefKind::CustomAction ? tr("Nothing yet. Add Action offers it.")
                                                      : tr("Nothing yet. Add Behaviour offers it."));
}

} // namespace brickloop
