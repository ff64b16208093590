#include "gamecore/compile/RuleCompiler.h"

#include "gamecore/compile/Bodies.h"
#include "gamecore/compile/Declarations.h"

#include <set>

namespace brickloop {
namespace {

void compileRule(Program& program, Resolver& resolver, const Rule& rule, std::optional<int> ownersSubjects,
                 std::optional<RuleFamily>& family)
{
    const Location place = resolver.location;
    const BlockInfo* info = resolver.catalog().find(Role::Trigger, rule.trigger.kind);
    const int subjects = ownersSubjects ? *ownersSubjects : resolver.reference(*findField<Rule>("for"), rule.subject);
    if (ownersSubjects && !rule.subject.empty())
        resolver.report("for", place.owner == RefKind::Type
                                   ? localized("A sprite type's rule is always for that type.")
                                   : localized("A behaviour's rule is always for the sprites that have it."));
    const bool hasSelf = ownersSubjects || !rule.subject.empty();
    if (info && info->needsSelf && !hasSelf)
        resolver.report("for", localized("This happens to a sprite. Say which sprites the rule is for."));

    Bindings& bindings = resolver.symbols.bindings;
    bindings.hasSelf = hasSelf || (info && info->needsSelf);
    bindings.hasOther = false;
    const auto trigger = resolver.build<Trigger>(Role::Trigger, rule.trigger);
    bindings.hasOther = info && info->bindsOther;
    CompiledRule compiled{.level = place.owner == RefKind::Level ? place.index : -1,
                          .trigger = {trigger, place},
                          .condition = resolver.expression(*findField<Rule>("if"), rule.condition),
                          .actions = resolver.actions(rule.actions)};
    if (!trigger || bindings.isCheckOnly)
        return;

    trigger->subjects = subjects;
    trigger->rule = static_cast<int>(program.ruleFamilies.size());
    trigger->original = family ? family->firstRule++ : trigger->rule;
    trigger->family = family ? family->types : subjects;
    program.ruleFamilies.push_back(trigger->family);
    prepareBodies(program, *trigger);
    program.rules.at(static_cast<std::size_t>(trigger->signal())).push_back(std::move(compiled));
}

} // namespace

void compileRules(Program& program, Resolver& resolver, const std::vector<Rule>& rules, Location owner,
                  std::optional<int> subjects, std::optional<RuleFamily> family)
{
    for (const Rule& rule : rules) {
        ++owner.rule;
        resolver.location = owner;
        if (rule.enabled)
            compileRule(program, resolver, rule, subjects, family);
    }
}

void checkParameters(const std::vector<CustomParameter>& parameters, Resolver& resolver)
{
    std::set<std::string> names;
    for (const CustomParameter& parameter : parameters) {
        if (const Result<> valid = checkParameterName(parameter.name); !valid)
            resolver.report("parameters", valid.error());
        else if (!names.insert(parameter.name).second)
            resolver.report("parameters", localized("Another parameter is called “{}” too.", parameter.name));
    }
}

void compileCustomAction(Program& program, int index, Resolver& resolver)
{
    const CustomAction& custom = *program.game.customActions[index];
    resolver.location = {RefKind::CustomAction, index, custom.name};
    checkParameters(custom.parameters, resolver);
    resolver.symbols.bindings = {.hasSelf = custom.hasSelf};
    for (const CustomParameter& parameter : custom.parameters)
        resolver.symbols.bindings.locals.push_back({parameter.name, parameter.type()});
    program.customActions.push_back(resolver.actions(custom.actions));
}

} // namespace brickloop
