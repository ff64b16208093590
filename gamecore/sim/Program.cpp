#include "gamecore/sim/Program.h"

namespace brickloop {

int Program::choose(RefKind kind, std::string_view name) const
{
    const auto& names = choosable.at(kind);
    const auto found = names.find(name);
    if (found == names.end())
        throw Fault(localized("There is no {} “{}”.", noun(kind), name) +
                    (isDeclaredByUse(kind)
                         ? " " + localized("An expression can only choose a name that some rule spells out.")
                         : ""));
    return found->second;
}

} // namespace brickloop
