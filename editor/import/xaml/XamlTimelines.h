#pragma once

#include "editor/import/xaml/XamlKeyframes.h"
#include "editor/import/xaml/XamlTargets.h"

namespace brickloop {

struct XamlAnimation {
    const XamlNode* source = nullptr;
    XamlTarget target;
    XamlKeys keys;
    Timing timing;
    /// Outermost first.
    std::vector<Timing> groups;
};

struct XamlStoryboard {
    std::string name;
    Timing timing;
    /// Of one pass, counting the animations that could not come across too. Infinite when one never ends.
    double seconds = 0;
    bool startsOnLoad = false;
    std::vector<XamlAnimation> animations;
};

/// The storyboards in resources, triggers and visual states. Marks in the document what they animate, so this comes
/// before any part is built.
std::vector<XamlStoryboard> readStoryboards(ImportJob& job, XamlDocument& document);

} // namespace brickloop
