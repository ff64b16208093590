#pragma once

#include "gamecore/animation/Part.h"
#include "gamecore/base/Limits.h"
#include "gamecore/model/Asset.h"

namespace brickloop {

/// One part to paint, without its children, in the coordinates of its picture.
struct Figure {
    struct Clip {
        Path path;
        Transform transform;
    };

    Part part;
    Transform transform;
    double opacity = 1;
    std::vector<Clip> clips;
    /// Of an image part; null when the file is missing.
    Bytes image;
    /// Multiplies the image's colours.
    Color tint;
};

/// Figures that move as one. A picture never changes, so a painter may keep its pixels.
struct Picture {
    std::vector<Figure> figures;
    /// Holds everything, generously for text.
    Rect bounds;
    /// False for a picture that lasts one frame.
    bool isWorthCaching = true;
};

struct DrawItem {
    enum class Fit {
        Steady,   ///< keeps its size from frame to frame
        Changing, ///< grows or turns
        Seamless, ///< a tile, whose edges must meet its neighbours'
    };

    std::shared_ptr<const Picture> picture;
    Transform transform;
    double opacity = 1;
    Fit fit = Fit::Steady;
};

/// Everything that shows, back to front.
struct DrawList {
    /// Items outside it are left out.
    Rect area;
    Color background{0, 0, 0, 0};
    std::vector<DrawItem> items;
    /// Tiles just outside the area, which a painter may get ready for.
    std::vector<DrawItem> upcoming;
    /// The work that has gone into it. Past the limit, drawings are left out.
    std::int64_t steps = 0;

    bool isSpent() const { return steps > limits::stepsPerFrame; }

    void add(const std::shared_ptr<const Picture>& picture, const Transform& transform, double opacity = 1,
             DrawItem::Fit fit = DrawItem::Fit::Steady)
    {
        if (opacity > 0 && transform.mapBounds(picture->bounds).meets(area))
            items.push_back({picture, transform, opacity, fit});
    }
    void makeRoomFor(std::size_t more)
    {
        if (items.size() + more > items.capacity())
            items.reserve(std::max(items.size() + more, 2 * items.size()));
    }
};

} // namespace brickloop
