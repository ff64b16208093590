#include "editor/tutorial/RecordedCheck.h"

#include "editor/tutorial/GameAsJson.h"
#include "editor/tutorial/JsonDiff.h"
#include "editor/tutorial/Pattern.h"

#include <cmath>

namespace brickloop {

namespace {

Json objectWith(const std::string& key, Json value)
{
    Json pattern = Json::object();
    pattern[key] = std::move(value);
    return pattern;
}

/// A pattern for a list that has so many such items.
Json listWithCount(Json item, const char* bound, double count)
{
    if (count != 1 || std::string_view(bound) != "$atLeast")
        item[bound] = static_cast<int>(count);
    return Json::array({std::move(item)});
}

/// Art and wording, in which any change will do, since no two people make them alike.
bool isFreeForm(const std::string& key)
{
    static const Names keys{"parts", "storyboards", "recipe", "file",   "path",        "tiles", "terrains",
                            "title", "text",        "note",   "author", "description", "runs"};
    return contains(keys, key);
}

/// The studio changes these by itself.
bool isSideEffect(const std::string& key)
{
    return key == "id" || key == "imports" || key == "shape" || key == "tilesets";
}

/// Each function returns patterns that match its `after` and are meant not to match its `before`.
class CheckRecorder {
public:
    explicit CheckRecorder(bool isExact) : m_isExact(isExact) {}

    std::vector<Json> members(const Json& before, const Json& after, bool isGame = false)
    {
        std::vector<Json> all;
        for (const std::string& key : keysOfBoth(before, after)) {
            const Json& old = m_matcher.member(before, key);
            const Json& now = m_matcher.member(after, key);
            if (old == now || (isSideEffect(key) && !(isGame && key == "tilesets")))
                continue;
            for (Json& pattern : member(key, old, now))
                all.push_back(objectWith(key, std::move(pattern)));
        }
        return all;
    }

private:
    std::vector<Json> member(const std::string& key, const Json& before, const Json& after)
    {
        if (key == "placements")
            return placements(before, after);
        if (const double old = countTiles(before), now = countTiles(after); key == "cells" && now > old)
            return {objectWith("$tiles", static_cast<int>(requiredCount(old, now)))};
        if (isFreeForm(key) && after.is_array() && after.size() > before.size())
            return {
                listWithCount(Json::object(), "$atLeast",
                              requiredCount(static_cast<double>(before.size()), static_cast<double>(after.size())))};
        if (!isFreeForm(key) && areItemLists(before, after))
            return items(key, before, after);
        if (!isFreeForm(key) && after.is_object() && (before.is_object() || before.is_null()))
            return members(before, after);
        if (isFreeForm(key) || key == "cells" || isFreeChoice(after))
            return {before.is_null() ? Json("$any") : objectWith("$not", objectWith("$same", before))};
        return {after.is_structured() ? objectWith("$same", after) : after};
    }

    bool isFreeChoice(const Json& value) const
    {
        constexpr std::size_t colourLength = 7;
        const std::string text = value.is_string() ? value.get<std::string>() : "";
        const bool isColour = text.size() >= colourLength && text.starts_with('#') &&
                              text.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
        return isColour || (!m_isExact && numberIn(value));
    }

    /// What there was, and half of what the author added; or all of it, if exact.
    double requiredCount(double before, double after) const
    {
        return m_isExact ? after : std::ceil((before + after) / 2);
    }

    Json patternForNewItem(const std::string& list, const Json& item)
    {
        Json pattern = identityOf(item);
        if (list == "layers")
            pattern.erase("name");
        // The rest of these comes with what the pupil draws or imports.
        if (list == "drawings" || list == "sounds" || list == "images" || list == "tilesets")
            return pattern;
        for (const std::string& key : keysOfBoth({}, item))
            if (!isSideEffect(key) && key != "name" && key != "note" && key != "tint")
                for (const Json& part : member(key, {}, item[key]))
                    mergeInto(pattern[key], part);
        return pattern;
    }

