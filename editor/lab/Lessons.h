#pragma once

#include "gamecore/playback/Lab.h"

#include <QString>

namespace brickloop {

/// What a chart can show.
enum class Measure { GameTime, Accumulator, Drift, FrameTime, Stride, Height };

/// A game and a setup that show one thing about game loops.
struct Lesson {
    QString title;
    /// It has all that the class needs to predict the ending, and does not give that away.
    QString question;
    QString answer;
    QString gamePath;
    LabSetup setup;
    Measure measure = Measure::Drift;
    /// Simulated seconds for each real one.
    double pace = 1;
    /// Shown on each screen with the game's first variable for %1, unless that is negative. May be empty.
    QString score;
};

/// In the order to teach them.
std::vector<Lesson> lessons();

/// The lesson's lab, at its start.
Result<Lab> beginLesson(const Lesson& lesson);

} // namespace brickloop
