#include "editor/explode/Explosion.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

bool isEffectAtSelf(const Block& action)
{
    return action.kind == "play-effect" && !action.arguments.contains("at");
}

bool isOnDestruction(const Rule& rule)
{
    return rule.enabled && rule.trigger.kind == "destroyed";
}

/// Other types share these rules, so their effects are kept, but skipped for a type that has its own explosion.
void yieldToOwnExplosions(std::vector<Rule>& rules, const SpriteType& type)
{
    for (Rule& rule : rules)
        for (Block& action : rule.actions)
            if (isOnDestruction(rule) && isEffectAtSelf(action) && (rule.subject.empty() || type.matches(rule.subject)))
                action.arguments["unless"] = std::string("it has its own explosion");
}

/// Removes the first effect that plays on destruction. A rule with a condition is kept: it is not for every sprite.
void dropFirstEffectAtSelf(std::vector<Rule>& rules)
{
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
        const auto action = std::ranges::find_if(rule->actions, isEffectAtSelf);
        if (!isOnDestruction(*rule) || !isBlank(rule->condition) || action == rule->actions.end())
            continue;
        rule->actions.erase(action);
        if (rule->actions.empty())
            rules.erase(rule);
        return;
    }
}

/// Also sets it in the derived types that had the same explosion.
void setExplosion(Game& game, const std::string& type, const std::string& drawing)
{
    const std::string before = game.type(type)->explosion;
    for (Shared<SpriteType>& each : game.types)
        if (each->name == type || (contains(each->ancestors, type) && each->explosion == before))
            each.edit().explosion = drawing;
}

void replaceExplosion(Game& game, const SpriteType& type, Drawing drawing)
{
    drawing.name = explosionOf(game, type);
    game.drawings[indexByName(game.drawings, drawing.name)] = drawing;
}

} // namespace

std::string explosionOf(const Game& game, const SpriteType& type)
{
    if (!type.explosion.empty())
        return type.explosion;
    for (const std::vector<Rule>* rules : {&type.rules, &game.rules})
        for (const Rule& rule : *rules)
            if (isOnDestruction(rule) && (rules == &type.rules || type.matches(rule.subject)))
                if (const auto action = std::ranges::find_if(rule.actions, isEffectAtSelf);
                    action != rule.actions.end())
                    return action->text("effect");
    return "";
}

std::string attachExplosion(Game& game, const std::string& type, Drawing explosion)
{
    explosion.name = unusedNameIn(game.drawings, type + " explosion");
    game.drawings.emplace_back(std::move(explosion));
    useAsExplosion(game, type, game.drawings.back()->name);
    return game.drawings.back()->name;
}

void useAsExplosion(Game& game, const std::string& type, const std::string& drawing)
{
    if (Shared<Drawing>& chosen = game.drawings.at(indexByName(game.drawings, drawing)); chosen->storyboards.empty())
        chosen.edit().storyboards.push_back({"Explode", {.duration = chosen->particleSeconds() > 0 ? 0.25 : 0}});
    SpriteType& owner = game.types.at(indexByName(game.types, type)).edit();
    if (owner.explosion.empty())
        dropFirstEffectAtSelf(owner.rules);
    yieldToOwnExplosions(game.rules, owner);
    for (const std::string& base : owner.ancestors)
        yieldToOwnExplosions(game.types.at(indexByName(game.types, base)).edit().rules, owner);
    setExplosion(game, type, drawing);
}

void removeExplosion(Game& game, const std::string& type)
{
    const SpriteType& owner = *game.type(type);
    if (!owner.explosion.empty() && hasUntouchedExplosion(game, owner))
        game.drawings.erase(game.drawings.begin() + indexByName(game.drawings, owner.explosion));
    setExplosion(game, type, "");
}

std::optional<Explosion> explosionSettingsOf(const Game& game, const SpriteType& type)
{
    const Drawing* current = game.drawing(explosionOf(game, type));
    std::optional<Explosion> settings = current ? current->explosion : std::nullopt;
    if (settings && settings->layers.empty())
        settings->layers = presetExplosion(settings->preset).layers;
    return settings;
}

bool hasUntouchedExplosion(const Game& game, const SpriteType& type)
{
    const std::optional<Explosion> settings = explosionSettingsOf(game, type);
    const auto isOwn = [&](const Location& use) {
        return use.owner == RefKind::Type && use.field == "explosion" && game.types[use.index]->matches(type.name);
    };
    if (!settings || type.explosion.empty() ||
        !std::ranges::all_of(findUses(game, RefKind::Drawing, type.explosion), isOwn))
        return false;
    Drawing generated = generateExplosion(game, type, *settings);
    generated.name = type.explosion;
    return generated == *game.drawing(type.explosion);
}

void regenerateExplosion(Game& game, const std::string& type, const Explosion& settings)
{
    const SpriteType& owner = *game.type(type);
    if (hasUntouchedExplosion(game, owner))
        replaceExplosion(game, owner, generateExplosion(game, owner, settings));
    else
        attachExplosion(game, type, generateExplosion(game, owner, settings));
}

void turnIntoKeyframes(Game& game, const std::string& type)
{
    const SpriteType& owner = *game.type(type);
    replaceExplosion(game, owner, generateKeyframedExplosion(game, owner, explosionSettingsOf(game, owner).value()));
}

} // namespace brickloop
