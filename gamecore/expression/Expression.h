#pragma once

#include "gamecore/base/Value.h"

#include <span>
#include <stdexcept>

namespace brickloop {

/// What an expression may read. The simulation defines it; here it is only passed on.
struct Context;

/// Something a game did that cannot go on, such as dividing by zero. `step` turns it into a message.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Every value is a double: a truth is 0 or 1, a sprite its index in the World or -1, a text its index in the Program.
using Arguments = std::span<const double>;
using Native = double (*)(const Context&, Arguments);

/// A checked expression whose names are resolved.
class Expression {
public:
    static constexpr int maxArguments = 16;

    enum class Operation {
        Constant,
        Call,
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
        double constant = 0;
        Native native = nullptr;
        std::vector<Node> operands;
    };

    Expression() = default;
    Expression(Node root, ValueType type) : m_root(std::move(root)), m_type(type), m_isSet(true) {}

    /// False for an optional field that was left empty.
    bool isSet() const { return m_isSet; }
    const Node& root() const { return m_root; }
    ValueType type() const { return m_type; }

    /// Always finite: throws Fault instead.
    double operator()(const Context& context) const;
    double valueOr(const Context& context, double fallback) const { return m_isSet ? (*this)(context) : fallback; }
    /// An empty condition holds.
    bool holds(const Context& context) const { return valueOr(context, 1) != 0; }

private:
    Node m_root;
    ValueType m_type = ValueType::Number;
    bool m_isSet = false;
};

} // namespace brickloop
