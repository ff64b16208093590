#include "gamecore/references/Unused.h"

#include "gamecore/references/Walker.h"

#include <set>

namespace brickloop {

namespace {

using Item = std::pair<RefKind, std::string>;
using Items = std::set<Item>;

Items namedIn(Game game, Selectors selectors = Selectors::Visit)
{
    Items named;
    walkReferences(
        game, [&](RefKind kind, const std::string& name, const Location&) { named.emplace(kind, name); }, selectors);
    return named;
}

template <class T, class IsGone> void removeItemsIf(std::vector<T>& items, RefKind kind, const IsGone& isGone)
{
    std::erase_if(items, [&](const T& item) { return isGone(Item(kind, unshared(item).name)); });
}

/// Who makes or shows what. A rule for certain sprites counts as their types' own, since it never runs without them.
class UseGraph {
public:
    explicit UseGraph(Game game)
    {
        const Game source = game;
        const auto note = [&](RefKind kind, const std::string& name, const Location& at) {
            const bool isInRule = at.rule >= 0 && at.owner != Location::Owner::Type;
            const std::string subject = !isInRule ? ""
                                        : at.owner == Location::Owner::Level
                                            ? source.levels[at.index]->rules[at.rule].subject
                                            : source.rules[at.rule].subject;
            if (at.owner == Location::Owner::Type || at.owner == Location::Owner::Drawing)
                m_uses[{at.owner == Location::Owner::Type ? RefKind::Type : RefKind::Drawing, at.name}].emplace(kind,
                                                                                                                name);
            else if (!subject.empty())
                m_uses[{RefKind::Selector, subject}].emplace(kind, name);
            else
                m_roots.emplace(kind, name);
        };
        walkReferences(game, note, Selectors::Skip);
        for (const Shared<SpriteType>& type : source.types) {
            Items& uses = m_uses[{RefKind::Type, type->name}];
            uses.emplace(RefKind::Selector, type->name);
            for (const std::string& tag : type->tags)
                uses.emplace(RefKind::Selector, "#" + tag);
        }
    }

    /// All that playing the levels can come to, and what these others use.
    Items reached(const Items& others = {}) const
    {
        Items found;
        std::vector<Item> waiting(m_roots.begin(), m_roots.end());
        waiting.insert(waiting.end(), others.begin(), others.end());
        while (!waiting.empty()) {
            const auto [item, isNew] = found.insert(waiting.back());
            waiting.pop_back();
            if (const auto uses = m_uses.find(*item); isNew && uses != m_uses.end())
                waiting.insert(waiting.end(), uses->second.begin(), uses->second.end());
        }
        return found;
    }

    bool usesOnlyMediaAmong(const Item& user, const Items& kept) const
    {
        const auto uses = m_uses.find(user);
        return uses == m_uses.end() || std::ranges::all_of(uses->second, [&](const Item& item) {
                   return (item.first != RefKind::Image && item.first != RefKind::Sound) || kept.contains(item);
               });
    }

private:
    Items m_roots;
    std::map<Item, Items> m_uses;
};

/// Rules that stay may still name a type that went, or its tags, variables or storyboards.
void restoreNamedDeclarations(Game& game, const Game& whole)
{
    Items missing = namedIn(game);
    for (const RefKind kind : {RefKind::Type, RefKind::Tag, RefKind::SpriteValue, RefKind::Storyboard})
        for (const std::string& name : game.declared(kind))
            missing.erase({kind, name});
    for (const Shared<SpriteType>& type : whole.types) {
        std::size_t supplied = missing.erase({RefKind::Type, type->name});
        for (const std::string& tag : type->tags)
            supplied += missing.erase({RefKind::Tag, tag});
        for (const auto& [name, start] : type->variables)
            supplied += missing.erase({RefKind::SpriteValue, name});
        if (supplied == 0)
            continue;
        SpriteType& bare = game.types.emplace_back().edit();
        bare.name = type->name;
        bare.tags = type->tags;
        bare.variables = type->variables;
    }
    for (const Shared<Drawing>& drawing : whole.drawings) {
        Drawing bare{.name = drawing->name};
        for (const Storyboard& storyboard : drawing->storyboards)
            if (missing.erase({RefKind::Storyboard, storyboard.name}) > 0)
                bare.storyboards.push_back({storyboard.name});
        if (!bare.storyboards.empty())
            game.drawings.emplace_back(std::move(bare));
    }
}

/// A part of another kind never shows the image that it names.
void forgetUnshownImages(Game& game)
{
    const auto namesUnshown = [](const Part& part) { return part.kind != Part::Kind::Image && !part.image.empty(); };
    for (Shared<Drawing>& drawing : game.drawings) {
        bool isFound = false;
        forEachPart(drawing->parts, [&](const Part& part) { isFound = isFound || namesUnshown(part); });
        if (isFound)
            forEachPart(drawing.edit().parts, [&](Part& part) {
                if (namesUnshown(part))
                    part.image.clear();
            });
    }
}

} // namespace

void removeOrphanedArt(Game& game, const Game& before)
{
    const Items namedBefore = namedIn(before);
    Items named = namedIn(game);
    const auto isOrphaned = [&](const Item& item) { return namedBefore.contains(item) && !named.contains(item); };
    removeItemsIf(game.drawings, RefKind::Drawing, isOrphaned);
    named = namedIn(game);
    removeItemsIf(game.images, RefKind::Image, isOrphaned);
}

Names orphanedScenery(const Game& game, const Game& before)
{
    const Items namedBefore = namedIn(before);
    const Items named = namedIn(game);
    Names orphans;
    for (const Shared<SpriteType>& type : game.types)
        if (type->rules.empty() && type->behaviours.empty() && namedBefore.contains({RefKind::Type, type->name}) &&
            !named.contains({RefKind::Type, type->name}) &&
            std::ranges::none_of(type->tags,
                                 [&](const std::string& tag) { return named.contains({RefKind::Tag, tag}); }))
            orphans.push_back(type->name);
    return orphans;
}

void removeUnused(Game& game, const Game& whole)
{
    forgetUnshownImages(game);
    const Items usedByWhole = UseGraph(whole).reached();
    Items spareTypes;
    for (const Shared<SpriteType>& type : game.types)
        if (Item item(RefKind::Type, type->name); !usedByWhole.contains(item))
            spareTypes.insert(std::move(item));
    const UseGraph graph(game);
    const Items kept = graph.reached(spareTypes);
    const auto isUnused = [&](const Item& item) { return !kept.contains(item); };

    const auto isForNobody = [&](const Rule& rule) {
        const Item subject(RefKind::Selector, rule.subject);
        return !rule.subject.empty() && isUnused(subject) &&
               (usedByWhole.contains(subject) || !graph.usesOnlyMediaAmong(subject, kept));
    };
    std::erase_if(game.rules, isForNobody);
    for (Shared<Level>& level : game.levels)
        if (std::ranges::any_of(level->rules, isForNobody))
            std::erase_if(level.edit().rules, isForNobody);
    removeItemsIf(game.types, RefKind::Type, isUnused);
    removeItemsIf(game.drawings, RefKind::Drawing, [&](const Item& item) {
        return isUnused(item) && (usedByWhole.contains(item) || !graph.usesOnlyMediaAmong(item, kept));
    });
    removeItemsIf(game.images, RefKind::Image, isUnused);
    removeItemsIf(game.sounds, RefKind::Sound, isUnused);
    restoreNamedDeclarations(game, whole);
}

} // namespace brickloop
