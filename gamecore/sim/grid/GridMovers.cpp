#include "gamecore/sim/grid/GridMovers.h"

#include "gamecore/sim/grid/GridDriver.h"

namespace brickloop {

class GridMovers::Plan {
public:
    explicit Plan(Tick& tick) : m_tick(tick), m_board(tick.context()), m_travel(tick, m_board)
    {
        findControls();
        m_tick.spend(m_tick.world.spriteCount());
        for (int sprite = 0; sprite < m_tick.world.spriteCount(); ++sprite)
            if (const Sprite& own = m_tick.sprite(sprite);
                own.alive && m_tick.program.bodyOf(own).motionKind == MotionKind::Grid)
                gather(sprite);

        // Players go first, so that those that move in turns see where they went.
        m_turn.isHurried = m_turn.isBusy && isPressWaiting();
        for (const int sprite : m_players)
            drive(sprite);
        m_turn.isHurried = m_isTurnBased && isPressWaiting();
        for (const int sprite : m_others)
            drive(sprite);
        m_travel.finishPushed(m_turn.isHurried);
        m_travel.setMotions();
    }

    GridTravel& travel() { return m_travel; }

private:
    void findControls()
    {
        m_isTurnBased = m_tick.program.undoesMoves;
        m_controls.resize(m_tick.program.types.size());
        for (std::size_t index = 0; index < m_controls.size(); ++index) {
            const CompiledType& type = m_tick.program.types[index];
            GridControls& controls = m_controls[index];
            controls.motion = m_tick.world.counts[index] > 0 ? gridMotionOf(type.body) : nullptr;
            if (!controls.motion)
                continue;
            m_isTurnBased = m_isTurnBased || controls.motion->takesTurns();
            m_tick.spend(5 * std::ssize(type.behaviours));
            for (const auto& [behaviour, where] : type.behaviours) {
                if (behaviour.get() == controls.motion)
                    controls.where = &where;
                else if (const auto* pilot = dynamic_cast<const GridPilot*>(behaviour.get()))
                    controls.pilots.emplace_back(pilot, &where);
            }
        }
    }

    void gather(int sprite)
    {
        Sprite& own = m_tick.sprite(sprite);
        const GridMotion* motion = m_controls[own.type].motion;
        const GridState state(m_tick, sprite);
        // No wall would stop a speed that a rule has given it.
        own.speed = 0;
        if (!motion && state.glide().left == 0)
            return;
        m_tick.spend(10);
        const Glide glide = m_board.settledGlide(sprite);
        if (glide.left == 0)
            state.set(glide);
        if (glide.pusher != 0 || (!motion && glide.left > 0))
            m_travel.addPushed(sprite);
        bool isBusy = glide.pusher != 0;
        if (motion) {
            if (const Vec2 place = m_board.positionOf(glide); place != own.position)
                m_tick.at(*m_controls[own.type].where, [&] { own.jumpTo(place); });
            own.shift = {};
            (motion->hasInputs() ? m_players : m_others).push_back(sprite);
            if (motion->hasInputs())
                driverOf(sprite).readPresses();
            if (motion->isStepPlayer() || motion->takesTurns())
                isBusy =
                    isBusy || glide.left > 0 || state.drive().turns > 0 || !state.waiting(StepQueue::Ordered).empty();
        }
        m_turn.isBusy = m_turn.isBusy || (isBusy && m_isTurnBased);
    }

    bool isPressWaiting() const
    {
        return std::ranges::any_of(
            m_players, [&](int sprite) { return !GridState(m_tick, sprite).waiting(StepQueue::Pressed).empty(); });
    }

    GridDriver driverOf(int sprite)
    {
        return {m_tick, m_board, m_travel, m_controls[m_tick.sprite(sprite).type], sprite};
    }

    void drive(int sprite)
    {
        if (!m_travel.hasTravelled(sprite) && GridState(m_tick, sprite).glide().pusher == 0)
            m_tick.at(*m_controls[m_tick.sprite(sprite).type].where, [&] { driverOf(sprite).drive(m_turn); });
    }

    Tick& m_tick;
    GridBoard m_board;
    GridTravel m_travel;
    /// By type.
    std::vector<GridControls> m_controls;
    std::vector<int> m_players;
    std::vector<int> m_others;
    /// A move waits for all that the last one set going.
    bool m_isTurnBased = false;
    GridTurn m_turn;
};

GridMovers::GridMovers(Tick& tick)
{
    if (tick.anyTypeInPlay([](const CompiledType& type) { return type.body.motionKind == MotionKind::Grid; }))
        m_plan = std::make_unique<Plan>(tick);
}

GridMovers::~GridMovers() = default;

void GridMovers::addTo(Scene& scene, ContactList& contacts)
{
    if (m_plan)
        m_plan->travel().addTo(scene, contacts);
}

void GridMovers::land()
{
    if (m_plan)
        m_plan->travel().land();
}

} // namespace brickloop
