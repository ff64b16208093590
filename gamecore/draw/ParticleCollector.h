#pragma once

#include "gamecore/draw/ParticleArt.h"

namespace brickloop {

/// Particles are born in slices of time that are this long.
constexpr double sliceSeconds = 1.0 / 60;

/// An emitter's curves and colours, ready to be looked up.
struct LifeTables {
    static constexpr int steps = 256;

    LifeTables(const Emitter& emitter, Color tint);

    std::array<float, steps> sizes{};
    std::array<Color, steps> colors{};
    /// Of an emitter that mixes colours. Then `colors` gives only the opacity.
    std::vector<Color> mixed;
};

/// The particles that are born in one slice.
struct ParticleBatch {
    const Emitter& settings;
    Vec2 area;
    /// Seconds since the start of the slice.
    double age = 0;
    /// Seconds into the slice after which no particle is born.
    double lastBirth = 0;
    Vec2 hit;
    /// From the emitter's coordinates to the list's at the start of the slice, and how far it moves until the end.
    Transform place;
    Vec2 drift;
};

/// Collects the particles of one emitter into an item of a list.
class ParticleCollector {
public:
    ParticleCollector(const LifeTables& tables, DrawList& list, const std::string& drawing);

    /// Reserves memory for about `count` particles.
    void reserve(double count);
    /// Those of a burst are born at the start of the slice, and those of a stream all through it.
    void add(const ParticleBatch& batch, const ParticleArt::Pictures& pictures, int burst, int stream,
             std::uint64_t seed);
    void finish();

private:
    /// `isPlain` selects a faster path for round, unstretched particles of one colour that start from a point.
    template <bool isPlain>
    void addAll(const ParticleBatch& batch, const ParticleArt::Pictures& pictures, int count, bool isStream,
                std::uint64_t seed);

    const LifeTables& m_tables;
    DrawList& m_list;
    std::shared_ptr<Picture> m_picture;
    /// Of the pictures of the batch that is being added, in the list; -1 for one that shows nothing.
    std::vector<int> m_numbers;
};

} // namespace brickloop
