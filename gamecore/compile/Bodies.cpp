#include "gamecore/compile/Bodies.h"

namespace brickloop {
namespace {

template <class Visit> void forEachBody(Program& program, int selection, const Visit& visit)
{
    for (int type = 0; selection >= 0 && type < std::ssize(program.types); ++type)
        if (program.selects(selection, type))
            visit(program.types[type].body);
}

/// Fills Body::passes: the types that this one senses, where neither stops the other.
void findPassedTypes(Program& program, int type)
{
    const auto stops = [&](int mover, int obstacle) {
        return !program.types[mover].body.isKinematic() &&
               std::ranges::any_of(program.types[mover].body.responses, [&](const Response& response) {
                   return program.selects(response.obstacles, obstacle);
               });
    };
    Body& body = program.types[type].body;
    for (int other = 0; !body.senses.empty() && other < std::ssize(program.types); ++other)
        if (std::ranges::any_of(body.senses, [&](int selection) { return program.selects(selection, other); }) &&
            !stops(type, other) && !stops(other, type))
            body.passes.push_back(other);
}

void resolveTileContacts(const Program& program, CompiledType& type)
{
    Body& body = type.body;
    const auto picksTiles = [&](int selection) { return program.tiles.tagOf(selection) >= 0; };
    // What bounces off anything bounces off tiles too.
    const auto bouncy = std::ranges::find_if(body.responses, [](const Response& each) { return each.bounciness > 0; });
    if (body.tileResponse && bouncy != body.responses.end())
        body.tileResponse = *bouncy;
    else if (body.tileResponse && std::ranges::count(body.edges, EdgePolicy::Bounce) > 0)
        body.tileResponse->bounciness = 1;
    body.meetsTiles = !type.pieces.empty() &&
                      (body.tileResponse || std::ranges::any_of(body.responses, picksTiles, &Response::obstacles));
    body.sensesTiles = std::ranges::any_of(body.senses, picksTiles);
}

} // namespace

void prepareBodies(Program& program, const Trigger& trigger)
{
    forEachBody(program, trigger.subjects, [&](Body& body) { trigger.prepare(body); });
}

void finishBodies(Program& program)
{
    for (int type = 0; type < std::ssize(program.types); ++type)
        findPassedTypes(program, type);
    for (CompiledType& type : program.types) {
        std::vector<int>& senses = type.body.senses;
        std::ranges::sort(senses);
        senses.erase(std::ranges::unique(senses).begin(), senses.end());
        resolveTileContacts(program, type);
        for (const int sensed : senses)
            forEachBody(program, sensed, [](Body& body) { body.isSensed = true; });
        for (const Response& response : type.body.responses)
            forEachBody(program, response.obstacles, [](Body& body) { body.isObstacle = true; });
    }
}

} // namespace brickloop
