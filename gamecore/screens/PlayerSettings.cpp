#include "gamecore/screens/PlayerSettings.h"

#include "gamecore/base/Field.h"

namespace brickloop {

namespace {

constexpr std::array settingNumbers{
    std::pair("volume", &PlayerSettings::volume), std::pair("music", &PlayerSettings::music),
    std::pair("effects", &PlayerSettings::effects), std::pair("speed", &PlayerSettings::speed)};
constexpr std::array settingFlags{std::pair("muted", &PlayerSettings::isMuted),
                                  std::pair("calm", &PlayerSettings::reducesMotion)};

} // namespace

PlayerSettings PlayerSettings::load(const ScreenHost& host)
{
    PlayerSettings settings;
    for (const auto& [key, member] : settingNumbers)
        if (const std::optional<double> number = parseNumber(host.read(key)))
            settings.*member = static_cast<int>(std::clamp(*number, 0.0, 100.0));
    for (const auto& [key, member] : settingFlags)
        settings.*member = host.read(key) == "true";
    settings.speed = std::max(settings.speed, leastSpeed);
    return settings;
}

void PlayerSettings::save(ScreenHost& host) const
{
    for (const auto& [key, member] : settingNumbers)
        host.write(key, std::to_string(this->*member));
    for (const auto& [key, member] : settingFlags)
        host.write(key, this->*member ? "true" : "false");
}

} // namespace brickloop
