#include "gamecore/expression/Parser.h"

#include "gamecore/base/Limits.h"
#include "gamecore/expression/Token.h"

#include <algorithm>
#include <utility>

namespace brickloop {

namespace {

using Op = Expression::Operation;
using Term = Expression::Node;

struct BinaryOperator {
    std::string_view symbol;
    int precedence;
    Op operation;
};

constexpr int notPrecedence = 3;
constexpr int signPrecedence = 7;
constexpr std::array<BinaryOperator, 16> binaryOperators{{
    {"or", 1, Op::Or},
    {"||", 1, Op::Or},
    {"and", 2, Op::And},
    {"&&", 2, Op::And},
    {"=", 4, Op::Equal},
    {"==", 4, Op::Equal},
    {"!=", 4, Op::Unequal},
    {"<", 4, Op::Less},
    {"<=", 4, Op::LessOrEqual},
    {">", 4, Op::Greater},
    {">=", 4, Op::GreaterOrEqual},
    {"+", 5, Op::Add},
    {"-", 5, Op::Subtract},
    {"*", 6, Op::Multiply},
    {"/", 6, Op::Divide},
    {"%", 6, Op::Remainder},
}};

class Parser {
public:
    Parser(std::string_view source, Scope& scope) : m_tokens(tokenize(source)), m_scope(scope) {}

    Term parseAll(std::optional<ValueType> expected)
    {
        Term term = parseBinary(0);
        if (peek().kind != Token::Kind::End)
            failAtToken(peek().is(",") ? localized("A comma does not belong here. Decimals take a point: 1.5.")
                                       : localized("An operator is missing before this, or it is left over."));
        return expected ? converted(std::move(term), *expected) : term;
    }

private:
    const Token& peek() const { return m_tokens[m_position]; }
    const Token& next() { return m_tokens[m_position++]; }
    Span spanFrom(Span start) const { return {start.start, m_tokens[m_position - 1].span.end() - start.start}; }

    bool accept(std::string_view word)
    {
        const bool found = peek().is(word);
        m_position += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view word)
    {
        if (!accept(word))
            failAtToken(localized("“{}” is missing here.", word));
    }

    [[noreturn]] void failAtToken(const std::string& message) const
    {
        throw ExpressionError{peek().kind == Token::Kind::Invalid ? peek().text : message, peek().span};
    }

    template <class T> static T orFail(Result<T> result, Span span)
    {
        if (!result)
            throw ExpressionError{result.error(), span};
        return std::move(*result);
    }

    /// Marks the term as what was read since `start`.
    Term withSpanFrom(Span start, Term term) const
    {
        term.span = spanFrom(start);
        return term;
    }

    /// Chains count as depth too, because evaluation recurses through them.
    void descend()
    {
        if (++m_depth > limits::expressionDepth)
            failAtToken(localized("An expression nests at most {} deep.", limits::expressionDepth));
    }

    Term parseBinary(int above)
    {
        const int outerDepth = m_depth;
        descend();
        Term left = parseUnary();
        for (;;) {
            const auto found =
                std::ranges::find_if(binaryOperators, [&](const auto& entry) { return peek().is(entry.symbol); });
            if (found == binaryOperators.end() || found->precedence <= above)
                break;
            descend();
            next();
            Term right = parseBinary(found->precedence);
            const Span start = left.span;
            left = withSpanFrom(start, typedBinary(found->operation, std::move(left), std::move(right)));
        }
        m_depth = outerDepth;
        return left;
    }

    Term parseUnary()
    {
        const Span start = peek().span;
        const bool isNot = accept("not") || accept("!");
        if (isNot || accept("-"))
            return withSpanFrom(
                start, typedUnary(isNot ? Op::Not : Op::Negate, parseBinary(isNot ? notPrecedence : signPrecedence)));
        accept("+");
        Term term = withSpanFrom(start, parsePrimary());
        for (bool isChain = false; peek().is(".") || peek().is("["); isChain = true) {
            if (isChain)
                descend();
            term = withSpanFrom(start, next().is(".") ? parseMember(std::move(term)) : parseItem(std::move(term)));
        }
        return term;
    }

    Term parseMember(Term sprite)
    {
        sprite = converted(std::move(sprite), ValueType::Sprite);
        if (peek().kind != Token::Kind::Name)
            failAtToken(localized("The name of a sprite's value is missing here."));
        const Token& name = next();
        return orFail(m_scope.member(std::move(sprite), name.text), name.span);
    }

