#include "editor/import/xaml/XamlParts.h"

#include "editor/import/xaml/XamlGeometry.h"
#include "editor/import/xaml/XamlTransforms.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// Whether a property can change the room that its element takes.
bool affectsLayout(const QString& property)
{
    static const QStringList others{
        "RenderTransform", "RenderTransformOrigin", "Opacity", "Left", "Top", "Fill", "Background", "Foreground",
        "BorderBrush"};
    return !others.contains(property);
}

bool changesSize(const XamlNode& node)
{
    return std::ranges::any_of(node.animated, [](const QString& property) {
        return affectsLayout(property) && property != "Visibility" && property != "Stroke";
    });
}

bool isKnownContainer(const QString& type)
{
    static const QStringList known{"Canvas",    "Grid",        "StackPanel",     "Border",           "Viewbox",
                                   "TextBlock", "UserControl", "ContentControl", "ContentPresenter", "Label"};
    return known.contains(type);
}

Part groupOf(Part inner)
{
    Part group;
    group.children.push_back(std::move(inner));
    return group;
}

} // namespace

Part XamlParts::build(const XamlNode& root)
{
    m_root = &root;
    const double open = std::numeric_limits<double>::infinity();
    const Vec2 designed{root.number("DesignWidth", open), root.number("DesignHeight", open)};
    const Vec2 wanted = m_layout.measure(root, designed);
    m_size = {std::isfinite(designed.x) && !root.length("Width") ? designed.x : wanted.x,
              std::isfinite(designed.y) && !root.length("Height") ? designed.y : wanted.y};
    return element(root, {0, 0, m_size.x, m_size.y}, true);
}

Vec2 XamlParts::sizeOf(const XamlNode& node)
{
    const auto slot = m_slots.find(&node);
    return slot == m_slots.end() ? Vec2() : m_layout.arrange(node, slot->second).size();
}

Part XamlParts::rebuild(const XamlNode& node, const QString& property)
{
    const XamlNode* scope = &node;
    QString member = property;
    for (; scope && !m_slots.contains(scope); scope = scope->parent)
        member = scope->role;
    // A resource may be used anywhere.
    if (!scope || member.isEmpty() || member == "Resources")
        return element(*m_root, m_slots.at(m_root), true);
    // Only a Canvas leaves its other children alone when one changes its size.
    while (affectsLayout(member) && scope->parent && scope->parent->type != "Canvas" && m_slots.contains(scope->parent))
        scope = scope->parent;
    return element(*scope, m_slots.at(scope), affectsLayout(member) || member == "Foreground");
}

Part XamlParts::element(const XamlNode& node, const Rect& slot, bool withChildren)
{
    m_job.checkCancelled();
    m_slots.try_emplace(&node, slot);
    const Rect box = m_layout.arrange(node, slot);
    Part part = body(node, box.size(), withChildren);

    QPainterPath clip = geometryOf(m_job, node, "Clip");
    if (node.says("ClipToBounds", "True") && clip.isEmpty())
        clip.addRect(0, 0, box.width(), box.height());
    // A part that is cut off already, or scaled to follow its size, cannot take a clip or a transform as well.
    const bool isStretched = part.kind == Part::Kind::Path && node.find("Stretch") && !node.says("Stretch", "None");
    const bool isResizable = changesSize(node) || (node.parent && node.parent->type != "Canvas");
    if ((isStretched && (isResizable || part.scaleX != 1 || part.scaleY != 1)) ||
        (!clip.isEmpty() && (!part.clip.text().empty() || changesSize(node))))
        part = groupOf(named(std::move(part), node, "shape"));
    if (!clip.isEmpty())
        part.clip = toPath(clip.translated(-part.x, -part.y));

    part = transformed(std::move(part), node, box);
    part.opacity = std::clamp(node.number("Opacity", 1), 0.0, 1.0);
    part.visible = XamlLayout::isShown(node);
    return named(std::move(part), node, {});
}

