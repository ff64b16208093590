#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/grid/GridBoard.h"
#include "gamecore/sim/motion/Responses.h"
#include "gamecore/sim/navigation/Pursuit.h"

namespace brickloop {
namespace {

struct Chase : Chaser {
    NavigationRequest::Aim aim = NavigationRequest::Aim::Reach;
    Targets target;
    Expression x;
    Expression y;
    Expression condition;
    Expression speed;
    bool diagonals = true;
    bool turnsBack = true;
    int firstSlot = 0;

    void link(const Block&, Linker& linker) const
    {
        if (aim != NavigationRequest::Aim::Wander && !target.isSet() && !x.isSet() && !y.isSet())
            linker.report("target", localized("Choose a sprite here, or give a place as x and y."));
    }

    void prepare(Body& body) override
    {
        firstSlot = std::exchange(body.stateSlots, body.stateSlots + Pursuit::slotCount);
    }

    /// Nothing when the target finds nobody. On a board, a target counts as in the cell that it is gliding to.
    std::optional<NavigationRequest> requestOf(const Context& context, const GridBoard* board = nullptr) const
    {
        NavigationRequest request{.aim = aim, .usesDiagonals = diagonals, .turnsBack = turnsBack};
        if (target.isSet()) {
            request.targetSprites = Navigation::of(context)->find(target, context);
            std::erase_if(request.targetSprites,
                          [&](int sprite) { return sprite == context.self || !context.world.sprites[sprite].alive; });
            if (request.targetSprites.empty())
                return std::nullopt;
        } else {
            const double across = bounded(x.valueOr(context, context.center().x));
            request.goals.push_back({across, bounded(y.valueOr(context, context.center().y))});
        }
        for (const int targetSprite : request.targetSprites) {
            const Context its = context.withTarget(targetSprite);
            const double across = bounded(x.valueOr(its, 0));
            const Vec2 place =
                board ? board->lattice().centerOf(board->cellOf(targetSprite)) : context.positionOf(targetSprite);
            request.goals.push_back(place + Vec2{across, bounded(y.valueOr(its, 0))});
        }
        return request;
    }

    void beforeMovement(Tick& tick, const Context& context) const override
    {
        Pursuit pursuit(tick, context, firstSlot);
        if (bodyOf(tick, context.self).motionKind == MotionKind::Grid) {
            pursuit.halt();
            return;
        }
        int& ledSprite = Navigation::of(context)->ledSprite;
        if (ledSprite == context.self)
            pursuit.forget();
        else if (condition.holds(context) && pursuit.lead([&] { return requestOf(context); }, speed))
            ledSprite = context.self;
        else
            pursuit.halt();
    }

    std::optional<Way> chooseWay(Tick& tick, const Context& context, GridBoard& board, Cell cell,
                                 Way way) const override
    {
        std::optional<NavigationRequest> request = condition.holds(context) ? requestOf(context, &board) : std::nullopt;
        if (!request)
            return std::nullopt;
        return Pursuit(tick, context, firstSlot).leadOnGrid(std::move(*request), board, cell, way);
    }

    static BlockInfo describe()
    {
        return describeBlock<Chase>(
            {.kind = "chase",
             .title = localized("Chase, flee or go to a place"),
             .sentence = localized("Finds a way to {aim}[ {target}][ ({x}, {y})][ at {speed} px/s][ while {while}]"),
             .help = localized(
                 "By the shortest way round the tiles and sprites that stop it. Add one for each mood: the first "
                 "whose condition holds, and whose target is there, leads."),
             .inheritMode = InheritMode::GoesFirst,
             .keywords =
                 localized("pathfinding pathfinder path find A* navigate follow hunt pursue seek escape run away avoid "
                           "wander roam random enemy monster ghost zombie maze AI obstacle")},
            {argument("aim", &Chase::aim, "To get there, to get away from there, or to roam at random.",
                      {.choices = {"reach", "flee", "wander"}}),
             argument("target", &Chase::target, "Whom. Of several, the nearest by way counts.", {.optional = true}),
             argument("x", &Chase::x, "A place in the level or, with a target, how far to the right of it.",
                      {.unit = "px", .optional = true, .perTarget = true}),
             argument("y", &Chase::y, "Likewise, downwards.", {.unit = "px", .optional = true, .perTarget = true}),
             argument("while", &Chase::condition, "Such as self.scared; empty is always.",
                      {.yields = ValueType::Truth, .optional = true}),
             argument("speed", &Chase::speed, "A sprite on a grid, or a platformer, has its own speed instead.",
                      {.unit = "px/s", .preset = "100"}),
             argument("diagonals", &Chase::diagonals, "Without these it only goes left, right, up and down."),
             argument("turnsBack", &Chase::turnsBack,
                      "Without this it never stops, and turns round only in a dead end.")});
    }
};

} // namespace

void addChaseBehaviours(Catalog& catalog)
{
    addBlocks<Chase>(catalog);
}

} // namespace brickloop
