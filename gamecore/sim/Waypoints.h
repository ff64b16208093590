#pragma once

#include "gamecore/sim/LevelMemory.h"
#include "gamecore/sim/Tick.h"

namespace brickloop {

/// A checkpoint or a door: a sprite that travellers touch, and at which they can be put.
class Waypoint : public Behaviour {
public:
    void prepare(Body& body) override;
    void start(Tick& tick, const Context& context) const override;

    /// The selection of types that can use it.
    virtual int travellers() const = 0;

    /// The travellers that touch `self`. Without `takesVisitors`, those that `admit` has noted are left out until they
    /// have moved away.
    std::vector<int> findTravellers(Tick& tick, const Context& context, bool takesVisitors) const;
    /// Notes that a traveller is at the waypoint.
    void admit(Tick& tick, int waypoint, int traveller) const;

private:
    /// Holds the ids of the admitted travellers, as a list.
    int m_visitorsSlot = 0;
};

/// Doors go in pairs: those with one value of `pairVariable` or, where that is blank, those of one type.
class Doorway : public Waypoint {
public:
    /// The number of a sprite variable, or -1.
    virtual int pairVariable() const = 0;
};

/// Makes the level restart with the traveller at this checkpoint. False if it is the current one already.
bool setCheckpoint(Tick& tick, const Waypoint& behaviour, int checkpoint, int traveller);

/// Takes the traveller to the door's match: at once within the level, else when the tick ends. Throws Fault when the
/// door has no match.
void goThroughDoor(Tick& tick, int door, int traveller);

/// As a level begins: the number of the placement that is to stand at its entrance, or -1.
int findPlacedTraveller(const Tick& tick);
/// Puts the traveller at the entrance, with the variables that it carried through the door.
void putAtEntrance(Tick& tick, int traveller, const Entrance& entrance);
/// For a level with no placed traveller, after its start rules: puts one that they created at the entrance, or else
/// creates one.
void supplyTraveller(Tick& tick);

} // namespace brickloop
