#pragma once

#include "gamecore/draw/ParticleSystem.h"

namespace brickloop {

/// What becomes of parts whose look depends on expressions.
enum class Liveness {
    AsAuthored, ///< all show, and texts keep their braces
    AtRest,     ///< the same, but conditional parts hide, unless nothing else would show
    Live,
};

struct Tint {
    Color color;
    /// If no part of the drawing is marked as tinted, the colour applies to all parts.
    bool mustShow = false;

    auto operator<=>(const Tint&) const = default;
};

/// A drawing prepared for showing many times. Whatever its storyboards leave alone, or only move, is flattened once.
class Rig {
public:
    Rig(Shared<Drawing> drawing, StoryboardSlots slots, Tint tint, Liveness liveness,
        std::shared_ptr<const ArtFiles> files, std::shared_ptr<ParticleArt> particleArt);

    /// Draws nothing but a note that the drawing is past the limit on parts.
    static Rig leftOut(const std::string& drawing);

    const std::string& name() const { return m_drawing->name; }
    void draw(const Pose& pose, DrawList& list) const;
    /// The rig's picture, if it only ever draws one that never moves. Otherwise null.
    std::shared_ptr<const Picture> onlyPicture() const { return m_nodes.size() == 1 ? m_nodes[0].picture : nullptr; }

private:
    /// Either a finished picture; or a part that moves, with nodes inside it; or a part to flatten anew each time.
    struct Node {
        std::shared_ptr<const Picture> picture;
        Part part;
        std::vector<Node> inside;
        bool isRepainted = false;
        bool changesSize = false;
        std::unique_ptr<ParticleSystem> particles;
        /// Of an image whose frame is animated: the image at rest, and the pictures of the frames shown so far.
        std::optional<Part> flipbook;
        mutable std::map<int, std::shared_ptr<const Picture>> frames;
        /// Of a part that moves: its channels, the value at rest for each, and a copy to pose.
        std::span<const Channel> channels;
        std::vector<Value> atRest;
        bool isLive = false;
        mutable Part posed;
        /// Of a repainted part that no storyboard changes, such as a score: how it looked lately, oldest first.
        bool isRemembered = false;
        mutable std::vector<std::pair<Part, std::shared_ptr<const Picture>>> recent;
    };

    /// What a node takes from those that it lies in.
    struct Scope {
        Transform transform;
        DrawItem::Fit fit;
        bool showsFigures;
        std::uint32_t gates = 0;
    };

    std::shared_ptr<Picture> pictureOf(std::span<const Part> parts) const;
    bool isLive(const Part& part) const;
    static std::int64_t stepsOf(const std::vector<Node>& nodes);
    bool isStill(const Part& part) const;
    bool onlyMoves(const Part& part) const;
    std::span<const Channel> channelsOf(const Part& part) const;
    void addNodes(std::span<const Part> parts, std::vector<Node>& nodes) const;
    void prepareToMove(Node& node, const Part& part) const;
    std::unique_ptr<ParticleSystem> particlesOf(const Part& emitter) const;
    std::shared_ptr<const Picture> frameOf(const Node& node, double frame) const;
    bool isAnimated(const Part& part) const;
    std::shared_ptr<const Picture> repaint(const Node& node, const Pose& pose) const;
    void applyChannels(Part& part, std::span<const Channel> channels, const Pose& pose) const;
    Part& move(const Node& node, const Pose& pose) const;
    void drawMoved(const Node& node, const Pose& pose, Scope scope, DrawList& list) const;
    void animate(Part& part, const Pose& pose) const;
    void draw(const std::vector<Node>& nodes, const Pose& pose, const Scope& scope, DrawList& list) const;

    Shared<Drawing> m_drawing;
    Color m_tint;
    Liveness m_liveness;
    StoryboardSlots m_slots;
    std::shared_ptr<const ArtFiles> m_files;
    std::shared_ptr<ParticleArt> m_particleArt;
    /// Filled only while the rig of a drawing with emitters is being made.
    std::map<std::string_view, std::pair<const Part*, const Part*>> m_partAndParentByName;
    std::map<std::string, std::vector<Channel>> m_channels;
    std::vector<Node> m_nodes;
    /// What drawing it once costs.
    std::int64_t m_steps = 0;
    bool m_isLeftOut = false;
};

} // namespace brickloop
