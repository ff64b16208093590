#include "editor/rules/RuleLines.h"

#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Icons.h"
#include "gamecore/catalog/ActingBehaviours.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/ExpressionNames.h"

namespace brickloop {

namespace {

/// Whether the block makes sprites of the type, or turns others into it.
bool spawnsType(const Catalog& catalog, Role role, const Block& block, const SpriteType& type)
{
    const auto namesType = [&](const Field& field) {
        if (field.refers != RefKind::Type && (!field.picksTypes || customName(block.kind)))
            return false;
        const Value& value = block.get(field);
        if (const auto* computed = std::get_if<ComputedName>(&value))
            return std::ranges::any_of(
                namesInExpression(computed->expression, catalog, field.refers),
                [&](const NameUse& use) { return use.kind == field.refers && use.name == type.name; });
        return field.picksTypes ? type.matches(std::get<std::string>(value))
                                : std::get<std::string>(value) == type.name;
    };
    const BlockInfo* info = catalog.find(role, block.kind);
    return info && std::ranges::any_of(info->fields, namesType);
}

bool anySpawnsType(const Catalog& catalog, const std::vector<Block>& actions, const SpriteType& type)
{
    bool spawns = false;
    forEachAction(actions, [&](const Block& action, const ActionPath&) {
        spawns = spawns || spawnsType(catalog, Role::Action, action, type);
    });
    return spawns;
}

class PageBuilder {
public:
    PageBuilder(const Document& document, PageOptions options)
        : m_document(document),
          m_game(document.game()),
          m_catalog(catalogOf(m_game)),
          m_thumbnails(m_game),
          m_options(options)
    {
    }

    void addPage(const Location& owner)
    {
        add({RuleLine::Kind::Title, owner},
            {{ownerTitle(m_game, owner), Word::Style::Keyword, {}, owner.owner, ownerName(m_game, owner)}});
        if (isCustom(owner)) {
            lines.back().problem = problemAt(owner, false);
            lines.back().status =
                toQt(owner.owner == RefKind::CustomAction ? m_game.customActions[owner.index]->help
                                                          : m_game.customBehaviours[owner.index]->help);
        }
        if (owner.owner == RefKind::CustomAction) {
            setHeading(tr("Actions"));
            addActions(owner, false, 0);
            return;
        }
        if (canHold(owner, Role::Behaviour)) {
            setHeading(tr("Behaviours"));
            for (Location at = owner; ++at.behaviour < std::ssize(behavioursOf(m_game, owner));)
                addBlockLine(at, 0);
            addAdder(gapAfter(m_game, owner, Role::Behaviour), 0, tr("Add behaviour"));
        }
        setHeading(tr("Rules"));
        for (Location at = owner; ++at.rule < std::ssize(rulesOf(m_game, owner));)
            addRule(at);
        addAdder(gapAfter(m_game, owner, Role::Trigger), 0, tr("Add rule"));
        if (owner.owner != RefKind::Type || !m_options.hasRelated)
            return;
        addInherited(owner.index);
        const SpriteType& type = *m_game.types[owner.index];
        setHeading(tr("The game's rules that apply to it too"));
        for (Location at; ++at.rule < std::ssize(m_game.rules);)
            if (type.matches(m_game.rules[at.rule].subject))
                addRule(at);
        for (const Location& other : ownersIn(m_game))
            if (other != owner)
                addSpawners(other, type);
    }

    std::vector<RuleLine> lines;

private:
    /// The heading is added with the next line, so one over an empty list never shows.
    void setHeading(const QString& text) { m_heading = text; }

    void add(RuleLine line, std::vector<Word> words)
    {
        if (!m_heading.isEmpty())
            add({}, {{std::exchange(m_heading, {}), Word::Style::Keyword}});
        for (const Word& word : words)
            line.icons.push_back(m_thumbnails.of(word.refers, word.name));
        line.words = std::move(words);
        line.isEnabled = line.location.rule < 0 || line.location.rule >= std::ssize(rulesOf(m_game, line.location)) ||
                         rulesOf(m_game, line.location)[line.location.rule].enabled;
        lines.push_back(std::move(line));
    }

    void addAdder(const Location& gap, int depth, const QString& text)
    {
        if (m_options.isForEditing)
            add({RuleLine::Kind::Adder, gap, depth}, {{"+ " + text, Word::Style::Faint}});
    }

    std::optional<Diagnostic> problemAt(const Location& place, bool looksInside) const
    {
        const Diagnostics& problems = m_document.problems();
        const auto found = std::ranges::find_if(problems, [&](const Diagnostic& problem) {
            return placeOf(problem.location) == place || (looksInside && isInside(problem.location, place));
        });
        return found == problems.end() ? std::nullopt : std::optional(*found);
    }

