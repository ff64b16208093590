#pragma once

#include "gamecore/catalog/Catalog.h"

namespace brickloop {

/// A name in an expression.
struct NameUse {
    /// GameVariable stands for any bare name. It may be a Selector.
    RefKind kind = RefKind::None;
    /// Empty where the expression pieces together a name of that kind, which could be any.
    std::string name;
    Span span;
    bool isQuoted = false;
    /// Of a bare name: its value is taken as a name of this kind.
    RefKind gives = RefKind::None;
};

/// In the order written. Goes by tokens, so that a broken expression follows a rename too. `gives` is the kind of name
/// that the whole expression works out, if any.
std::vector<NameUse> namesInExpression(std::string_view source, const Catalog& catalog, RefKind gives = RefKind::None);

} // namespace brickloop
