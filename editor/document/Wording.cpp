#include "editor/document/Wording.h"

#include "editor/document/RuleEdits.h"
#include "editor/document/Translate.h"
#include "gamecore/catalog/Sentence.h"
#include "gamecore/paint/QtTypes.h"

#include <QRegularExpression>
#include <QStringList>

namespace brickloop {

namespace {

Word settingWord(const std::string& text, const std::string& field, RefKind refers = RefKind::None)
{
    return {text.empty() ? QString("…") : toQt(text), Word::Style::Setting, field, refers, text};
}

void addBlockWords(std::vector<Word>& words, const BlockInfo* info, const Block& block)
{
    if (!info) {
        words.push_back({toQt(customName(block.kind).value_or(block.kind)), Word::Style::Faulty});
        return;
    }
    const bool holdsActions = info->branches != Branches::None;
    for (const Phrase& phrase : phrases(*info, block)) {
        if (!phrase.field) {
            words.push_back({toQt(phrase.text), holdsActions ? Word::Style::Keyword : Word::Style::Plain});
            continue;
        }
        words.push_back(settingWord(phrase.text, phrase.field->name, phrase.field->refers));
        if (const auto* target = std::get_if<Target>(&block.get(*phrase.field)); target && target->searches()) {
            words.back().refers = RefKind::Selector;
            words.back().name = target->selector;
            if (target->selector.empty())
                words.back().text += "…";
        }
    }
    if (holdsActions)
        words.push_back({":"});
}

/// Puts the parts in place of %1, %2... in a translated pattern, whose own words get the style.
std::vector<Word> fillPattern(const QString& pattern, Word::Style style, const std::vector<std::vector<Word>>& parts)
{
    static const QRegularExpression stretch("%([1-9])|[^%]+");
    std::vector<Word> words;
    for (const QRegularExpressionMatch& match : stretch.globalMatch(pattern)) {
        if (const int number = match.captured(1).toInt(); number > 0)
            std::ranges::copy(parts.at(number - 1), std::back_inserter(words));
        else
            words.push_back({match.captured(), match.captured() == " " ? Word::Style::Plain : style});
    }
    return words;
}

std::vector<Word> ruleWords(const Game& game, const BlockInfo* trigger, const Location& place)
{
    const Rule& rule = rulesOf(game, place)[place.rule];
    const Word subject = settingWord(rule.subject, "for", RefKind::Selector);
    std::vector<Word> words;
    addBlockWords(words, trigger, rule.trigger);
    if (trigger && trigger->needsSelf) {
        const std::string owner = ownerName(game, place);
        const Word who = place.owner == RefKind::Type ? Word{toQt(owner), Word::Style::Plain, {}, RefKind::Type, owner}
                         : place.owner == RefKind::CustomBehaviour ? Word{tr("it", "the sprite that a rule is about")}
                                                                   : subject;
        words = fillPattern(tr("When %1 %2", "a sprite, and a trigger"), Word::Style::Keyword, {{who}, words});
    } else {
        words = fillPattern(tr("When %1", "a trigger"), Word::Style::Keyword, {words});
        if (!rule.subject.empty())
            words = fillPattern(tr("%1, for each %2"), Word::Style::Plain, {words, {subject}});
    }
    if (!isBlank(rule.condition))
        words = fillPattern(tr("%1 if %2"), Word::Style::Keyword, {words, {settingWord(rule.condition, "if")}});
    words.push_back({":"});
    if (!rule.enabled)
        words.push_back({tr("  (disabled)"), Word::Style::Faint});
    return words;
}

class RuleTextWriter {
public:
    explicit RuleTextWriter(const Game& game) : m_game(game), m_catalog(catalogOf(game)) {}

    void owner(const Location& place)
    {
        const qsizetype start = lines.size();
        for (Location at = place; ++at.behaviour < std::ssize(behavioursOf(m_game, place));)
            block(at, 1);
        for (Location at = place; ++at.rule < std::ssize(rulesOf(m_game, place));) {
            if (const std::string& note = rulesOf(m_game, place)[at.rule].note; !note.empty())
                add(1, tr("Note: %1").arg(toQt(note)));
            block(at, 1);
            actions(at, 2);
        }
        actions(place, 1);
        const bool isDerived = place.owner == RefKind::Type && !m_game.types[place.index]->base.empty();
        if (lines.size() == start && !isCustom(place) && !isDerived)
            return;
        lines.insert(start, ownerTitle(m_game, place).replace('\n', ' '));
        if (start > 0)
            lines.insert(start, QString());
    }

    QStringList lines;

private:
    void add(int depth, QString text) { lines.append(QString(qsizetype{2} * depth, ' ') + text.replace('\n', ' ')); }

    void block(const Location& place, int depth) { add(depth, textOf(wordsAt(m_game, m_catalog, place))); }

    void actions(Location place, int outermost)
    {
        forEachAction(actionsOf(m_game, place), [&](const Block&, const ActionPath& path) {
            const int depth = outermost + static_cast<int>(path.size()) - 1;
            if (path.back() == ActionStep{0, true})
                add(depth - 1, otherwiseWord().text);
            place.action = path;
            block(place, depth);
        });
    }

    const Game& m_game;
    Catalog m_catalog;
};

} // namespace

std::vector<Word> wordsAt(const Game& game, const Catalog& catalog, const Location& place)
{
    const Block& block = blockAt(game, place);
    const BlockInfo* info = catalog.find(roleAt(place), block.kind);
    if (roleAt(place) == Role::Trigger)
        return ruleWords(game, info, place);
    std::vector<Word> words;
    addBlockWords(words, info, block);
    return words;
}

QString textOf(const std::vector<Word>& words)
{
    QString text;
    for (const Word& word : words)
        text += word.text;
    return text;
}

Word otherwiseWord()
{
    return {tr("otherwise:"), Word::Style::Keyword};
}

QString ownerTitle(const Game& game, const Location& owner)
{
    if (owner.owner == RefKind::Game)
        return tr("The whole game");
    QString title = toQt(Location{owner.owner, owner.index, ownerName(game, owner)}.describe());
    if (owner.owner == RefKind::Type && !game.types[owner.index]->base.empty())
        title = tr("%1, based on “%2”").arg(title, toQt(game.types[owner.index]->base));
    if (const Names parameters = namesOf(parametersOf(game, owner)); !parameters.empty())
        title = tr("%1, with %2").arg(title, toQt(join(parameters, ", ")));
    return title;
}

QStringList rulesAsText(const Game& game)
{
    RuleTextWriter writer(game);
    for (const Location& owner : ownersIn(game))
        writer.owner(owner);
    return writer.lines;
}

} // namespace brickloop