    Term parseItem(Term sequence)
    {
        Term position = parseBinary(0);
        expect("]");
        return typedItem(std::move(sequence), std::move(position));
    }

    Term parsePrimary()
    {
        const Token& token = peek();
        if (accept("(")) {
            Term inner = parseBinary(0);
            expect(")");
            return inner;
        }
        if (accept("["))
            return parseList();
        if (accept("true") || accept("false"))
            return Term::of(token.is("true") ? 1 : 0, ValueType::Truth);
        if (accept("if"))
            return parseConditional();
        if (token.kind == Token::Kind::Text)
            return Term::of(Datum(next().text), ValueType::Text);
        if (token.kind == Token::Kind::Number) {
            const std::optional<double> number = parseNumber(next().text);
            if (!number)
                throw ExpressionError{localized("This is not a number."), token.span};
            return Term::of(*number);
        }
        if (token.kind != Token::Kind::Name)
            failAtToken(localized("A value is missing here."));
        next();
        return accept("(") ? parseCall(token) : orFail(m_scope.value(token.text, m_isInFilter), token.span);
    }

    Term parseList()
    {
        std::vector<Term> items;
        while (!peek().is("]") && (items.empty() || accept(",")))
            items.push_back(parseBinary(0));
        expect("]");
        return typedList(std::move(items));
    }

    Term parseConditional()
    {
        expect("(");
        Term condition = parseBinary(0);
        expect(",");
        Term whenTrue = parseBinary(0);
        expect(",");
        Term whenFalse = parseBinary(0);
        expect(")");
        return typedIf(std::move(condition), std::move(whenTrue), std::move(whenFalse));
    }

    Term parseCall(const Token& name)
    {
        const Function& function = *orFail(m_scope.function(name.text), name.span);
        const std::vector<Parameter>& parameters = function.parameters;
        const std::size_t most = function.isVariadic ? Expression::maxArguments : parameters.size();
        std::vector<Term> arguments;
        while (arguments.size() < most && !peek().is(")") && (arguments.empty() || accept(",")))
            arguments.push_back(parseArgument(parameters[std::min(arguments.size(), parameters.size() - 1)]));
        if (std::ssize(arguments) < std::ranges::count(parameters, false, &Parameter::isOptional) || peek().is(","))
            throw ExpressionError{localized("Write it as {}.", function.signature()), spanFrom(name.span)};
        expect(")");
        return typedCall(function, std::move(arguments));
    }

    Term parseArgument(const Parameter& parameter)
    {
        if (parameter.refers != RefKind::None)
            return parseName(parameter.refers);
        const bool wasInFilter = std::exchange(m_isInFilter, m_isInFilter || parameter.isFilter);
        Term argument = parseBinary(0);
        m_isInFilter = wasInFilter;
        return argument;
    }

    Term parseName(RefKind kind)
    {
        const auto hint = [kind] { return localized("Name the {} in quotes.", noun(kind)); };
        if (peek().kind == Token::Kind::Name && !m_tokens[m_position + 1].is("(") &&
            !m_scope.value(peek().text, m_isInFilter))
            failAtToken(hint());
        Term name = parseBinary(0);
        const Span span = name.span;
        if (name.type != ValueType::Text)
            throw ExpressionError{hint(), span};
        return orFail(m_scope.lookUp(kind, std::move(name)), span);
    }

    std::vector<Token> m_tokens;
    Scope& m_scope;
    std::size_t m_position = 0;
    int m_depth = 0;
    bool m_isInFilter = false;
};

} // namespace

tl::expected<Expression, ExpressionError> parseExpression(std::string_view source, std::optional<ValueType> expected,
                                                          Scope& scope)
{
    if (std::ssize(source) > limits::textLength)
        return tl::unexpected(ExpressionError{localized("An expression is at most {} bytes long.", limits::textLength),
                                              {limits::textLength, 1}});
    // A short expression is paid for by the rule or behaviour that holds it.
    constexpr int longestFree = 64;
    const int length = static_cast<int>(source.size());
    try {
        return Expression(Parser(source, scope).parseAll(expected), length > longestFree ? length / 2 : 0);
    } catch (const ExpressionError& error) {
        return tl::unexpected(error);
    }
}

} // namespace brickloop
