#pragma once

#include "gamecore/base/Diagnostic.h"
#include "gamecore/base/Value.h"

#include <span>
#include <stdexcept>

namespace brickloop {

/// What an expression may read. The simulation defines it, and these three functions; here it is only passed on.
struct Context;
/// Counts work against the tick's budget.
void charge(const Context& context, std::int64_t steps);
/// While an expression is worked out, a sprite is its index in the World or -1. Variables and lists hold its id or 0.
double idOfSprite(const Context& context, double index);
double indexOfSprite(const Context& context, double id);

/// A run-time error of a game, such as dividing by zero. `step` turns it into a message.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Operands;
using Arguments = std::span<const double>;
/// A built-in function that takes and returns only scalars. It is faster than a DatumNative.
using Native = double (*)(const Context&, Arguments);
/// A built-in function of any types, which evaluates its operands itself.
using DatumNative = Datum (*)(const Operands&);

/// A checked expression whose names are resolved.
class Expression {
public:
    static constexpr int maxArguments = 16;

    enum class Operation {
        Constant,
        Call,
        DatumCall,
        If,
        And,
        Or,
        Not,
        Negate,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Equal,
        Unequal,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
    };

    struct Node {
        Operation operation = Operation::Constant;
        ValueType type = ValueType::Number;
        Datum constant;
        Native native = nullptr;
        DatumNative datumNative = nullptr;
        std::vector<Node> operands;
        /// Where it stands in the source. Empty for a node that the checker added.
        Span span;
        /// It or one of its operands draws random numbers.
        bool isRandom = false;

        static Node of(Datum constant, ValueType type = ValueType::Number);
        static Node call(ValueType result, Native native, std::vector<Node> operands = {});
        static Node call(ValueType result, DatumNative native, std::vector<Node> operands = {});

        /// Evaluates a scalar. Throws Fault if the result is not finite.
        double number(const Context& context) const;
        Datum value(const Context& context) const;
    };

    Expression() = default;
    /// Each use is charged `steps`.
    explicit Expression(Node root, int steps = 0) : m_root(std::move(root)), m_steps(steps), m_isSet(true) {}

    /// False for an optional field that was left empty.
    bool isSet() const { return m_isSet; }
    bool isConstant() const { return m_isSet && m_root.operation == Operation::Constant; }
    const Node& root() const { return m_root; }
    ValueType type() const { return m_root.type; }

    /// Evaluates a scalar. Throws Fault if the result is not finite.
    double operator()(const Context& context) const;
    double valueOr(const Context& context, double fallback) const { return m_isSet ? (*this)(context) : fallback; }
    /// An empty condition holds.
    bool holds(const Context& context) const { return valueOr(context, 1) != 0; }
    /// Evaluates any type to the form that a variable holds: a sprite is its id.
    Datum stored(const Context& context) const;

private:
    Node m_root;
    int m_steps = 0;
    bool m_isSet = false;
};

/// The operands of a DatumNative. Each is worked out whenever it is asked for.
class Operands {
public:
    Operands(const Context& within, std::span<const Expression::Node> nodes) : context(within), m_nodes(nodes) {}

    const Context& context;

    std::size_t size() const { return m_nodes.size(); }
    const Expression::Node& node(std::size_t index) const { return m_nodes[index]; }
    Datum operator[](std::size_t index) const { return m_nodes[index].value(context); }
    double number(std::size_t index) const { return m_nodes[index].number(context); }
    /// The index of a sprite, or the one that a quoted name was resolved to.
    int index(std::size_t operand) const { return static_cast<int>(number(operand)); }

private:
    std::span<const Expression::Node> m_nodes;
};

} // namespace brickloop
