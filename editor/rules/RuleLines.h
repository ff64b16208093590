#pragma once

#include "editor/document/Document.h"
#include "editor/document/Wording.h"

#include <QIcon>

namespace brickloop {

/// One row of the rule editor.
struct RuleLine {
    enum class Kind {
        Title, ///< whose page it is
        Heading,
        Block,
        Otherwise, ///< above a second branch that has actions
        Adder,     ///< such as “+ Add action”, at the end of each list of blocks
    };
    enum class Fold { None, Open, Closed };

    Kind kind = Kind::Heading;
    /// A block's place, an adder's gap, or a title's owner.
    Location location;
    /// How many rules and actions it is inside.
    int depth = 0;
    std::vector<Word> words;
    /// One for each word, and null for most.
    std::vector<QIcon> icons;
    Fold fold = Fold::None;
    /// Shown above the sentence.
    QString note;
    /// Shown beside the sentence. A folded line has the first from inside it.
    std::optional<Diagnostic> problem;
    /// Shown below the sentence.
    QString status;
    bool hasBreakpoint = false;
    bool isEnabled = true;

    QString text() const { return textOf(words); }
};

struct PageOptions {
    /// A type's page also has what its bases give it, the game's rules for it, and the rules that spawn it.
    bool hasRelated = true;
    /// When false, nothing is folded, and there are no adders and no headings over empty lists.
    bool isForEditing = true;
};

/// The rule editor's page for a sprite type, a level, the game or a custom block.
std::vector<RuleLine> ruleLines(const Document& document, const Location& owner, PageOptions options = {});

} // namespace brickloop
