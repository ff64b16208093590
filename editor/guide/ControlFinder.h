#pragma once

#include "editor/document/Document.h"
#include "editor/tutorial/Controls.h"

#include <QMainWindow>

namespace brickloop {

/// Where a control shows.
struct FoundControl {
    std::string name;
    QWidget* widget = nullptr;
    /// In the widget.
    QRect area;
    /// A tab, a tool or an item that has yet to be chosen, or a field that has yet to be filled in.
    bool awaitsChoice = false;
};

/// Nothing unless it shows now. A command with no button is found in its menu.
std::optional<FoundControl> findControl(QMainWindow& window, const Control& control);

/// Of a step's controls, the one to use next: the first that awaits a choice or lies behind a tab, or else the last
/// that shows. The level awaits a choice while the Select tool has no sprite.
/// Those after a type that does not exist yet do not count, and nor does Save once all is saved.
std::optional<FoundControl> findNextControl(QMainWindow& window, const Document& document, const Names& names);

} // namespace brickloop
