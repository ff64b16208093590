#include "gamecore/references/ExpressionNames.h"

#include "gamecore/expression/Token.h"

namespace brickloop {
namespace {

/// An open bracket, and the call that it may belong to.
struct Bracket {
    /// The kind of name that the bracket's result is used as.
    RefKind gives = RefKind::None;
    const Function* function = nullptr;
    bool isIf = false;
    std::size_t argument = 0;

    /// Whether its result is one of its arguments.
    bool passesOn() const { return !function || function->resultPattern == TypePattern::Item; }

    /// The kind of name that the current argument is used as.
    RefKind wanted() const
    {
        if (passesOn())
            return isIf && argument == 0 ? RefKind::None : gives;
        return argument < function->parameters.size() ? function->parameters[argument].refers : RefKind::None;
    }
};

bool isEqualitySign(const Token& token)
{
    return token.is("=") || token.is("==") || token.is("!=");
}

class NameFinder {
public:
    NameFinder(std::string_view source, const Catalog& catalog, RefKind gives)
        : m_tokens(tokenize(source)), m_catalog(catalog), m_open{{gives}}
    {
    }

    std::vector<NameUse> findAll()
    {
        for (std::size_t index = 0; index + 1 < m_tokens.size(); ++index) {
            const Token& token = m_tokens[index];
            if (token.is("(") || token.is("["))
                open(index);
            else if ((token.is(")") || token.is("]")) && m_open.size() > 1)
                close();
            else if (token.is(","))
                ++m_open.back().argument;
            else if (token.is("+"))
                noteAnyName();
            else if (token.kind == Token::Kind::Name && !m_tokens[index + 1].is("(") && isIdentifier(token.text))
                noteWord(index);
            else if (token.kind == Token::Kind::Text)
                noteText(index);
        }
        return std::move(m_found);
    }

private:
    bool follows(std::size_t index, std::string_view word) const { return index > 0 && m_tokens[index - 1].is(word); }
    const Function* functionAt(std::size_t index) const
    {
        return m_tokens[index].kind == Token::Kind::Name ? m_catalog.function(m_tokens[index].text) : nullptr;
    }

    void open(std::size_t index)
    {
        const Bracket bracket{m_open.back().wanted(),
                              index > 0 && m_tokens[index].is("(") ? functionAt(index - 1) : nullptr,
                              follows(index, "if")};
        if (!bracket.passesOn())
            noteAnyName();
        m_open.push_back(bracket);
    }

    void close()
    {
        m_lastCalled = m_open.back().function;
        m_open.pop_back();
    }

    void noteAnyName()
    {
        if (const RefKind wanted = m_open.back().wanted(); wanted != RefKind::None)
            m_found.push_back({wanted});
    }

    void noteWord(std::size_t index)
    {
        const RefKind kind = follows(index, ".") ? RefKind::SpriteValue : RefKind::GameVariable;
        m_found.push_back({kind, m_tokens[index].text, m_tokens[index].span, false, m_open.back().wanted()});
    }

    /// The kind of name that a text is compared with, as in `levelName = "Cave"`.
    RefKind comparedKind(std::size_t index) const
    {
        const Function* other = nullptr;
        if (index >= 2 && isEqualitySign(m_tokens[index - 1]))
            other = m_tokens[index - 2].is(")") ? m_lastCalled : functionAt(index - 2);
        else if (isEqualitySign(m_tokens[index + 1]))
            other = functionAt(index + 2);
        return other ? other->names : RefKind::None;
    }

    void noteText(std::size_t index)
    {
        const RefKind compared = comparedKind(index);
        const Function* function = m_open.back().function;
        const bool isTakenApart =
            m_tokens[index + 1].is("[") || (function && function->resultPattern == TypePattern::Item &&
                                            function->parameters[0].pattern == TypePattern::Sequence);
        if (isTakenApart) {
            noteAnyName();
            return;
        }
        const RefKind kind = compared != RefKind::None ? compared : m_open.back().wanted();
        if (kind != RefKind::None && !m_tokens[index].text.empty() && !follows(index, "+") &&
            !m_tokens[index + 1].is("+"))
            m_found.push_back({kind, m_tokens[index].text, m_tokens[index].span, true});
    }

    std::vector<Token> m_tokens;
    const Catalog& m_catalog;
    std::vector<Bracket> m_open;
    const Function* m_lastCalled = nullptr;
    std::vector<NameUse> m_found;
};

} // namespace

std::vector<NameUse> namesInExpression(std::string_view source, const Catalog& catalog, RefKind gives)
{
    return NameFinder(source, catalog, gives).findAll();
}

} // namespace brickloop
