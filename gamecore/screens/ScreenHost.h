#pragma once

#include <optional>
#include <string>
#include <vector>

namespace brickloop {

struct HighScore {
    double score = 0;
    /// As in 2027-01-31.
    std::string date;
};

/// What the player's screens need of the desktop or the browser.
class ScreenHost {
public:
    ScreenHost() = default;
    ScreenHost(const ScreenHost&) = delete;
    ScreenHost& operator=(const ScreenHost&) = delete;
    virtual ~ScreenHost() = default;

    /// Empty for a key that was never written. Callers must expect damaged and lost values.
    virtual std::string read(const std::string& key) const = 0;
    virtual void write(const std::string& key, const std::string& value) = 0;
    /// The high scores in release 0.1.0's storage format. `id` is the game's `idFromNames`.
    virtual std::vector<HighScore> legacyScores(const std::string& id) const = 0;

    virtual std::string today() const = 0;
    virtual int newSeed() = 0;
    /// Nothing if the host cannot go full screen.
    virtual std::optional<bool> isFullScreen() const = 0;
    virtual void toggleFullScreen() = 0;
    /// The label of the menu item that calls `leave`. Empty hides the item.
    virtual std::string leaveLabel() const = 0;
    virtual void leave() = 0;
};

} // namespace brickloop
