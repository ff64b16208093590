#include "editor/rules/RuleLines.h"

#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "editor/widgets/Icons.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

class LineWriter {
public:
    explicit LineWriter(const Document& document)
        : m_game(document.game()), m_problems(document.problems()), m_thumbnails(m_game)
    {
    }

    void heading(const QString& text) { lines.push_back({.words = {{text, Word::Style::Keyword}}}); }
    void adder(Role role, const Location& location, const QString& text)
    {
        lines.push_back({RuleLine::Kind::Adder, role, location, {{"+ " + text, Word::Style::Link}}});
    }

    void behaviour(const Location& location)
    {
        lines.push_back({RuleLine::Kind::Block, Role::Behaviour, location});
        sentence();
        problems();
    }

    void rule(Location location)
    {
        const Rule& shown = rulesOf(m_game, location)[location.rule];
        const std::string subject =
            location.owner == Location::Owner::Type ? m_game.types[location.index]->name : shown.subject;
        const BlockInfo* trigger = standardCatalog().find(Role::Trigger, shown.trigger.kind);
        const bool isAboutSprite = trigger && trigger->needsSelf;
        lines.push_back({RuleLine::Kind::Block,
                         Role::Trigger,
                         location,
                         {{tr("When "), Word::Style::Keyword}},
                         toQt(shown.note),
                         shown.enabled});
        if (isAboutSprite) {
            value(subject, "for", RefKind::Selector);
            add({" "});
        }
        sentence();
        if (!isAboutSprite && !shown.subject.empty()) {
            add({tr(", for each ")});
            value(subject, "for", RefKind::Selector);
        }
        if (!isBlank(shown.condition)) {
            add({tr(" if "), Word::Style::Keyword});
            value(shown.condition, "if", RefKind::None);
        }
        add({":"});
        if (!shown.enabled)
            add({tr("  (disabled)"), Word::Style::Faint});
        problems();
        for (location.action = {{0}}; location.action[0].index < std::ssize(shown.actions);
             ++location.action[0].index) {
            lines.push_back({.kind = RuleLine::Kind::Block,
                             .role = Role::Action,
                             .location = location,
                             .isEnabled = shown.enabled});
            sentence();
            problems();
        }
        location.action.clear();
        adder(Role::Action, location, tr("Add action"));
    }

    std::vector<RuleLine> lines;

private:
    void add(Word word) { lines.back().words.push_back(std::move(word)); }

    bool isHere(const Diagnostic& problem) const
    {
        const auto key = [](const Location& at) {
            return std::tie(at.owner, at.index, at.behaviour, at.rule, at.action);
        };
        return key(problem.location) == key(lines.back().location);
    }

    void value(const std::string& text, const std::string& field, RefKind kind, const std::string& pictured = {})
    {
        const bool isFaulty = std::ranges::any_of(
            m_problems, [&](const Diagnostic& problem) { return isHere(problem) && problem.location.field == field; });
        add({text.empty() ? QString("…") : toQt(text), isFaulty ? Word::Style::Faulty : Word::Style::Setting, field,
             m_thumbnails.of(kind, pictured.empty() ? text : pictured)});
    }

    void sentence()
    {
        const Block& block = blockAt(m_game, lines.back().location);
        const BlockInfo* info = standardCatalog().find(lines.back().role, block.kind);
        if (!info) {
            add({toQt(block.kind), Word::Style::Faulty});
            return;
        }
        for (const Phrase& phrase : phrases(*info, block)) {
            if (!phrase.field)
                add({toQt(phrase.text)});
            else if (const auto* target = std::get_if<Target>(&block.get(*phrase.field)))
                value(phrase.text, phrase.field->name, target->searches() ? RefKind::Selector : RefKind::None,
                      target->selector);
            else
                value(phrase.text, phrase.field->name, phrase.field->refers);
        }
    }

    void problems()
    {
        if (const auto found =
                std::ranges::find_if(m_problems, [this](const Diagnostic& problem) { return isHere(problem); });
            found != m_problems.end()) {
            add({"   "});
            add({toQt(found->message), Word::Style::Faulty, found->location.field, symbol("problem")});
        }
    }

    const Game& m_game;
    const Diagnostics& m_problems;
    Thumbnails m_thumbnails;
};

} // namespace

QString RuleLine::text() const
{
    QString all;
    for (const Word& word : words)
        all += word.text;
    return all;
}

std::vector<RuleLine> ruleLines(const Document& document, const Location& owner)
{
    const Game& game = document.game();
    const Location base{owner.owner, owner.index};
    const SpriteType* type = owner.owner == Location::Owner::Type ? &*game.types[owner.index] : nullptr;
    LineWriter writer(document);
    if (type) {
        writer.heading(tr("Behaviours"));
        for (Location at = base; ++at.behaviour < std::ssize(type->behaviours);)
            writer.behaviour(at);
        writer.adder(Role::Behaviour, base, tr("Add behaviour"));
    }
    writer.heading(tr("Rules"));
    for (Location at = base; ++at.rule < std::ssize(rulesOf(game, base));)
        writer.rule(at);
    writer.adder(Role::Trigger, base, tr("Add rule"));
    bool hasHeading = false;
    for (Location at; type && ++at.rule < std::ssize(game.rules);) {
        if (!type->matches(game.rules[at.rule].subject))
            continue;
        if (!std::exchange(hasHeading, true))
            writer.heading(tr("The game's rules that apply to it too"));
        writer.rule(at);
    }
    return writer.lines;
}

} // namespace brickloop
