#include "gamecore/compile/Bodies.h"

namespace brickloop {
namespace {

template <class Visit> void forEachBody(Program& program, int selection, const Visit& visit)
{
    for (int type = 0; selection >= 0 && type < std::ssize(program.types); ++type)
        if (program.selects(selection, type))
            visit(program.types[type].body);
}

void findPassing(Program& program, int type)
{
    const auto stops = [&](int mover, int obstacle) {
        return std::ranges::any_of(program.types[mover].body.responses, [&](const Response& response) {
            return program.selects(response.obstacles, obstacle);
        });
    };
    Body& body = program.types[type].body;
    for (int other = 0; !body.senses.empty() && other < std::ssize(program.types); ++other)
        if (std::ranges::any_of(body.senses, [&](int selection) { return program.selects(selection, other); }) &&
            !stops(type, other) && !stops(other, type))
            body.passes.push_back(other);
}

} // namespace

void prepareBodies(Program& program, const Trigger& trigger)
{
    forEachBody(program, trigger.subjects, [&](Body& body) { trigger.prepare(body); });
}

void finishBodies(Program& program)
{
    for (int type = 0; type < std::ssize(program.types); ++type)
        findPassing(program, type);
    for (CompiledType& type : program.types) {
        std::vector<int>& senses = type.body.senses;
        std::ranges::sort(senses);
        senses.erase(std::ranges::unique(senses).begin(), senses.end());
        for (const int sensed : senses)
            forEachBody(program, sensed, [](Body& body) { body.isSensed = true; });
        for (const Response& response : type.body.responses)
            forEachBody(program, response.obstacles, [](Body& body) { body.isObstacle = true; });
    }
}

} // namespace brickloop
