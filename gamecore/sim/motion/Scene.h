#pragma once

#include "gamecore/sim/motion/Attachments.h"
#include "gamecore/sim/motion/BroadPhase.h"
#include "gamecore/sim/motion/Trajectory.h"

#include <memory_resource>

namespace brickloop {

/// The shapes and trajectories of all sprites during one tick's movement. Sprites keep their positions until it is
/// done.
class Scene {
public:
    /// How far the solver has got with a sprite.
    enum class Progress : std::uint8_t { Done, Waiting, Queued };

    Scene(const Tick& tick, std::vector<AttachmentLink> links);

    bool collides(int sprite) const { return m_context.collides(m_context.world.sprites[sprite]); }
    int typeOf(int sprite) const { return m_states[sprite].type; }
    /// Its shape is one circle.
    bool isRound(int sprite) const { return m_states[sprite].isRound; }
    /// Gravity pulled on it in this tick.
    bool falls(int sprite) const { return m_states[sprite].falls; }
    bool isAttached(int sprite) const { return m_states[sprite].isAttached; }
    /// Tiles may stop it in this tick.
    bool meetsTiles(int sprite) const { return m_states[sprite].meetsTiles; }
    /// For an attached sprite: see AttachmentLink::root.
    int rootOf(int sprite) const { return m_details[m_states[sprite].details].root; }
    const std::vector<AttachmentLink>& links() const { return m_links; }

    /// The sprite's shape where it began the tick.
    std::span<const Convex> pieces(int sprite);
    const Rect& bounds(int sprite) { return m_states[sprite].hasBounds ? m_states[sprite].bounds : measure(sprite); }
    const Rect& level() const { return m_level; }
    bool staysClearOfEdges(int sprite) const { return m_states[sprite].staysClearOfEdges; }

    /// For the whole tick: as planned, or as it came out once the sprite is solved.
    Vec2 displacement(int sprite) const { return m_states[sprite].motion; }
    Trajectory trajectory(int sprite) const;
    /// These two take along what is attached to the sprite.
    void setTrajectory(int sprite, std::span<const Segment> segments, Vec2 displacement);
    /// Changes only where a solved sprite ends.
    void setDisplacement(int sprite, Vec2 displacement);

    /// The sprites that something may stop, in the order of solving: those that others may run into, then the rest.
    const std::array<std::vector<int>, 2>& movers() const { return m_movers; }
    /// Characters, which are not among the movers.
    const std::vector<int>& characters() const { return m_characters; }
    Progress progress(int sprite) const { return m_solving[sprite].progress; }
    void setProgress(int sprite, Progress progress) { m_solving[sprite].progress = progress; }
    /// Its planned motion is known to touch nothing, so it needs no solving.
    bool isIsolated(int sprite) const { return m_solving[sprite].isIsolated; }
    /// Makes the sprite need solving after all, because something that it might meet has left its planned motion.
    void wake(int sprite) { m_solving[sprite].isIsolated = false; }

    const BroadPhase& broadPhase() const { return m_broadPhase; }
    /// False when `sprite`, starting at `offset` and moving by `travel`, surely stays clear of where `other` began.
    /// Both must have been asked for their bounds, as all in the broad phase have.
    bool mayMeet(int sprite, int other, Vec2 offset, Vec2 travel) const;
    /// Counts the work of testing two shapes against each other.
    void spendOnPair(int one, int another) const
    {
        const std::vector<CompiledType>& types = m_context.program.types;
        m_context.spend(30 * std::ssize(types[m_states[one].type].pieces) *
                        std::ssize(types[m_states[another].type].pieces));
    }

private:
    /// One cache line.
    struct alignas(64) State {
        Rect bounds;
        Vec2 motion;
        /// Into `m_details`, for the few sprites that come near something.
        int details = -1;
        int type = 0;
        bool hasBounds = false;
        bool isRound = false;
        bool staysClearOfEdges = false;
        bool falls = false;
        bool isAttached = false;
        bool meetsTiles = false;
    };
    struct SolvingState {
        Progress progress = Progress::Done;
        bool isIsolated = false;
    };
    struct Details {
        std::span<const Convex> pieces;
        std::span<const Segment> segments;
        /// How far its entry in the broad phase reaches beyond its bounds; negative until it is needed.
        double entryReach = -1;
        int root = -1;
    };

    const Rect& measure(int sprite);
    Details& detailsOf(int sprite);
    std::span<const AttachmentLink> linksTo(int root) const;
    void findIsolated(const std::vector<int>& candidates);
    void storeSegments(int sprite, std::span<const Segment> segments, Vec2 swing);
    void setEnd(int sprite, Vec2 displacement, bool widensSearches);

    Context m_context;
    Rect m_level;
    std::vector<State> m_states;
    /// Apart from the states, because the solver reads these of all sprites and the states of few.
    std::vector<SolvingState> m_solving;
    std::vector<Details> m_details;
    /// Holds what the details point to.
    std::pmr::monotonic_buffer_resource m_arena;
    /// In order of root.
    std::vector<AttachmentLink> m_links;
    std::array<std::vector<int>, 2> m_movers;
    std::vector<int> m_characters;
    BroadPhase m_broadPhase;
};

} // namespace brickloop
