#include "player/runtime/Controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace brickloop {

void Controls::set(const std::string& button, bool isDown)
{
    if (isDown) {
        m_buttons.insert(button);
        m_tapped.insert(button);
    } else {
        m_buttons.erase(button);
    }
}

void Controls::releaseAll()
{
    m_keys.clear();
    m_buttons.clear();
    m_tapped.clear();
}

Input Controls::take(const std::vector<InputBinding>& bindings)
{
    std::set<std::string> down = std::exchange(m_tapped, {});
    down.insert(m_buttons.begin(), m_buttons.end());
    for (const auto& [code, name] : m_keys)
        down.insert(name);

    Input input{.pointerDown = down.contains("Mouse Left") || down.contains("Pad A")};
    if (m_pointer)
        input.pointer = Vec2{std::round(m_pointer->x), std::round(m_pointer->y)};
    for (int index = 0; index < std::ssize(bindings); ++index)
        if (std::ranges::any_of(bindings[index].keys, [&](const std::string& key) { return down.contains(key); }))
            input.hold(index);
    return input;
}

} // namespace brickloop
