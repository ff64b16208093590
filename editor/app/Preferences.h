#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace brickloop {

/// Call it before there is an application, which reads its scale only once.
void applySavedScale();
void applySavedTheme();

/// Adds the commands for the theme, the scale and the language. The last two count from the next start, so they offer
/// to call `restart`. The notice of who wrote the translations calls `explainLanguages`.
void addPreferences(QMenu* menu, QWidget* window, const std::function<void()>& restart,
                    const std::function<void()>& explainLanguages);

} // namespace brickloop
