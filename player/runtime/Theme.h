#pragma once

#include <QIcon>

namespace brickloop {

enum class Theme { Dark, Light };

/// Sets the application's style, font, colours and icon.
void applyTheme(Theme theme);

} // namespace brickloop
