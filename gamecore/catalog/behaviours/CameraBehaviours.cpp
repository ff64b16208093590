#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/CameraFollower.h"
#include "gamecore/sim/motion/CharacterState.h"

namespace brickloop {
namespace {

Vec2 nearestIn(const Rect& area, Vec2 point)
{
    return {std::clamp(point.x, area.left, area.right), std::clamp(point.y, area.top, area.bottom)};
}

Vec2 middleOfView(const Tick& tick)
{
    return tick.world.camera.position + tick.program.game.viewSize() / 2;
}

/// What the camera keeps from tick to tick, in the state slots of the sprite that it follows.
struct Framing {
    /// The point that the dead zone lies around. The sprite drags it along.
    Vec2 focus;
    /// From the focus to the middle of the view.
    Vec2 lead;
    /// Where the sprite stood after the last movement.
    Vec2 seenAt;
    /// Empty outside all rooms.
    Rect room;
    Vec2 slideFrom;
    double slideEnd = 0;

    static constexpr int slotCount = 13;
    std::array<double*, slotCount> numbers()
    {
        return {&focus.x,  &focus.y,    &lead.x,      &lead.y,      &seenAt.x,    &seenAt.y, &room.left,
                &room.top, &room.right, &room.bottom, &slideFrom.x, &slideFrom.y, &slideEnd};
    }
};

class CameraFollow : public CameraFollower {
public:
    void prepare(Body& body) override
    {
        if (m_deadZoneWidth > 0 || m_deadZoneHeight > 0 || m_lookAheadX > 0 || m_lookAheadY > 0 || m_byScreens ||
            m_rooms.index >= 0)
            m_firstSlot = std::exchange(body.stateSlots, body.stateSlots + Framing::slotCount);
    }

    void start(Tick& tick, const Context& context) const override
    {
        const Vec2 place = tick.sprite(context.self).position;
        if (tick.world.time == 0 || (hasFraming() && !context.view().contains(place))) {
            cut(tick, context);
        } else if (hasFraming()) {
            // As after a change of type: the view is to stay where it is.
            const Vec2 lead = nearestIn(leads(), middleOfView(tick) - place);
            Framing framing{nearestIn(focusesFor(context), middleOfView(tick) - lead), lead, place, roomAt(context)};
            store(tick, context.self, framing);
        }
    }

    void cut(Tick& tick, const Context& context) const override
    {
        if (m_companions.index >= 0) {
            frameCompanions(tick, context, 0);
            tick.world.camera.previousPosition = tick.world.camera.position;
            return;
        }
        const Vec2 place = tick.sprite(context.self).position;
        Framing framing{.focus = place, .seenAt = place, .room = roomAt(context)};
        tick.centerCamera(goalOf(context, framing));
        tick.world.camera.previousPosition = tick.world.camera.position;
        if (hasFraming())
            store(tick, context.self, framing);
    }

    void afterMovement(Tick& tick, const Context& context) const override
    {
        const Sprite& sprite = tick.sprite(context.self);
        if (m_companions.index >= 0) {
            frameCompanions(tick, context, keptShare(tick));
            return;
        }
        if (!hasFraming()) {
            approach(tick, sprite.position);
            return;
        }
        Framing framing = load(tick, context.self);
        const bool hasJumped = (sprite.previousPosition - std::exchange(framing.seenAt, sprite.position)).length() > 1;
        if (hasJumped && !context.view().contains(sprite.position)) {
            cut(tick, context);
            return;
        }
        dragFocus(tick, context, framing, hasJumped);
        changeRoom(tick, context, framing);
        if (tick.world.time - tick.seconds + Tick::clockSlack < framing.slideEnd)
            slide(tick, framing, goalOf(context, framing));
        else
            approach(tick, goalOf(context, framing));
        store(tick, context.self, framing);
    }

