#include "gamecore/catalog/Entries.h"
#include "gamecore/sim/UndoHistory.h"
#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/grid/GridMotion.h"

namespace brickloop {
namespace {

/// Null without a self on the grid.
const Body* gridBodyOfSelf(const Context& context)
{
    const Body* body =
        context.self < 0 ? nullptr : &context.program.types[context.world.sprites[context.self].type].body;
    return body && body->motionKind == MotionKind::Grid ? body : nullptr;
}

Way wayNamed(std::string_view name, Way ahead)
{
    constexpr std::array<std::string_view, 6> names{"left", "right", "up", "down", "ahead", "back"};
    const auto found = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (found == names.size())
        throw Fault(localized(R"(canGo takes "left", "right", "up", "down", "ahead" or "back".)"));
    return found < fourWays.size() ? fourWays.at(found) : name == "ahead" ? ahead : opposite(ahead);
}

Datum canSelfGo(const Operands& operands)
{
    const Context& context = operands.context;
    if (context.self < 0)
        return {};
    const Way last = gridBodyOfSelf(context) ? glideOf(context, context.self).way : Way::None;
    const Way way =
        wayNamed(operands[0].text(), last != Way::None ? last : wayAlong(context.world.sprites[context.self].heading));
    GridBoard board(context);
    return way != Way::None && board.isOpen(context.self, board.cellOf(context.self), way) ? 1 : 0;
}

double isSelfGliding(const Context& context, Arguments)
{
    return gridBodyOfSelf(context) && glideOf(context, context.self).left > 0;
}

double isSelfPushing(const Context& context, Arguments)
{
    const Body* body = gridBodyOfSelf(context);
    return body && body->locomotion && driveOf(context, context.self).isPushing;
}

template <int UndoHistory::* Count> double countOfMoves(const Context& context, Arguments)
{
    return context.world.undoHistory ? *context.world.undoHistory.*Count : 0;
}

} // namespace

void addGridFunctions(Catalog& catalog)
{
    catalog.functions.insert(
        catalog.functions.end(),
        {
            {.name = "canGo",
             .help = localized(
                 "Whether self could step \"left\", \"right\", \"up\", \"down\", \"ahead\" or \"back\" on the "
                 "grid, from the cell that it is in or is gliding to. A push that would succeed counts."),
             .parameters = {{"way", ValueType::Text}},
             .result = ValueType::Truth,
             .datumCall = canSelfGo,
             .needsSelf = true},
            {.name = "gliding",
             .help = localized("Whether self is between two cells of the grid."),
             .result = ValueType::Truth,
             .call = isSelfGliding,
             .needsSelf = true},
            {.name = "pushing",
             .help = localized(
                 "Whether self pushes something in this step on the grid, until the tick in which it arrives."),
             .result = ValueType::Truth,
             .call = isSelfPushing,
             .needsSelf = true},
            {.name = "undoableMoves",
             .help = localized("How many moves can be undone."),
             .call = countOfMoves<&UndoHistory::count>},
            {.name = "undoneMoves",
             .help = localized("How many moves have been undone since the level began."),
             .call = countOfMoves<&UndoHistory::undone>},
        });
}

} // namespace brickloop
