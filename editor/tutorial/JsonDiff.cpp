#include "editor/tutorial/JsonDiff.h"

#include "editor/tutorial/GameAsJson.h"

namespace brickloop {

namespace {

std::vector<Json> identitiesOf(const Json& list)
{
    std::vector<Json> all;
    for (const Json& item : list)
        all.push_back(identityOf(item));
    return all;
}

} // namespace

bool areItemLists(const Json& before, const Json& after)
{
    const auto fits = [](const Json& list) {
        return list.is_null() || (list.is_array() && std::ranges::all_of(list, &Json::is_object));
    };
    return fits(before) && fits(after) && !(before.empty() && after.empty());
}

std::vector<std::string> keysOfBoth(const Json& before, const Json& after)
{
    std::vector<std::string> keys;
    for (const Json* owner : {&after, &before})
        for (auto item = owner->begin(); owner->is_object() && item != owner->end(); ++item)
            if (owner == &after || !after.contains(item.key()))
                keys.push_back(item.key());
    return keys;
}

std::vector<int> pairItems(const Json& before, const Json& after)
{
    std::vector<int> pairs(before.size(), -1);
    int oldEnd = static_cast<int>(before.size());
    int newEnd = static_cast<int>(after.size());
    int start = 0;
    for (; start < std::min(oldEnd, newEnd) && before[start] == after[start]; ++start)
        pairs[start] = start;
    while (start < std::min(oldEnd, newEnd) && before[oldEnd - 1] == after[newEnd - 1])
        pairs[--oldEnd] = --newEnd;

    const std::vector<Json> olds = identitiesOf(before);
    const std::vector<Json> news = identitiesOf(after);
    const auto isRenamed = [&](int old, int next) {
        return olds[old].contains("name") && news[next].contains("name") && std::ranges::count(news, olds[old]) == 0 &&
               std::ranges::count(olds, news[next]) == 0;
    };
    for (int old = start, next = start; old < oldEnd && next < newEnd; ++old) {
        const auto found = std::find(news.begin() + next, news.begin() + newEnd, olds[old]) - news.begin();
        if (found < newEnd || isRenamed(old, next)) {
            pairs[old] = found < newEnd ? static_cast<int>(found) : next;
            next = pairs[old] + 1;
        }
    }
    return pairs;
}

} // namespace brickloop
