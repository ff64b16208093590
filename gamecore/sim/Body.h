#pragma once

#include "gamecore/geometry/Vec2.h"

#include <array>
#include <optional>
#include <vector>

namespace brickloop {

struct Attachment;
struct Behaviour;
struct Locomotion;

enum class Side { Left, Right, Top, Bottom };
constexpr int sideCount = 4;

/// The side of a sprite that a contact is on, given the normal that points at the sprite. A tie is top or bottom.
inline Side sideOf(Vec2 normal)
{
    if (std::abs(normal.x) > std::abs(normal.y))
        return normal.x > 0 ? Side::Left : Side::Right;
    return normal.y > 0 ? Side::Top : Side::Bottom;
}

/// Overlap-only stepping tests only where each tick ends, so that fast sprites tunnel. It is there to teach that.
enum class Stepping { Swept, OverlapOnly };

enum class EdgePolicy { Pass, Stop, Bounce, Wrap, Destroy };

inline bool isSolidEdge(EdgePolicy edge)
{
    return edge == EdgePolicy::Stop || edge == EdgePolicy::Bounce;
}

/// A type's one way of moving. The solver takes free sprites from obstacle to obstacle, and the character controller
/// walks characters. The last two go exactly where their behaviour sends them.
enum class MotionKind { Free, Character, Grid, Route };

/// What a sprite does on meeting an obstacle.
struct Response {
    /// The Program's selection of types that count as such obstacles.
    int obstacles = -1;
    /// The share of the speed into the obstacle that comes back: 0 slides along it and 1 is a full bounce.
    double bounciness = 0;
    /// In degrees: the least angle between a bounce and the normal, and the greatest random turn of a bounce.
    double leastAngle = 0;
    double variation = 0;
    /// The behaviour that declared this response, for the trace.
    const Behaviour* source = nullptr;
    /// The obstacle only carries what comes from above. For characters alone.
    bool isOneWay = false;
};

/// How a type takes part in movement and contacts. Its behaviours and triggers fill this in when it is compiled.
struct Body {
    /// The first that matches an obstacle applies.
    std::vector<Response> responses;
    /// Selections of types whose touch its rules listen for.
    std::vector<int> senses;
    /// The types in `senses` that it passes through and that pass through it, ascending.
    std::vector<int> passes;
    std::array<EdgePolicy, sideCount> edges{};
    /// The response to a solid tile that none of `responses` matches. Nothing when the body passes through such tiles.
    std::optional<Response> tileResponse = Response();
    /// Selections of tiles that never stop it.
    std::vector<int> passedTiles;
    /// When above 0, what bounces off its long sides leaves at up to this many degrees, by where it hit.
    double aimSpread = 0;
    /// The behaviour that holds it to another sprite, if any.
    const Attachment* attachment = nullptr;
    MotionKind motionKind = MotionKind::Free;
    /// The behaviour that drives it, if any. It acts after the type's other behaviours.
    const Locomotion* locomotion = nullptr;
    /// The first of the state slots that its way of moving keeps, or -1.
    int motionSlot = -1;
    /// For a character: the selection that it climbs, or -1, and the selections that its "stomp" rules name.
    int ladders = -1;
    std::vector<int> stomps;
    /// Characters can push it.
    bool isCrate = false;
    /// Its sprites keep their variables, or stay destroyed, when their level is entered again.
    bool isRemembered = false;
    /// Slots after the variables that its behaviours keep state in.
    int stateSlots = 0;
    /// Whether some tile can stop it, and whether its rules listen for some.
    bool meetsTiles = false;
    bool sensesTiles = false;
    bool watchesEdges = false;
    bool watchesView = false;
    bool isClickable = false;
    bool followsPointer = false;
    /// Whether any type responds to it, or senses it.
    bool isObstacle = false;
    bool isSensed = false;

    /// It is on the grid, but moves only when pushed.
    bool isOnlyPushed() const { return motionKind == MotionKind::Grid && !locomotion; }
    /// Nothing stops it: its behaviour has chosen where it goes.
    bool isKinematic() const { return motionKind == MotionKind::Grid || motionKind == MotionKind::Route; }
};

} // namespace brickloop
