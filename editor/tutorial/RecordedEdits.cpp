#include "editor/tutorial/RecordedEdits.h"

#include "editor/tutorial/GameAsJson.h"
#include "editor/tutorial/JsonDiff.h"
#include "editor/tutorial/Pattern.h"
#include "gamecore/base/Limits.h"

namespace brickloop {

namespace {

Json pathWith(Json path, Json item)
{
    path.push_back(std::move(item));
    return path;
}

class EditRecorder {
public:
    Json edits = Json::array();

    void members(const Json& path, const Json& before, const Json& after)
    {
        for (const std::string& key : keysOfBoth(before, after)) {
            const Json& old = m_matcher.member(before, key);
            const Json& now = m_matcher.member(after, key);
            const Json at = pathWith(path, key);
            if (old == now)
                continue;
            if (key == "placements" && areItemLists(old, now))
                placements(at, old, now);
            else if (areItemLists(old, now))
                items(at, old, now);
            else if (key == "cells" && now.is_array() && now.size() >= old.size())
                rows(at, old, now);
            else if ((key == "variables" || key == "when") && (old.is_object() || now.is_object()))
                members(at, old, now);
            else
                put(at, now);
        }
    }

private:
    /// Null removes.
    void put(const Json& path, const Json& value)
    {
        edits.push_back(value.is_null() ? Json{{"at", path}, {"remove", true}} : Json{{"at", path}, {"put", value}});
    }

    void rows(const Json& path, const Json& before, const Json& after)
    {
        for (std::size_t row = 0; row < after.size(); ++row)
            if (row < before.size() ? before[row] != after[row]
                                    : !after[row].get<std::string>().empty() || row + 1 == after.size())
                put(pathWith(path, row), after[row]);
    }

    /// The pattern that finds the item at an index, or with `isNew` a pupil's attempt at one that is to go there.
    Json selector(const Json& list, const Json& item, std::size_t index, bool isNew = false)
    {
        Json pattern = identityOf(item);
        const std::vector<std::size_t> alike = m_matcher.find(pattern, list);
        const auto earlier = std::ranges::lower_bound(alike, index) - alike.begin();
        // Before others of its kind, an attempt cannot be told from them.
        if (isNew && earlier < std::ssize(alike))
            pattern["$nth"] = static_cast<int>(limits::magnitude);
        else if (earlier > 0 || alike.size() > 1)
            pattern["$nth"] = earlier + 1;
        return pattern;
    }

    void items(const Json& path, const Json& before, const Json& after)
    {
        std::vector<int> pairs = pairItems(before, after);
        // The list as the edits so far leave it.
        Json list = before.is_null() ? Json::array() : before;
        for (std::size_t index = pairs.size(); index-- > 0;) {
            if (pairs[index] < 0) {
                put(pathWith(path, selector(list, list[index], index)), {});
                list.erase(index);
            }
        }
        std::erase(pairs, -1);
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const Json& now = after[pairs[index]];
            if (identityOf(list[index]) != identityOf(now)) {
                put(pathWith(pathWith(path, selector(list, list[index], index)), "name"), now["name"]);
                list[index]["name"] = now["name"];
            }
            if (list[index] != now)
                members(pathWith(path, selector(list, now, index)), list[index], now);
            list[index] = now;
        }
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (std::ranges::binary_search(pairs, static_cast<int>(index)))
                continue;
            put(pathWith(path, selector(list, after[index], index, true)), after[index]);
            if (index < list.size())
                edits.back()["index"] = index;
            list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), after[index]);
        }
    }

    void placements(const Json& path, const Json& before, const Json& after)
    {
        std::map<int, const Json*> added;
        for (const Json& placement : after)
            added[placement["id"]] = &placement;
        std::map<Json, int> counts;
        for (const Json& placement : before)
            ++counts[m_matcher.member(placement, "type")];
        // Backwards, so that no edit changes what the later ones count.
        for (std::size_t index = before.size(); index-- > 0;) {
            const Json& old = before[index];
            const auto kept = added.extract(old["id"].get<int>());
            if (kept && *kept.mapped() == old)
                continue;
            // The only one of its type is found wherever the pupil has put it.
            const Json& type = m_matcher.member(old, "type");
            Json pattern = counts[type] == 1 ? Json::object() : identityOf(old);
            pattern["type"] = type;
            const std::vector<std::size_t> alike = m_matcher.find(pattern, before);
            pattern["$nth"] = std::ranges::lower_bound(alike, index) - alike.begin() + 1;
            put(pathWith(path, pattern), kept ? *kept.mapped() : Json());
        }
        Json fresh = Json::array();
        for (const Json& placement : after) {
            if (!added.contains(placement["id"]))
                continue;
            // Adding would leave out one that is to lie on another.
            if (m_matcher.find(identityOf(placement), after).size() == 1)
                fresh.push_back(placement);
            else
                put(pathWith(path, Json{{"$nth", static_cast<int>(limits::magnitude)}}), placement);
        }
        if (!fresh.empty())
            edits.push_back({{"at", path}, {"add", fresh}});
    }

    Matcher m_matcher;
};

} // namespace

Json editsBetween(const Json& before, const Json& after)
{
    EditRecorder recorder;
    recorder.members(Json::array(), before, after);
    return recorder.edits;
}

} // namespace brickloop
