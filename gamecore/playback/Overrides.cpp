#include "gamecore/playback/Overrides.h"

namespace brickloop {

Result<> addOverride(Variables& overrides, std::string_view setting)
{
    const std::size_t equals = setting.find('=');
    const std::optional<double> value =
        equals == std::string_view::npos ? std::nullopt : parseNumber(setting.substr(equals + 1));
    if (!value || equals == 0)
        return failure("--set needs a name and a number, such as lives=5, not “{}”.", setting);
    overrides[std::string(setting.substr(0, equals))] = *value;
    return {};
}

} // namespace brickloop
