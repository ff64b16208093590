#pragma once

#include "editor/import/xaml/XamlNode.h"

#include <QPainterPath>

namespace brickloop {

/// The outline in a property such as Data or Clip, written as path data or as geometry elements.
QPainterPath geometryOf(ImportJob& job, const XamlNode& owner, const QString& property);

/// The outline of a Path, Line, Polygon or Polyline, before it is stretched.
QPainterPath shapeOutline(ImportJob& job, const XamlNode& shape);

/// The box of a RectangleGeometry or an EllipseGeometry.
QRectF geometryBox(const XamlNode& geometry);

Path toPath(const QPainterPath& outline);

} // namespace brickloop
