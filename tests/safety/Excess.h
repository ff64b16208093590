#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace brickloop {

/// A file that goes past one limit.
struct Excess {
    std::string name;
    /// Writes the file at a path that has no suffix yet, and returns the arguments that make `brickloop` read it.
    std::function<QStringList(const QString& path)> write;
    /// Part of the refusal. Empty for an SVG that librsvg may well draw in time.
    std::string refusal;
};

std::vector<Excess> excessiveFiles();
std::vector<Excess> excessiveAseprites();
std::vector<Excess> excessiveLdtkProjects();
std::vector<Excess> excessiveSokobanSets();
std::vector<Excess> excessiveGames();
std::vector<Excess> excessivePlay();
std::vector<Excess> excessivePictures();
std::vector<Excess> excessiveSvgs();

/// The inside of a game.json in which each of this many sprites looks at all others on every tick.
std::string searchingCrowd(int sprites);

} // namespace brickloop
