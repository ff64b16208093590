#include "gamecore/playback/Narration.h"

#include "gamecore/catalog/Sentence.h"
#include "gamecore/expression/Token.h"
#include "gamecore/playback/BlockLookup.h"

namespace brickloop {
namespace {

std::string triggerInWords(const Catalog& catalog, const Rule& rule, const Location& place)
{
    const BlockInfo& info = *catalog.find(Role::Trigger, rule.trigger.kind);
    const std::string subject = place.owner == RefKind::Type ? place.name
                                : place.owner == RefKind::CustomBehaviour
                                    ? localizedIn("the subject of a trigger", "it")
                                    : rule.subject;
    const std::string happens = sentence(info, rule.trigger);
    if (isBlank(rule.condition))
        return info.needsSelf ? localized("When {} {}", subject, happens) : localized("When {}", happens);
    return info.needsSelf ? localized("When {} {} if {}", subject, happens, rule.condition)
                          : localized("When {} if {}", happens, rule.condition);
}

std::string changeInWords(const TimeMachine& machine, const Cause& cause, const std::string& name)
{
    if (!isList(cause.type))
        return localized("{} went from {} to {}", name, describeDatum(machine, cause.before, cause.type),
                         describeDatum(machine, cause.after, cause.type));
    const double count = cause.after.number();
    const std::string items = count == 1 ? localized("1 item") : localized("{} items", formatNumber(count));
    return cause.before == cause.after
               ? localized("{} changed, and still has {}", name, items)
               : localized("{} went from {} to {}", name, formatNumber(cause.before.number()), items);
}

std::string findingsInWords(const TimeMachine& machine, const std::vector<Finding>& findings, std::string_view source)
{
    const auto textOf = [&](Span span) { return cutShort(source.substr(span.start, span.length)); };

    Names parts;
    for (const Finding& finding : findings) {
        Names values;
        for (const Finding::Reading& reading : finding.readings) {
            // More decimals than elsewhere, since a near miss would otherwise look like a match.
            const std::string value = reading.type == ValueType::Number
                                          ? formatNumber(reading.value.number(), 6)
                                          : describeDatum(machine, reading.value, reading.type);
            const std::string name = textOf(reading.span);
            if (const std::string said = localized("{} is {}", name, value);
                (!reading.isConstant || isIdentifier(name)) && !contains(values, said))
                values.push_back(said);
        }
        const std::string verdict = finding.holds ? localized("“{}” was true", textOf(finding.span))
                                                  : localized("“{}” was false", textOf(finding.span));
        parts.push_back(values.empty() ? verdict : verdict + ": " + join(values, ", "));
    }
    return join(parts, "; ");
}

} // namespace

std::string describeBlockAt(const Game& game, const Location& place)
{
    const Catalog catalog = catalogOf(game);
    const auto inWords = [&](Role role, const Block& block) {
        return sentence(*catalog.find(role, block.kind), block);
    };
    if (place.behaviour >= 0)
        return inWords(Role::Behaviour, behaviourAt(game, place));
    const Rule* rule = ruleAt(game, place);
    if (!rule && place.owner != RefKind::CustomAction)
        return {};

    std::string text = rule ? triggerInWords(catalog, *rule, place) : localized("In “{}”", place.name);
    const std::vector<Block>& actions = actionsAround(game, place);
    ActionPath path;
    for (const ActionStep& step : place.action) {
        path.push_back(step);
        const std::string action = inWords(Role::Action, actionAt(actions, path));
        text = step.isOtherwise ? localized("{}, otherwise: {}", text, action) : fmt::format("{}: {}", text, action);
    }
    return text;
}

std::string describeDatum(const TimeMachine& machine, const Datum& value, ValueType type)
{
    if (type == ValueType::Text)
        return "“" + cutShort(value.text()) + "”";
    if (type == ValueType::Truth)
        return describeValue(value.number() != 0);
    if (type == ValueType::Sprite) {
        const auto sprite = static_cast<SpriteId>(value.number());
        const int kind = sprite == 0 ? -1 : machine.typeOf(sprite);
        if (kind < 0)
            return localized("nobody");
        const std::string& name = machine.program().game.types[kind]->name;
        return machine.world().indexOf(sprite) >= 0 ? name : localized("{} (gone)", name);
    }
    if (!isList(type))
        return show(value, type);

    constexpr std::size_t mostItems = 8;
    Names items;
    for (const Datum& item : value.items().first(std::min(value.items().size(), mostItems)))
        items.push_back(describeDatum(machine, item, itemType(type)));
    if (value.items().size() > mostItems)
        items.push_back(localized("and {} more", value.items().size() - mostItems));
    return "[" + join(items, ", ") + "]";
}

std::string describeRefusal(const TimeMachine& machine, const Trace::Turn& turn)
{
    const Rule& rule = *ruleAt(machine.program().game, turn.rule->trigger.where);
    const std::string source =
        turn.result == Trace::Turn::Result::Waiting ? rule.trigger.text("condition") : rule.condition;
    return turn.findings.empty() ? localized("“{}” was still true", cutShort(source))
                                 : findingsInWords(machine, turn.findings, source);
}

std::string describeBranch(const TimeMachine& machine, const Trace::Branch& branch)
{
    const Location& place = *branch.where;
    const Block& action = actionAt(actionsAround(machine.program().game, place), place.action);
    // What follows the owner in the place's own description.
    const std::string step = Location{.action = place.action}.describe().substr((Location().describe() + ", ").size());
    const std::string findings = findingsInWords(machine, branch.findings, action.text("condition"));
    return place.owner == RefKind::CustomAction ? localized("in {} of “{}”, {}", step, place.name, findings)
                                                : localized("in {}, {}", step, findings);
}

std::string cutShort(std::string_view text, std::size_t length)
{
    const bool isLong = text.size() > length;
    while (isLong && length > 0 && continuesCharacter(text[length]))
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace(shown, '\n', ' ');
    return isLong ? shown + "…" : shown;
}

std::string describeCause(const TimeMachine& machine, const Cause& cause, SpriteId sprite)
{
    constexpr std::array edges{translatable("the left edge"), translatable("the right edge"),
                               translatable("the top edge"), translatable("the bottom edge")};
    const Game& game = machine.program().game;
    const std::string who = sprite == 0 ? "" : game.types[machine.typeOf(sprite)]->name;
    const std::string other = cause.isWithTile      ? localized("a tile")
                              : cause.otherType < 0 ? localized(edges.at(static_cast<std::size_t>(cause.side)))
                                                    : game.types[cause.otherType]->name;
    const std::string name = sprite != 0 && cause.name == "vx"   ? localized("its speed to the right")
                             : sprite != 0 && cause.name == "vy" ? localized("its speed downwards")
                                                                 : cause.name;
    const std::string change = changeInWords(machine, cause, name);
    switch (cause.kind) {
    case Cause::Kind::Set: break;
    case Cause::Kind::Started:
        return localized("{} started with {} at {}.", who, name, formatNumber(cause.after.number()));
    case Cause::Kind::Bounced: return localized("{} bounced off {}, and {}.", who, other, change);
    case Cause::Kind::Stopped: return localized("{} was stopped by {}, and {}.", who, other, change);
    case Cause::Kind::Pushed: return localized("{} was pushed by {}, and {}.", who, other, change);
    case Cause::Kind::Unchanged:
        return localized("Nothing has acted on {} since. Ask again to look further back.", name);
    case Cause::Kind::Destroyed: return localized("{} was destroyed.", who);
    case Cause::Kind::WentWithLevel: return localized("{} went with its level.", who);
    }
    return localized("{}.", change);
}

} // namespace brickloop
