#pragma once

#include "editor/import/xaml/XamlContent.h"

namespace brickloop {

/// Gives elements their sizes and places. Whatever is no Canvas, StackPanel, Viewbox, shape, image or text lays its
/// children out as a Grid does.
class XamlLayout {
public:
    /// A child, and the room that its parent gives it.
    using Slot = std::pair<const XamlNode*, Rect>;

    XamlLayout(ImportJob& job, XamlImages& images) : m_job(job), m_images(images) {}

    /// The size that it asks for, with its margin, in a room that may be infinite.
    Vec2 measure(const XamlNode& node, Vec2 room);
    /// Where it lies in its parent. The slot of a Canvas's child is the whole Canvas.
    Rect arrange(const XamlNode& node, Rect slot);
    /// In the order of drawing.
    std::vector<Slot> slotsOf(const XamlNode& node, Vec2 size);

    static std::vector<XamlNode*> childrenOf(const XamlNode& node);
    static bool isShape(const XamlNode& node);
    static bool isShown(const XamlNode& node);
    /// Its border and padding on each side.
    static Rect insetOf(const XamlNode& node);
    /// 0 for a shape that has no stroke.
    static double strokeOf(const XamlNode& shape);

private:
    Vec2 ownSize(const XamlNode& node, Vec2 room);
    Vec2 contentSize(const XamlNode& node, Vec2 room);
    Vec2 shapeSize(const XamlNode& shape, Vec2 room);
    std::vector<Slot> stackSlots(const XamlNode& node, Vec2 room);
    /// With a finite room, the stars fill it.
    std::vector<Slot> gridSlots(const XamlNode& node, Vec2 room, Vec2 measuredIn, Vec2& total);

    ImportJob& m_job;
    XamlImages& m_images;
};

} // namespace brickloop
