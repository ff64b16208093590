#include "gamecore/expression/Parser.h"

#include "gamecore/base/Limits.h"
#include "gamecore/expression/Token.h"

#include <algorithm>

namespace brickloop {

namespace {

using Op = Expression::Operation;

struct BinaryOperator {
    std::string_view symbol;
    int precedence;
    Op operation;
};

constexpr int notPrecedence = 3;
constexpr int comparisonPrecedence = 4;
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

std::string_view typeName(ValueType type)
{
    constexpr std::array names{"a number", "true or false", "a text", "a sprite"};
    return names.at(static_cast<std::size_t>(type));
}

class Parser {
public:
    Parser(std::string_view source, Scope& scope) : m_tokens(tokenize(source)), m_scope(scope) {}

    Expression parseAll(std::optional<ValueType> expected)
    {
        Term term = parseBinary(0);
        if (peek().kind != Token::Kind::End)
            failAtToken(peek().is(",") ? "A comma does not belong here. Decimals take a point: 1.5."
                                       : "An operator is missing before this, or it is left over.");
        if (expected)
            require(term, *expected);
        else if (term.type == ValueType::Sprite)
            throw ExpressionError{"A sprite cannot be shown. Name one of its values, such as self.x.", term.span};
        return {std::move(term.node), term.type};
    }

private:
    struct Term {
        Expression::Node node;
        ValueType type;
        Span span;
    };

    const Token& peek() const { return m_tokens[m_position]; }
    const Token& next() { return m_tokens[m_position++]; }
    Span since(Span start) const { return {start.start, m_tokens[m_position - 1].span.end() - start.start}; }

    bool accept(std::string_view word)
    {
        const bool found = peek().is(word);
        m_position += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view word)
    {
        if (!accept(word))
            failAtToken(fmt::format("“{}” is missing here.", word));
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

    static void require(const Term& term, ValueType type)
    {
        if (term.type == type)
            return;
        const bool wantsComparison = type == ValueType::Truth && term.type == ValueType::Number;
        throw ExpressionError{fmt::format("This is {}, but {} is needed.{}", typeName(term.type), typeName(type),
                                          wantsComparison ? " Compare it with something, as in “> 0”." : ""),
                              term.span};
    }

    template <class... Operands> Term combine(Op operation, ValueType type, Span start, Operands... operands) const
    {
        Term term{{.operation = operation}, type, since(start)};
        (term.node.operands.push_back(std::move(operands.node)), ...);
        return term;
    }

    /// Chains count as depth too, because evaluation recurses through them.
    void descend()
    {
        if (++m_depth > limits::expressionDepth)
            failAtToken(fmt::format("An expression nests at most {} deep.", limits::expressionDepth));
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
            const bool isLogic = found->precedence < notPrecedence;
            const bool isEquality = found->operation == Op::Equal || found->operation == Op::Unequal;
            const ValueType operandType = isLogic ? ValueType::Truth : isEquality ? left.type : ValueType::Number;
            require(left, operandType);
            require(right, operandType);
            const ValueType type = found->precedence <= comparisonPrecedence ? ValueType::Truth : ValueType::Number;
            const Span start = left.span;
            left = combine(found->operation, type, start, std::move(left), std::move(right));
        }
        m_depth = outerDepth;
        return left;
    }

    Term parseUnary()
    {
        const Span start = peek().span;
        const bool isNot = accept("not") || accept("!");
        if (isNot || accept("-")) {
            Term operand = parseBinary(isNot ? notPrecedence : signPrecedence);
            const ValueType type = isNot ? ValueType::Truth : ValueType::Number;
            require(operand, type);
            return combine(isNot ? Op::Not : Op::Negate, type, start, std::move(operand));
        }
        accept("+");
        Term term = parsePrimary();
        while (accept(".")) {
            require(term, ValueType::Sprite);
            if (peek().kind != Token::Kind::Name)
                failAtToken("The name of a sprite's value is missing here.");
            const Token& name = next();
            Scope::Symbol symbol = orFail(m_scope.member(std::move(term.node), name.text), name.span);
            term = {std::move(symbol.node), symbol.type, since(start)};
        }
        return term;
    }

