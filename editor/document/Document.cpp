#include "editor/document/Document.h"

#include "editor/document/Footprint.h"
#include "editor/document/ItemEdits.h"
#include "editor/document/TilesetEdits.h"
#include "editor/document/VariableEdits.h"
#include "gamecore/compile/Compile.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/SharedLayers.h"

#include <QScopedValueRollback>

namespace brickloop {

struct Document::Change {
    QString mergeKey;
    State before;
    State after;
    /// The memory that dropping this entry would free, once all earlier ones are dropped.
    std::size_t bytes = 0;

    void measure()
    {
        bytes = bytesOnlyIn(before.game, after.game) +
                sizeof(int) * (before.selection.placements.size() + after.selection.placements.size());
    }
};

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, std::shared_ptr<Change> change)
        : QUndoCommand(label), m_document(document), m_change(std::move(change))
    {
    }

    const std::shared_ptr<Change>& change() const { return m_change; }
    void undo() override { restore(m_change->before); }
    void redo() override
    {
        // Pushing calls this, when the change is showing already.
        if (std::exchange(m_wasPushed, true))
            restore(m_change->after);
    }
    int id() const override { return m_change->mergeKey.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const Change& next = *static_cast<const Step*>(command)->m_change;
        if (next.mergeKey != m_change->mergeKey || next.before.selection != m_change->after.selection)
            return false;
        m_change->after = next.after;
        m_change->measure();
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
    std::shared_ptr<Change> m_change;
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
    selection.layer = layerToPaint(levelOf(game, selection));
    selection.rulePage.owner = Location::Owner::Type;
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
    for (std::vector<Location>* marks : {&m_view.breakpoints, &m_view.folded})
        for (const Location& mark : std::exchange(*marks, {}))
            if (const std::optional<Location> moved = followBlock(game(), state.game, mark))
                marks->push_back(*moved);
    const bool isOtherDrawing = state.selection.drawing != selection().drawing;
    m_state = std::move(state);
    unfoldSelection();
    m_problems.reset();
    if (isOtherDrawing || (isOtherStoryboard && selection().storyboard < 0))
        changeView([](ViewState& view) {
            view.playhead = 0;
            view.isRecording = false;
        });
    Q_EMIT changed();
}

void Document::unfoldSelection()
{
    std::erase_if(m_view.folded, [&](const Location& fold) { return isInside(selection().block, fold); });
}

const Diagnostics& Document::problems() const
{
    if (!m_problems) {
        const auto program = compile(game());
        m_problems = program ? Diagnostics() : program.error();
    }
    return *m_problems;
}

bool Document::hasBreakpoint(const Location& rule) const
{
    return std::ranges::any_of(m_view.breakpoints, [&](const Location& marked) {
        return marked.owner == rule.owner && marked.index == rule.index && marked.rule == rule.rule;
    });
}

void Document::edit(const QString& label, const Edit& change, const QString& mergeKey)
{
    preview(change);
    commit(label, mergeKey);
}

bool Document::attempt(const QString& label, const Attempt& change)
{
    cancel();
    State state = m_state;
    if (const Result<> result = change(state.game, state.selection); !result) {
        Q_EMIT remarked(QString::fromStdString(result.error()));
        return false;
    }
    edit(label, [&](Game& edited, Selection& selected) {
        edited = state.game;
        selected = state.selection;
    });
    return true;
}

void Document::preview(const Edit& change)
{
    if (!m_beforeGesture)
        m_beforeGesture = m_state;
    State state = *m_beforeGesture;
    change(state.game, state.selection);
    propagateSharedLayers(state.game, state.selection.level);
    followGrownSheets(state.game, m_beforeGesture->game);
    propagateBaseEdits(state.game, m_beforeGesture->game);
    dropStaleOverrides(state.game, m_beforeGesture->game);
    show(std::move(state));
}

void Document::commit(const QString& label, const QString& mergeKey)
{
    std::optional<State> before = std::exchange(m_beforeGesture, std::nullopt);
    if (!before || before->game == game())
        return;
    if (State state = m_state; refitShapes(before->game, state.game)) {
        propagateBaseEdits(state.game, game());
        show(std::move(state));
    }
    record(label, mergeKey, std::move(*before));
}

void Document::record(const QString& label, const QString& mergeKey, State before)
{
    const auto change = std::make_shared<Change>(Change{mergeKey, std::move(before), m_state});
    change->measure();
    const auto stepAt = [&](int index) { return static_cast<const Step*>(m_history.command(index)); };
    int oldest = m_history.index();
    for (std::size_t bytes = change->bytes; oldest > 0; --oldest) {
        bytes += stepAt(oldest - 1)->change()->bytes;
        if (bytes > historyBytes)
            break;
    }
    if (oldest > 0) {
        // A QUndoStack cannot drop its oldest entries, so it is filled anew.
        std::vector<std::unique_ptr<Step>> kept;
        for (int index = oldest; index < m_history.index(); ++index)
            kept.push_back(std::make_unique<Step>(*this, stepAt(index)->text(), stepAt(index)->change()));
        const int clean = m_history.cleanIndex() - oldest;
        const QSignalBlocker quiet(m_history);
        m_history.clear();
        if (clean != 0)
            m_history.resetClean();
        for (int index = 0; index < std::ssize(kept); ++index) {
            m_history.push(kept[index].release());
            if (index + 1 == clean)
                m_history.setClean();
        }
    }
    m_history.push(new Step(*this, label, change));
    if (oldest > 0)
        Q_EMIT historyTrimmed();
}

void Document::replace(const QString& label, Game game)
{
    cancel();
    State before = m_state;
    show({std::move(game), selection()});
    if (before.game != this->game())
        record(label, {}, std::move(before));
}

void Document::rewriteHistory(const std::function<void(Game&)>& change)
{
    cancel();
    for (int index = 0; index < m_history.count(); ++index) {
        Change& entry = *static_cast<const Step*>(m_history.command(index))->change();
        change(entry.before.game);
        change(entry.after.game);
    }
    State state = m_state;
    change(state.game);
    show(std::move(state));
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
        m_view.isRecording = m_view.isRecording && wanted.storyboard >= 0 && wanted.drawing == selection().drawing;
    }
    m_state.selection = std::move(wanted);
    unfoldSelection();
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
