#include "gamecore/model/Placement.h"

namespace brickloop {

const Schema<Placement>& Placement::schema()
{
    static const Schema<Placement> fields{
        field("type", &Placement::type, "What kind of sprite it is.", {.refers = RefKind::Type}),
        field("x", &Placement::x, "Its centre, from the left.", {.unit = "px"}),
        field("y", &Placement::y, "Its centre, from the top.", {.unit = "px"}),
        field("rotation", &Placement::rotation, "Clockwise.", {.unit = "°"}),
        field("scaleX", &Placement::scaleX, "1 is the type's own width; below 0 mirrors it.",
              {.min = -10000, .max = 10000}),
        field("scaleY", &Placement::scaleY, "1 is the type's own height; below 0 mirrors it.",
              {.min = -10000, .max = 10000}),
        field("direction", &Placement::direction, "Where it starts out moving: 0 is right and 90 is down.",
              {.unit = "°"}),
        field("speed", &Placement::speed, "How fast it starts out moving.", {.unit = "px/s", .min = 0}),
        field("player", &Placement::player, "Whose input it obeys, in a game for several players.",
              {.min = 1, .max = limits::players}),
    };
    return fields;
}

} // namespace brickloop
