#include "editor/tutorial/Controls.h"

#include "editor/document/Translate.h"

namespace brickloop {

QString Control::shownLabel() const
{
    if (name.find(':') != std::string::npos)
        return QString::fromStdString(label);
    return tr(label.c_str(), context).remove('&').remove("…");
}

const std::vector<Control>& listedControls()
{
    using enum Control::Kind;
    static const std::vector<Control> controls{
        {"level", Tab, "Level"},
        {"drawing", Tab, "Drawing"},
        {"rules", Tab, "Rules"},
        {"sounds", Tab, "Sounds"},
        {"game", Tab, "Game"},
        {"tiles", Tab, "Tiles"},
        {"play", Button, "Play From This Level"},
        {"save", Button, "Save"},
        {"import", Button, "Import…"},
        {"export", Button, "Export…"},
        {"sprite-types", Area, "Sprite types", "level"},
        {"add-type", Button, "Add Sprite Type…", "level"},
        {"add-level", Button, "Add Level", "level"},
        {"levels", Area, "Levels", "level"},
        {"layers", Area, "Layers", "level"},
        {"level-canvas", Area, "Level canvas", "level"},
        {"select", Button, "Select"},
        {"brush", Button, "Brush", "level"},
        {"erase", Button, "Erase", "level"},
        {"rectangle", Button, "Rectangle"},
        {"mirror", Button, "Mirror Left and Right", "level"},
        {"terrains", Area, "Terrains", "level"},
        {"add-hud-text", Button, "Add HUD Text", "level"},
        {"explode", Button, "Explode", "level", "verb"},
        {"presets", Area, "Presets"},
        {"add-drawing", Button, "Add Drawing", "drawing"},
        {"drawings", Area, "Drawings", "drawing"},
        {"drawing-canvas", Area, "Drawing canvas", "drawing"},
        {"record", Button, "Record", "drawing", "verb: record keyframes"},
        {"ruler", Area, "Ruler", "drawing"},
        {"keyframes", Area, "Keyframes", "drawing"},
        {"use-as-explosion", Button, "Use as the Explosion of…", "drawing"},
        {"add-behaviour", Button, "Add Behaviour…", "rules"},
        {"add-rule", Button, "Add Rule…", "rules"},
        {"add-action", Button, "Add Action…", "rules"},
        {"enable-rule", Button, "Rule Is Enabled", "rules"},
        {"rule-list", Area, "Rules", "rules"},
        {"add-sound", Button, "Add Sound", "sounds"},
        {"pickup", Button, "Pickup", "sounds"},
        {"add-variable", Button, "Add Variable", "game"},
    };
    return controls;
}

std::optional<Control> controlNamed(const std::string& name)
{
    using enum Control::Kind;
    static const std::vector<Control> prefixes{
        {"type:", Type}, {"drawing:", Drawing, {}, "drawing"}, {"rule:", Rule, {}, "rules"}, {"field:", Field}};
    for (const Control& prefix : prefixes) {
        if (!name.starts_with(prefix.name) || name == prefix.name)
            continue;
        Control control{name, prefix.kind, name.substr(prefix.name.size()), prefix.tab};
        if (const std::size_t equals = control.label.find('='); control.kind == Field && equals != std::string::npos) {
            control.wantedValue = control.label.substr(equals + 1);
            control.label.resize(equals);
        }
        return control;
    }
    const int index = indexByName(listedControls(), name);
    return index < 0 ? std::nullopt : std::optional(listedControls()[index]);
}

std::optional<Workspace> workspaceNamed(const std::string& name)
{
    const int index = indexByName(listedControls(), name);
    if (index < 0 || listedControls()[index].kind != Control::Kind::Tab)
        return std::nullopt;
    return static_cast<Workspace>(index);
}

} // namespace brickloop
