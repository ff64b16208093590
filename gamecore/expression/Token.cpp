#include "gamecore/expression/Token.h"

#include "gamecore/base/Localized.h"
#include "gamecore/base/Text.h"

#include <algorithm>

namespace brickloop {

namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/// Any letter outside ASCII may be part of a name.
bool isNameLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || isDigit(letter) ||
           static_cast<unsigned char>(letter) >= 0x80;
}

Token scanText(std::string_view rest)
{
    std::string text;
    for (std::size_t index = 1; index < rest.size(); ++index) {
        if (rest[index] == rest[0])
            return {Token::Kind::Text, text, {0, static_cast<int>(index) + 1}};
        if (rest[index] == '\\' && index + 1 < rest.size())
            ++index;
        text += rest[index];
    }
    return {Token::Kind::Invalid, localized("This text has no closing quote."), {0, static_cast<int>(rest.size())}};
}

/// Includes an exponent, since very small and very large numbers are saved with one.
std::ptrdiff_t numberLength(std::string_view rest)
{
    const auto isOneOf = [&](std::size_t index, std::string_view letters) {
        return index < rest.size() && letters.find(rest[index]) != std::string_view::npos;
    };
    std::size_t end = std::min(rest.find_first_not_of("0123456789."), rest.size());
    const std::size_t exponent = end + (isOneOf(end + 1, "+-") ? 2 : 1);
    if (isOneOf(end, "eE") && isOneOf(exponent, "0123456789"))
        end = std::min(rest.find_first_not_of("0123456789", exponent), rest.size());
    return static_cast<std::ptrdiff_t>(end);
}

Token scanToken(std::string_view rest)
{
    const auto take = [&](Token::Kind kind, std::ptrdiff_t length) {
        return Token{kind, std::string(rest.substr(0, length)), {0, static_cast<int>(length)}};
    };
    if (isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1])))
        return take(Token::Kind::Number, numberLength(rest));
    if (isNameLetter(rest[0]))
        return take(Token::Kind::Name, std::ranges::find_if_not(rest, isNameLetter) - rest.begin());
    if (rest[0] == '"' || rest[0] == '\'')
        return scanText(rest);
    for (const std::string_view pair : {"==", "!=", "<=", ">=", "&&", "||"})
        if (rest.starts_with(pair))
            return take(Token::Kind::Symbol, 2);
    if (std::string_view("+-*/%<>=!(),.[]").find(rest[0]) != std::string_view::npos)
        return take(Token::Kind::Symbol, 1);
    return {Token::Kind::Invalid, localized("“{}” has no meaning in an expression.", rest[0]), {0, 1}};
}

} // namespace

std::vector<Token> tokenize(std::string_view source)
{
    std::vector<Token> tokens;
    std::size_t position = 0;
    while ((position = source.find_first_not_of(" \t\r\n", position)) != std::string_view::npos) {
        Token& token = tokens.emplace_back(scanToken(source.substr(position)));
        token.span.start = static_cast<int>(position);
        position += token.span.length;
    }
    tokens.push_back({Token::Kind::End, {}, {static_cast<int>(source.size()), 0}});
    return tokens;
}

bool isIdentifier(std::string_view text)
{
    return !text.empty() && !isDigit(text[0]) && std::ranges::all_of(text, isNameLetter) &&
           !contains({"and", "or", "not", "true", "false", "if"}, text);
}

std::string quoteText(std::string_view text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            literal += '\\';
        literal += letter;
    }
    return literal + '"';
}

std::vector<Span> templateSpans(std::string_view text)
{
    std::vector<Span> spans;
    std::size_t open = 0;
    while ((open = text.find('{', open)) != std::string_view::npos) {
        if (text.substr(open).starts_with("{{")) {
            open += 2;
            continue;
        }
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos)
            break;
        spans.push_back({static_cast<int>(open) + 1, static_cast<int>(close - open) - 1});
        open = close;
    }
    return spans;
}

} // namespace brickloop
