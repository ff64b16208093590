#pragma once

#include "gamecore/model/Input.h"

namespace brickloop {

/// Passes input that was recorded tick by tick on to steps of any length. A button changes at most once in a step, so
/// a tap that falls between two steps waits for the next. With a step for each tick, the input is as it was recorded.
class LabInput {
public:
    void add(const Input& tick);
    /// The input of the next step.
    Input take();

    /// A press or a release has not been taken yet.
    bool isWaiting() const;
    /// Presses that were dropped, because their button was pressed faster than steps came.
    int lostPresses() const { return m_lostPresses; }

private:
    struct Button {
        bool isDown = false;
        /// The presses and releases that wait. They alternate.
        int changes = 0;
    };

    void note(Button& button, bool isDown);
    static bool pass(Button& button);

    Input m_latest;
    std::array<Button, limits::inputs> m_buttons{};
    Button m_pointerButton;
    /// Where the latest clicks were made, oldest first.
    std::vector<std::optional<Vec2>> m_clicks;
    int m_lostPresses = 0;
};

} // namespace brickloop
