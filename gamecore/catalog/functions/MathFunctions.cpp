#include "gamecore/catalog/Entries.h"
#include "gamecore/expression/Sequences.h"
#include "gamecore/sim/Context.h"

namespace brickloop {

void addMathFunctions(Catalog& catalog)
{
    const auto add = [&](const char* name, const Names& parameters, const std::string& help, Native call) -> Function& {
        Function function{.name = name, .help = help, .call = call};
        for (const std::string& parameter : parameters)
            function.parameters.push_back({parameter});
        return catalog.functions.emplace_back(std::move(function));
    };
    add("random", {"low", "high"}, localized("A random number from low up to high, with decimals."),
        [](const Context& c, Arguments a) { return c.random->between(a[0], a[1]); })
        .isRandom = true;
    add("randomInt", {"low", "high"}, localized("A random whole number from low to high, both included."),
        [](const Context& c, Arguments a) {
            return std::floor(c.random->between(std::ceil(std::min(a[0], a[1])), std::floor(std::max(a[0], a[1])) + 1));
        })
        .isRandom = true;
    catalog.functions.push_back(
        {.name = "choose",
         .help = localized("One of up to 16 values, at random."),
         .parameters = {{.name = "a", .pattern = TypePattern::Item}, {.name = "b", .pattern = TypePattern::Item}},
         .datumCall =
             [](const Operands& o) {
                 const Datum all = listOfOperands(o);
                 return all.items()[o.context.random->below(static_cast<int>(o.size()))];
             },
         .resultPattern = TypePattern::Item,
         .isVariadic = true,
         .isRandom = true});
    add("min", {"a", "b"}, localized("The smallest."), [](const Context&, Arguments a) {
        return std::ranges::min(a);
    }).isVariadic = true;
    add("max", {"a", "b"}, localized("The largest."), [](const Context&, Arguments a) {
        return std::ranges::max(a);
    }).isVariadic = true;
    add("clamp", {"value", "low", "high"}, localized("The value, kept from low to high."),
        [](const Context&, Arguments a) { return std::max(a[1], std::min(a[0], a[2])); });
    add("lerp", {"from", "to", "fraction"}, localized("That fraction of the way from one number to another."),
        [](const Context&, Arguments a) { return a[0] + (a[1] - a[0]) * a[2]; });
    add("abs", {"value"}, localized("Without its sign."), [](const Context&, Arguments a) { return std::abs(a[0]); });
    add("sign", {"value"}, localized("-1, 0 or 1."), [](const Context&, Arguments a) {
        return a[0] > 0 ? 1.0 : a[0] < 0 ? -1.0 : 0.0;
    });
    add("round", {"value"}, localized("The nearest whole number."),
        [](const Context&, Arguments a) { return std::round(a[0]); });
    add("floor", {"value"}, localized("Rounded down."), [](const Context&, Arguments a) { return std::floor(a[0]); });
    add("ceil", {"value"}, localized("Rounded up."), [](const Context&, Arguments a) { return std::ceil(a[0]); });
    add("power", {"value", "times"}, localized("The value multiplied by itself a whole number of times."),
        [](const Context&, Arguments a) {
            // std::pow differs between libraries.
            double result = 1;
            double factor = a[0];
            for (auto left = static_cast<std::int64_t>(std::min(std::abs(std::round(a[1])), limits::magnitude));
                 left > 0; left /= 2) {
                result *= left % 2 == 1 ? factor : 1;
                factor *= factor;
            }
            return a[1] < 0 ? 1 / result : result;
        });
    add("sqrt", {"value"}, localized("The square root."), [](const Context&, Arguments a) { return std::sqrt(a[0]); });
    add("sin", {"degrees"}, localized("The sine."), [](const Context&, Arguments a) { return sinDegrees(a[0]); });
    add("cos", {"degrees"}, localized("The cosine."), [](const Context&, Arguments a) { return cosDegrees(a[0]); });
    add("angle", {"x", "y"}, localized("The direction of a step of x to the right and y down."),
        [](const Context&, Arguments a) { return atan2Degrees(a[1], a[0]); });
}

} // namespace brickloop
