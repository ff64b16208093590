#pragma once

#include "editor/import/xaml/XamlNode.h"

namespace brickloop {

/// A keyframe whose value is still XAML's.
struct XamlKey {
    Keyframe frame;
    /// Empty stands for the value that the property has without the animation.
    std::optional<XamlValue> value;
};

struct XamlKeys {
    /// In order of time.
    std::vector<XamlKey> keys;
    /// Of one pass.
    double seconds = 1;
    /// The values are added to the property's own.
    bool isAdditive = false;
    /// What each repeat adds to the one before.
    double stride = 0;
};

/// Of a From/To/By animation, or one with key frames. `duration` is nothing when it is automatic.
XamlKeys readKeys(ImportJob& job, const XamlNode& animation, std::optional<double> duration);

/// Adds numbers, points or colours, channel by channel.
XamlValue sumOf(const XamlValue& first, const XamlValue& second, bool areColors);

} // namespace brickloop