    Term parsePrimary()
    {
        const Token& token = peek();
        if (accept("(")) {
            Term inner = parseBinary(0);
            expect(")");
            inner.span = since(token.span);
            return inner;
        }
        if (accept("true") || accept("false"))
            return {{.constant = token.is("true") ? 1.0 : 0.0}, ValueType::Truth, token.span};
        if (accept("if"))
            return parseConditional(token.span);
        if (token.kind == Token::Kind::Text)
            return {{.constant = static_cast<double>(m_scope.intern(next().text))}, ValueType::Text, token.span};
        if (token.kind == Token::Kind::Number) {
            const std::optional<double> number = parseNumber(next().text);
            if (!number)
                throw ExpressionError{"This is not a number.", token.span};
            return {{.constant = *number}, ValueType::Number, token.span};
        }
        if (token.kind != Token::Kind::Name)
            failAtToken("A value is missing here.");
        next();
        if (accept("("))
            return parseCall(token);
        Scope::Symbol symbol = orFail(m_scope.value(token.text), token.span);
        return {std::move(symbol.node), symbol.type, token.span};
    }

    Term parseConditional(Span start)
    {
        expect("(");
        Term condition = parseBinary(0);
        require(condition, ValueType::Truth);
        expect(",");
        Term whenTrue = parseBinary(0);
        expect(",");
        Term whenFalse = parseBinary(0);
        const ValueType type = whenTrue.type;
        require(whenFalse, type);
        expect(")");
        return combine(Op::If, type, start, std::move(condition), std::move(whenTrue), std::move(whenFalse));
    }

    Term parseCall(const Token& name)
    {
        const Function& function = *orFail(m_scope.function(name.text), name.span);
        const std::size_t least = function.parameters.size();
        const std::size_t most = function.isVariadic ? Expression::maxArguments : least;
        Expression::Node node{.operation = Op::Call, .native = function.call};
        while (node.operands.size() < most && !peek().is(")") && (node.operands.empty() || accept(",")))
            node.operands.push_back(parseArgument(function.parameters[std::min(node.operands.size(), least - 1)]));
        if (node.operands.size() < least || peek().is(","))
            throw ExpressionError{fmt::format("Write it as {}.", function.signature()), since(name.span)};
        expect(")");
        return {std::move(node), function.result, since(name.span)};
    }

    Expression::Node parseArgument(const Parameter& parameter)
    {
        if (parameter.refers == RefKind::None) {
            Term argument = parseBinary(0);
            require(argument, parameter.type);
            return std::move(argument.node);
        }
        if (peek().kind != Token::Kind::Text)
            failAtToken(fmt::format("Name the {} in quotes.", noun(parameter.refers)));
        const Token& literal = next();
        return {.constant =
                    static_cast<double>(orFail(m_scope.reference(parameter.refers, literal.text), literal.span))};
    }

    std::vector<Token> m_tokens;
    Scope& m_scope;
    std::size_t m_position = 0;
    int m_depth = 0;
};

} // namespace

std::string Function::signature() const
{
    Names names;
    for (const Parameter& parameter : parameters)
        names.push_back(parameter.refers == RefKind::None ? parameter.name : quoteText(parameter.name));
    return names.empty() ? name : fmt::format("{}({}{})", name, join(names, ", "), isVariadic ? ", ..." : "");
}

tl::expected<Expression, ExpressionError> parseExpression(std::string_view source, std::optional<ValueType> expected,
                                                          Scope& scope)
{
    if (std::ssize(source) > limits::textLength)
        return tl::unexpected(ExpressionError{
            fmt::format("An expression is at most {} bytes long.", limits::textLength), {limits::textLength, 1}});
    try {
        return Parser(source, scope).parseAll(expected);
    } catch (const ExpressionError& error) {
        return tl::unexpected(error);
    }
}

} // namespace brickloop
