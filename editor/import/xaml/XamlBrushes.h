#pragma once

#include "editor/import/xaml/XamlNode.h"

namespace brickloop {

/// The paint of a brush. `brushBox` is what the brush's fractions refer to and `partBox` what the paint's will, both
/// in the element's coordinates. A brush that is no colour or gradient is noted.
Paint brushPaint(ImportJob& job, const XamlValue* brush, const Rect& brushBox, const Rect& partBox);

} // namespace brickloop
