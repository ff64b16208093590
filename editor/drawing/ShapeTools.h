#pragma once

#include "editor/drawing/DrawingCanvas.h"
#include "editor/widgets/NodeTool.h"
#include "editor/widgets/PenTool.h"

namespace brickloop {

/// Drags out a rectangle, an ellipse, a text box or an emitter.
class BoxTool : public Tool {
public:
    BoxTool(DrawingCanvas& canvas, Part::Kind kind) : m_canvas(canvas), m_document(canvas.document()), m_kind(kind) {}

    void hover(const Pointer&) override { m_canvas.setCursor(Qt::CrossCursor); }
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_document.cancel(); }

private:
    DrawingCanvas& m_canvas;
    Document& m_document;
    Part::Kind m_kind;
};

/// Makes a part of the path. Without `curves`, it is a polygon.
class PartPen : public PenTool {
public:
    PartPen(DrawingCanvas& canvas, bool curves) : PenTool(canvas, curves), m_canvas(canvas) {}

private:
    Vec2 snapped(const Pointer& pointer) const override { return m_canvas.snapped(pointer.at, pointer); }
    void add(const std::vector<Node>& nodes, bool isClosed) override;
    void ended() override { Q_EMIT m_canvas.partAdded(); }

    DrawingCanvas& m_canvas;
};

/// Edits the nodes of the selected part. While recording, that sets a keyframe, and the outline morphs.
class PartNodeTool : public NodeTool {
public:
    explicit PartNodeTool(DrawingCanvas& canvas);

    void press(const Pointer& pointer) override;

private:
    Edited edited() const override;
    void previewPath(const Path& path) override;
    Vec2 offsetOf(Vec2, const Pointer& pointer) const override
    {
        return m_canvas.snapped(pointer.at - pointer.start, pointer);
    }

    DrawingCanvas& m_canvas;
};

} // namespace brickloop
