#pragma once

#include "editor/lab/Plots.h"

#include <QString>

namespace brickloop {

/// A game and a setup that show one thing about game loops.
struct Lesson {
    QString title;
    /// Gives the class all that it needs to predict the result, but not the result.
    QString question;
    QString answer;
    QString gamePath;
    LabSetup setup;
    Measure measure = Measure::Drift;
    /// Simulated seconds for each real one.
    double pace = 1;
    /// Shown on each screen with the game's first variable for %1, unless that is negative. May be empty.
    QString scoreFormat;
};

/// In the order to teach them.
std::vector<Lesson> lessons();

/// The lesson's lab, at its start.
Result<Lab> beginLesson(const Lesson& lesson);

} // namespace brickloop
