#pragma once

#include "gamecore/base/Result.h"

#include <functional>
#include <optional>
#include <vector>

namespace brickloop {

// Reading and editing an SVG's markup, without drawing it.

/// Something in the file that does not show.
struct SvgOmission {
    int line = 0;
    std::string what;
};

/// The XML of an SVG or SVGZ file, in an encoding that agrees with ASCII.
Result<std::string> unpackSvg(std::string_view content);

/// Lists links to other files, animation and whatever else is never drawn. Refuses what is not well-formed SVG.
Result<std::vector<SvgOmission>> findSvgOmissions(const std::string& xml);

/// Gets the content of an embedded file, and returns another image for it, or nothing to keep it.
using EmbeddedImageEdit = std::function<std::optional<std::string>(const std::string& content)>;

/// Replaces the images in "data:" addresses. Each new one is labelled with the type that its content has.
std::string editEmbeddedImages(std::string_view xml, const EmbeddedImageEdit& edit);

} // namespace brickloop