    /// True when the actions inside the block are to show. `actionCount` is empty for a block that can hold none.
    bool addBlockLine(const Location& place, int depth, std::optional<std::size_t> actionCount = {})
    {
        const bool isFolded =
            actionCount && m_options.isForEditing && std::ranges::count(m_document.view().folded, place) > 0;
        std::vector<Word> words = wordsAt(m_game, m_catalog, place);
        for (const Diagnostic& problem : m_document.problems())
            for (Word& word : words)
                if (!word.field.empty() && word.field == problem.location.field && placeOf(problem.location) == place)
                    word.style = Word::Style::Faulty;
        if (isFolded)
            words.push_back(
                {"  " + (actionCount == 1 ? tr("1 action") : tr("%1 actions").arg(*actionCount)), Word::Style::Faint});
        add({.kind = RuleLine::Kind::Block,
             .location = place,
             .depth = depth,
             .fold = !actionCount ? RuleLine::Fold::None
                     : isFolded   ? RuleLine::Fold::Closed
                                  : RuleLine::Fold::Open,
             .problem = problemAt(place, isFolded)},
            std::move(words));
        return actionCount && !isFolded;
    }

    void addRule(const Location& place)
    {
        const Rule& shown = rulesOf(m_game, place)[place.rule];
        const bool isOpen = addBlockLine(place, 0, shown.actions.size());
        Location named = place;
        named.name = ownerName(m_game, place);
        lines.back().note = toQt(shown.note);
        lines.back().hasBreakpoint = m_document.hasBreakpoint(place);
        if (m_document.view().ruleStatus)
            lines.back().status = m_document.view().ruleStatus(named);
        if (isOpen)
            addActions(place, false, 1);
    }

    /// One list of the actions inside a rule, a custom action or another action.
    void addActions(Location at, bool isOtherwise, int depth)
    {
        at.action.push_back({0, isOtherwise});
        const std::vector<Block>& list = siblingsAt(actionsOf(m_game, at), at.action);
        if (isOtherwise && list.empty()) {
            addAdder(at, depth - 1, tr("Otherwise"));
            return;
        }
        if (isOtherwise)
            add({RuleLine::Kind::Otherwise, at, depth - 1}, {otherwiseWord()});
        for (const Block& action : list) {
            const BlockInfo* info = m_catalog.find(Role::Action, action.kind);
            const Branches branches = info ? info->branches : Branches::None;
            const std::size_t inside = action.body.size() + action.otherwise.size();
            if (addBlockLine(at, depth, branches == Branches::None ? std::nullopt : std::optional(inside))) {
                addActions(at, false, depth + 1);
                if (branches == Branches::BodyAndOtherwise)
                    addActions(at, true, depth + 1);
            }
            ++at.action.back().index;
        }
        addAdder(at, depth, tr("Add action"));
    }

    void addInherited(int type)
    {
        const std::vector<Location> acting = actingBehaviours(m_game, type);
        for (const std::string& name : m_game.types[type]->ancestors) {
            const Location base{RefKind::Type, indexByName(m_game.types, name)};
            setHeading(tr("From its base “%1”").arg(toQt(name)));
            for (const Location& behaviour : acting)
                if (ownerOf(behaviour) == base)
                    addBlockLine(behaviour, 0);
            for (Location at = base; ++at.rule < std::ssize(rulesOf(m_game, base));)
                addRule(at);
        }
    }

    void addSpawners(const Location& owner, const SpriteType& type)
    {
        const auto isNew = [&](const Location& place) {
            return std::ranges::none_of(lines, [&](const RuleLine& line) { return line.location == place; });
        };
        setHeading(tr("Spawned by: %1").arg(ownerTitle(m_game, owner)));
        for (Location at = owner; ++at.behaviour < std::ssize(behavioursOf(m_game, owner));)
            if (spawnsType(m_catalog, Role::Behaviour, blockAt(m_game, at), type) && isNew(at))
                addBlockLine(at, 0);
        for (Location at = owner; ++at.rule < std::ssize(rulesOf(m_game, owner));)
            if (anySpawnsType(m_catalog, actionsOf(m_game, at), type) && isNew(at))
                addRule(at);
        if (anySpawnsType(m_catalog, actionsOf(m_game, owner), type))
            addActions(owner, false, 0);
    }

    const Document& m_document;
    const Game& m_game;
    Catalog m_catalog;
    Thumbnails m_thumbnails;
    PageOptions m_options;
    QString m_heading;
};

} // namespace

std::vector<RuleLine> ruleLines(const Document& document, const Location& owner, PageOptions options)
{
    PageBuilder builder(document, options);
    builder.addPage(owner);
    return std::move(builder.lines);
}

} // namespace brickloop
