#pragma once

#include "gamecore/draw/DrawList.h"
#include "gamecore/format/JsonText.h"

#include <unordered_map>

namespace brickloop {

/// Hands DrawLists to the shell. A picture is described once and then goes by a number, so that a frame costs only a
/// few numbers for each item.
class FrameEncoder {
public:
    /// The background, the number of items, and the pictures that have come and gone since the last call.
    Json encode(const DrawList& list);
    /// Twelve numbers for each item of the last list, as shell/drawList.ts declares them. Each particle is an item, and
    /// a group's members follow it.
    const double* items() const { return m_items.data(); }

private:
    struct Known {
        std::shared_ptr<const Picture> picture;
        double number = 0;
    };

    double numberOf(const std::shared_ptr<const Picture>& picture);
    void add(double picture, int fit, double opacity, const Transform& map, BlendMode blend, Color color);
    void add(const DrawList& list, const DrawItem& item, const Transform& outer);

    Json m_added;
    std::unordered_map<const Picture*, Known> m_known;
    double m_lastNumber = 0;
    std::vector<double> m_items;
};

} // namespace brickloop
