#pragma once

#include "gamecore/draw/Rig.h"

#include <set>
#include <unordered_map>

namespace brickloop {

struct LayoutOptions {
    /// The part of the level that is wanted.
    Rect area;
    std::set<int> hiddenLayers;
    /// The HUD is laid over the camera's starting frame.
    bool showsHud = false;
    /// Outlines sprites that have no drawing.
    bool showsUnseen = false;
};

/// Makes DrawLists. It keeps rigs from call to call, so one artist should serve a view for its whole life.
class Artist {
public:
    /// In the view's coordinates, at a fraction `blend` of the way from the previous tick to this one.
    /// `extraSeconds` lets storyboards play out after the last tick.
    DrawList drawWorld(const Program& program, const World& world, double blend = 1, double extraSeconds = 0);

    /// The level as authored, in its own coordinates and without parallax.
    DrawList drawLayout(const Game& game, const Level& level, const LayoutOptions& options);

    /// Adds a sprite of the type at rest, or an outline when it has no drawing or is unknown.
    void addSprite(DrawList& list, const Game& game, const std::string& type, const Pose& pose);

    /// Adds the drawing, in its own coordinates, posed at a time within a storyboard's pass. -1 is no storyboard.
    void addDrawing(DrawList& list, const Game& game, const Shared<Drawing>& drawing, int storyboard, const Pose& pose,
                    Color tint = {});

private:
    using RigKey = std::tuple<const Drawing*, std::array<int, 2>, Color, Liveness>;

    /// How a type's placements show.
    struct Look {
        const Rig* rig = nullptr;
        Transform centering;
        Rect frame;
        int depth = 0;
        /// The type's own storyboard, if it has one, and a rig that plays it.
        const Storyboard* idle = nullptr;
        const Rig* idleRig = nullptr;
    };

    /// Rigs and looks found before a call of this are void after it.
    void dropStaleRigs(const Game& game);
    const Rig& rig(const Shared<Drawing>& drawing, std::array<int, 2> storyboards, Color tint, Liveness liveness);
    const Look& lookOf(const std::string& type);
    void addLook(DrawList& list, const Look& look, Pose pose, bool showsUnseen);
    /// With a time, each type's own storyboard plays.
    void addLayer(DrawList& list, const Layer& layer, Vec2 offset, bool showsUnseen, std::optional<double> time = {});
    void addLive(DrawList& list, const Context& context, int drawing, Color tint,
                 std::array<std::pair<int, double>, 2> playing, Pose pose);

    std::map<RigKey, Rig> m_rigs;
    /// The images, drawings and types that the rigs and looks were made from.
    Game m_game;
    std::shared_ptr<const ImageFiles> m_images = std::make_shared<ImageFiles>();
    std::unordered_map<std::string, Shared<Drawing>> m_drawings;
    std::unordered_map<std::string, Shared<SpriteType>> m_types;
    std::unordered_map<std::string, Look> m_looks;
    std::map<std::pair<double, double>, std::shared_ptr<const Picture>> m_outlines;
};

} // namespace brickloop
