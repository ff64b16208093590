#pragma once

#include "gamecore/playback/Lab.h"

#include <QString>

namespace brickloop {

/// What the lab's third chart can show of each frame.
enum class FrameMeasure { Drift, FrameTime, Stride };

/// A game and a setup that show one thing about game loops.
struct Lesson {
    QString title;
    QString paragraph;
    QString question;
    QString gamePath;
    LabSetup setup;
    FrameMeasure measure = FrameMeasure::Drift;
    /// Simulated seconds for each real one.
    double pace = 1;
};

/// In the order to teach them.
std::vector<Lesson> lessons();

/// The lesson's lab, at its start.
Result<Lab> beginLesson(const Lesson& lesson);

} // namespace brickloop