    static BlockInfo describe()
    {
        const auto distance = [] { return FieldOptions{.unit = "px", .min = 0, .max = 10'000}; };
        return describeBlock<CameraFollow>(
            {.kind = "camera-follow",
             .title = localized("Be followed by the camera"),
             .sentence =
                 localized("Is followed by the camera[ with a lag of {lag} s][, a dead zone of {deadZoneWidth} by "
                           "{deadZoneHeight} px][, looking {lookAheadX}, {lookAheadY} px ahead][, by screens: "
                           "{byScreens}][, in rooms marked by {rooms}][, keeping every {company} in view]"),
             .help = localized("The view never leaves the level."),
             .keywords =
                 localized("scroll view dead zone window look ahead room screen flip several players group zoom")},
            {argument("lag", &CameraFollow::m_lag, "0 keeps it exactly in the middle.",
                      {.unit = "s", .min = 0, .max = 10}),
             argument("deadZoneWidth", &CameraFollow::m_deadZoneWidth,
                      "It can move about in a box this wide without moving the view.", distance()),
             argument("deadZoneHeight", &CameraFollow::m_deadZoneHeight,
                      "The height of that box. A platformer stands on its bottom, so a lower jump leaves the view "
                      "still.",
                      distance()),
             argument("lookAheadX", &CameraFollow::m_lookAheadX,
                      "As it goes left or right, the view gains up to this much on it.", distance()),
             argument("lookAheadY", &CameraFollow::m_lookAheadY, "The same up and down.", distance()),
             argument("byScreens", &CameraFollow::m_byScreens,
                      "Divides the level into rooms of the view's size, and shows one at a time."),
             argument("rooms", &CameraFollow::m_rooms,
                      "Each of these sprites marks a room. The view keeps to the room that it is in.",
                      {.optional = true}),
             argument("roomSlide", &CameraFollow::m_roomSlide, "The time from one room to the next; 0 cuts.",
                      {.unit = "s", .min = 0, .max = 10}),
             argument("company", &CameraFollow::m_companions,
                      "The view zooms out to hold these too. It then has no dead zone, look-ahead or rooms.",
                      {.optional = true}),
             argument("margin", &CameraFollow::m_margin, "The room that it leaves around them.", distance())});
    }

private:
    bool hasFraming() const { return m_firstSlot >= 0; }
    Rect leads() const { return Rect::around({}, Vec2{m_lookAheadX, m_lookAheadY} * 2); }

    static const Body& bodyOfSelf(const Context& context)
    {
        return context.program.types[context.world.sprites[context.self].type].body;
    }
    static bool isAirborne(const Context& context)
    {
        const CharacterState state = characterState(context, context.self);
        return state.hasMoved && !state.isOnFloor && !state.isClimbing;
    }

    Framing load(const Tick& tick, int sprite) const
    {
        Framing framing;
        for (int slot = m_firstSlot; double* number : framing.numbers())
            *number = tick.state(sprite, slot++);
        return framing;
    }

    void store(const Tick& tick, int sprite, Framing& framing) const
    {
        for (int slot = m_firstSlot; const double* number : framing.numbers())
            tick.setState(sprite, slot++, *number);
    }

    /// Where the focus may lie, for the sprite to be in the dead zone.
    Rect focusesFor(const Context& context) const
    {
        const Rect zone = Rect::around(context.center(), {m_deadZoneWidth, m_deadZoneHeight});
        return bodyOfSelf(context).motionKind == MotionKind::Character ? zone.moved({0, m_deadZoneHeight / 2}) : zone;
    }

    void dragFocus(const Tick& tick, const Context& context, Framing& framing, bool hasJumped) const
    {
        const Vec2 before = framing.focus;
        framing.focus = nearestIn(focusesFor(context), framing.focus);
        if (bodyOfSelf(context).motionKind == MotionKind::Character && !isAirborne(context)) {
            // It has reached higher ground. The least speed spares pixel art a last step that comes late.
            constexpr double settlingSeconds = 0.2;
            constexpr double leastSpeed = 30;
            const double left = framing.focus.y - context.center().y;
            framing.focus.y -= std::min(left, std::max(left / settlingSeconds, leastSpeed) * tick.seconds);
        }
        // The lead grows with the distance gone and not with time, so that a tap of a key cannot swing the view.
        constexpr double leadPerPixel = 0.6;
        if (!hasJumped)
            framing.lead = nearestIn(leads(), framing.lead + (framing.focus - before) * leadPerPixel);
    }

    /// The smallest marked room around the sprite, or else its screen.
    Rect roomAt(const Context& context) const
    {
        const Vec2 place = nearestIn(context.level().bounds(), context.center());
        const auto area = [](const Rect& room) { return room.width() * room.height(); };
        Rect found;
        if (m_rooms.index >= 0)
            for (const int marker : searchSprites(context, Target::Who::Every, m_rooms.index, nullptr))
                if (const Rect room = context.boundsOf(context.world.sprites[marker]);
                    room.contains(place) && area(room) > 0 && (found == Rect() || area(room) < area(found)))
                    found = room;
        if (found != Rect() || !m_byScreens)
            return found;
        const Vec2 size = context.program.game.viewSize();
        const auto startOfScreen = [](double at, double length, double whole) {
            return length * std::min(std::floor(at / length), std::ceil(whole / length) - 1);
        };
        return Rect{0, 0, size.x, size.y}.moved({startOfScreen(place.x, size.x, context.level().width),
                                                 startOfScreen(place.y, size.y, context.level().height)});
    }

    void changeRoom(const Tick& tick, const Context& context, Framing& framing) const
    {
        const Rect room = roomAt(context);
        if (room == framing.room)
            return;
        // Wavering on a threshold changes nothing, and nor does a jump through the top that comes down again.
        const Vec2 size = context.boundsOf(tick.sprite(context.self)).size();
        Rect kept = Rect::around(framing.room.center(), framing.room.size() + size / 2);
        kept.top -= isAirborne(context) ? m_deadZoneHeight : 0;
        const bool hasFoundInnerRoom = framing.room.grown(-1).contains(context.center());
        if (framing.room != Rect() && kept.contains(context.center()) && !hasFoundInnerRoom)
            return;
        framing.room = room;
        framing.slideFrom = middleOfView(tick);
        framing.slideEnd = tick.world.time + m_roomSlide;
    }

    /// Where the middle of the view should be. A room that is smaller than the view is centred.
    static Vec2 goalOf(const Context& context, const Framing& framing)
    {
        if (framing.room == Rect())
            return framing.focus + framing.lead;
        const Vec2 play = framing.room.size() - context.view().size();
        return nearestIn(Rect::around(framing.room.center(), {std::max(play.x, 0.0), std::max(play.y, 0.0)}),
                         framing.focus + framing.lead);
    }

    /// How much of the way to its goal the view still has to go after a tick.
    double keptShare(const Tick& tick) const { return m_lag > 0 ? exponential(-tick.seconds / m_lag) : 0; }

    void approach(Tick& tick, Vec2 goal) const { tick.centerCamera(blend(goal, middleOfView(tick), keptShare(tick))); }

    void frameCompanions(Tick& tick, const Context& context, double kept) const
    {
        const std::vector<int> company = searchSprites(context, Target::Who::Every, m_companions.index, nullptr);
        // Of several of one type, the first leads, so that the lag does not depend on their number.
        const auto isAlike = [&](int other) { return tick.sprite(other).type == tick.sprite(context.self).type; };
        if (const auto first = std::ranges::find_if(company, isAlike); first != company.end() && *first < context.self)
            return;
        Rect all = Rect::at(context.center());
        for (const int sprite : company)
            all = all.united(Rect::at(tick.sprite(sprite).position));
        const Vec2 view = context.program.game.viewSize();
        const auto zoomFor = [&](Vec2 size) {
            return std::min(view.x / std::max(size.x, 1.0), view.y / std::max(size.y, 1.0));
        };
        const double wanted = std::max(zoomFor(all.grown(m_margin).size()), zoomFor(context.level().bounds().size()));
        constexpr double leastZoom = 0.1;
        double& zoom = tick.world.camera.zoom;
        zoom = zoom * kept + std::clamp(wanted, leastZoom, 1.0) * (1 - kept);
        tick.centerCamera(blend(all.center(), middleOfView(tick), kept));
    }

    void slide(Tick& tick, const Framing& framing, Vec2 goal) const
    {
        // First to the goal, to learn how near to it the level's edges let the view get.
        tick.centerCamera(goal);
        if (m_roomSlide == 0) {
            tick.world.camera.previousPosition = tick.world.camera.position;
            return;
        }
        const double done = std::min(1.0, 1 - (framing.slideEnd - tick.world.time) / m_roomSlide);
        tick.centerCamera(blend(middleOfView(tick), framing.slideFrom, 1 - done * done * (3 - 2 * done)));
    }

    double m_lag = 0.2;
    double m_deadZoneWidth = 0;
    double m_deadZoneHeight = 0;
    double m_lookAheadX = 0;
    double m_lookAheadY = 0;
    bool m_byScreens = false;
    Ref<RefKind::Selector> m_rooms;
    double m_roomSlide = 0.4;
    Ref<RefKind::Selector> m_companions;
    double m_margin = 120;
    /// -1 when it has only a lag, and so needs no Framing.
    int m_firstSlot = -1;
};

} // namespace

void addCameraBehaviours(Catalog& catalog)
{
    addBlocks<CameraFollow>(catalog);
}

} // namespace brickloop
