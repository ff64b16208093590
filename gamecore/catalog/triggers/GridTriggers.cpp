#include "gamecore/catalog/triggers/MotionTrigger.h"

namespace brickloop {

void addGridTriggers(Catalog& catalog)
{
    catalog.blocks.push_back(describeBlock<MotionTrigger<MotionEvent::LeftCell>>(
        {.kind = "left-cell",
         .title = "It sets off for a cell",
         .sentence = "sets off for a cell",
         .help = "When it begins a step on the grid, by itself or pushed.",
         .needsSelf = true,
         .keywords = "grid tile step move push leave count turn"}));
    catalog.blocks.push_back(describeBlock<MotionTrigger<MotionEvent::EnteredCell>>(
        {.kind = "entered-cell",
         .title = "It arrives in a cell",
         .sentence = "arrives in a cell",
         .help = "When it ends a step on the grid, by itself or pushed.",
         .needsSelf = true,
         .keywords = "grid tile step move push enter reach goal"}));
    catalog.blocks.push_back(
        describeBlock<MotionTrigger<MotionEvent::Undone>>({.kind = "undone",
                                                           .title = "A move is undone",
                                                           .sentence = "a move is undone",
                                                           .help = "After “Undo a move” has put everything back.",
                                                           .keywords = "undo take back puzzle"}));
}

} // namespace brickloop
