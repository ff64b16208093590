#pragma once

#include "editor/import/xaml/XamlNode.h"

namespace brickloop {

/// One of the things that a part can do to what it holds.
struct TransformStep {
    /// In the order in which a part does them.
    enum class Kind { Scale, Skew, Rotate, Move };

    Kind kind = Kind::Move;
    /// A rotation uses only x.
    Vec2 amount;
    Vec2 center;
    bool isAnimated = false;
    bool isCenterAnimated = false;

    /// Sets the part's fields for this kind of step. A move adds to its position.
    void applyTo(Part& part) const;
};

/// The steps of a transform property, first to last, without those that never do anything.
std::vector<TransformStep> transformSteps(ImportJob& job, const XamlNode& owner, const QString& property);

/// The same as one matrix.
Transform transformMatrix(ImportJob& job, const XamlNode& owner, const QString& property);

} // namespace brickloop
