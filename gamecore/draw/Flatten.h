#pragma once

#include "gamecore/draw/DrawList.h"

#include <map>
#include <span>

namespace brickloop {

struct FigureImage {
    Bytes bytes;
    Image::Scaling scaling = Image::Scaling::Automatic;
};
/// By name.
struct ArtFiles {
    std::map<std::string, FigureImage> images;
    std::map<std::string, Bytes> fonts;
};

/// A bounding box of the part without its children, in its own coordinates. It overestimates text.
Rect reachOf(const Part& part);

/// The parts and their descendants as one picture, in their parent's coordinates and without particles. Null when
/// nothing of them shows.
std::shared_ptr<Picture> flatten(std::span<const Part> parts, Color tint, const ArtFiles& files);

} // namespace brickloop
