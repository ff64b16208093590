#pragma once

#include "editor/import/xaml/XamlDocument.h"

namespace brickloop {

/// A property of an element, brush, transform or geometry.
struct XamlTarget {
    XamlNode* node = nullptr;
    QString property;

    bool operator==(const XamlTarget&) const = default;
};

/// Follows a path such as (UIElement.RenderTransform).(TransformGroup.Children)[3].(TranslateTransform.X), and marks
/// its end as animated. Brushes and transforms that it passes through are made where the file leaves them implied.
std::optional<XamlTarget> followPropertyPath(XamlDocument& document, XamlNode& start, const QString& path);

} // namespace brickloop
