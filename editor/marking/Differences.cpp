#include "editor/marking/Differences.h"

#include "editor/document/Translate.h"
#include "editor/document/Wording.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

constexpr std::size_t mostNamed = 20;

struct NamedVariable {
    std::string name;
    Variable value;

    bool operator==(const NamedVariable&) const = default;
};

std::vector<NamedVariable> variablesOf(const Game& game)
{
    std::vector<NamedVariable> variables;
    for (const auto& [name, value] : game.variables)
        variables.push_back({name, value});
    return variables;
}

template <class T> bool isSameButForName(T original, const T& item)
{
    original.name = item.name;
    if constexpr (requires { item.author; })
        original.author = item.author;
    return original == item;
}

void addLine(Differences& differences, int& tally, const std::string& heading, Names names)
{
    if (names.empty())
        return;
    tally += static_cast<int>(names.size());
    const std::size_t more = names.size() - std::min(names.size(), mostNamed);
    names.resize(std::min(names.size(), mostNamed));
    const std::string listed = more > 0 ? localized("{} and {} more", join(names, ", "), more) : join(names, ", ");
    differences.lines.push_back(fmt::format("{}: {}", fromQt(capitalized(toQt(heading))), listed));
}

/// Pairs items by name, and those that are left by content.
template <class T>
void compareItems(Differences& differences, RefKind kind, const std::vector<T>& originals, const std::vector<T>& items)
{
    std::vector<int> partners(originals.size(), -1);
    std::vector<bool> isPaired(items.size());
    const auto pairBy = [&](const auto& matches) {
        for (std::size_t original = 0; original < originals.size(); ++original)
            for (int index = 0; partners[original] < 0 && index < std::ssize(items); ++index)
                if (!isPaired[index] && matches(unshared(originals[original]), unshared(items[index]))) {
                    partners[original] = index;
                    isPaired[index] = true;
                }
    };
    pairBy([](const auto& original, const auto& item) { return original.name == item.name; });
    pairBy([](const auto& original, const auto& item) { return isSameButForName(original, item); });

    const auto label = [&](int index) {
        const std::string& name = unshared(items[index]).name;
        return name.empty() ? localized("number {}", index + 1) : name;
    };
    Names added;
    Names changed;
    Names renamed;
    Names removed;
    for (int index = 0; index < std::ssize(items); ++index)
        if (!isPaired[index])
            added.push_back(label(index));
    for (std::size_t index = 0; index < originals.size(); ++index) {
        const auto& original = unshared(originals[index]);
        if (partners[index] < 0)
            removed.push_back(original.name);
        else if (original.name != unshared(items[partners[index]]).name)
            renamed.push_back(localized("{} to {}", original.name, label(partners[index])));
        else if (!isSameButForName(original, unshared(items[partners[index]])))
            changed.push_back(original.name);
    }
    // Translators: {0} is a plural such as "sprite types", and a list of names follows.
    addLine(differences, differences.added, localized("{0} added", pluralNoun(kind)), std::move(added));
    addLine(differences, differences.changed, localized("{0} changed", pluralNoun(kind)), std::move(changed));
    addLine(differences, differences.changed, localized("{0} renamed", pluralNoun(kind)), std::move(renamed));
    addLine(differences, differences.removed, localized("{0} removed", pluralNoun(kind)), std::move(removed));
    std::erase(partners, -1);
    if (kind == RefKind::Level && !std::ranges::is_sorted(partners)) {
        ++differences.changed;
        differences.lines.emplace_back(localized("The levels are in another order"));
    }
}

std::vector<Location> rulePlaces(const Game& game)
{
    std::vector<Location> places;
    for (Location place : ownersIn(game))
        while (++place.rule < std::ssize(rulesOf(game, place)))
            places.push_back(place);
    return places;
}

/// The line at a place, and the actions under it: "If lives > 0: [Serve; Flash] otherwise: [Lose]".
std::string onOneLine(const Game& game, const Catalog& catalog, const Location& place, const std::vector<Block>& body,
                      const std::vector<Block>& otherwise = {})
{
    const auto branch = [&](const std::vector<Block>& actions, bool isOtherwise) {
        Location inner = place;
        inner.action.push_back({0, isOtherwise});
        Names parts;
        for (const Block& action : actions) {
            parts.push_back(onOneLine(game, catalog, inner, action.body, action.otherwise));
            ++inner.action.back().index;
        }
        return " [" + join(parts, "; ") + "]";
    };
    std::string line = fromQt(textOf(wordsAt(game, catalog, place)));
    if (!body.empty())
        line += branch(body, false);
    if (!otherwise.empty())
        line += ' ' + fromQt(otherwiseWord().text) + branch(otherwise, true);
    return line;
}

void addRuleLines(Differences& differences, const std::string& heading, const Game& game,
                  const std::vector<Location>& places)
{
    const Catalog catalog = catalogOf(game);
    for (const Location& place : std::span(places).first(std::min(places.size(), mostNamed)))
        differences.lines.push_back(fmt::format("{} ({}): {}", heading, fromQt(ownerTitle(game, place)),
                                                onOneLine(game, catalog, place, actionsOf(game, place))));
    if (places.size() > mostNamed)
        differences.lines.push_back(localized("{}: {} more", heading, places.size() - mostNamed));
}

/// A rule has no name, so one that was edited is listed twice: as new, and as gone.
void compareRules(Differences& differences, const Game& original, const Game& game)
{
    std::vector<Location> added = rulePlaces(game);
    std::vector<Location> gone;
    for (const Location& place : rulePlaces(original)) {
        const Rule& rule = rulesOf(original, place)[place.rule];
        const auto kept =
            std::ranges::find_if(added, [&](const Location& each) { return rulesOf(game, each)[each.rule] == rule; });
        if (kept == added.end())
            gone.push_back(place);
        else
            added.erase(kept);
    }
    addRuleLines(differences, localized("New rule"), game, added);
    addRuleLines(differences, localized("Rule gone"), original, gone);
}

} // namespace

std::string Differences::summary() const
{
    Names parts;
    if (added > 0)
        parts.push_back(localized("{} added", added));
    if (changed > 0)
        parts.push_back(localized("{} changed", changed));
    if (removed > 0)
        parts.push_back(localized("{} removed", removed));
    return parts.empty() ? localizedIn("changes", "none") : join(parts, ", ");
}

Differences differencesBetween(const Game& original, const Game& game)
{
    Differences differences;
    compareItems(differences, RefKind::Level, original.levels, game.levels);
    forEachItemKind([&](const auto& each) {
        if (each.onPaste != OnPaste::StaysBehind)
            compareItems(differences, each.kind, original.*each.list, game.*each.list);
    });
    compareItems(differences, RefKind::GameVariable, variablesOf(original), variablesOf(game));
    Names settings;
    for (const auto& [differs, name] : {std::pair(original.title != game.title, localized("title")),
                                        {original.description != game.description, localized("description")},
                                        {original.viewSize() != game.viewSize(), localized("size of the view")},
                                        {original.scoreVariable != game.scoreVariable, localized("score variable")},
                                        {original.players != game.players, localized("players")},
                                        {original.cover != game.cover, localized("cover")},
                                        {original.transition != game.transition, localized("transition")},
                                        {original.hint != game.hint, localized("hint")},
                                        {original.rules != game.rules, localized("its own rules")}})
        if (differs)
            settings.emplace_back(name);
    addLine(differences, differences.changed, localized("Changed in the game"), std::move(settings));
    compareRules(differences, original, game);
    return differences;
}

} // namespace brickloop
