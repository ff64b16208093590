#pragma once

#include "gamecore/screens/Screens.h"
#include "player/web/core/FrameEncoder.h"
#include "player/web/core/WebHost.h"

namespace brickloop {

/// A game as the shell sees it. Answers have the types that shell/core.ts declares; failures throw.
class WebGame {
public:
    /// Images and sounds stay in the shell: here, the content of a file is its path.
    explicit WebGame(std::string_view gameJson);

    Json describe() const;
    /// Carries out one of the shell's Commands, and returns the State after it.
    Json execute(const Json& command);
    /// Plays a replay without sound until its end, or until that tick. It then shows in place of the screens.
    /// Returns a menu that tells where it has got to.
    Json verify(const std::string& replay, const std::optional<std::string>& tick);
    /// The game, or one of a menu's pictures.
    Json draw(std::optional<int> picture);
    /// The samples of a sound that is a recipe. They last until the next call.
    const std::vector<float>& synthesize(int sound);

    const double* items() const { return m_encoder.items(); }

private:
    void updateHost(const Json& command);
    /// Returns whether the screens or the game use the key.
    bool press(const std::string& key, const std::string& typed);
    void handlePad(const Json& command);
    Json state();

    std::shared_ptr<const Program> m_program;
    WebHost m_host;
    Devices m_devices;
    std::unique_ptr<Screens> m_screens;
    std::optional<World> m_verified;
    Artist m_artist;
    FrameEncoder m_encoder;
    std::vector<float> m_samples;
};

} // namespace brickloop
