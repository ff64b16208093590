#pragma once

#include "gamecore/base/Diagnostic.h"

namespace brickloop {

struct Token {
    enum class Kind { Number, Name, Text, Symbol, Invalid, End };

    Kind kind = Kind::End;
    /// A Text has no quotes or escapes here. An Invalid token has its error message.
    std::string text;
    Span span;

    bool is(std::string_view word) const { return (kind == Kind::Symbol || kind == Kind::Name) && text == word; }
};

/// Never fails, so that names can be found in a broken expression too. The last token is End.
std::vector<Token> tokenize(std::string_view source);

/// Whether the text is one name, and not a keyword.
bool isIdentifier(std::string_view text);
/// The text as a literal.
std::string quoteText(std::string_view text);

/// The expressions of a text such as "Score {score}", without their braces. "{{" is a brace itself.
std::vector<Span> templateSpans(std::string_view text);

} // namespace brickloop
