#include "editor/fields/BlockRows.h"

#include "editor/document/Arguments.h"
#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/fields/NewVariable.h"
#include "gamecore/expression/Token.h"
#include "gamecore/paint/QtTypes.h"

#include <QWidget>

namespace brickloop {

namespace {

/// The parameters that can stand for a reference's name. A custom action's change from call to call.
Names parametersFor(const Game& game, const Location& place, const Field& field)
{
    Names names;
    if (field.isComputable || place.owner == RefKind::CustomBehaviour)
        for (const CustomParameter& parameter : parametersOf(game, place))
            if (parameter.refers() == field.refers ||
                (parameter.refers() == RefKind::Type && field.refers == RefKind::Selector) ||
                (parameter.kind == CustomParameter::Kind::Text && isDeclaredByUse(field.refers)))
                names.push_back(parameter.name);
    return names;
}

Row expressionRowOf(const Row& whole, const std::string& expression)
{
    Row row{.field = formField(whole.field.name + ".expression", {},
                               tr("Gives the %1's name as a text.").arg(toQt(noun(whole.field.refers))),
                               FieldKind::Expression, std::string(), {.refers = whole.field.refers}),
            .label = "    " + tr("Expression"),
            .value = expression,
            .isMixed = whole.isMixed,
            .isWide = true,
            .locals = whole.locals,
            .problem = whole.problem};
    row.set = [set = whole.set](const Value& text, Phase phase) {
        set(ComputedName{std::get<std::string>(text)}, phase);
    };
    row.diagnose = [diagnose = whole.diagnose](const Value& text) {
        return diagnose(ComputedName{std::get<std::string>(text)});
    };
    return row;
}

/// The list offers parameters and an expression after the names. An expression gets a row of its own.
void addReferenceRows(FormContent& content, Row row, const Location& place)
{
    const Value held = row.value;
    const auto* computed = std::get_if<ComputedName>(&held);
    const auto option = [set = row.set](const QString& text, const std::string& expression, bool isChosen) {
        return Row::Option{text, [set, expression] { set(ComputedName{expression}, Phase::Commit); }, isChosen};
    };
    const Names parameters = parametersFor(content.document.game(), place, row.field);
    for (const std::string& name : parameters)
        row.extras.push_back(option(tr("Parameter “%1”").arg(toQt(name)), name, held == Value(ComputedName{name})));
    const bool isExpression = computed && !contains(parameters, computed->expression);
    if (row.field.isComputable || isExpression)
        row.extras.push_back(option(tr("By an expression…"),
                                    isExpression ? computed->expression
                                    : computed   ? "(" + computed->expression + ")"
                                                 : quoteText(std::get<std::string>(held)),
                                    isExpression));
    const std::optional<Row> expression =
        isExpression ? std::optional(expressionRowOf(row, computed->expression)) : std::nullopt;
    if (computed)
        row.value = std::string();
    if (expression)
        row.problem.reset();
    content.add(row);
    if (expression)
        content.add(*expression);
}

Row::Option newVariableOption(const FormContent& content, const std::vector<Location>& places, const Field& field)
{
    return {tr("New variable…"), [&document = content.document, window = content.form->window(), places, field] {
                // Queued, because the list first hands the focus back, which would take it from the dialog.
                QMetaObject::invokeMethod(
                    window, [&document, window, places, field] { askForNewVariable(window, document, places, field); },
                    Qt::QueuedConnection);
            }};
}

/// Makes the row a list of the variables that suit its field, in which any other can be typed.
void offerVariablesIn(Row& row, const Game& game)
{
    row.names = choicesFor(game, row.field);
    row.field.kind = FieldKind::Reference;
    row.field.refers = RefKind::Local;
}

} // namespace

void addBlockRows(FormContent& content, const std::vector<Location>& locations)
{
    Document& document = content.document;
    const Game& game = document.game();
    const Location& first = locations.front();
    const Block& block = blockAt(game, first);
    const Catalog catalog = catalogOf(game);
    const BlockInfo* info = catalog.find(roleAt(first), block.kind);
    if (!info)
        return;
    for (const Field& field : info->fields) {
        Row row = content.row(
            field, block.get(field),
            [field, locations](Game& edited, Selection&, const Value& value) {
                for (const Location& each : locations)
                    setArgument(edited, each, field, value);
            },
            first);
        row.isMixed = std::ranges::any_of(
            locations, [&](const Location& each) { return blockAt(game, each).get(field) != row.value; });
        row.locals = localsAt(game, first);
        row.spriteLocals = spriteLoopsAt(game, first);
        row.isMultiline = field.kind == FieldKind::Template && field.unit == "lines";
        if (row.isMultiline)
            row.placeholder = toQt(field.help);
        else if (field.declaresLocal)
            row.validate = [&document, first](const Value& name) {
                return checkLocalName(document.game(), first, std::get<std::string>(name));
            };
        else if (!row.problem && field.kind != FieldKind::Target && field.takes == Takes::OwnType &&
                 (field.optional || field.initial != Value(std::string())))
            row.defaultValue = field.initial;
        if (field.isPlace || field.refers == RefKind::GameVariable || field.refers == RefKind::SpriteValue)
            row.extras.push_back(newVariableOption(content, locations, field));
        if (field.isPlace)
            offerVariablesIn(row, game);
        row.isWide = (row.field.kind == FieldKind::Expression || row.isMultiline) &&
                     document.selection().subject == Subject::Block;
        if (field.kind == FieldKind::Reference) {
            addReferenceRows(content, row, first);
            continue;
        }
        // A file can give any parameter of a custom block in this form.
        if (const auto* computed = std::get_if<ComputedName>(&block.get(field)))
            row.value = computed->expression;
        content.add(row);
    }
}

} // namespace brickloop
