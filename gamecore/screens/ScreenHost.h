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

    /// Empty for what was never written. A store may be damaged, and may forget.
    virtual std::string read(const std::string& key) const = 0;
    virtual void write(const std::string& key, const std::string& value) = 0;
    /// Those that release 0.1.0 stored for the game whose idFromNames this is.
    virtual std::vector<HighScore> releasedScores(const std::string& id) const = 0;

    virtual std::string today() const = 0;
    virtual int newSeed() = 0;
    /// Nothing where there is no full screen.
    virtual std::optional<bool> isFullScreen() const = 0;
    virtual void toggleFullScreen() = 0;
    /// Empty where there is nowhere to leave for.
    virtual std::string leaveLabel() const = 0;
    virtual void leave() = 0;
};

} // namespace brickloop
