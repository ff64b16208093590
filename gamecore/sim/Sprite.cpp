#include "gamecore/sim/Sprite.h"

#include "gamecore/base/Limits.h"
#include "gamecore/expression/Expression.h"

namespace brickloop {

double bounded(double number)
{
    if (std::isnan(number) || std::abs(number) > limits::magnitude)
        throw Fault(localized("A position, speed or size went beyond {:.0f}.", limits::magnitude));
    return number;
}

void Sprite::setVelocity(Vec2 velocity)
{
    speed = bounded(velocity.length());
    if (speed > 0)
        heading = velocity / speed;
}

void Sprite::setSpeed(double value)
{
    speed = std::abs(bounded(value));
    if (value < 0)
        heading = -heading;
}

void Sprite::jumpTo(Vec2 place)
{
    position = previousPosition = {bounded(place.x), bounded(place.y)};
}

} // namespace brickloop
