#include "editor/explode/Explosion.h"
#include "gamecore/expression/Token.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

bool isOwnEffect(const Block& action)
{
    return action.kind == "play-effect" && !action.arguments.contains("at");
}

bool isOnDestruction(const Rule& rule)
{
    return rule.enabled && rule.trigger.kind == "destroyed";
}

/// The test by which a shared rule leaves out a type that has an explosion of its own.
std::string exclusionOf(const std::string& type)
{
    return fmt::format("not is(self, {})", quoteText(type));
}

bool explodes(const Rule& rule, const SpriteType& type)
{
    return isOnDestruction(rule) && type.matches(rule.subject) && std::ranges::any_of(rule.actions, isOwnEffect) &&
           rule.condition.find(exclusionOf(type.name)) == std::string::npos;
}

/// Other types share the game's rules, so their effects move to a rule that leaves this type out.
void exemptFromSharedEffects(std::vector<Rule>& rules, const SpriteType& type)
{
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (!explodes(rules[index], type))
            continue;
        Rule effects = rules[index];
        std::erase_if(effects.actions, std::not_fn(isOwnEffect));
        effects.condition =
            (isBlank(effects.condition) ? "" : "(" + effects.condition + ") and ") + exclusionOf(type.name);
        std::erase_if(rules[index].actions, isOwnEffect);
        if (rules[index].actions.empty())
            rules[index] = effects;
        else
            rules.insert(rules.begin() + static_cast<std::ptrdiff_t>(++index), effects);
    }
}

} // namespace

std::string explosionOf(const Game& game, const SpriteType& type)
{
    for (const std::vector<Rule>* rules : {&type.rules, &game.rules})
        for (const Rule& rule : *rules)
            if (rules == &type.rules ? isOnDestruction(rule) : explodes(rule, type))
                if (const auto action = std::ranges::find_if(rule.actions, isOwnEffect); action != rule.actions.end())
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
    SpriteType& owner = game.types.at(indexByName(game.types, type)).edit();
    exemptFromSharedEffects(game.rules, owner);
    const Block play{"play-effect", {{"effect", drawing}}};
    for (Rule& rule : owner.rules) {
        if (const auto action = std::ranges::find_if(rule.actions, isOwnEffect);
            isOnDestruction(rule) && action != rule.actions.end()) {
            *action = play;
            return;
        }
    }
    owner.rules.push_back({.trigger = {"destroyed"}, .actions = {play}});
}

std::optional<Explosion> explosionSettingsOf(const Game& game, const SpriteType& type)
{
    const Drawing* current = game.drawing(explosionOf(game, type));
    return current && !current->storyboards.empty() ? Explosion::titled(current->storyboards.front().name)
                                                    : std::nullopt;
}

bool hasUntouchedExplosion(const Game& game, const SpriteType& type)
{
    const std::string name = explosionOf(game, type);
    const std::optional<Explosion> settings = explosionSettingsOf(game, type);
    if (!settings || findUses(game, RefKind::Drawing, name).size() > 1 ||
        std::ranges::any_of(game.types, [&](const auto& other) {
            return other->name != type.name && explosionOf(game, *other) == name;
        }))
        return false;
    Drawing generated = generateExplosion(game, type, *settings);
    generated.name = name;
    return generated == *game.drawing(name);
}

void regenerateExplosion(Game& game, const std::string& type, const Explosion& settings)
{
    const SpriteType& owner = *game.type(type);
    Drawing drawing = generateExplosion(game, owner, settings);
    if (!hasUntouchedExplosion(game, owner)) {
        attachExplosion(game, type, std::move(drawing));
        return;
    }
    drawing.name = explosionOf(game, owner);
    game.drawings[indexByName(game.drawings, drawing.name)] = drawing;
}

} // namespace brickloop