Part XamlParts::body(const XamlNode& node, Vec2 size, bool withChildren)
{
    if (XamlLayout::isShape(node))
        return m_shapes.shape(node, size);
    if (node.type == "Image")
        return m_shapes.image(node, size);
    Part group = container(node, size, withChildren);
    if (node.type == "TextBlock" && group.children.size() == 1)
        return std::move(group.children.front());
    return group;
}

Part XamlParts::container(const XamlNode& node, Vec2 size, bool withChildren)
{
    if (node.parent && !isKnownContainer(node.type))
        m_job.note(node.origin,
                   localized("Of {}, only the background, border and what it holds came across.", node.tag()));
    Part group;
    if (std::optional<Part> part = m_shapes.background(node, size))
        group.children.push_back(named(std::move(*part), node, "background"));
    if (std::optional<Part> part = m_shapes.border(node, size))
        group.children.push_back(named(std::move(*part), node, "border"));
    if (XamlLayout::childrenOf(node).empty() && (node.type == "TextBlock" || !wordsOf(node).isEmpty()))
        group.children.push_back(named(m_shapes.text(node, size), node, "text"));
    if (!withChildren)
        return group;
    for (const auto& [child, slot] : m_layout.slotsOf(node, size)) {
        Part part = element(*child, slot, true);
        if (node.type == "Viewbox") {
            const Vec2 factors = stretchFactors(node.text("Stretch", "Uniform"), slot.size(), size);
            part = named(groupOf(std::move(part)), *child, "scale");
            TransformStep{TransformStep::Kind::Scale, factors}.applyTo(part);
            part.x = slot.width() > 0 ? (size.x - slot.width() * factors.x) / 2 : 0;
            part.y = slot.height() > 0 ? (size.y - slot.height() * factors.y) / 2 : 0;
        }
        group.children.push_back(std::move(part));
    }
    for (const XamlNode* other : node.content)
        if (other->type.startsWith("Drawing"))
            m_job.note(other->origin, localized("The picture {} was left out.", other->tag()));
    return group;
}

Part XamlParts::transformed(Part part, const XamlNode& node, const Rect& box)
{
    using Kind = TransformStep::Kind;
    const Vec2 fractions = node.point("RenderTransformOrigin");
    const Vec2 origin{fractions.x * box.width(), fractions.y * box.height()};
    std::vector<TransformStep> steps = transformSteps(m_job, node, "RenderTransform");
    steps.push_back({Kind::Move, box.topLeft(), {}, node.animated.contains("Left") || node.animated.contains("Top")});

    // What `part` does already. A group's position is its own, while a shape's follows its size.
    std::optional<TransformStep> last;
    bool isPositionAnimated = part.kind != Part::Kind::Group && changesSize(node);
    int wrappers = 0;
    for (const TransformStep& step : steps) {
        const bool fits = step.kind == Kind::Move ? !step.isAnimated || !isPositionAnimated
                                                  : !last || (last->kind < step.kind && !last->isCenterAnimated &&
                                                              !step.isCenterAnimated && last->center == step.center);
        if (!fits) {
            part = groupOf(named(std::move(part), node, fmt::format("inner {}", ++wrappers)));
            isPositionAnimated = false;
        }
        if (step.kind == Kind::Move) {
            isPositionAnimated = isPositionAnimated || step.isAnimated;
        } else {
            part.originX = origin.x + step.center.x - part.x;
            part.originY = origin.y + step.center.y - part.y;
        }
        step.applyTo(part);
        last = step;
    }
    return part;
}

Part XamlParts::named(Part part, const XamlNode& node, const std::string& role)
{
    const auto [entry, isNew] = m_names.try_emplace({&node, role});
    if (isNew) {
        const std::string wanted = usableName(node.name, fromQt(node.type)) + (role.empty() ? "" : " " + role);
        entry->second = wanted;
        while (!m_taken.try_emplace(entry->second, 1).second)
            entry->second = fmt::format("{} {}", wanted, ++m_taken[wanted]);
    }
    part.name = entry->second;
    // The picture and the outline of a shape that is filled with an image.
    for (Part& child : part.children)
        if (child.name.empty())
            child = named(child, node, role + (child.kind == Part::Kind::Image ? "picture" : "outline"));
    return part;
}

} // namespace brickloop
