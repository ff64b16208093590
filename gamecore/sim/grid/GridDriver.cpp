#include "gamecore/sim/grid/GridDriver.h"

#include "gamecore/sim/Players.h"

namespace brickloop {

GridDriver::GridDriver(Tick& tick, GridBoard& board, GridTravel& travel, const GridControls& controls, int sprite)
    : m_tick(tick),
      m_board(board),
      m_travel(travel),
      m_controls(controls),
      m_settings(controls.motion->settings),
      m_sprite(sprite),
      m_state(tick, sprite),
      m_glide(m_state.glide()),
      m_drive(m_state.drive())
{
}

bool GridDriver::isPressed(Way way) const
{
    return pressesInput(m_tick, m_sprite, m_settings.inputs.at(sideAhead(way)));
}

void GridDriver::readPresses()
{
    const int now = m_tick.world.ticks;
    PressTicks ticks = m_state.pressTicks();
    for (const Way way : fourWays) {
        if (!isPressed(way))
            continue;
        const int last = std::ranges::max(ticks);
        ticks.at(sideAhead(way)) = now;
        m_state.set(ticks);
        if (m_settings.mode == Mode::Continuous) {
            m_drive.steer(way);
        } else {
            m_state.push(StepQueue::Pressed, static_cast<char>(way));
            // Steps keep the pace of quick presses, so that the next one finds this one over.
            m_drive.due = last == 0 ? 0 : now + (now - last) - 1;
        }
        m_state.set(m_drive);
    }
}

std::vector<Way> GridDriver::heldWays() const
{
    std::vector<Way> held;
    for (const Way way : fourWays)
        if (holdsInput(m_tick.context(), m_tick.world.input, m_sprite, m_settings.inputs.at(sideAhead(way))))
            held.push_back(way);
    if (held.size() > 1)
        std::ranges::stable_sort(held, std::greater(),
                                 [ticks = m_state.pressTicks()](Way way) { return ticks.at(sideAhead(way)); });
    return held;
}

/// A key that went down before the sprite existed never repeats, so one held from the last level makes no move in this
/// one.
Way GridDriver::repeatedWay() const
{
    const std::vector<Way> held = heldWays();
    const int since = held.empty() ? 0 : m_state.pressTicks().at(sideAhead(held.front()));
    const double seconds = (m_tick.world.ticks - since) * m_tick.seconds;
    return since > 0 && seconds + Tick::clockSlack >= m_settings.repeatDelay ? held.front() : Way::None;
}

/// False when none answers.
bool GridDriver::askPilots()
{
    for (const auto& pilot : m_controls.pilots) {
        std::optional<Way> way;
        m_tick.at(*pilot.second, [&] {
            way = pilot.first->chooseWay(m_tick, m_tick.context(m_sprite), m_board, m_glide.cell, m_glide.way);
        });
        if (way) {
            m_drive.steer(*way);
            return true;
        }
    }
    return false;
}

std::optional<GridObstacle> GridDriver::tryWay(Way way)
{
    const GridStep step = m_board.tryStep(m_sprite, m_glide.cell, way);
    if (step.obstacle)
        return step.obstacle;
    m_glide = step.glide;
    m_drive.isBlocked = false;
    m_drive.isPushing = !step.pushed.empty();
    m_travel.setOff(m_sprite, step);
    return std::nullopt;
}

bool GridDriver::stepOrBump(Way way, bool isBumpHeard)
{
    const bool isNewWay = way != m_glide.way;
    const std::optional<GridObstacle> obstacle = tryWay(way);
    if (!obstacle)
        return true;
    if (!std::exchange(m_drive.isBlocked, true) || isBumpHeard || isNewWay)
        m_travel.bump(m_sprite, way, *obstacle);
    m_glide.way = way;
    m_tick.sprite(m_sprite).heading = vectorOf(way);
    return false;
}

/// False when no rule has asked for one.
bool GridDriver::takeOrderedStep()
{
    if (m_state.waiting(StepQueue::Ordered).empty())
        return false;
    stepOrBump(static_cast<Way>(m_state.pop(StepQueue::Ordered)), true);
    return true;
}

void GridDriver::takeSteeredStep()
{
    askPilots();
    const Way way = m_drive.wanted;
    if (way == Way::None || stepOrBump(way, m_settings.mode == Mode::Turns))
        return;
    const std::optional<GridObstacle> obstacle = m_board.tryStep(m_sprite, m_glide.cell, way).obstacle;
    if (obstacle && obstacle->bounces && !tryWay(opposite(way)))
        m_drive.wanted = opposite(way);
}

void GridDriver::chooseStep(GridTurn& turn)
{
    const std::string_view presses = m_state.waiting(StepQueue::Pressed);
    if (presses.empty())
        m_drive.due = 0;
    if (takeOrderedStep())
        return;
    if (m_controls.motion->takesTurns()) {
        if (m_drive.turns > 0) {
            --m_drive.turns;
            m_drive.due = turn.due;
            takeSteeredStep();
        }
        return;
    }
    if (m_controls.motion->hasInputs() && (turn.isBusy || presses.starts_with(undoPress)))
        return;
    const bool isPress = !presses.empty();
    const Way way = isPress ? static_cast<Way>(m_state.pop(StepQueue::Pressed)) : repeatedWay();
    if (way == Way::None) {
        takeSteeredStep();
    } else if (stepOrBump(way, isPress)) {
        turn.due = m_drive.due;
        markMove(m_tick);
    }
}

void GridDriver::moveInSteps(GridTurn& turn, double cells)
{
    if (m_glide.left == 0) {
        m_drive.isPushing = false;
        chooseStep(turn);
    }
    if (m_glide.left == 0)
        return;
    // A whole number of ticks, so that one step follows another at an even speed.
    double ticks = std::round(m_glide.left / cells);
    if (m_drive.due > 0)
        ticks = std::min<double>(ticks, m_drive.due - m_tick.world.ticks + 1);
    if (!m_state.waiting(StepQueue::Pressed).empty() ||
        (turn.isHurried && (m_controls.motion->hasInputs() || m_controls.motion->takesTurns())))
        ticks = 1;
    m_travel.advance(m_sprite, m_glide, m_glide.left / std::max(ticks, 1.0), 1, m_drive.isPushing);
}

void GridDriver::turnBack()
{
    const Way back = opposite(m_glide.way);
    if (m_glide.left == 0 || m_drive.wanted != back || m_drive.isPushing)
        return;
    if (m_glide.left == 1) {
        m_glide = {m_board.startOf(m_glide), m_glide.way};
        return;
    }
    const GridStep step = m_board.tryStep(m_sprite, m_glide.cell, back);
    if (step.obstacle || !step.pushed.empty() || step.glide.cell != m_board.startOf(m_glide))
        return;
    m_glide = {step.glide.cell, back, 1 - m_glide.left, step.glide.wraps};
    m_drive.wanted = Way::None;
    m_drive.isGoing = true;
}

/// Chooses the next step of a continuous mover at a cell's centre. False when it stays there.
bool GridDriver::chooseAtCenter()
{
    m_drive.isPushing = false;
    if (takeOrderedStep())
        return m_glide.left > 0;
    // Unlike a key press, a pilot's way is not kept for the next opening: the sprite bumps into what blocks it.
    if (askPilots() && m_drive.wanted != Way::None) {
        m_drive.isGoing = true;
        return stepOrBump(std::exchange(m_drive.wanted, Way::None), false);
    }
    const Way ahead = m_glide.way;
    const bool isUnderWay = m_drive.isGoing && !m_drive.isBlocked;
    const auto takes = [&](Way way) {
        if (way == Way::None || tryWay(way))
            return false;
        m_drive.isGoing = true;
        m_drive.wanted = way == m_drive.wanted ? Way::None : m_drive.wanted;
        if (!isUnderWay && isPressed(way))
            markMove(m_tick);
        return true;
    };
    if (takes(m_drive.wanted) ||
        std::ranges::any_of(heldWays(), [&](Way way) { return (!isUnderWay || way != opposite(ahead)) && takes(way); }))
        return true;
    if (!m_drive.isGoing)
        return false;
    const std::optional<GridObstacle> obstacle = tryWay(ahead);
    if (!obstacle)
        return true;
    if (!std::exchange(m_drive.isBlocked, true))
        m_travel.bump(m_sprite, ahead, *obstacle);
    return obstacle->bounces && takes(opposite(ahead));
}

void GridDriver::moveContinuously(double cells)
{
    turnBack();
    // It sets off again even with nothing left of the tick, so that rules always find it between two cells.
    for (double rest = cells; m_glide.left > 0 || chooseAtCenter();) {
        const double stretch = std::min(rest, m_glide.left);
        rest -= stretch;
        m_travel.advance(m_sprite, m_glide, stretch, stretch / cells, m_drive.isPushing);
        if (m_glide.left > 0)
            break;
    }
}

void GridDriver::drive(GridTurn& turn)
{
    constexpr double mostCellsPerTick = 64;
    const double cells = std::min(m_settings.speed(m_tick.context(m_sprite)) * m_tick.seconds, mostCellsPerTick);
    if (cells <= 0) {
        m_state.clear(StepQueue::Pressed);
        m_state.clear(StepQueue::Ordered);
        m_drive.turns = 0;
        if (m_glide.left > 0 && turn.isHurried && m_settings.mode != Mode::Continuous)
            m_travel.advance(m_sprite, m_glide, 1, 1, m_drive.isPushing);
    } else if (m_settings.mode == Mode::Continuous) {
        moveContinuously(cells);
    } else {
        moveInSteps(turn, cells);
    }
    m_state.set(m_glide);
    m_state.set(m_drive);
    m_board.noteMoved(m_sprite, m_glide);
}

} // namespace brickloop
