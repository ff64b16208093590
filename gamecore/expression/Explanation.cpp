#include "gamecore/expression/Explanation.h"

namespace brickloop {
namespace {

/// Every step advances the generator as evaluating its node would, so each part sees the numbers that play drew.
class Explainer {
public:
    using Node = Expression::Node;

    Explainer(const Context& context, Random& random) : m_context(context), m_random(random) {}

    std::vector<Finding> findings;

    /// Evaluates a truth without advancing the generator.
    bool peek(const Node& node)
    {
        const Random before = m_random;
        const bool holds = node.number(m_context) != 0;
        m_random = before;
        return holds;
    }

    /// Records the parts of `node` that cause it to evaluate to `holds`.
    void blame(const Node& node, bool holds)
    {
        using enum Expression::Operation;
        if (node.operation == Not) {
            blame(node.operands[0], !holds);
        } else if (node.operation != And && node.operation != Or) {
            findings.push_back({node.span, holds});
            readOperands(node);
        } else if (holds == (node.operation == And)) {
            blame(node.operands[0], holds);
            blame(node.operands[1], holds);
        } else if (peek(node.operands[0]) == holds) {
            blame(node.operands[0], holds);
        } else {
            node.operands[0].number(m_context);
            blame(node.operands[1], holds);
        }
    }

private:
    static bool isOperator(const Node& node) { return node.operation >= Expression::Operation::Negate; }

    void readOperands(const Node& test)
    {
        if (isOperator(test)) {
            for (const Node& operand : test.operands)
                readTerms(operand);
        } else if (test.isRandom || test.operation == Expression::Operation::If) {
            test.number(m_context);
        } else {
            // A truth may be a filter, which has no value without `it`. A sprite may be an index or an id.
            for (const Node& argument : test.operands)
                if (argument.type != ValueType::Truth && argument.type != ValueType::Sprite)
                    readTerms(argument);
        }
    }

    /// Goes down through arithmetic, and through what the checker added, to variables and calls.
    void readTerms(const Node& node)
    {
        if (isOperator(node) || node.span.length == 0) {
            for (const Node& operand : node.operands)
                readTerms(operand);
            return;
        }
        const Datum value = node.value(m_context);
        findings.back().readings.push_back(
            {node.span, node.type, node.type == ValueType::Sprite ? idOfSprite(m_context, value.number()) : value,
             node.operation == Expression::Operation::Constant});
    }

    const Context& m_context;
    Random& m_random;
};

} // namespace

std::vector<Finding> explainFalse(const Expression& condition, const Context& context, Random& random)
{
    Explainer explainer(context, random);
    bool isFalse = false;
    try {
        isFalse = condition.isSet() && !explainer.peek(condition.root());
        if (isFalse)
            explainer.blame(condition.root(), false);
    } catch (const Fault&) {
        // The budget ran out, or an argument that play never works out has no value.
        explainer.findings.assign(isFalse ? 1 : 0, {condition.root().span});
    }
    return std::move(explainer.findings);
}

} // namespace brickloop
