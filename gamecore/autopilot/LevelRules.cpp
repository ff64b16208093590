#include "gamecore/autopilot/LevelRules.h"

#include "gamecore/expression/Token.h"

namespace brickloop {

bool overlap(const TypeMask& first, const TypeMask& second)
{
    for (std::size_t type = 0; type < first.size(); ++type)
        if (first[type] && second[type])
            return true;
    return false;
}

bool ActionSite::does(std::initializer_list<std::string_view> kinds) const
{
    return isOneOf(action->kind, kinds);
}

bool ActionSite::follows(std::initializer_list<std::string_view> triggerKinds) const
{
    return isOneOf(trigger->kind, triggerKinds);
}

std::string ActionSite::partner() const
{
    return follows({"collision"}) ? trigger->text("with") : follows({"stomp"}) ? trigger->text("on") : "";
}

bool BehaviourSite::isForShow() const
{
    return isOneOf(behaviour->kind, {"animate", "camera-follow"});
}

void Mentions::addExpression(std::string_view source)
{
    for (const Token& token : tokenize(source)) {
        if (token.kind == Token::Kind::Name)
            words.insert(token.text);
        else if (token.kind == Token::Kind::Text)
            names.insert(token.text);
    }
}

void Mentions::add(const Mentions& other)
{
    words.insert(other.words.begin(), other.words.end());
    names.insert(other.names.begin(), other.names.end());
}

LevelRules::LevelRules(const Program& compiled, int number)
    : program(compiled),
      level(number),
      present(compiled.types.size(), number == everyLevel),
      m_catalog(catalogOf(compiled.game))
{
    constexpr int mostRounds = 12;
    if (level != everyLevel)
        addPlacedTypes();
    for (int round = 1;; ++round) {
        const TypeMask before = present;
        listAll();
        for (const ActionSite& site : actions)
            addTypesMadeBy(Role::Action, *site.action);
        for (const BehaviourSite& site : behaviours)
            addTypesMadeBy(Role::Behaviour, *site.behaviour);
        if (present == before)
            return;
        if (round == mostRounds)
            present.assign(present.size(), true);
    }
}

void LevelRules::addPlacedTypes()
{
    std::set<std::string> placed;
    for (const Layer& layer : program.game.levels[level]->layers)
        if (layer.kind != Layer::Kind::Tiles)
            for (const auto& chunk : layer.placements.chunks())
                placed.insert(chunk->types.begin(), chunk->types.end());
    for (const std::string& type : placed)
        present[program.typeIndexes.at(type)] = true;
}

void LevelRules::addTypes(const std::string& selector)
{
    for (std::size_t type = 0; type < present.size(); ++type)
        present[type] = present[type] || program.game.types[type]->matches(selector);
}

void LevelRules::addTypesMadeBy(Role role, const Block& block)
{
    // A door brings its traveller from elsewhere.
    const bool isDoor = block.kind == "door";
    for (const Field& field : m_catalog.find(role, block.kind)->fields) {
        if (field.refers != RefKind::Type && !field.picksTypes && !(isDoor && field.name == "for"))
            continue;
        if (const auto* name = std::get_if<std::string>(&block.get(field)))
            addTypes(*name);
        else
            present.assign(present.size(), true);
    }
}

bool LevelRules::canExist(const std::string& selector) const
{
    return selector.empty() || (selector.starts_with('#') && program.tiles.tags.contains(selector.substr(1))) ||
           overlap(typesOf(selector), present);
}

void LevelRules::listAll()
{
    const Game& game = program.game;
    actions.clear();
    behaviours.clear();
    m_listed = 0;
    std::set<std::string> owners;
    for (std::size_t type = 0; type < present.size(); ++type) {
        if (present[type]) {
            owners.insert(game.types[type]->name);
            owners.insert(game.types[type]->ancestors.begin(), game.types[type]->ancestors.end());
        }
    }
    for (const Shared<SpriteType>& type : game.types) {
        if (!owners.contains(type->name))
            continue;
        std::set<std::string> seen;
        listBehaviours(type->behaviours, type->name, seen);
        listRules(type->rules, type->name);
    }
    listRules(game.rules, {});
    for (int index = 0; index < std::ssize(game.levels); ++index)
        if (level == everyLevel || index == level)
            listRules(game.levels[index]->rules, {});
}

void LevelRules::listBehaviours(const std::vector<Block>& blocks, const std::string& subject,
                                std::set<std::string>& seen)
{
    for (const Block& block : blocks) {
        behaviours.push_back({subject, &block});
        if (const std::optional<std::string> name = customName(block.kind); name && seen.insert(*name).second) {
            const auto& all = program.game.customBehaviours;
            const CustomBehaviour& custom = *all[indexByName(all, *name)];
            listBehaviours(custom.behaviours, subject, seen);
            listRules(custom.rules, subject);
        }
    }
}

void LevelRules::listRules(const std::vector<Rule>& rules, const std::string& subject)
{
    for (const Rule& rule : rules) {
        ActionSite site{.trigger = &rule.trigger, .ruleSubject = subject.empty() ? rule.subject : subject};
        site.subject = site.ruleSubject;
        if (!rule.enabled || (subject.empty() && !canExist(site.subject)) || !canExist(site.partner()))
            continue;
        if (site.follows({"becomes-true"}))
            site.guards.push_back({rule.trigger.text("condition")});
        if (!rule.condition.empty())
            site.guards.push_back({rule.condition});
        listActions(rule.actions, site);
    }
}

void LevelRules::listActions(const std::vector<Block>& blocks, const ActionSite& around)
{
    constexpr int mostListed = 20'000;
    constexpr std::size_t deepest = 64;
    for (const Block& block : blocks) {
        if (++m_listed > mostListed || around.within.size() > deepest) {
            isComplete = false;
            return;
        }
        // A custom action that uses itself adds nothing new.
        if (std::ranges::count(around.within, &block) > 0)
            continue;
        ActionSite inner = around;
        const std::optional<std::string> name = customName(block.kind);
        if (!name && !isOneOf(block.kind, {"if", "for-each", "for-each-item", "repeat", "wait"})) {
            actions.push_back(around);
            actions.back().action = &block;
        }
        inner.within.push_back(&block);
        if (name) {
            inner.action = &block;
            inner.subject = targetOf(inner);
            listActions(program.game.customActions[indexByName(program.game.customActions, *name)]->actions, inner);
        }
        if (block.kind == "if")
            inner.guards.push_back({block.text("condition")});
        listActions(block.body, inner);
        if (block.kind == "if")
            inner.guards.back().holds = false;
        listActions(block.otherwise, inner);
    }
}

TypeMask LevelRules::typesOf(const std::string& selector) const
{
    TypeMask types(present.size());
    for (std::size_t type = 0; type < types.size(); ++type)
        types[type] = present[type] && program.game.types[type]->matches(selector);
    return types;
}

TypeMask LevelRules::typesOf(const std::set<std::string>& selectors) const
{
    TypeMask types(present.size());
    for (std::size_t type = 0; type < types.size(); ++type)
        types[type] = present[type] && std::ranges::any_of(selectors, [&](const std::string& selector) {
                          return program.game.types[type]->matches(selector);
                      });
    return types;
}

bool LevelRules::hasBehaviour(std::string_view kind) const
{
    return std::ranges::any_of(behaviours, [&](const BehaviourSite& site) { return site.behaviour->kind == kind; });
}

Mentions LevelRules::mentionsOf(Role role, const Block& block) const
{
    Mentions mentions;
    for (const Field& field : m_catalog.find(role, block.kind)->fields) {
        const Value& value = block.get(field);
        if (const auto* computed = std::get_if<ComputedName>(&value))
            mentions.addExpression(computed->expression);
        if (const auto* target = std::get_if<Target>(&value)) {
            mentions.names.insert(target->selector);
            mentions.addExpression(target->filter);
            mentions.addExpression(target->expression);
            if (target->who == Target::Who::Nearest || target->within > 0)
                mentions.words.insert("nearest");
        }
        const auto* text = std::get_if<std::string>(&value);
        if (text && field.kind == FieldKind::Expression)
            mentions.addExpression(*text);
        if (text && field.kind == FieldKind::Template)
            for (const Span& span : templateSpans(*text))
                mentions.addExpression(text->substr(span.start, span.length));
        if (text && field.kind == FieldKind::Reference && field.name != "variable")
            mentions.names.insert(*text);
    }
    mentions.names.erase("");
    return mentions;
}

Mentions LevelRules::causesOf(const ActionSite& site) const
{
    Mentions mentions = mentionsOf(Role::Trigger, *site.trigger);
    for (const Block* block : site.within)
        mentions.add(mentionsOf(Role::Action, *block));
    for (const Guard& guard : site.guards)
        mentions.addExpression(guard.condition);
    return mentions;
}

Mentions LevelRules::mentionsOf(const ActionSite& site) const
{
    Mentions mentions = causesOf(site);
    mentions.add(mentionsOf(Role::Action, *site.action));
    return mentions;
}

std::set<std::string> LevelRules::changedBy(const ActionSite& site) const
{
    Mentions mentions;
    for (const Field& field : m_catalog.find(Role::Action, site.action->kind)->fields)
        if (const auto* text = std::get_if<std::string>(&site.action->get(field));
            text && (field.name == "variable" || field.isPlace))
            mentions.addExpression(*text);
    std::erase_if(mentions.words, [](const std::string& word) { return isOneOf(word, {"self", "other", "it"}); });
    return mentions.words;
}

std::string LevelRules::targetOf(const ActionSite& site) const
{
    for (const Field& field : m_catalog.find(Role::Action, site.action->kind)->fields)
        if (const auto* target = std::get_if<Target>(&site.action->get(field)))
            return target->who == Target::Who::Self    ? site.subject
                   : target->who == Target::Who::Other ? site.partner()
                                                       : target->selector;
    return {};
}

} // namespace brickloop
