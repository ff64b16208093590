#pragma once

#include "gamecore/draw/Artist.h"
#include "gamecore/playback/Session.h"
#include "player/runtime/Controls.h"
#include "player/web/core/FrameEncoder.h"

namespace brickloop {

/// A game as the shell sees it. Answers have the types that shell/core.ts declares; failures throw.
class WebGame {
public:
    /// Images and sounds stay in the shell: here, the content of a file is its path.
    explicit WebGame(std::string_view gameJson);

    nlohmann::json describe() const;
    /// An empty name begins a play under the player's own control.
    void begin(const std::string& replay, int seed);
    /// Plays for that long in real time, and returns the status with the sounds that are due.
    nlohmann::json advance(double seconds);
    /// Plays without sound until the end, or until that tick.
    nlohmann::json skipTo(int tick);
    nlohmann::json draw();
    std::string hash() const { return m_session.value().world().hash(); }
    /// Of a sound that is a recipe. They last until the next call.
    const std::vector<float>& synthesize(int sound);

    Controls& controls() { return m_controls; }
    const double* items() const { return m_encoder.items(); }

private:
    nlohmann::json status(const std::vector<int>& sounds) const;

    std::shared_ptr<const Program> m_program;
    std::optional<Session> m_session;
    Controls m_controls;
    Artist m_artist;
    FrameEncoder m_encoder;
    /// After a skip, the last tick shows as it is, not on its way from the one before.
    bool m_hasSkipped = false;
    std::vector<float> m_samples;
};

} // namespace brickloop
