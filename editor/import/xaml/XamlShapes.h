#pragma once

#include "editor/import/xaml/XamlLayout.h"

namespace brickloop {

/// Makes the parts that an element paints itself, unnamed and in the element's own coordinates.
class XamlShapes {
public:
    XamlShapes(ImportJob& job, XamlImages& images) : m_job(job), m_images(images) {}

    /// A Rectangle, Ellipse, Line, Polygon, Polyline or Path. A group where its fill is an image.
    Part shape(const XamlNode& node, Vec2 size);
    /// An empty group when the picture is missing.
    Part image(const XamlNode& node, Vec2 size);
    Part text(const XamlNode& node, Vec2 size);
    std::optional<Part> background(const XamlNode& node, Vec2 size);
    std::optional<Part> border(const XamlNode& node, Vec2 size);

private:
    Part outline(const XamlNode& node, Vec2 size);
    Part stretchedOutline(const XamlNode& node, Vec2 size);
    void setStroke(Part& part, const XamlNode& node);
    Part filled(Part part, const XamlValue* brush);

    ImportJob& m_job;
    XamlImages& m_images;
    /// Where each stretched outline lay when it was first made, which is at rest.
    std::map<const XamlNode*, QRectF> m_restingBoxes;
};

} // namespace brickloop
