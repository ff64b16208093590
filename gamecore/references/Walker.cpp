#include "gamecore/references/Walker.h"

#include "gamecore/expression/Token.h"
#include "gamecore/model/Buttons.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/ExpressionNames.h"
#include "gamecore/references/References.h"

namespace brickloop {

namespace {

class Walker {
public:
    Walker(Game& game, const ReferenceVisitor& visit, Uses uses)
        : m_game(game), m_visit(visit), m_uses(uses), m_catalog(catalogOf(game))
    {
    }

    void walkGame()
    {
        fields(m_game);
        rules(m_game.rules);
        forEachItemKind([&](const auto& items) { each(m_game.*items.list, items.kind); });
    }

private:
    template <class Stored> void each(std::vector<Stored>& items, RefKind owner)
    {
        for (int index = 0; index < std::ssize(items); ++index) {
            auto item = unshared(items[index]);
            m_at = {owner, index, item.name};
            m_locals.clear();
            const int changesBefore = m_changes;
            walk(item);
            if (m_changes != changesBefore)
                items[index] = std::move(item);
        }
    }

    /// Walks whichever of fields, parameters, behaviours, rules and actions the item has.
    template <class T> void walk(T& item)
    {
        if constexpr (requires { T::schema(); })
            fields(item);
        if constexpr (HasParameters<T>)
            parameters(item.parameters);
        if constexpr (HasBehaviours<T>) {
            for (Block& behaviour : item.behaviours) {
                ++m_at.behaviour;
                block(Role::Behaviour, behaviour);
            }
            m_at.behaviour = -1;
        }
        if constexpr (HasRules<T>)
            rules(item.rules);
        if constexpr (requires { item.actions; })
            actions(item.actions);
    }

    void parameters(std::vector<CustomParameter>& all)
    {
        m_at.field = "parameters";
        for (CustomParameter& parameter : all) {
            if (parameter.refers() == RefKind::None)
                expression(parameter.preset);
            else
                name(parameter.refers(), parameter.preset, true);
        }
        for (CustomParameter& parameter : all) {
            m_locals.emplace_back(parameter.name, parameter.refers());
            name(RefKind::Local, parameter.name);
        }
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
        if (drawing.explosion)
            fields(*drawing.explosion);
    }

    void walk(Tileset& tileset)
    {
        fields(tileset);
        for (auto& [number, tile] : tileset.tiles)
            fields(tile);
    }

    void walk(Level& level)
    {
        fields(level);
        rules(level.rules);
        for (Layer& layer : level.layers) {
            m_at.placement = 0;
            m_at.field = "tilesets";
            for (std::string& tileset : layer.cells.tilesets)
                name(RefKind::Tileset, tileset);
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
        for (Replay::Run& run : replay.runs) {
            for (std::string& button : run.held) {
                const std::size_t prefix = playerPrefixOf(m_game, button);
                std::string input = button.substr(prefix);
                name(RefKind::Input, input);
                button.replace(prefix, std::string::npos, input);
            }
        }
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
            actions(rule.actions);
        }
        m_at.rule = -1;
    }

    void actions(std::vector<Block>& list, bool isOtherwise = false)
    {
        m_at.action.push_back({0, isOtherwise});
        for (Block& action : list) {
            const std::size_t outerLocals = m_locals.size();
            block(Role::Action, action);
            actions(action.body);
            actions(action.otherwise, true);
            m_locals.resize(outerLocals);
            ++m_at.action.back().index;
        }
        m_at.action.pop_back();
    }

    void block(Role role, Block& used)
    {
        const BlockInfo* info = m_catalog.find(role, used.kind);
        std::optional<std::string> custom = customName(used.kind);
        if (custom) {
            m_at.field.clear();
            name(role == Role::Action ? RefKind::CustomAction : RefKind::CustomBehaviour, *custom);
            used.kind = customKind(*custom);
        }
        if (!info)
            return;
        for (const Field& argument : info->fields) {
            // A custom block's defaults are walked where they are declared.
            if (!custom)
                used.set(argument, value(argument, used.get(argument)));
            else if (const auto given = used.arguments.find(argument.name); given != used.arguments.end())
                given->second = value(argument, given->second);
        }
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
        if (auto* computed = std::get_if<ComputedName>(&held)) {
            expression(computed->expression, described.refers, described.picksTypes);
        } else if (described.declaresLocal) {
            m_locals.emplace_back(std::get<std::string>(held), RefKind::None);
            name(RefKind::Local, std::get<std::string>(held));
        } else if (described.kind == FieldKind::Reference) {
            name(described.refers, std::get<std::string>(held), described.picksTypes);
        } else if (described.kind == FieldKind::Expression) {
            expression(std::get<std::string>(held));
        } else if (described.kind == FieldKind::Template) {
            textWithExpressions(std::get<std::string>(held));
        } else if (auto* target = std::get_if<Target>(&held); target && target->searches()) {
            name(RefKind::Selector, target->selector);
            expression(target->filter);
        } else if (target) {
            expression(target->expression);
        }
        return held;
    }

    void name(RefKind kind, std::string& text, bool picksTypes = false)
    {
        if (text.empty() || (kind == RefKind::Selector && m_uses == Uses::Needed && !picksTypes))
            return;
        if (m_uses == Uses::Needed && kind == RefKind::Selector)
            for (const Shared<SpriteType>& type : m_game.types)
                if (std::string derived = type->name; contains(type->ancestors, text))
                    m_visit(RefKind::Type, derived, m_at);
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

    void expression(std::string& source, RefKind gives = RefKind::None, bool picksTypes = false)
    {
        int growth = 0;
        for (const NameUse& use : namesInExpression(source, m_catalog, gives)) {
            if (use.name.empty()) {
                anyName(use.kind);
                continue;
            }
            const auto local = std::ranges::find(m_locals.rbegin(), m_locals.rend(), use.name, &LocalName::first);
            const bool isLocal = use.kind == RefKind::GameVariable && local != m_locals.rend();
            // What a parameter names is walked where it is given.
            if (use.gives != RefKind::None && (!isLocal || local->second != use.gives))
                anyName(use.gives);

            std::string text = use.name;
            name(isLocal ? RefKind::Local : use.kind, text, picksTypes);
            if (text == use.name)
                continue;
            const std::string written = use.isQuoted ? quoteText(text) : text;
            source.replace(use.span.start + growth, use.span.length, written);
            growth += static_cast<int>(written.size()) - use.span.length;
        }
    }

    void anyName(RefKind kind)
    {
        if (m_uses != Uses::Needed)
            return;
        const auto [known, isNew] = m_knownNames.try_emplace(kind);
        if (isNew)
            known->second = knownNames(m_game, kind);
        for (std::string each : known->second)
            name(kind, each, true);
    }

    /// A local's name, and the kind of name that its value is, if any.
    using LocalName = std::pair<std::string, RefKind>;

    Game& m_game;
    const ReferenceVisitor& m_visit;
    Uses m_uses;
    Catalog m_catalog;
    std::map<RefKind, Names> m_knownNames;
    /// The locals in scope, outermost first, as they were named before the walk.
    std::vector<LocalName> m_locals;
    /// By name: the placements of the shared layers that have been walked, with the visitor's changes.
    std::map<std::string, PlacementList> m_sharedLayers;
    Location m_at;
    int m_changes = 0;
};

} // namespace

void walkReferences(Game& game, const ReferenceVisitor& visit, Uses uses)
{
    Walker(game, visit, uses).walkGame();
}

} // namespace brickloop
