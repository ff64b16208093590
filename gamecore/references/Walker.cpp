#include "gamecore/references/Walker.h"

#include "gamecore/expression/Token.h"

namespace brickloop {

namespace {

bool isComparedWithLevelName(const std::vector<Token>& tokens, std::size_t index)
{
    const auto compares = [](const Token& sign, const Token& operand) {
        return (sign.is("=") || sign.is("==") || sign.is("!=")) && operand.is("levelName");
    };
    return (index >= 2 && compares(tokens[index - 1], tokens[index - 2])) ||
           (index + 2 < tokens.size() && compares(tokens[index + 1], tokens[index + 2]));
}

class Walker {
public:
    Walker(const ReferenceVisitor& visit, Selectors selectors, const Catalog& catalog)
        : m_visit(visit), m_selectors(selectors), m_catalog(catalog)
    {
    }

    void walk(Game& game)
    {
        fields(game);
        rules(game.rules);
        each(game.types, Location::Owner::Type);
        each(game.drawings, Location::Owner::Drawing);
        each(game.levels, Location::Owner::Level);
        each(game.replays, Location::Owner::Replay);
    }

private:
    template <class T> void each(std::vector<Shared<T>>& items, Location::Owner owner)
    {
        for (int index = 0; index < std::ssize(items); ++index) {
            T item = *items[index];
            m_at = {owner, index, item.name};
            const int changesBefore = m_changes;
            walk(item);
            if (m_changes != changesBefore)
                items[index] = std::move(item);
        }
    }

    void walk(SpriteType& type)
    {
        fields(type);
        for (Block& behaviour : type.behaviours) {
            ++m_at.behaviour;
            block(Role::Behaviour, behaviour);
        }
        m_at.behaviour = -1;
        rules(type.rules);
    }

    void walk(Drawing& drawing)
    {
        forEachPart(drawing.parts, [&](Part& part) {
            m_at.part = part.name;
            fields(part);
        });
        m_at.part.clear();
        for (Storyboard& storyboard : drawing.storyboards)
            for (Cue& cue : storyboard.cues)
                fields(cue);
    }

    void walk(Level& level)
    {
        fields(level);
        rules(level.rules);
        for (Layer& layer : level.layers) {
            if (const auto walked = m_sharedLayers.find(layer.name); layer.isShared && walked != m_sharedLayers.end()) {
                m_changes += layer.placements == walked->second ? 0 : 1;
                layer.placements = walked->second;
                continue;
            }
            walk(layer.placements);
            if (layer.isShared)
                m_sharedLayers[layer.name] = layer.placements;
        }
    }

    void walk(PlacementList& placements)
    {
        std::map<std::string, std::string> types;
        std::map<int, Variables> overrides;
        for (const Placement& placement : placements) {
            m_at.placement = placement.id;
            if (const auto [entry, isNew] = types.try_emplace(placement.type, placement.type); isNew) {
                m_at.field = "type";
                name(RefKind::Type, entry->second);
            }
            if (Variables renamed = keys(RefKind::SpriteValue, placement.variables); renamed != placement.variables)
                overrides[placement.id] = std::move(renamed);
        }
        std::erase_if(types, [](const auto& entry) { return entry.first == entry.second; });
        placements.editIf([&](const Placement& placement) { return types.contains(placement.type); },
                          [&](Placement& placement) { placement.type = types.at(placement.type); });
        placements.editIf([&](const Placement& placement) { return overrides.contains(placement.id); },
                          [&](Placement& placement) { placement.variables = overrides.at(placement.id); });
    }

    void walk(Replay& replay)
    {
        replay.start.overrides = keys(RefKind::GameVariable, replay.start.overrides);
        m_at.field = "runs";
        for (Replay::Run& run : replay.runs)
            for (std::string& input : run.held)
                name(RefKind::Input, input);
    }

    Variables keys(RefKind kind, const Variables& variables)
    {
        Variables renamed;
        for (const auto& [key, number] : variables) {
            std::string newKey = key;
            m_at.field = "variables";
            name(kind, newKey);
            renamed[newKey] = number;
        }
        return renamed;
    }

