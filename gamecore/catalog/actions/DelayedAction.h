#pragma once

#include "gamecore/catalog/Describe.h"

namespace brickloop {

/// The base of the actions whose body runs in a later tick.
struct DelayedAction : Action {
    /// The body's index in Program::delayedActions.
    int delayed = 0;
    bool editsHitTile = false;

    void linkBody(const Block& block, Linker& linker, const std::optional<Local>& local = {})
    {
        const int before = linker.hitTileEditors;
        delayed = linker.addDelayed(linker.body(block, local));
        editsHitTile = linker.hitTileEditors > before;
    }

    /// A body that will change the tile that was hit counts as changing it now, so the rule runs for other tiles too.
    void notePendingTileEdit(Tick& tick) const { tick.hasEditedHitTile = tick.hasEditedHitTile || editsHitTile; }
};

} // namespace brickloop
