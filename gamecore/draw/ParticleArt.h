#pragma once

#include "gamecore/animation/Drawing.h"
#include "gamecore/draw/Flatten.h"

namespace brickloop {

/// The parts that a drawing shows while it is at rest in play, without emitters.
std::vector<Part> partsAsParticle(const Drawing& drawing);

/// Makes the pictures of particles, and keeps them for all emitters to share.
class ParticleArt {
public:
    struct Pictures {
        /// The frames of a life in turn, or else shards. Null where nothing shows.
        std::vector<std::shared_ptr<const Picture>> all;
        /// Of shards: where each starts, from the drawing's middle.
        std::vector<Vec2> starts;
        /// Of the whole drawing.
        Vec2 size;
        /// From any picture's origin to its furthest corner.
        double reach = 0;
    };

    /// Forgets all pictures.
    void reset(std::vector<Shared<Drawing>> drawings, std::shared_ptr<const ArtFiles> files);
    /// A drawing is cut into shards in one of a few ways. There are no pictures if it is missing, or past the limit on
    /// parts, which the list then notes.
    const Pictures& of(const Emitter& emitter, Color tint, int shards, std::uint64_t seed, DrawList& list);

private:
    void addFrames(Pictures& pictures, const Drawing& drawing, Color tint) const;
    void addShards(Pictures& pictures, const Drawing& drawing, Color tint, int count, std::uint64_t cut) const;

    std::vector<Shared<Drawing>> m_drawings;
    std::shared_ptr<const ArtFiles> m_files = std::make_shared<ArtFiles>();
    std::map<std::tuple<Emitter::Look, std::string, Color, int, std::uint64_t>, Pictures> m_made;
    std::int64_t m_parts = 0;
};

} // namespace brickloop
