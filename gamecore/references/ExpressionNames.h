#pragma once

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// A name in an expression.
struct NameUse {
    /// Every bare name counts as GameVariable, even a local. A Selector is not yet split into Type and Tag.
    RefKind kind = RefKind::None;
    /// Empty where the expression computes the name, so that it could be any of that kind.
    std::string name;
    Span span;
    bool isQuoted = false;
    /// For a variable whose value is used as a name: the kind of that name.
    RefKind gives = RefKind::None;
};

/// In the order written. Goes by tokens, so that a broken expression follows a rename too. `gives` is the kind of name
/// that the whole expression works out, if any.
std::vector<NameUse> namesInExpression(std::string_view source, const Catalog& catalog, RefKind gives = RefKind::None);

} // namespace brickloop
