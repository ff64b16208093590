#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/behaviours/PointerAxes.h"

namespace brickloop {
namespace {

struct DragAndDrop : Behaviour {
    /// Its slots of state. The grip runs from the pointer to the sprite.
    enum Slot { IsHeld, GripX, GripY, SlotCount };

    PointerAxes axes = PointerAxes::Both;
    Expression condition;
    bool snaps = false;
    int firstSlot = 0;

    void prepare(Body& body) override
    {
        body.isClickable = body.followsPointer = true;
        firstSlot = std::exchange(body.stateSlots, body.stateSlots + SlotCount);
    }

    static Vec2 middleOfCell(const Level& level, Vec2 point)
    {
        const auto middle = [](double place, double origin, double size) {
            return origin + (std::floor((place - origin) / size) + 0.5) * size;
        };
        return {middle(point.x, level.gridX, level.gridWidth), middle(point.y, level.gridY, level.gridHeight)};
    }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        const int self = context.self;
        const Input& input = tick.world.input;
        Sprite& sprite = tick.sprite(self);
        if (tick.clicked == self && condition.holds(context)) {
            const Vec2 grip = sprite.position - context.fromView(*input.pointer, sprite);
            tick.setState(self, firstSlot + IsHeld, 1);
            tick.setState(self, firstSlot + GripX, grip.x);
            tick.setState(self, firstSlot + GripY, grip.y);
            tick.raise({Signal::Kind::PickedUp, self});
        }
        if (tick.state(self, firstSlot + IsHeld) == 0)
            return;

        const Vec2 grip{tick.state(self, firstSlot + GripX), tick.state(self, firstSlot + GripY)};
        Vec2 goal = input.pointer ? context.fromView(*input.pointer, sprite) + grip : sprite.position;
        if (!input.pointerDown) {
            goal = snaps ? middleOfCell(context.level(), goal) : goal;
            tick.setState(self, firstSlot + IsHeld, 0);
            tick.raise({Signal::Kind::Dropped, self});
        }
        sprite.speed = 0;
        sprite.shift = limitedTo(axes, goal - sprite.position);
    }

    static BlockInfo describe()
    {
        return describeBlock<DragAndDrop>(
            {.kind = "drag-and-drop",
             .title = localized("Drag and drop"),
             .sentence = localized("Can be dragged[ on the {axes} axis][ while {while}]"),
             .help = localized(
                 "With the left button or a finger. Obstacles still stop it. Rules hear when it is picked up and "
                 "dropped."),
             .keywords = localized("drag drop mouse touch pointer grab")},
            {argument("axes", &DragAndDrop::axes, "Which ways it can go.",
                      {.choices = {"both", "horizontal", "vertical"}}),
             argument("while", &DragAndDrop::condition, "It can be picked up only if this holds.",
                      {.yields = ValueType::Truth, .optional = true}),
             argument("snaps", &DragAndDrop::snaps, "It lands in the middle of a cell of the level's grid.")});
    }
};

} // namespace

void addDragBehaviours(Catalog& catalog)
{
    addBlocks<DragAndDrop>(catalog);
}

} // namespace brickloop
