#pragma once

#include "editor/import/xaml/XamlNode.h"

#include <QPainterPath>

namespace brickloop {

/// Reads the path mini-language, with its fill rule.
QPainterPath parsePathData(const XamlValue& value);

struct EllipticArc {
    QPointF radii;
    double rotation = 0;
    bool isLarge = false;
    bool isClockwise = false;
    QPointF end;
};

/// Goes on from the current point. Radii that are too small to reach the end grow.
void addArc(QPainterPath& path, const EllipticArc& arc);

} // namespace brickloop
