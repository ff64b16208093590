#pragma once

#include "editor/fields/FormContent.h"
#include "editor/widgets/WorkspaceView.h"

namespace brickloop {

/// The game's variables, inputs, images and replays.
class GameSettingsView : public WorkspaceView {
    Q_OBJECT
public:
    explicit GameSettingsView(Document& document);

Q_SIGNALS:
    void replayAsked(const QString& name);

private:
    void describeFiles(FormContent& content);
};

void describeGame(FormContent& content);

} // namespace brickloop
