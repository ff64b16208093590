#pragma once

#include "gamecore/draw/ParticleArt.h"
#include "gamecore/draw/ParticleCollector.h"
#include "gamecore/draw/Pose.h"

namespace brickloop {

/// Works out an emitter's particles from a seed and an age alone. Time is cut into slices of a tick. Those that are
/// born in one are drawn from random numbers of that slice, with the emitter as the storyboards had it then.
class ParticleSystem {
public:
    /// The emitter, or a part that it lies in, with the channels that animate that.
    struct Link {
        const Part* part = nullptr;
        std::span<const Channel> channels;
    };

    /// The lineage runs from the outermost part to the emitter. It and the drawing must outlive the system.
    ParticleSystem(const Drawing& drawing, StoryboardSlots slots, std::vector<Link> lineage, Color tint);

    /// `gates` are those of the live parts in the lineage.
    void draw(const Pose& pose, std::uint32_t gates, ParticleArt& art, DrawList& list) const;

private:
    /// The timing of the own or the played storyboard. The fading one's past is not known.
    struct Clock {
        const Timing* timing = nullptr;
        double contentLength = 0;
    };

    /// The emitter at one moment.
    struct State {
        /// To the drawing's coordinates.
        Transform transform;
        Vec2 area;
        Shared<Emitter> settings;
    };

    const Part& emitter() const { return *m_lineage.back().part; }
    /// The age of a slot's storyboard when the drawn thing was `age` seconds old. `now` is the thing's present age.
    static double ageOfSlot(std::size_t slot, const Pose& pose, double now, double age);
    State stateAt(const Pose& pose, double now, double age) const;
    /// In the first slice in which the emitter shows, it also throws the burst that it has at rest.
    int burstIn(int slice, bool appears, const Pose& pose, double now) const;
    int streamIn(int slice, double rate) const;

    const Drawing* m_drawing;
    std::vector<Link> m_lineage;
    Color m_tint;
    std::array<Clock, 2> m_clocks;
    std::uint64_t m_salt = 0;
    double m_longestLife = 0;
    bool m_hasKeyedRate = false;
    bool m_isKeyed = false;
    /// What one slice costs.
    std::int64_t m_steps = 0;
    /// Made when it first shows.
    mutable std::unique_ptr<LifeTables> m_tables;
    /// Copies of the lineage's keyed parts, to pose.
    mutable std::vector<std::optional<Part>> m_posed;
};

} // namespace brickloop