    void rules(std::vector<Rule>& list)
    {
        for (Rule& rule : list) {
            ++m_at.rule;
            fields(rule);
            block(Role::Trigger, rule.trigger);
            for (Block& action : rule.actions) {
                ++m_at.action;
                block(Role::Action, action);
            }
            m_at.action = -1;
        }
        m_at.rule = -1;
    }

    void block(Role role, Block& used)
    {
        const BlockInfo* info = m_catalog.find(role, used.kind);
        if (!info)
            return;
        for (const Field& argument : info->fields)
            used.set(argument, value(argument, used.get(argument)));
    }

    template <class T> void fields(T& owner)
    {
        for (const BoundField<T>& each : T::schema())
            if (each.refers != RefKind::None || each.yields || each.isTemplate)
                each.set(owner, value(each, each.get(owner)));
    }

    Value value(const Field& described, Value held)
    {
        m_at.field = described.name;
        if (described.kind == FieldKind::Reference) {
            name(described.refers, std::get<std::string>(held), described.picksTypes);
        } else if (described.kind == FieldKind::Expression) {
            expression(std::get<std::string>(held));
        } else if (described.kind == FieldKind::Template) {
            textWithExpressions(std::get<std::string>(held));
        } else if (auto* target = std::get_if<Target>(&held); target && target->searches()) {
            name(RefKind::Selector, target->selector);
            expression(target->filter);
        }
        return held;
    }

    void name(RefKind kind, std::string& text, bool picksTypes = false)
    {
        if (text.empty() || (kind == RefKind::Selector && m_selectors == Selectors::Skip && !picksTypes))
            return;
        const bool isTag = kind == RefKind::Selector && text.starts_with('#');
        std::string bare = text.substr(isTag ? 1 : 0);
        m_visit(isTag ? RefKind::Tag : kind == RefKind::Selector ? RefKind::Type : kind, bare, m_at);
        const std::string result = isTag ? "#" + bare : bare;
        m_changes += result == text ? 0 : 1;
        text = result;
    }

    void textWithExpressions(std::string& text)
    {
        const std::vector<Span> spans = templateSpans(text);
        for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
            std::string inner = text.substr(span->start, span->length);
            expression(inner);
            text.replace(span->start, span->length, inner);
        }
    }

    /// Goes by tokens, so that a broken expression follows a rename too.
    void expression(std::string& source)
    {
        struct Call {
            const Function* function;
            std::size_t argument = 0;
        };
        const std::vector<Token> tokens = tokenize(source);
        std::vector<Call> calls;
        int growth = 0;
        for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
            const Token& token = tokens[index];
            RefKind kind = RefKind::None;
            if (token.is("("))
                calls.push_back({index > 0 ? m_catalog.function(tokens[index - 1].text) : nullptr});
            else if (token.is(")") && !calls.empty())
                calls.pop_back();
            else if (token.is(",") && !calls.empty())
                ++calls.back().argument;
            else if (token.kind == Token::Kind::Name && !tokens[index + 1].is("("))
                kind = index > 0 && tokens[index - 1].is(".") ? RefKind::SpriteValue : RefKind::GameVariable;
            else if (token.kind == Token::Kind::Text && isComparedWithLevelName(tokens, index))
                kind = RefKind::Level;
            else if (token.kind == Token::Kind::Text && !calls.empty() && calls.back().function &&
                     calls.back().argument < calls.back().function->parameters.size())
                kind = calls.back().function->parameters[calls.back().argument].refers;
            if (kind == RefKind::None)
                continue;

            std::string text = token.text;
            name(kind, text);
            if (text == token.text)
                continue;
            const std::string written = token.kind == Token::Kind::Text ? quoteText(text) : text;
            source.replace(token.span.start + growth, token.span.length, written);
            growth += static_cast<int>(written.size()) - token.span.length;
        }
    }

    const ReferenceVisitor& m_visit;
    Selectors m_selectors;
    const Catalog& m_catalog;
    /// Those that have been walked, as they are now.
    std::map<std::string, PlacementList> m_sharedLayers;
    Location m_at;
    int m_changes = 0;
};

} // namespace

void walkReferences(Game& game, const ReferenceVisitor& visit, Selectors selectors, const Catalog& catalog)
{
    Walker(visit, selectors, catalog).walk(game);
}

} // namespace brickloop
