#include "editor/import/xaml/XamlLayout.h"

#include "editor/import/xaml/XamlGeometry.h"

#include <numeric>

namespace brickloop {

namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The two sides of each axis together.
Vec2 bothSides(const Rect& thickness)
{
    return {thickness.left + thickness.right, thickness.top + thickness.bottom};
}

Vec2 nonNegative(Vec2 size)
{
    return {std::max(0.0, size.x), std::max(0.0, size.y)};
}

/// The element's own Width or Height if it has one, else the given length, within its minimum and maximum.
double limited(const XamlNode& node, const QString& dimension, double length)
{
    return std::max(node.number("Min" + dimension),
                    std::min(node.number(dimension, length), node.number("Max" + dimension, unbounded)));
}

Vec2 limited(const XamlNode& node, Vec2 size)
{
    return {limited(node, "Width", size.x), limited(node, "Height", size.y)};
}

/// The rows or the columns of a Grid.
class GridAxis {
public:
    GridAxis(const XamlNode& grid, QString kind, const QString& dimension) : m_kind(std::move(kind))
    {
        for (const XamlNode* definition : grid.items(m_kind + "Definitions", false)) {
            const QString size = definition->text(dimension, "*");
            Band band{.most = definition->number("Max" + dimension, unbounded)};
            band.length = definition->number("Min" + dimension);
            if (size.endsWith('*')) {
                band.stars = size == "*" ? 1 : std::max(1e-9, size.chopped(1).toDouble());
            } else if (const std::optional<double> length = definition->length(dimension)) {
                band.length = std::max(band.length, *length);
                band.isFixed = true;
            }
            m_bands.push_back(band);
        }
        if (m_bands.empty())
            m_bands.push_back({.stars = 1});
    }

    /// The most that a child can have, before any band has grown.
    double roomFor(const XamlNode& child, double room) const
    {
        GridAxis filled = *this;
        filled.fill(room);
        const auto isAuto = [&](const Band& band) { return !band.isFixed && (band.stars == 0 || std::isinf(room)); };
        const auto [first, last] = range(child);
        if (std::any_of(m_bands.begin() + first, m_bands.begin() + last, isAuto))
            return unbounded;
        return filled.edge(last) - filled.edge(first);
    }

    /// Widens the last band under the child that can grow, unless stars will take the rest of a finite room.
    void makeRoom(const XamlNode& child, double length, double room)
    {
        const auto [first, last] = range(child);
        if (std::isfinite(room) && std::any_of(m_bands.begin() + first, m_bands.begin() + last,
                                               [](const Band& band) { return band.stars > 0; }))
            return;
        for (int index = last - 1; index >= first; --index)
            if (Band& band = m_bands[index]; !band.isFixed)
                band.length = std::min(band.most, band.length + std::max(0.0, length - edge(last) + edge(first)));
    }

    void fill(double room)
    {
        double stars = 0;
        for (const Band& band : m_bands) {
            stars += band.stars;
            room -= band.stars > 0 ? 0 : band.length;
        }
        for (Band& band : m_bands)
            if (band.stars > 0 && std::isfinite(room))
                band.length = std::max(band.length, std::min(band.most, room * band.stars / stars));
    }

    std::pair<int, int> range(const XamlNode& child) const
    {
        const auto count = static_cast<int>(m_bands.size());
        const int first = std::clamp(static_cast<int>(child.number(m_kind)), 0, count - 1);
        return {first, first + std::clamp(static_cast<int>(child.number(m_kind + "Span", 1)), 1, count - first)};
    }

    double edge(int index) const
    {
        return std::accumulate(m_bands.begin(), m_bands.begin() + index, 0.0,
                               [](double sum, const Band& band) { return sum + band.length; });
    }

    double total() const { return edge(static_cast<int>(m_bands.size())); }

private:
    struct Band {
        double length = 0;
        double most = unbounded;
        double stars = 0;
        bool isFixed = false;
    };

    QString m_kind;
    std::vector<Band> m_bands;
};

} // namespace

std::vector<XamlNode*> XamlLayout::childrenOf(const XamlNode& node)
{
    if (node.type == "TextBlock")
        return {};
    std::vector<XamlNode*> children = node.items("Children");
    for (const char* property : {"Content", "Child"})
        if (XamlNode* only = node.object(property))
            children.push_back(only);
    std::erase_if(children, [](const XamlNode* child) { return !child->isVisual() || child->type == "LineBreak"; });
    return children;
}

