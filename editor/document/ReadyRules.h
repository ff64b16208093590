#pragma once

#include "gamecore/model/Game.h"

#include <QString>

namespace brickloop {

/// A rule that many games have, to add in one step. Once added, it is an ordinary rule.
struct ReadyRule {
    QString title;
    QString keywords;
    /// What its trigger hits is left for the user to choose.
    Rule rule;
};

/// Those that suit the page of a type or a custom behaviour.
std::vector<ReadyRule> readyRules(const Game& game, const Location& page);

} // namespace brickloop
