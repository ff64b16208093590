#include "gamecore/expression/Function.h"

#include "gamecore/expression/Token.h"

#include <fmt/core.h>

namespace brickloop {

std::string Function::signature() const
{
    std::string list;
    for (const Parameter& parameter : parameters) {
        const std::string written = (list.empty() ? "" : ", ") +
                                    (parameter.refers == RefKind::None ? parameter.name : quoteText(parameter.name));
        list += parameter.isOptional ? "[" + written + "]" : written;
    }
    return list.empty() ? name : fmt::format("{}({}{})", name, list, isVariadic ? ", ..." : "");
}

Expression::Node Function::node(ValueType type, std::vector<Expression::Node> operands) const
{
    Expression::Node made = call ? Expression::Node::call(type, call, std::move(operands))
                                 : Expression::Node::call(type, datumCall, std::move(operands));
    made.isRandom = made.isRandom || isRandom;
    return made;
}

} // namespace brickloop
