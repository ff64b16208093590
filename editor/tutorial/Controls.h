#pragma once

#include "editor/document/Selection.h"

#include <QString>

namespace brickloop {

/// Something in the studio that a step can point at. Its name is the same in every language.
struct Control {
    enum class Kind {
        /// The button of a workspace.
        Tab,
        Button,
        /// A list or a canvas, known by its accessible name.
        Area,
        /// "type:Clown": an item of the list of sprite types.
        Type,
        /// "field:speed": a row of a form.
        Field,
    };

    std::string name;
    Kind kind = Kind::Button;
    /// The English text that the control itself gives to `tr`; or the name of the type or the field.
    std::string label;
    /// The name of the tab that makes it show, if one does.
    std::string tab;
    /// What it gives to `tr` with that text, if anything.
    const char* context = nullptr;

    /// In the user's language, without a shortcut's mark or an ellipsis.
    QString shownLabel() const;
};

/// All but types and fields. The tabs come first, in the order of Workspace.
const std::vector<Control>& listedControls();
std::optional<Control> controlNamed(const std::string& name);

std::optional<Workspace> workspaceNamed(const std::string& name);

} // namespace brickloop
