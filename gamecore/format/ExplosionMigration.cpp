#include "gamecore/format/ExplosionMigration.h"

#include "gamecore/animation/ExplosionSettings.h"
#include "gamecore/expression/Token.h"
#include "gamecore/format/Migrations.h"
#include "gamecore/format/ValueJson.h"

#include <map>
#include <set>

namespace brickloop {

namespace {

/// Reads a name such as "Shatter, pieces 5, seed 3".
std::optional<Explosion> settingsInName(std::string_view name)
{
    using enum Explosion::Preset;
    const std::map<std::string_view, Explosion> presets{
        {"Shatter", {Shatter, 10, 1, 300, 400, 0.75}}, {"Debris", {Debris, 9, 1, 420, 0, 0.8}},
        {"Burst", {Burst, 15, 1, 60, 0, 0.65}},        {"Shockwave", {Shockwave, 3, 1, 0, 0, 0.6}},
        {"Sparks", {Sparks, 22, 1.2, 0, 0, 0.5}},      {"Smoke", {Smoke, 9, 1, 40, -40, 1.2}}};
    const auto take = [&](std::string_view separator) {
        const std::string_view piece = name.substr(0, name.find(separator));
        name.remove_prefix(std::min(name.size(), piece.size() + separator.size()));
        return piece;
    };
    const auto preset = presets.find(take(", "));
    if (preset == presets.end())
        return std::nullopt;
    Explosion settings = preset->second;
    while (!name.empty()) {
        const BoundField<Explosion>* setting = findField<Explosion>(take(" "));
        const std::optional<double> number = parseNumber(take(", "));
        if (!setting || !number || !setting->check(*number))
            return std::nullopt;
        setting->set(settings, *number);
    }
    return settings;
}

/// Whether all that a rule does is to play effects where a sprite was destroyed.
bool onlyExplodes(const Json& rule)
{
    const Json actions = rule.value("do", Json());
    return rule.value("when", Json()) == Json{{"kind", "destroyed"}} && actions.is_array() &&
           std::ranges::all_of(actions, [](const Json& action) {
               return textIn(action, "kind") == "play-effect" && !action.contains("at");
           });
}

/// Takes the last type off a condition such as `(lives > 0) and not is(self, "Gold")`, if that is one of these.
std::optional<std::string> dropExclusion(std::string& condition, const std::set<std::string>& exclusions)
{
    const std::size_t start = condition.rfind("not is(self, ");
    if (start == std::string::npos || !exclusions.contains(condition.substr(start)))
        return std::nullopt;
    constexpr std::string_view link = ") and ";
    const std::string before = condition.substr(0, start);
    if (!before.empty() && (!before.starts_with('(') || !before.ends_with(link)))
        return std::nullopt;
    const std::string inner = before.empty() ? "" : before.substr(1, before.size() - link.size() - 1);
    // In "(a) or (b) and ...", the brackets are no pair.
    int depth = 0;
    if (std::ranges::any_of(inner, [&](char letter) { return (depth += (letter == '(') - (letter == ')')) < 0; }))
        return std::nullopt;
    return std::exchange(condition, inner).substr(start);
}

} // namespace

void migrateExplosions(Json& game)
{
    std::set<std::string> generated;
    forEachObjectIn(game, "drawings", [&](Json& drawing) {
        const std::span<Json> storyboards = itemsIn(drawing, "storyboards");
        if (storyboards.empty())
            return;
        if (const std::optional<Explosion> settings = settingsInName(textIn(storyboards.front(), "name"))) {
            drawing["explosion"] = writeFields(*settings);
            generated.insert(textIn(drawing, "name"));
        }
    });

    std::set<std::string> mentioned;
    forEachObjectIn(game, "rules", [&](const Json& rule) {
        const std::string condition = textIn(rule, "if");
        for (std::size_t start = 0; onlyExplodes(rule) && condition.size() <= limits::textLength &&
                                    (start = condition.find("not is(self, ", start)) != std::string::npos;
             ++start)
            mentioned.insert(condition.substr(start, condition.find("\")", start) + 2 - start));
    });
    // By the names and tags that a rule can be for, and "" for all.
    std::map<std::string, std::set<std::string>> exclusions;
    forEachObjectIn(game, "types", [&](Json& type) {
        const std::string exclusion = fmt::format("not is(self, {})", quoteText(textIn(type, "name")));
        const auto rules = type.find("rules");
        if (rules == type.end() || !rules->is_array())
            return;
        const auto own = std::ranges::find_if(*rules, [&](const Json& rule) {
            return rule.is_object() && rule.size() == 2 && onlyExplodes(rule) && rule["do"].size() == 1 &&
                   rule["do"][0].size() == 2 && !textIn(rule["do"][0], "effect").empty() &&
                   (mentioned.contains(exclusion) || generated.contains(textIn(rule["do"][0], "effect")));
        });
        if (own == rules->end())
            return;
        const std::string effect = textIn((*own)["do"][0], "effect");
        rules->erase(own);
        type["explosion"] = effect;
        exclusions[""].insert(exclusion);
        exclusions[textIn(type, "name")].insert(exclusion);
        for (const Json& tag : type.value("tags", Json::array()))
            if (tag.is_string())
                exclusions['#' + tag.get<std::string>()].insert(exclusion);
    });

    forEachObjectIn(game, "rules", [&](Json& rule) {
        std::string condition = textIn(rule, "if");
        const std::set<std::string>& wanted = exclusions[textIn(rule, "for")];
        if (!onlyExplodes(rule) || condition.size() > limits::textLength || wanted.empty())
            return;
        std::set<std::string> dropped;
        while (const std::optional<std::string> exclusion = dropExclusion(condition, wanted))
            dropped.insert(*exclusion);
        // Otherwise some type plays both its own effect and this one.
        if (dropped.size() < wanted.size())
            return;
        rule["if"] = condition;
        forEachObjectIn(rule, "do", [](Json& action) { action["unless"] = "it has its own explosion"; });
    });
}

} // namespace brickloop
