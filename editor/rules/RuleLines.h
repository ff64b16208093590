#pragma once

#include "editor/document/Document.h"
#include "gamecore/catalog/Catalog.h"

#include <QIcon>

namespace brickloop {

/// A stretch of a sentence.
struct Word {
    enum class Style { Plain, Keyword, Setting, Faint, Faulty, Link };

    QString text;
    Style style = Style::Plain;
    /// The field that a click on it edits.
    std::string field;
    QIcon icon;
};

/// One row of the rule editor.
struct RuleLine {
    enum class Kind { Heading, Block, Adder };

    Kind kind = Kind::Heading;
    /// Of an adder: what it adds, and to what.
    Role role = Role::Trigger;
    Location location;
    std::vector<Word> words;
    /// Shown above the sentence.
    QString note;
    bool isEnabled = true;

    QString text() const;
};

/// The owner's behaviours and rules as sentences. A type also gets the game's rules that apply to it.
std::vector<RuleLine> ruleLines(const Document& document, const Location& owner);

} // namespace brickloop
