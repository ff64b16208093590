#pragma once

#include <rapidcheck.h>

#include <string>

// Random values for the body of an rc::check. They cover their whole range, whatever the size of the case.
namespace brickloop {

/// Both ends are included.
inline int anyInteger(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline double anyNumber(double low, double high)
{
    constexpr int steps = 1'000'000;
    return low + (high - low) * anyInteger(0, steps) / steps;
}

inline char anyOf(std::string_view letters)
{
    return letters[anyInteger(0, static_cast<int>(letters.size()) - 1)];
}

inline std::string anyLetters(std::string_view letters, int count)
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += anyOf(letters);
    return text;
}

} // namespace brickloop
