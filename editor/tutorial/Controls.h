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
        /// "drawing:Crumble": an item of the list of drawings.
        Drawing,
        /// "rule:Wall": the first line of the rule editor with that in it.
        Rule,
        /// "field:speed": a row of a form. "field:speed=120" awaits that value.
        Field,
    };

    std::string name;
    Kind kind = Kind::Button;
    /// The English text that the control itself gives to `tr`; or the name after the colon.
    std::string label;
    /// The name of the tab that makes it show, if one does.
    std::string tab;
    /// The context that the control gives to `tr` with its label, if any.
    const char* context = nullptr;
    /// What a field should hold. If this is empty, any value will do.
    std::string wantedValue;

    /// In the user's language, without a shortcut's mark or an ellipsis.
    QString shownLabel() const;
};

/// All but those with a colon in their name. The tabs come first, in the order of Workspace.
const std::vector<Control>& listedControls();
std::optional<Control> controlNamed(const std::string& name);

std::optional<Workspace> workspaceNamed(const std::string& name);

} // namespace brickloop
