#pragma once

#include "editor/import/xaml/XamlParts.h"
#include "editor/import/xaml/XamlTimelines.h"

namespace brickloop {

/// Builds the parts with each keyframe's value in turn, and gives every field that follows it a track. Thus one
/// animation of Width moves a centre, an origin and the neighbours in a StackPanel, as it does in XAML.
Storyboard makeStoryboard(ImportJob& job, XamlParts& parts, const XamlStoryboard& source);

} // namespace brickloop
