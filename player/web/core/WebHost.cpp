#include "player/web/core/WebHost.h"

#include "gamecore/format/JsonNode.h"
#include "gamecore/model/Game.h"

#include <chrono>

namespace brickloop {

namespace {

std::string dateOf(double milliseconds)
{
    constexpr double mostDays = 1e6;
    const auto days = static_cast<int>(std::clamp(milliseconds / 86'400'000, 0.0, mostDays));
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

/// Of a key such as `scores ["Title","Level"]`; empty for any other.
std::string idInLegacyKey(std::string_view key)
{
    constexpr std::string_view prefix = "scores ";
    Names names;
    for (const Json& name : key.starts_with(prefix) ? parseJson(key.substr(prefix.size())).value_or(Json()) : Json())
        names.push_back(name.is_string() ? name.get<std::string>() : "");
    return names.empty() ? "" : idFromNames(names.front(), {names.begin() + 1, names.end()});
}

} // namespace

std::string WebHost::read(const std::string& key) const
{
    const auto found = stored.find(key);
    return found == stored.end() ? "" : found->second;
}

void WebHost::write(const std::string& key, const std::string& value)
{
    written[key] = stored[key] = value;
}

std::vector<HighScore> WebHost::legacyScores(const std::string& id) const
{
    std::vector<HighScore> scores;
    for (const auto& [key, value] : stored)
        for (const Json& entry : idInLegacyKey(key) == id ? parseJson(value).value_or(Json()) : Json())
            if (entry.is_object() && entry.value("score", Json()).is_number() &&
                entry.value("time", Json()).is_number())
                scores.push_back({entry["score"].get<double>(), dateOf(entry["time"].get<double>())});
    return scores;
}

} // namespace brickloop
