#pragma once

#include "gamecore/sim/Tick.h"

namespace brickloop {

/// A behaviour that holds its sprite to another, the anchor.
struct Attachment : Behaviour {
    /// The sprite's offset from its anchor, at the anchor's rotation when the tick began and at its present one.
    struct Offsets {
        Vec2 before;
        Vec2 now;
    };

    /// -1 when there is nothing to hold on to.
    virtual int anchorOf(const Context& context) const = 0;
    virtual Offsets offsetsFrom(const Context& context, int anchor) const = 0;
    /// Puts `self` in its place beside the anchor.
    virtual void follow(Tick& tick, const Context& context, int anchor) const = 0;
    virtual void loseAnchor(Tick& tick, int sprite) const = 0;
};

/// These place an attached sprite, after the chain of anchors that it hangs from.
void startAttached(Tick& tick, const Attachment& attachment, int sprite);
void followAnchor(Tick& tick, const Attachment& attachment, int sprite);

/// An attached sprite during the movement phase.
struct AttachmentLink {
    int sprite = 0;
    /// The free sprite at the end of its chain of anchors, whose trajectory it shares.
    int root = 0;
    /// Its displacement on top of the root's, as anchors turn.
    Vec2 swing;
    /// Its position before the movement phase.
    Vec2 home;
};

/// Finds the attached sprites whose contacts matter, in order of index. Each is put beside its anchor, so that a jump
/// of the anchor is not swept.
std::vector<AttachmentLink> linkAttachments(Tick& tick);

} // namespace brickloop
