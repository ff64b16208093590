#include "gamecore/catalog/triggers/MotionTrigger.h"

namespace brickloop {

void addGridTriggers(Catalog& catalog)
{
    catalog.blocks.push_back(describeBlock<MotionTrigger<MotionEvent::LeftCell>>(
        {.kind = "left-cell",
         .title = localized("It sets off for a cell"),
         .sentence = localized("sets off for a cell"),
         .help = localized("When it begins a step on the grid, by itself or pushed."),
         .needsSelf = true,
         .keywords = localized("grid tile step move push leave count turn")}));
    catalog.blocks.push_back(describeBlock<MotionTrigger<MotionEvent::EnteredCell>>(
        {.kind = "entered-cell",
         .title = localized("It arrives in a cell"),
         .sentence = localized("arrives in a cell"),
         .help = localized("When it ends a step on the grid, by itself or pushed."),
         .needsSelf = true,
         .keywords = localized("grid tile step move push enter reach goal")}));
    catalog.blocks.push_back(describeBlock<MotionTrigger<MotionEvent::Undone>>(
        {.kind = "undone",
         .title = localized("A move is undone"),
         .sentence = localized("a move is undone"),
         .help = localized("After “Undo a move” has put everything back."),
         .keywords = localized("undo take back puzzle")}));
}

} // namespace brickloop
