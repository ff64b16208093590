#pragma once

#include "tests/studio/Studio.h"

namespace brickloop {

/// Makes seeded choices among what is on the screen.
class Chooser {
public:
    explicit Chooser(Studio& studio) : m_studio(studio), m_random(qEnvironmentVariableIntValue("BRICKLOOP_SEED")) {}

    int below(qsizetype count) { return m_random.below(static_cast<int>(count)); }
    template <class T> T among(const QList<T>& choices) { return choices.at(below(choices.size())); }
    QPointF placeIn(const QWidget* widget)
    {
        return {1.0 + below(widget->width() - 1), 1.0 + below(widget->height() - 1)};
    }
    /// Near the middle, where there is something to hit.
    QPointF placeOnCanvas() { return (placeIn(&m_studio.canvas()) + m_studio.canvas().rect().center()) / 2; }

    /// Null when none shows.
    template <class T> T* widget(QWidget* within)
    {
        QList<T*> all = within->findChildren<T*>();
        all.removeIf([](const T* each) { return !each->isVisible() || !each->isEnabled(); });
        return all.isEmpty() ? nullptr : among(all);
    }

private:
    Studio& m_studio;
    Random m_random;
};

/// One gesture of some kind.
void makeAGesture(Studio& studio, Chooser& choose);
void changeAField(Studio& studio, Chooser& choose);
/// Picks some entry of an open list or menu.
void closePopups(Studio& studio, Chooser& choose);
/// Accepts each dialog as it stands, unless it would save or ask for a file.
Studio::Answer agreeOrLeave(Studio& studio);

} // namespace brickloop
