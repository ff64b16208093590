#include "editor/fields/FormContent.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/ItemDialogs.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// No row shows a placement's problem, and checking a large level's placements would slow every stroke.
Diagnostics problemsOutsideLayers(Game game)
{
    for (Shared<Level>& level : game.levels) {
        // Rules may name its routes and tile layers.
        Level bare{.name = level->name, .rules = level->rules};
        for (const Route& route : level->routes)
            bare.routes.push_back({route.name});
        for (const Layer& layer : level->layers)
            if (layer.kind == Layer::Kind::Tiles)
                bare.layers.push_back({layer.name, layer.kind});
        level = std::move(bare);
    }
    const auto program = compile(game);
    return program ? Diagnostics() : program.error();
}

std::optional<Diagnostic> problemAt(const Diagnostics& problems, const Location& place)
{
    const auto key = [](const Location& at) {
        return std::tie(at.owner, at.index, at.behaviour, at.rule, at.action, at.placement, at.part, at.field);
    };
    const auto found =
        std::ranges::find_if(problems, [&](const Diagnostic& problem) { return key(problem.location) == key(place); });
    return found == problems.end() ? std::nullopt : std::optional(*found);
}

} // namespace

void FormContent::add(const Row& row)
{
    std::ranges::move(simpleRows(row), std::back_inserter(items));
}

FormContent::Button FormContent::editButton(const QString& text, const QString& icon, const Edit& change) const
{
    return {text, icon, [target = &document, text, change] { target->edit(text, change); }};
}

Row FormContent::row(const Field& field, const Value& value, const Change& change,
                     const std::optional<Location>& location) const
{
    const auto editFor = [change](const Value& wanted) {
        return [change, wanted](Game& game, Selection& selection) { change(game, selection, wanted); };
    };
    const QString english = toQt(Field{.name = field.name}.label()).replace("olors", "olours");
    Row result{.field = field,
               .label = field.translatedLabel.empty() ? english : toQt(field.translatedLabel),
               .value = value,
               .isWide = field.kind == FieldKind::Curve || field.kind == FieldKind::Gradient};
    // A translation keeps its capitals, which German needs.
    const QString label = tr("Change %1").arg(result.label == english ? english.toLower() : result.label);
    result.set = [target = &document, editFor, label](const Value& wanted, Phase phase) {
        if (phase == Phase::Cancel)
            target->cancel();
        else if (phase == Phase::Preview)
            target->preview(editFor(wanted));
        else
            target->edit(label, editFor(wanted), phase == Phase::Nudge ? label : QString());
    };
    if (location) {
        Location place = *location;
        place.field = field.name;
        if (!m_problems)
            m_problems = problemsOutsideLayers(document.game());
        result.problem = problemAt(*m_problems, place);
        result.diagnose = [target = &document, editFor, place](const Value& wanted) {
            return problemAt(problemsOutsideLayers(target->tried(editFor(wanted))), place);
        };
    }
    return result;
}

void FormContent::addName(const Field& field, RefKind kind, const std::string& name)
{
    Row named = row(field, name, [kind, name](Game& game, Selection& selection, const Value& wanted) {
        renameItem(game, selection, kind, name, std::get<std::string>(wanted));
    });
    named.validate = [target = &document, kind](const Value& wanted) {
        return checkNewName(target->game(), kind, std::get<std::string>(wanted));
    };
    add(named);
}

void FormContent::addUses(RefKind kind, const std::string& name, const QString& whenUnused)
{
    const Names uses = describeUses(document.game(), kind, name);
    heading(tr("Used by"));
    note(uses.empty() ? whenUnused : shortList(uses));
}

} // namespace brickloop
