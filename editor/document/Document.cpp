#include "editor/document/Document.h"

#include "editor/document/ItemEdits.h"
#include "gamecore/compile/Compile.h"

#include <QScopedValueRollback>

namespace brickloop {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, QString mergeKey, State before)
        : QUndoCommand(label),
          m_document(document),
          m_mergeKey(std::move(mergeKey)),
          m_before(std::move(before)),
          m_after(document.m_state)
    {
    }

    void undo() override { restore(m_before); }
    void redo() override
    {
        // Pushing calls this, when the change is showing already.
        if (std::exchange(m_wasPushed, true))
            restore(m_after);
    }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = *static_cast<const Step*>(command);
        if (next.m_mergeKey != m_mergeKey || next.m_before.selection != m_after.selection)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    void restore(const State& state)
    {
        const QScopedValueRollback restoring(m_document.m_isRestoring, true);
        m_document.m_beforeGesture.reset();
        m_document.show(state);
    }

    Document& m_document;
    QString m_mergeKey;
    State m_before;
    State m_after;
    bool m_wasPushed = false;
};

Document::Document() = default;

// The stack reports that it is clean as it goes, when the panels that listen may be half destroyed.
Document::~Document()
{
    m_history.disconnect();
}

void Document::reset(Game game)
{
    m_beforeGesture.reset();
    m_view = {};
    m_identity = QUuid::createUuid();
    Selection selection;
    selection.layer = busiestLayer(levelOf(game, selection));
    selection.block.owner = Location::Owner::Type;
    m_history.clear();
    show({std::move(game), selection});
    Q_EMIT viewChanged();
    Q_EMIT wasReset();
}

void Document::show(State state)
{
    std::set<int> handles;
    for (Shared<Level>& level : state.game.levels)
        for (std::size_t index = 0; index < level->layers.size(); ++index)
            if (const int handle = level->layers[index].handle.number; handle == 0 || !handles.insert(handle).second)
                level.edit().layers[index].handle.number = ++m_lastLayerHandle;
    state.selection.fitTo(state.game);
    const bool isOtherStoryboard =
        state.selection.storyboard != selection().storyboard || state.selection.drawing != selection().drawing;
    m_state = std::move(state);
    m_problems.reset();
    if (isOtherStoryboard && selection().storyboard < 0)
        changeView([](ViewState& view) {
            view.playhead = 0;
            view.isRecording = false;
        });
    Q_EMIT changed();
}

const Diagnostics& Document::problems() const
{
    if (!m_problems) {
        const auto program = compile(game());
        m_problems = program ? Diagnostics() : program.error();
    }
    return *m_problems;
}

void Document::edit(const QString& label, const Edit& change, const QString& mergeKey)
{
    preview(change);
    commit(label, mergeKey);
}

void Document::preview(const Edit& change)
{
    if (!m_beforeGesture)
        m_beforeGesture = m_state;
    State state = *m_beforeGesture;
    change(state.game, state.selection);
    show(std::move(state));
}

void Document::commit(const QString& label, const QString& mergeKey)
{
    std::optional<State> before = std::exchange(m_beforeGesture, std::nullopt);
    if (!before || before->game == game())
        return;
    if (State state = m_state; refitShapes(before->game, state.game))
        show(std::move(state));
    m_history.push(new Step(*this, label, mergeKey, std::move(*before)));
}

void Document::replace(const QString& label, Game game)
{
    cancel();
    State before = m_state;
    show({std::move(game), selection()});
    if (before.game != this->game())
        m_history.push(new Step(*this, label, {}, std::move(before)));
}

void Document::cancel()
{
    if (std::optional<State> before = std::exchange(m_beforeGesture, std::nullopt))
        show(std::move(*before));
}

Game Document::tried(const Edit& change) const
{
    State state = m_state;
    change(state.game, state.selection);
    return state.game;
}

void Document::select(const std::function<void(Selection&)>& change)
{
    cancel();
    Selection wanted = selection();
    change(wanted);
    wanted.fitTo(game());
    if (wanted == selection())
        return;
    if (wanted.storyboard != selection().storyboard || wanted.drawing != selection().drawing) {
        m_view.playhead = 0;
        m_view.isRecording = m_view.isRecording && wanted.storyboard >= 0;
    }
    m_state.selection = std::move(wanted);
    Q_EMIT changed();
}

void Document::changeView(const std::function<void(ViewState&)>& change)
{
    change(m_view);
    Q_EMIT viewChanged();
}

void Document::reveal(const Location& location)
{
    select([&](Selection& selection) { selection.goTo(game(), location); });
    Q_EMIT revealed(location);
}

} // namespace brickloop
