#pragma once

#include "gamecore/screens/ScreenHost.h"

#include <map>

namespace brickloop {

/// The browser, as the shell last described it. What the screens ask for waits here until the shell fetches it.
class WebHost : public ScreenHost {
public:
    std::string read(const std::string& key) const override;
    void write(const std::string& key, const std::string& value) override;
    std::vector<HighScore> legacyScores(const std::string& id) const override;
    std::string today() const override { return date; }
    int newSeed() override { return seed; }
    std::optional<bool> isFullScreen() const override { return fullScreen; }
    void toggleFullScreen() override { togglesFullScreen = true; }
    std::string leaveLabel() const override { return {}; }
    void leave() override {}

    std::map<std::string, std::string> stored;
    std::string date;
    int seed = 1;
    std::optional<bool> fullScreen;

    std::map<std::string, std::string> written;
    bool togglesFullScreen = false;
};

} // namespace brickloop
