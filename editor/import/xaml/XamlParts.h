#pragma once

#include "editor/import/xaml/XamlShapes.h"

namespace brickloop {

/// Turns elements into parts. Which parts there are, and their names, depend on what is animated but not on the
/// animated values. So building again with another value shows which fields of which parts follow it.
class XamlParts {
public:
    explicit XamlParts(ImportJob& job) : m_job(job) {}

    /// The whole tree, in the root's coordinates. Call this first.
    Part build(const XamlNode& root);
    /// The root's size, where the file gives it one.
    Vec2 size() const { return m_size; }
    /// The size that an element was given.
    Vec2 sizeOf(const XamlNode& node);
    /// Builds again the smallest subtree that a property of an element, brush or transform can change.
    Part rebuild(const XamlNode& node, const QString& property);

private:
    Part element(const XamlNode& node, const Rect& slot, bool withChildren);
    Part body(const XamlNode& node, Vec2 size, bool withChildren);
    Part container(const XamlNode& node, Vec2 size, bool withChildren);
    /// Does the steps of the render transform and the placing, in as few parts as keep the animated ones apart.
    Part transformed(Part part, const XamlNode& node, const Rect& box);
    Part named(Part part, const XamlNode& node, const std::string& role);

    ImportJob& m_job;
    XamlImages m_images{m_job};
    XamlLayout m_layout{m_job, m_images};
    XamlShapes m_shapes{m_job, m_images};
    const XamlNode* m_root = nullptr;
    Vec2 m_size;
    std::map<const XamlNode*, Rect> m_slots;
    std::map<std::pair<const XamlNode*, std::string>, std::string> m_names;
    /// The names that are taken, and the last number that was put after each.
    std::map<std::string, int> m_taken;
};

} // namespace brickloop