bool XamlLayout::isShape(const XamlNode& node)
{
    static const QStringList shapes{"Rectangle", "Ellipse", "Line", "Polygon", "Polyline", "Path"};
    return shapes.contains(node.type);
}

bool XamlLayout::isShown(const XamlNode& node)
{
    return !node.says("Visibility", "Collapsed") && !node.says("Visibility", "Hidden") && !node.says("Visibility", "1");
}

Rect XamlLayout::insetOf(const XamlNode& node)
{
    const Rect border = node.thickness("BorderThickness");
    const Rect padding = node.thickness("Padding");
    return {border.left + padding.left, border.top + padding.top, border.right + padding.right,
            border.bottom + padding.bottom};
}

double XamlLayout::strokeOf(const XamlNode& shape)
{
    return shape.find("Stroke") ? std::abs(shape.number("StrokeThickness", 1)) : 0;
}

Vec2 XamlLayout::measure(const XamlNode& node, Vec2 room)
{
    m_job.checkCancelled();
    if (!isShown(node) && !node.says("Visibility", "Hidden"))
        return {};
    const Vec2 margin = bothSides(node.thickness("Margin"));
    return nonNegative(ownSize(node, nonNegative(room - margin)) + margin);
}

Vec2 XamlLayout::ownSize(const XamlNode& node, Vec2 room)
{
    if (node.length("Width") && node.length("Height"))
        return limited(node, room);
    const Vec2 inset = bothSides(insetOf(node));
    return limited(node, contentSize(node, nonNegative(limited(node, room) - inset)) + inset);
}

Vec2 XamlLayout::contentSize(const XamlNode& node, Vec2 room)
{
    const auto stretched = [&](Vec2 size) {
        const Vec2 factors = stretchFactors(node.text("Stretch", "Uniform"), size, room);
        return Vec2{std::min(room.x, size.x * factors.x), std::min(room.y, size.y * factors.y)};
    };
    if (node.type == "Canvas")
        return {};
    if (isShape(node))
        return shapeSize(node, room);
    if (node.type == "Image")
        return m_images.find(node) ? stretched(m_images.find(node)->size) : Vec2();
    if (childrenOf(node).empty() && (node.type == "TextBlock" || !wordsOf(node).isEmpty())) {
        const Part text = textPart(m_job, node, room.x);
        return {text.width, text.height};
    }
    Vec2 total;
    if (node.type == "StackPanel") {
        for (const auto& [child, slot] : stackSlots(node, room))
            total = {std::max(total.x, slot.right), std::max(total.y, slot.bottom)};
        return total;
    }
    const bool isViewbox = node.type == "Viewbox";
    gridSlots(node, {unbounded, unbounded}, isViewbox ? Vec2{unbounded, unbounded} : room, total);
    return isViewbox ? stretched(total) : total;
}

Vec2 XamlLayout::shapeSize(const XamlNode& shape, Vec2 room)
{
    const Vec2 stroke = Vec2{1, 1} * strokeOf(shape);
    if (shape.type == "Rectangle" || shape.type == "Ellipse") {
        const double side = std::min(room.x, room.y);
        return shape.text("Stretch").startsWith("Uniform") && std::isfinite(side) ? Vec2{side, side} : stroke;
    }
    const QRectF bounds = shapeOutline(m_job, shape).boundingRect();
    if (!shape.find("Stretch") || shape.says("Stretch", "None"))
        return nonNegative(Vec2{bounds.right(), bounds.bottom()} + stroke / 2);
    const Vec2 factors = stretchFactors(shape.text("Stretch"), {bounds.width(), bounds.height()}, room - stroke);
    return Vec2{bounds.width() * factors.x, bounds.height() * factors.y} + stroke;
}

