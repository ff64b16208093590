#pragma once

#include "gamecore/model/Game.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace brickloop {

/// The item of that name, which the list must have.
template <class List> auto& itemNamed(List& items, std::string_view name)
{
    return items.at(indexByName(items, name));
}

/// Moves one item so that it ends at `to`. Returns where it is then, which is `from` if `to` lies outside the list.
template <class T> int moveItem(std::vector<T>& items, int from, int to)
{
    if (from < 0 || to < 0 || std::max(from, to) >= std::ssize(items))
        return from;
    T item = std::move(items[from]);
    items.erase(items.begin() + from);
    items.insert(items.begin() + to, std::move(item));
    return to;
}

/// Inserts after `index`, or at the end when that is -1. Returns the new item's index.
template <class T, class Item> int insertAfter(std::vector<T>& items, int index, Item item)
{
    const int count = static_cast<int>(items.size());
    const int place = index < 0 ? count : std::min(index + 1, count);
    items.insert(items.begin() + place, T(std::move(item)));
    return place;
}

template <class T> void eraseAt(std::vector<T>& items, int index)
{
    if (index >= 0 && index < std::ssize(items))
        items.erase(items.begin() + index);
}

enum class Order { Front, Forward, Backward, Back };

/// Moves the chosen items of a list that runs back to front, keeping their own order.
template <class T, class IsChosen> void reorder(std::vector<T>& items, Order order, IsChosen isChosen)
{
    const bool isTowardFront = order == Order::Front || order == Order::Forward;
    if (isTowardFront)
        std::ranges::reverse(items);
    if (order == Order::Front || order == Order::Back)
        std::ranges::stable_partition(items, isChosen);
    else
        for (std::size_t index = 1; index < items.size(); ++index)
            if (isChosen(items[index]) && !isChosen(items[index - 1]))
                std::swap(items[index], items[index - 1]);
    if (isTowardFront)
        std::ranges::reverse(items);
}

/// Rounds to three decimals, which keeps the noise of dragging and of floating-point sums out of the saved game.
inline double roundToThousandths(double number)
{
    return std::round(number * 1000) / 1000 + 0.0;
}

} // namespace brickloop
