#pragma once

#include "gamecore/sim/World.h"

#include <boost/pfr/core.hpp>

#include <algorithm>

namespace brickloop {

// Stores a plain struct in state slots: one for each number, flag or enum in it, and in the structs and arrays that it
// holds.

template <class T, class Visit> void forEachSlotValue(T& state, const Visit& visit)
{
    if constexpr (std::ranges::range<T>)
        std::ranges::for_each(state, visit);
    else if constexpr (std::is_class_v<T>)
        boost::pfr::for_each_field(state, [&](auto& member) { forEachSlotValue(member, visit); });
    else
        visit(state);
}

template <class T> T readSlots(const Datum* slots)
{
    T state{};
    forEachSlotValue(state, [&]<class Value>(Value& value) { value = static_cast<Value>((slots++)->number()); });
    return state;
}

template <class T> void writeSlots(Datum* slots, const T& state)
{
    forEachSlotValue(state, [&](auto value) { *slots++ = static_cast<double>(value); });
}

} // namespace brickloop
