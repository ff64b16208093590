#pragma once

#include "gamecore/sim/Step.h"

namespace brickloop {

/// What the time machine's slider marks at one tick.
struct Marks {
    bool collision = false;
    bool score = false;
    /// A sprite was destroyed.
    bool death = false;

    bool operator==(const Marks&) const = default;
};

/// One sprite, from its creation on.
struct Life {
    static constexpr int never = std::numeric_limits<int>::max();

    /// The first tick whose World holds it, and the first that does not any more. They are the same for a sprite
    /// that came and went within one tick.
    int born = 0;
    int gone = never;
    int level = 0;
    /// The placement's id; 0 for a sprite that was spawned.
    int placement = 0;
    int firstType = 0;
    /// These two are set when it goes.
    int lastType = 0;
    Vec2 lastPosition;
};

/// How a rule has fared up to some tick.
struct RuleTally {
    std::int64_t fired = 0;
    /// Ticks, or -1.
    int lastFired = -1;
    int lastRefused = -1;

    bool operator==(const RuleTally&) const = default;
};

/// By the rule's number in the Program.
using RuleTallies = std::vector<RuleTally>;

void addToTallies(RuleTallies& tallies, int tick, const Trace& trace);

/// What is kept of a run of one Program: a few Worlds, a note on each tick and the life of each sprite.
/// "Tick n" is the World after n steps.
class History {
public:
    /// `start` and `trace` are what `startWorld` gave.
    History(const Program& program, const World& start, const Trace& trace, std::size_t mostBytes);

    /// Appends the next tick.
    void add(const World& world, const Trace& trace);
    /// `tallies` are those of that tick.
    void forgetAfter(int tick, RuleTallies tallies);

    int lastTick() const { return static_cast<int>(m_notes.size()) - 1; }
    /// The latest World kept from that tick or before. One is kept each second, and fewer as memory runs short.
    const World& checkpoint(int tick) const { return checkpointOf(tick).world; }
    /// The first of the ticks that lead from a checkpoint up to this one.
    int firstSinceCheckpoint(int tick) const { return tick == 0 ? 0 : checkpoint(tick - 1).ticks + 1; }
    /// These two are of the last tick, and of `checkpoint(tick)`.
    const RuleTallies& tallies() const { return m_tallies; }
    const RuleTallies& checkpointTallies(int tick) const { return checkpointOf(tick).tallies; }
    Marks marksAt(int tick) const { return m_notes[tick].marks; }
    /// False when no action changed the variable in that tick. The arguments are those of a Trace::Change.
    bool mayHaveChanged(int tick, SpriteId sprite, int variable) const;

    /// Sprites are numbered from 1 to this, in order of birth.
    SpriteId lastSprite() const { return static_cast<SpriteId>(m_lives.size()); }
    const Life& life(SpriteId sprite) const { return m_lives[sprite - 1]; }
    /// The first tick with a sprite of a type, or Life::never.
    int firstAlive(int type) const { return m_firstAlive[type]; }
    /// The id of the first sprite of the level that was in play at a tick.
    SpriteId firstOfLevelAt(int tick) const { return m_notes[tick].firstOfLevel; }

    /// At most the cap, unless the first World alone takes more than half of that.
    std::size_t bytes() const { return notesAndLivesBytes() + m_checkpointBytes; }
    /// Notes and lives cannot be thinned as checkpoints can, so at some point no more ticks should be added.
    bool isFull() const;

private:
    struct Note {
        /// A bit for each variable that changed; several variables share one.
        std::uint64_t changed = 0;
        SpriteId firstOfLevel = 1;
        Marks marks;
    };

    struct Checkpoint {
        World world;
        RuleTallies tallies;

        std::size_t bytes() const { return world.bytes() + sizeof(RuleTallies) + tallies.size() * sizeof(RuleTally); }
    };

    const Checkpoint& checkpointOf(int tick) const { return m_checkpoints[std::min(tick, lastTick()) / m_spacing]; }
    void note(int tick, const Trace& trace);
    void thinCheckpoints();
    void recountCheckpoints();
    std::size_t notesAndLivesBytes() const;

    int m_scoreVariable;
    std::size_t m_mostBytes;
    std::vector<Note> m_notes;
    std::vector<Life> m_lives;
    RuleTallies m_tallies;
    /// By type.
    std::vector<int> m_firstAlive;
    /// At each multiple of the spacing.
    std::vector<Checkpoint> m_checkpoints;
    int m_spacing = ticksPerSecond;
    std::size_t m_checkpointBytes = 0;
};

} // namespace brickloop