    static void mergeInto(Json& pattern, const Json& part)
    {
        if (pattern.is_array() && part.is_array())
            pattern.insert(pattern.end(), part.begin(), part.end());
        else if (pattern.is_object() && part.is_object())
            pattern.update(part);
        else
            pattern = part;
    }

    std::vector<Json> items(const std::string& key, const Json& before, const Json& after)
    {
        std::vector<Json> all;
        const auto countOf = [&](const Json& item) { return static_cast<double>(m_matcher.find(item, after).size()); };
        const std::vector<int> pairs = pairItems(before, after);
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            if (pairs[index] < 0) {
                all.push_back(listWithCount(identityOf(before[index]), "$atMost", countOf(identityOf(before[index]))));
                continue;
            }
            const Json& now = after[pairs[index]];
            for (const Json& change : before[index] == now ? std::vector<Json>() : members(before[index], now)) {
                // Any layer will do for what is painted.
                Json item =
                    change.contains("placements") || change.contains("cells") ? Json::object() : identityOf(now);
                item.update(change, true);
                all.push_back(listWithCount(item, "$atLeast", std::max(1.0, countOf(item))));
            }
        }
        const std::set<int> kept(pairs.begin(), pairs.end());
        for (int index = 0; index < std::ssize(after); ++index) {
            if (kept.contains(index))
                continue;
            const Json item = patternForNewItem(key, after[index]);
            all.push_back(listWithCount(item, "$atLeast", std::max(1.0, countOf(item))));
        }
        return all;
    }

    std::vector<Json> placements(const Json& before, const Json& after)
    {
        std::map<Json, std::pair<double, double>> counts;
        std::map<int, const Json*> olds;
        for (const Json& old : before) {
            ++counts[m_matcher.member(old, "type")].first;
            olds[old["id"]] = &old;
        }
        std::vector<Json> all;
        for (const Json& now : after) {
            ++counts[m_matcher.member(now, "type")].second;
            if (const auto old = olds.find(now["id"]); old != olds.end() && *old->second != now)
                std::ranges::move(changedPlacement(*old->second, now), std::back_inserter(all));
        }
        for (const auto& [type, count] : counts) {
            const auto [old, now] = count;
            if (now > old)
                all.push_back(listWithCount(objectWith("type", type), "$atLeast", requiredCount(old, now)));
            else if (now < old)
                all.push_back(
                    listWithCount(objectWith("type", type), "$atMost", m_isExact ? now : std::floor((old + now) / 2)));
        }
        return all;
    }

    std::vector<Json> changedPlacement(Json before, Json after)
    {
        const Json type = m_matcher.member(after, "type");
        std::vector<Json> all;
        if (Json spot = identityOf(before); spot != identityOf(after)) {
            spot["type"] = type;
            all.push_back(Json::array({objectWith("type", type), listWithCount(spot, "$atMost", 0).front()}));
        }
        for (const char* key : {"x", "y", "type"}) {
            before.erase(key);
            after.erase(key);
        }
        for (Json& change : members(before, after)) {
            change["type"] = type;
            all.push_back(Json::array({change}));
        }
        return all;
    }

    bool m_isExact;
    Matcher m_matcher;
};

} // namespace

Json checkBetween(const Json& before, const Json& after, bool isExact)
{
    Matcher matcher;
    Json check = Json::array();
    for (const Json& pattern : CheckRecorder(isExact).members(before, after, true))
        if (std::ranges::find(check, pattern) == check.end() && matcher.matches(pattern, after) &&
            !matcher.matches(pattern, before))
            check.push_back(pattern);
    if (!check.empty())
        return check;
    if (!isExact)
        return checkBetween(before, after, true);
    // As after a change of order or of a shape, which nothing above tells from the game before.
    for (const std::string& key : keysOfBoth(before, after))
        if (const Json& old = matcher.member(before, key); old != matcher.member(after, key))
            check.push_back(objectWith(key, objectWith("$not", objectWith("$same", old))));
    return check;
}

} // namespace brickloop
