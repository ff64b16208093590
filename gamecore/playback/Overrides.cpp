#include "gamecore/playback/Overrides.h"

namespace brickloop {

Result<> addOverride(Variables& overrides, std::string_view setting)
{
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos || equals == 0)
        return failure("--set needs a name and a value, such as lives=5, not “{}”.", setting);
    // `startWorld` reads it as the variable's own type.
    overrides[std::string(setting.substr(0, equals))] = {ValueType::Text,
                                                         Datum(std::string(setting.substr(equals + 1)))};
    return {};
}

} // namespace brickloop
