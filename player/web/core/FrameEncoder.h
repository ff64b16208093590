#pragma once

#include "gamecore/draw/DrawList.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace brickloop {

/// Hands DrawLists to the shell. A picture is described once and then goes by a number, so that a frame costs only a
/// few numbers for each item.
class FrameEncoder {
public:
    /// The background, the number of items, and the pictures that have come and gone since the last call.
    nlohmann::json encode(const DrawList& list);
    /// Nine numbers for each item of the last list: picture, fit, opacity and matrix.
    const double* items() const { return m_items.data(); }

private:
    struct Known {
        std::shared_ptr<const Picture> picture;
        double number = 0;
    };

    std::unordered_map<const Picture*, Known> m_known;
    double m_lastNumber = 0;
    std::vector<double> m_items;
};

} // namespace brickloop
