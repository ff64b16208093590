#pragma once

#include "gamecore/expression/Expression.h"

namespace brickloop {

// What operators, functions and actions do with texts and lists. All throw Fault past a limit, and charge their work.

Datum makeText(const Context& context, std::string text);
Datum makeList(const Context& context, std::vector<Datum> items);
void checkListLength(std::size_t length);

/// Rounds a position down to an index. Throws Fault if it lies outside a sequence of that length.
std::size_t positionIn(std::size_t length, double position);
/// The items of a list, or the characters of a text as texts.
Datum itemsOf(const Context& context, const Datum& sequence, ValueType type);

/// The operators. `order` gives -1, 0 or 1; of lists it only tells equal from unequal.
Datum concatenate(const Operands& operands);
Datum order(const Operands& operands);
Datum itemAt(const Operands& operands);
Datum listOfOperands(const Operands& operands);
Datum shownAsText(const Operands& operands);

} // namespace brickloop
