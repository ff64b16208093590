#pragma once

#include "editor/guide/ControlFinder.h"

#include <QPointer>

namespace brickloop {

/// Draws a ring round one control at a time. The mouse goes through it.
class Highlight {
public:
    Highlight() = default;
    Highlight(const Highlight&) = delete;
    Highlight& operator=(const Highlight&) = delete;
    ~Highlight();

    /// Call it again whenever the control may have moved. It scrolls to one that it did not show before.
    void show(const std::optional<FoundControl>& control);

private:
    /// A child of the control's window, which may be destroyed before this.
    QPointer<QWidget> m_ring;
    std::string m_shown;
};

} // namespace brickloop
