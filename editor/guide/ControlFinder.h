#pragma once

#include "editor/tutorial/Controls.h"

#include <QMainWindow>

namespace brickloop {

/// Where a control shows.
struct FoundControl {
    std::string name;
    QWidget* widget = nullptr;
    /// In the widget.
    QRect area;
    /// A tab, a tool, a type or a list that has yet to be chosen.
    bool awaitsChoice = false;
};

/// Nothing unless it shows now. A command with no button is found in its menu.
std::optional<FoundControl> findControl(QMainWindow& window, const Control& control);

/// Of a step's controls, the one to use next: the first that awaits a choice or lies behind a tab, or else the last
/// that shows. Those after a type that does not exist yet do not count.
std::optional<FoundControl> findNextControl(QMainWindow& window, const Game& game, const Names& names);

} // namespace brickloop
