#pragma once

#include "editor/document/GameChecker.h"
#include "editor/fields/FormContent.h"
#include "editor/widgets/WorkspaceView.h"

namespace brickloop {

/// The game's variables, inputs, images and replays.
class GameSettingsView : public WorkspaceView {
    Q_OBJECT
public:
    GameSettingsView(Document& document, const GameChecker& checker);

Q_SIGNALS:
    void replayAsked(const QString& name);

private:
    void describeFiles(FormContent& content);
    QString describeReplay(int index) const;

    const GameChecker& m_checker;
};

void describeGame(FormContent& content);

} // namespace brickloop
