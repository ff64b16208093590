#pragma once

#include "editor/document/Selection.h"

#include <QObject>
#include <QUndoStack>
#include <QUuid>

namespace brickloop {

/// How the game is being looked at. None of it is saved or undone.
struct ViewState {
    /// By layer handle.
    std::set<int> hiddenLayers;
    std::set<int> lockedLayers;
    /// Within the selected storyboard's pass.
    double playhead = 0;
    bool isRecording = false;
    /// Gives a rule's status in a paused play-test. Unset while there is no status to show.
    std::function<QString(const Location& rule)> ruleStatus;
    /// The places of rules. Each follows its rule through edits.
    std::vector<Location> breakpoints;
    /// The places of collapsed rules and actions, which follow edits too. None holds the selected block.
    std::vector<Location> folded;

    bool isHidden(const Layer& layer) const { return hiddenLayers.contains(layer.handle.number); }
    bool isEditable(const Layer& layer) const
    {
        return !isHidden(layer) && !lockedLayers.contains(layer.handle.number);
    }
};

using Edit = std::function<void(Game&, Selection&)>;
/// An edit that may be refused.
using Attempt = std::function<Result<>(Game&, Selection&)>;

/// The game being edited, with its selection and history. Panels know each other only through it.
class Document : public QObject {
    Q_OBJECT
public:
    /// The history forgets its oldest entries to stay within this. It always keeps the latest.
    static constexpr std::size_t historyBytes = std::size_t{256} << 20U;

    Document();
    ~Document() override;

    /// Starts afresh, with no history.
    void reset(Game game);
    /// Differs for each game that has been opened, in any window.
    QUuid identity() const { return m_identity; }

    const Game& game() const { return m_state.game; }
    /// The game without the gesture that is under way.
    const Game& committedGame() const { return m_beforeGesture ? m_beforeGesture->game : game(); }
    const Selection& selection() const { return m_state.selection; }
    const ViewState& view() const { return m_view; }
    const Level& level() const { return levelOf(game(), selection()); }
    const Layer& layer() const { return layerOf(game(), selection()); }
    const Shared<Drawing>& drawing() const { return drawingOf(game(), selection()); }
    const Storyboard* storyboard() const { return storyboardOf(game(), selection()); }
    bool isRecording() const { return m_view.isRecording && storyboard(); }
    /// What keeps the game from playing.
    const Diagnostics& problems() const;
    /// `rule` may be any place within the rule.
    bool hasBreakpoint(const Location& rule) const;

    /// One entry in the history, or none if the game stays the same. Entries in a row with one merge key become one.
    void edit(const QString& label, const Edit& change, const QString& mergeKey = {});
    /// The same, unless the change fails. Then nothing changes, and `remarked` is emitted with the cause.
    bool attempt(const QString& label, const Attempt& change);
    /// Replaces the whole game, as one entry in the history.
    void replace(const QString& label, Game game);
    /// Changes the game and every state that undo or redo can go to, with no entry in the history.
    void rewriteHistory(const std::function<void(Game&)>& change);
    /// Shows a change to the game as it was when the gesture began. `commit` or `cancel` ends the gesture. What a
    /// change does to the selected level's shared layers, it does in every level.
    void preview(const Edit& change);
    /// Ends the gesture with an entry in the history. Collision shapes that were never adjusted follow their drawings.
    void commit(const QString& label, const QString& mergeKey = {});
    void cancel();
    /// The game as a change would leave it. The document does not change.
    Game tried(const Edit& change) const;

    void select(const std::function<void(Selection&)>& change);
    void changeView(const std::function<void(ViewState&)>& change);
    /// Selects the place, and asks its panel to bring it into view.
    void reveal(const Location& location);

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    /// True while `changed` comes from undo or redo.
    bool isRestoring() const { return m_isRestoring; }

Q_SIGNALS:
    /// The game or the selection has changed.
    void changed();
    void viewChanged();
    void wasReset();
    void historyTrimmed();
    void revealed(const brickloop::Location& location);
    /// A message for the status bar.
    void remarked(const QString& text);
    /// The user chose types to paint with.
    void brushChosen();
    void explosionPreviewAsked();

private:
    struct State {
        Game game;
        Selection selection;
    };
    struct Change;
    class Step;

    void show(State state);
    void unfoldSelection();
    void record(const QString& label, const QString& mergeKey, State before);

    State m_state;
    std::optional<State> m_beforeGesture;
    ViewState m_view;
    QUndoStack m_history;
    QUuid m_identity;
    mutable std::optional<Diagnostics> m_problems;
    int m_lastLayerHandle = 0;
    bool m_isRestoring = false;
};

} // namespace brickloop
