#include "gamecore/compile/GridBodies.h"

#include "gamecore/sim/grid/GridMotion.h"
#include "gamecore/sim/grid/GridState.h"
#include "gamecore/sim/motion/Edges.h"
#include "gamecore/sim/motion/Propulsion.h"

namespace brickloop {
namespace {

void makePushable(CompiledType& type, const std::string& name, Resolver& resolver)
{
    for (const auto& [behaviour, where] : type.behaviours) {
        const bool isPilot = dynamic_cast<const GridPilot*>(behaviour.get()) != nullptr;
        if (!isPilot && !dynamic_cast<const Propulsion*>(behaviour.get()))
            continue;
        resolver.location = where;
        resolver.report("", localized("“{}” can be pushed on the grid, so this cannot move it. {}", name,
                                      isPilot ? localized("Give it “Move on a grid” too.")
                                              : localized("Use “Move on a grid” and “Step one cell” instead.")));
    }
    type.body.motionKind = MotionKind::Grid;
    type.body.motionSlot = std::exchange(type.body.stateSlots, type.body.stateSlots + Glide::slots);
    type.startingSlots.resize(type.startingSlots.size() + Glide::slots);
    type.slotSteps += Glide::slots;
}

void closeEdges(CompiledType& type)
{
    for (int side = 0; side < sideCount; ++side)
        if (std::ranges::none_of(type.behaviours, [&](const Located<Behaviour>& each) {
                const auto* edges = dynamic_cast<const EdgeBehaviour*>(each.block.get());
                return edges && edges->covers(side);
            }))
            type.body.edges.at(side) = EdgePolicy::Stop;
}

} // namespace

void finishGridBodies(Program& program, Resolver& resolver)
{
    for (const CompiledType& pusher : program.types) {
        const GridMotion* motion = gridMotionOf(pusher.body);
        for (int index = 0; motion && motion->settings.pushes >= 0 && index < std::ssize(program.types); ++index) {
            CompiledType& type = program.types[index];
            if (!program.selects(motion->settings.pushes, index) || type.body.motionKind == MotionKind::Grid)
                continue;
            if (type.body.motionKind == MotionKind::Free) {
                makePushable(type, program.game.types[index]->name, resolver);
                continue;
            }
            resolver.location = std::ranges::find(pusher.behaviours, motion, [](const Located<Behaviour>& each) {
                                    return each.block.get();
                                })->where;
            resolver.report("pushes", localized("“{}” has another way of moving, so it cannot be pushed on the grid.",
                                                program.game.types[index]->name));
        }
    }
    for (CompiledType& type : program.types)
        if (type.body.motionKind == MotionKind::Grid)
            closeEdges(type);
}

} // namespace brickloop
