#pragma once

#include "gamecore/sim/Context.h"

namespace brickloop {

/// A compiled Target.
struct Targets {
    Target::Who who = Target::Who::None;
    int selection = -1;
    double within = 0;
    Expression filter;

    bool isSet() const { return who != Target::Who::None; }
    /// In order of id. A search finds only living sprites, and Nearest never finds `self`.
    std::vector<int> find(const Context& context) const;
    /// -1 when there is none.
    int first(const Context& context) const;
};

} // namespace brickloop