Rect XamlLayout::arrange(const XamlNode& node, Rect slot)
{
    const Rect margin = node.thickness("Margin");
    if (node.parent && node.parent->type == "Canvas") {
        node.find("HorizontalAlignment");
        node.find("VerticalAlignment");
        const Vec2 size = ownSize(node, {unbounded, unbounded});
        const Vec2 spare = slot.size() - size - bothSides(margin);
        const auto along = [&](const char* near, const char* far, double left) {
            return node.number(near, node.length(far) ? left - node.number(far) : 0);
        };
        const Vec2 corner = margin.topLeft() + Vec2{along("Left", "Right", spare.x), along("Top", "Bottom", spare.y)};
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    const Vec2 room = nonNegative(slot.size() - bothSides(margin));
    const Vec2 wanted = ownSize(node, room);
    const auto place = [&](const char* alignment, const char* dimension, double own, double space) {
        const bool stretches = !node.find(alignment) || node.says(alignment, "Stretch");
        const double length = stretches ? limited(node, dimension, std::max(own, space)) : own;
        const double share =
            node.says(alignment, "Left") || node.says(alignment, "Top") || (stretches && length > space) ? 0
            : node.says(alignment, "Right") || node.says(alignment, "Bottom")                            ? 1
                                                                                                         : 0.5;
        return std::pair((space - length) * share, length);
    };
    const auto [x, width] = place("HorizontalAlignment", "Width", wanted.x, room.x);
    const auto [y, height] = place("VerticalAlignment", "Height", wanted.y, room.y);
    return Rect{x, y, x + width, y + height}.moved(slot.topLeft() + margin.topLeft());
}

std::vector<XamlLayout::Slot> XamlLayout::slotsOf(const XamlNode& node, Vec2 size)
{
    const Rect inset = insetOf(node);
    const Vec2 room = node.type == "Viewbox" ? Vec2{unbounded, unbounded} : nonNegative(size - bothSides(inset));
    std::vector<Slot> slots;
    if (node.type == "Canvas") {
        for (const XamlNode* child : childrenOf(node))
            slots.emplace_back(child, Rect{0, 0, room.x, room.y});
    } else if (node.type == "StackPanel") {
        slots = stackSlots(node, room);
        const bool isRow = node.says("Orientation", "Horizontal");
        for (auto& [child, slot] : slots)
            (isRow ? slot.bottom : slot.right) = isRow ? room.y : room.x;
    } else {
        Vec2 total;
        slots = gridSlots(node, room, room, total);
    }
    for (auto& [child, slot] : slots)
        slot = slot.moved(inset.topLeft());
    std::ranges::stable_sort(slots, {}, [](const Slot& slot) { return slot.first->number("ZIndex"); });
    return slots;
}

std::vector<XamlLayout::Slot> XamlLayout::stackSlots(const XamlNode& node, Vec2 room)
{
    const bool isRow = node.says("Orientation", "Horizontal");
    (isRow ? room.x : room.y) = unbounded;
    std::vector<Slot> slots;
    Vec2 corner;
    for (const XamlNode* child : childrenOf(node)) {
        const Vec2 size = measure(*child, room);
        slots.emplace_back(child, Rect{0, 0, size.x, size.y}.moved(corner));
        corner += isRow ? Vec2{size.x, 0} : Vec2{0, size.y};
    }
    return slots;
}

std::vector<XamlLayout::Slot> XamlLayout::gridSlots(const XamlNode& node, Vec2 room, Vec2 measuredIn, Vec2& total)
{
    GridAxis columns(node, "Column", "Width");
    GridAxis rows(node, "Row", "Height");
    std::vector<std::pair<const XamlNode*, Vec2>> sizes;
    for (const XamlNode* child : childrenOf(node))
        sizes.emplace_back(
            child, measure(*child, {columns.roomFor(*child, measuredIn.x), rows.roomFor(*child, measuredIn.y)}));
    // Children that span several bands need only what the others have not made room for.
    for (const bool spanning : {false, true}) {
        for (const auto& [child, size] : sizes) {
            if ((child->number("ColumnSpan", 1) > 1) == spanning)
                columns.makeRoom(*child, size.x, room.x);
            if ((child->number("RowSpan", 1) > 1) == spanning)
                rows.makeRoom(*child, size.y, room.y);
        }
    }
    columns.fill(room.x);
    rows.fill(room.y);
    total = {columns.total(), rows.total()};
    std::vector<Slot> slots;
    for (const auto& [child, size] : sizes) {
        const auto [left, right] = columns.range(*child);
        const auto [top, bottom] = rows.range(*child);
        slots.emplace_back(child, Rect{columns.edge(left), rows.edge(top), columns.edge(right), rows.edge(bottom)});
    }
    return slots;
}

} // namespace brickloop
