#include "gamecore/playback/LabInput.h"

#include <algorithm>

namespace brickloop {

void LabInput::note(Button& button, bool isDown)
{
    // A longer queue would put the game further and further behind its player.
    constexpr int mostChanges = 3;
    const bool wasDown = button.isDown != (button.changes % 2 == 1);
    if (isDown != wasDown && ++button.changes > mostChanges) {
        button.changes -= 2;
        ++m_lostPresses;
    }
}

bool LabInput::pass(Button& button)
{
    if (button.changes > 0) {
        --button.changes;
        button.isDown = !button.isDown;
    }
    return button.isDown;
}

void LabInput::add(const Input& tick)
{
    for (int button = 0; button < limits::inputs; ++button)
        note(m_buttons.at(button), tick.holds(button));
    note(m_pointerButton, tick.pointerDown);
    if (tick.pointerDown && !m_latest.pointerDown)
        m_clicks.push_back(tick.pointer);
    m_latest = tick;
}

Input LabInput::take()
{
    Input input = m_latest;
    input.held = 0;
    for (int button = 0; button < limits::inputs; ++button)
        if (pass(m_buttons.at(button)))
            input.hold(button);
    const bool wasDown = m_pointerButton.isDown;
    input.pointerDown = pass(m_pointerButton);
    if (input.pointerDown && !wasDown) {
        // Each click that still waits has one of the last places.
        m_clicks.erase(m_clicks.begin(), m_clicks.end() - 1 - m_pointerButton.changes / 2);
        input.pointer = m_clicks.front();
    }
    return input;
}

bool LabInput::isWaiting() const
{
    return m_pointerButton.changes > 0 ||
           std::ranges::any_of(m_buttons, [](const Button& button) { return button.changes > 0; });
}

} // namespace brickloop
