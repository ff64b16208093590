#pragma once

#include "gamecore/sim/motion/CharacterSensor.h"
#include "gamecore/sim/motion/CharacterState.h"
#include "gamecore/sim/motion/ContactList.h"

#include <functional>

namespace brickloop {

/// The elementary moves of a character. None enters a solid, and each records its contacts.
class CharacterBody {
public:
    /// Moves a crate sideways by up to a distance, and tells how far it went.
    using Push = std::function<double(int crate, double distance)>;

    CharacterBody(Tick& tick, Scene& scene, ContactList& contacts, int sprite);

    CharacterState state;
    CharacterSensor sensor;
    /// The character's displacement since the tick began.
    Vec2 offset;
    /// Null when it cannot push.
    Push push;

    /// `walk` goes sideways and, on the floor, follows the ground until that ends. These three return false when the
    /// character was stopped.
    bool walk(double distance, bool takesSteps);
    bool rise(double distance, int way);
    bool fall(double distance);
    /// Moves in a straight line until something is hit.
    void shift(Vec2 travel);
    /// Moves the character along with its carrier.
    void follow(Vec2 carried);
    /// Stands the character on a floor from `up` above its feet to `down` below. False when there is none.
    bool findFloor(double up, double down);
    /// Moves a pushed crate, which drops into a hole of just its own width.
    void slide(double distance);
    /// Whether it stands against an upright wall.
    bool feelsWall(int way);
    /// Whether its feet, at that offset, are below the top of a one-way platform by no more than its forgiveness plus
    /// what a slope can drop in `stride`.
    bool isJustBelowPlatform(Vec2 at, double stride = 0);
    SpriteId idOf(int sprite) const { return m_tick.world.idOf(sprite); }
    /// Tells the scene where it has got to, and stores its state.
    void finish();

private:
    bool advance(double distance, bool takesSteps);
    bool stepUp(double distance);
    bool slipPast(const CastHits& ceiling, double distance, int way);
    bool supports(const CastHits& hits, Vec2 at);
    void standOn(const CastHits& hits);
    void stopAt(const CastHits& hits, Vec2 travel);
    void addContacts(const CastHits& hits);

    Tick& m_tick;
    Scene& m_scene;
    ContactList& m_contacts;
    int m_sprite;
};

} // namespace brickloop
