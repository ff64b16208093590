#include "editor/export/Reference.h"

#include "gamecore/catalog/Sentence.h"
#include "gamecore/model/Game.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

namespace {

std::string acceptedValues(const Field& field)
{
    switch (field.kind) {
    case FieldKind::Flag: return "yes or no";
    case FieldKind::Choice: return join(field.choices, ", ");
    case FieldKind::Color: return "colour";
    case FieldKind::Paint: return "colour or gradient";
    case FieldKind::List: return fmt::format("list of {}s", noun(field.refers));
    case FieldKind::Reference:
        return std::string(noun(field.refers)) + (field.isComputable ? ", or an expression" : "");
    case FieldKind::Target: return "target";
    case FieldKind::Path: return field.animatable ? "path data; animatable" : "path data";
    case FieldKind::Curve: return "curve";
    case FieldKind::Gradient: return "colours";
    case FieldKind::Text:
    case FieldKind::Template: return "text";
    case FieldKind::Expression:
        if (field.isPlace)
            return "variable";
        return field.yields == ValueType::Truth ? "condition"
                                                : "expression" + (field.unit.empty() ? "" : ", " + field.unit);
    case FieldKind::Integer:
    case FieldKind::Number: break;
    }
    const std::string range = field.max < limits::magnitude
                                  ? fmt::format(" from {} to {}", formatNumber(field.min), formatNumber(field.max))
                              : field.min > -limits::magnitude ? " from " + formatNumber(field.min)
                                                               : "";
    return "number" + range + (field.unit.empty() ? "" : ", " + field.unit) + (field.animatable ? "; animatable" : "");
}

/// A designer's text must not end its cell or its row.
std::string asCell(std::string_view text)
{
    std::string cell;
    for (const char letter : text)
        cell += letter == '|' ? "\\|" : letter == '\n' ? " " : std::string{letter};
    return cell;
}

template <class Fields> std::string fieldTable(const Fields& fields)
{
    std::string table = fields.empty() ? "" : "\n| Field | Takes | Default | Meaning |\n|---|---|---|---|\n";
    for (const Field& field : fields)
        table += fmt::format("| `{}` | {} | {} | {} |\n", field.name, acceptedValues(field),
                             asCell(describeValue(field.initial)), asCell(field.help));
    return table;
}

template <class T> std::string settingsSection(std::string_view title)
{
    return fmt::format("\n### {}\n{}", title, fieldTable(T::schema()));
}

} // namespace

std::string referenceMarkdown(const Catalog& catalog)
{
    std::string text = "# Reference\n\nEverything that a game can be made of. [Rules](rules.md) explains how the "
                       "pieces fit together.\n"
                       "`brickloop reference` prints this page from the program's own descriptions.\n";
    for (const auto& [role, title] : {std::pair(Role::Trigger, "Triggers"), std::pair(Role::Action, "Actions"),
                                      std::pair(Role::Behaviour, "Behaviours")}) {
        text += fmt::format("\n## {}\n", title);
        for (const BlockInfo* block : catalog.all(role))
            text += fmt::format("\n### {}\n\n`{}`. {}\n{}", block->title, block->kind, block->help,
                                fieldTable(block->fields));
    }
    text += "\n## Functions and built-in values\n\n| Write | Meaning |\n|---|---|\n";
    for (const Function& function : standardCatalog().functions)
        text += fmt::format("| `{}` | {} |\n", function.signature(), function.help);
    text += "\n## Values that every sprite has\n\n| Write | Meaning |\n|---|---|\n";
    for (const SpriteProperty& property : spriteProperties())
        text += fmt::format("| `self.{}` | {}{} |\n", property.name, property.help, property.set ? "" : " Read only.");
    return text + "\n## Settings\n" + settingsSection<Game>("Game") + settingsSection<Level>("Level") +
           settingsSection<Layer>("Layer") + settingsSection<Placement>("Placement") + settingsSection<Route>("Route") +
           settingsSection<Tileset>("Tileset") + settingsSection<Tile>("Tile") +
           settingsSection<TileFrame>("Frame of a tile") + settingsSection<Terrain>("Terrain") +
           settingsSection<Image>("Image") + settingsSection<SpriteType>("Sprite type") +
           settingsSection<Shape>("Collision shape") + settingsSection<Rule>("Rule") +
           settingsSection<CustomAction>("Custom action") + settingsSection<CustomBehaviour>("Custom behaviour") +
           settingsSection<CustomParameter>("Parameter") + settingsSection<Drawing>("Drawing") +
           settingsSection<Part>("Part") + settingsSection<Timing>("Timing of a storyboard or track") +
           settingsSection<Track>("Track") + settingsSection<Keyframe>("Keyframe") +
           settingsSection<Storyboard>("Storyboard") + settingsSection<Cue>("Cue") +
           settingsSection<Explosion>("Explosion") + settingsSection<ExplosionLayer>("Layer of an explosion") +
           settingsSection<Recipe>("Made sound");
}

} // namespace brickloop
