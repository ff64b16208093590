#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Canvas.h"

namespace brickloop {

/// Edits the nodes and handles of a path on a canvas.
class NodeTool : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    /// On a node, turns a corner into a curve or back. Elsewhere, adds a node.
    void doubleClick(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter) override;
    /// Both are false when no node is selected.
    bool removeNode();
    bool nudgeNode(Vec2 offset);
    void deselectNode() { m_selected.reset(); }

protected:
    struct Edited {
        Path path;
        Transform toScene;
    };

    /// `label` is what the history calls a drag.
    NodeTool(Canvas& canvas, Document& document, QString label)
        : m_document(document), m_view(canvas), m_label(std::move(label))
    {
    }

    /// The path to edit, which is empty while none is selected.
    virtual Edited edited() const = 0;
    virtual void previewPath(const Path& path) = 0;
    /// How far a drag moves the node or handle that was at a point of the scene.
    virtual Vec2 offsetOf(Vec2 from, const Pointer& pointer) const = 0;

    bool hasGripAt(Vec2 place) const { return pointAt(outline(), place).has_value(); }
    bool holdsGrip() const { return m_selected.has_value(); }

    Document& m_document;

private:
    /// A segment's end, or with `control` one of its handles.
    struct Point {
        int segment = 0;
        int control = -1;
    };

    struct Outline {
        /// A closed subpath's last side is always a segment of its own here.
        std::vector<Path::Segment> segments;
        Transform toScene;
    };

    Outline outline() const;
    std::optional<Point> pointAt(const Outline& shown, Vec2 place) const;
    /// In the path's coordinates.
    void moveSelected(std::vector<Path::Segment> segments, Vec2 offset, bool breaksSmoothness);
    void preview(std::vector<Path::Segment> segments);

    Canvas& m_view;
    QString m_label;
    std::optional<Point> m_selected;
    Outline m_atPress;
};

} // namespace brickloop
