#pragma once

#include "gamecore/animation/Part.h"
#include "gamecore/base/Limits.h"
#include "gamecore/draw/LeftOut.h"
#include "gamecore/model/Asset.h"

namespace brickloop {

struct CellOverview;

/// Whether a map is upright or turned by right angles.
inline bool keepsToAxes(const Transform& map)
{
    return (map.xAxis.y == 0 && map.yAxis.x == 0) || (map.xAxis.x == 0 && map.yAxis.y == 0);
}

/// Which frame of its sheet an image part shows, from 0.
inline int frameShownBy(const Part& part)
{
    return std::min(static_cast<int>(part.frame + 1e-6), part.columns * part.rows - 1);
}

/// The lengths of a part's dashes and gaps in turn, in stroke widths. Empty for a solid line.
std::vector<double> dashLengthsOf(const Part& part);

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
    Image::Scaling scaling = Image::Scaling::Automatic;
    /// Multiplies the image's colours.
    Color tint;
    /// Of a tile: its pixels in the image. With no width, the part's frame counts.
    Rect source;
    /// Of a text that is not in the built-in font.
    Bytes font;
};

/// Figures that are painted together first, and then put over the rest of their picture as one.
struct FigureGroup {
    std::size_t first = 0;
    std::size_t end = 0;
    double opacity = 1;
    BlendMode blend = BlendMode::Normal;
    Rect bounds;
};

struct DrawItem {
    enum class Fit : std::uint8_t {
        Steady,   ///< keeps its size from frame to frame
        Changing, ///< grows or turns
        Seamless, ///< a tile, whose edges must meet its neighbours'
    };

    Transform transform;
    double opacity = 1;
    /// Its number among the list's pictures.
    int picture = 0;
    Fit fit = Fit::Steady;
    BlendMode blend = BlendMode::Normal;
};

/// A tinted copy of a picture. It holds floats because a frame has very many.
struct Particle {
    Transform transform() const { return {{axes[0], axes[1]}, {axes[2], axes[3]}, {x, y}}; }

    float x;
    float y;
    std::array<float, 4> axes;
    /// Multiplies the picture's colours.
    Color color;
    /// Its number among the list's pictures.
    int picture;
};

/// Figures that move as one. A picture never changes, so a painter may keep its pixels.
struct Picture {
    std::vector<Figure> figures;
    /// Holds everything, generously for text.
    Rect bounds;
    /// False for a picture that lasts one frame.
    bool isWorthCaching = true;
    /// The name of the drawing that it is of, for messages.
    std::string drawing;
    /// If set, it is painted within the bounds in place of figures. Only `Artist::drawLayout` makes these.
    std::shared_ptr<const CellOverview> overview;
    /// In order of their first figures, outer ones first.
    std::vector<FigureGroup> groups;

    // A picture that lasts one frame may hold one of these in place of figures. They refer to its list's pictures.
    /// Each is blended by itself, as the picture's item says.
    std::vector<Particle> particles;
    /// These are painted together, covered with the overlay as far as they show, and then blended as one.
    std::vector<DrawItem> members;
    Color overlay{0, 0, 0, 0};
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
    /// Items refer to these by index, since copying a shared pointer for each would double the time to list it.
    /// A picture may stand here more than once.
    std::vector<std::shared_ptr<const Picture>> pictures;
    /// A cache for `numberOf`: indexes into `pictures`, by a hash of the picture's address.
    std::array<std::size_t, 61> likelyNumbers{};
    LeftOut leftOut;
    /// Set once a drawing has been left out for want of steps.
    bool isCutShort = false;
    /// Whether sprites with a straight edge are to meet their neighbours as tiles do. It is so in a level.
    bool closesSeams = false;
    /// It is a frame of a pixel-art game, and should be enlarged only by a whole number.
    bool isPixelArt = false;

    /// How many have been listed so far, against `limits::particlesPerFrame`.
    int particles = 0;

    bool isOverBudget() const { return steps > limits::stepsPerFrame; }
    /// Notes in `leftOut`, once, that the budget of steps ran out at this drawing.
    void cutShortAt(const std::string& drawing);

    [[gnu::always_inline]] void add(const std::shared_ptr<const Picture>& picture, const Transform& transform,
                                    double opacity = 1, DrawItem::Fit fit = DrawItem::Fit::Steady)
    {
        // Most items have their centre in view, which is the cheaper test.
        if (opacity > 0 && (area.contains(transform.map(picture->bounds.center())) ||
                            transform.mapBounds(picture->bounds).meets(area))) {
            const int number = numberOf(picture);
            // Field by field, because copying in a finished item stalls the processor.
            DrawItem& item = items.emplace_back();
            item.transform = transform;
            item.opacity = opacity;
            item.picture = number;
            item.fit = fit;
        }
    }
    const std::shared_ptr<const Picture>& pictureOf(const DrawItem& item) const { return pictures[item.picture]; }
    int numberOf(const std::shared_ptr<const Picture>& picture)
    {
        std::size_t& number = likelyNumbers[std::hash<const Picture*>()(picture.get()) % likelyNumbers.size()];
        if (number >= pictures.size() || pictures[number] != picture) {
            number = pictures.size();
            pictures.push_back(picture);
        }
        return static_cast<int>(number);
    }
    void makeRoomFor(std::size_t more)
    {
        if (items.size() + more > items.capacity())
            items.reserve(std::max(items.size() + more, 2 * items.size()));
    }
};

} // namespace brickloop
