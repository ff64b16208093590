#include "editor/import/xaml/XamlTargets.h"

#include <QRegularExpression>

namespace brickloop {

namespace {

struct PathStep {
    /// The type that the path says the property belongs to. May be empty.
    QString owner;
    QString property;
    int index = -1;
};

std::vector<PathStep> splitPropertyPath(const QString& path)
{
    static const QRegularExpression form(R"((?:\((?:\w+:)?(?:(\w+)\.)?(\w+)\)|(\w+))(?:\[(\d+)\])?)");
    static const QStringList owners{"Canvas", "Grid", "Panel", "UIElement", "FrameworkElement", "Shape"};
    std::vector<PathStep> steps;
    for (const QRegularExpressionMatch& match : form.globalMatch(path.simplified().remove(' ')))
        if (!owners.contains(match.captured(3)))
            steps.push_back({match.captured(1), match.captured(2) + match.captured(3),
                             match.captured(4).isEmpty() ? -1 : match.captured(4).toInt()});
    return steps;
}

/// Blend's own group, which its paths count on.
constexpr std::array blendTransforms{"ScaleTransform", "SkewTransform", "RotateTransform", "TranslateTransform"};

/// Makes the object that a path goes on into, where the property holds only a colour's name, or nothing.
XamlNode* implyObject(XamlDocument& document, XamlNode& node, const QString& property, const PathStep& next)
{
    const XamlValue* written = node.find(property);
    if (next.property == "Color" || next.property == "Opacity") {
        const XamlValue color = written ? XamlValue{written->origin, written->text}
                                        : XamlValue{node.origin, property == "Foreground" ? "Black" : "Transparent"};
        XamlNode& brush = document.add(node, property, "SolidColorBrush");
        brush.members["Color"] = color;
        return &brush;
    }
    if (written || !property.endsWith("Transform"))
        return nullptr;
    XamlNode& group = document.add(node, property, "TransformGroup");
    for (const char* type : blendTransforms)
        document.add(group, {}, type);
    if (next.property != "Children")
        document.add(group, {}, "CompositeTransform");
    return &group;
}

/// The member of a group that has the property, for a path that leaves out which one it means.
XamlNode* transformWith(const XamlNode& group, const PathStep& step)
{
    static const std::map<QString, QString> types{{"X", "TranslateTransform"},  {"Y", "TranslateTransform"},
                                                  {"ScaleX", "ScaleTransform"}, {"ScaleY", "ScaleTransform"},
                                                  {"AngleX", "SkewTransform"},  {"AngleY", "SkewTransform"},
                                                  {"Angle", "RotateTransform"}};
    const QString type = step.owner.endsWith("Transform") ? step.owner
                         : types.contains(step.property)  ? types.at(step.property)
                                                          : "CompositeTransform";
    const std::vector<XamlNode*> children = group.items("Children");
    const auto found = std::ranges::find(children, type, &XamlNode::type);
    return found == children.end() ? nullptr : *found;
}

} // namespace

std::optional<XamlTarget> followPropertyPath(XamlDocument& document, XamlNode& start, const QString& path)
{
    const std::vector<PathStep> steps = splitPropertyPath(path);
    XamlNode* node = steps.empty() ? nullptr : &start;
    for (std::size_t at = 0; node && at + 1 < steps.size(); ++at) {
        const PathStep& step = steps[at];
        if (step.index >= 0) {
            const std::vector<XamlNode*> items = node->items(step.property);
            node = step.index < std::ssize(items) ? items[step.index] : nullptr;
            continue;
        }
        XamlNode* object = node->text(step.property).isEmpty() ? document.ownObject(*node, step.property) : nullptr;
        node = object ? object : implyObject(document, *node, step.property, steps[at + 1]);
    }
    if (node && node->type == "TransformGroup")
        node = transformWith(*node, steps.back());
    if (!node)
        return std::nullopt;
    node->animated.insert(steps.back().property);
    for (const XamlNode* inner = node; inner->parent && !inner->isVisual(); inner = inner->parent)
        if (!inner->role.isEmpty())
            inner->parent->animated.insert(inner->role);
    return XamlTarget{node, steps.back().property};
}

} // namespace brickloop
