#pragma once

#include "editor/document/RulePlaces.h"
#include "gamecore/catalog/Catalog.h"

#include <QString>

namespace brickloop {

/// A stretch of a sentence.
struct Word {
    enum class Style { Plain, Keyword, Setting, Faint, Faulty };

    QString text;
    Style style = Style::Plain;
    /// The field whose value it is.
    std::string field;
    /// What it names, for a thumbnail.
    RefKind refers = RefKind::None;
    std::string name;
};

/// The line of a behaviour, a rule or an action. The catalog is the game's.
std::vector<Word> wordsAt(const Game& game, const Catalog& catalog, const Location& place);
QString textOf(const std::vector<Word>& words);
/// The line between an action's two branches.
Word otherwiseWord();
/// "The whole game", "Sprite type “Bat”, based on “Enemy”"...
QString ownerTitle(const Game& game, const Location& owner);

/// Every owner's behaviours, rules and actions, indented.
QStringList rulesAsText(const Game& game);

} // namespace brickloop
