#include "gamecore/animation/Drawing.h"

namespace brickloop {

const Schema<Drawing>& Drawing::schema()
{
    static const Schema<Drawing> fields{
        field("name", &Drawing::name, "What sprite types and rules call it."),
        field("width", &Drawing::width, "The width of its frame.", {.unit = "px", .min = 1, .max = 100'000}),
        field("height", &Drawing::height, "The height of its frame.", {.unit = "px", .min = 1, .max = 100'000}),
        field("centerX", &Drawing::centerX, "The middle of the frame, which sits at a sprite's position.",
              {.unit = "px"}),
        field("centerY", &Drawing::centerY, "The middle of the frame, which sits at a sprite's position.",
              {.unit = "px"}),
    };
    return fields;
}

} // namespace brickloop
