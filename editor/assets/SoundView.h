#pragma once

#include "editor/fields/FormContent.h"
#include "editor/widgets/WorkspaceView.h"
#include "player/runtime/Mixer.h"

namespace brickloop {

/// The sound maker: a waveform, presets and sliders. Each change is heard.
class SoundView : public WorkspaceView {
    Q_OBJECT
public:
    explicit SoundView(Document& document);

private:
    void describeRecipe(FormContent& content);
    void play();

    Mixer m_mixer;
    Random m_random;
    Sound m_lastPlayed;
};

void describeSound(FormContent& content);

} // namespace brickloop
