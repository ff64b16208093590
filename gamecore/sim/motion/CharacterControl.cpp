#include "gamecore/sim/motion/CharacterControl.h"

#include "gamecore/sim/MotionEvent.h"
#include "gamecore/sim/Storyboards.h"
#include "gamecore/sim/Tick.h"
#include "gamecore/sim/Tiles.h"

namespace brickloop {
namespace {

/// Multiples of the speed at which its own jump begins.
constexpr double fastestFall = 1.3;
constexpr double wallSlide = 0.2;
constexpr double wallKickSeconds = 0.15;
constexpr double leastJump = 0.1;
/// Takes a character past the top of what it drops through.
constexpr double dropDepth = 1;

double approach(double value, double goal, double step)
{
    return value + std::clamp(goal - value, -step, step);
}

/// One character's choices in one tick.
class CharacterControl {
public:
    CharacterControl(Tick& tick, const Context& context, const CharacterSettings& settings)
        : m_tick(tick),
          m_context(context),
          m_settings(settings),
          m_state(characterState(context, context.self)),
          m_velocity(tick.sprite(context.self).velocity())
    {
        // One that cannot jump still falls.
        const double height =
            settings.jumpHeight >= leastJump ? settings.jumpHeight : CharacterSettings::usualJump * tileSize(context);
        m_jumpSpeed = 2 * height / settings.timeToTop;
        m_gravity = m_jumpSpeed / settings.timeToTop;
    }

    void drive(const CharacterInput& input)
    {
        m_tick.spend(100);
        m_wayX = input.wayX != 0 ? input.wayX : m_state.steeredX;
        m_pace = input.pace;
        m_wayY = input.wayY != 0 ? input.wayY : m_state.steeredY;
        m_isWayYNew = m_wayY != std::exchange(m_state.lastWayY, m_wayY) && m_wayY != 0;
        if (std::exchange(m_state.hasPace, false))
            m_settings.runSpeed = m_state.pace;
        m_state.forgiveness = m_settings.forgiveness;
        m_state.canPush = m_settings.pushSpeed > 0;

        countDown(input);
        takeLadder();
        dropThrough();
        takeJump();
        m_state.isJumpHeld = m_state.isJumpHeld && input.holdsJump;
        if (m_state.isClimbing) {
            climb();
        } else {
            run();
            fall();
        }
        if (double& scale = m_tick.sprite(m_context.self).scale.x; m_settings.mirrors && m_wayX != 0)
            scale = std::copysign(scale, m_wayX);
    }

    void launch(double height, bool byKey)
    {
        if (height <= 0)
            return;
        m_velocity.y = -std::sqrt(2 * m_gravity * height);
        m_state.isJumping = m_state.isJumpHeld = byKey;
        m_state.isClimbing = m_state.isOnFloor = m_state.isFalling = false;
        m_state.floorGrace = m_state.wallGrace = m_state.jumpBuffer = 0;
        m_tick.raiseMotion(MotionEvent::Jumped, m_context.self);
    }

    void finish()
    {
        setCharacterState(m_tick, m_context.self, m_state);
        if (Sprite& sprite = m_tick.sprite(m_context.self); m_velocity != sprite.velocity())
            sprite.setVelocity(m_velocity);
    }

private:
    /// A time that is 0 still covers the present tick.
    void countDown(const CharacterInput& input)
    {
        for (double* left : {&m_state.floorGrace, &m_state.wallGrace, &m_state.jumpBuffer, &m_state.kickTime})
            *left = std::max(0.0, *left - m_tick.seconds);
        // Where one key is both up and jump, it climbs.
        const bool startsUpALadder = m_isWayYNew && m_wayY < 0 && m_state.isAtLadder;
        if (input.pressesJump && !startsUpALadder)
            m_state.jumpBuffer = m_settings.jumpBuffer + Tick::clockSlack;
        if (m_state.hasFooting) {
            m_state.extraJumpsUsed = 0;
            m_state.airTime = 0;
        }
        // A rule has thrown it up.
        if (m_state.isOnFloor && m_velocity.y < 0) {
            m_state.isOnFloor = false;
            m_state.floorGrace = 0;
        }
        if (m_state.isOnFloor || m_state.isClimbing) {
            m_state.floorGrace = m_settings.coyoteTime + Tick::clockSlack;
        } else if (m_state.wall != 0) {
            m_state.wallGrace = m_settings.coyoteTime + Tick::clockSlack;
            m_state.lastWall = m_state.wall;
        }
        m_state.isJumping = m_state.isJumping && m_velocity.y < 0;
    }

    void takeLadder()
    {
        const bool reaches = m_wayY < 0 ? m_state.isAtLadder : m_wayY > 0 && m_state.hasLadderBelow;
        // Up is often still held from the ladder that it has jumped off.
        if (!reaches || m_settings.climbSpeed <= 0 || (m_state.isJumping && !m_isWayYNew))
            return;
        m_state.isClimbing = true;
        m_state.isOnFloor = m_state.isJumping = false;
    }

    void dropThrough()
    {
        m_state.isDropping =
            m_state.isOnFloor && m_state.isFloorOneWay && m_wayY > 0 && (m_isWayYNew || m_state.jumpBuffer > 0);
        if (!m_state.isDropping)
            return;
        m_state.isOnFloor = false;
        m_state.floorGrace = m_state.jumpBuffer = 0;
        // Running down a slope, it must go on down faster than the slope does.
        m_velocity.y = std::max(0.0, m_state.floorSlope * m_velocity.x);
        // Each tick moves it sideways first, and that stride must not bring it out above the slope again.
        const double stride = std::max(std::abs(m_velocity.x), m_settings.runSpeed) * m_tick.seconds;
        m_tick.sprite(m_context.self).shift.y += dropDepth + std::abs(m_state.floorSlope) * stride;
    }

    void takeJump()
    {
        if (m_state.jumpBuffer <= 0 || m_settings.jumpHeight < leastJump)
            return;
        if (m_state.floorGrace <= 0 && !m_state.isClimbing) {
            if (m_settings.jumpsOffWalls && m_state.wallGrace > 0) {
                m_velocity.x = -m_state.lastWall * m_settings.runSpeed;
                m_state.kickTime = wallKickSeconds;
            } else if (m_state.extraJumpsUsed < m_settings.extraJumps) {
                ++m_state.extraJumpsUsed;
            } else {
                return;
            }
        }
        launch(m_settings.jumpHeight, true);
    }

    void climb()
    {
        const double speed = m_settings.runSpeed * m_settings.climbSpeed;
        const double toMiddle = std::clamp(m_state.toLadder / m_tick.seconds, -2 * speed, 2 * speed);
        m_velocity = {m_wayY == 0 ? m_wayX * speed : toMiddle, m_wayY * speed};
    }

    void run()
    {
        if (m_state.kickTime > 0 && !m_state.isOnFloor) {
            m_wayX = -m_state.lastWall;
            return;
        }
        const double top = m_settings.runSpeed;
        const double goal = m_wayX * m_pace * top * (m_state.isPushing ? m_settings.pushSpeed : 1);
        const double grip = m_state.isOnFloor ? 1 : m_settings.airControl;
        const auto step = [&](double speed, double time) {
            return time > 0 ? speed * grip * m_tick.seconds / time : grip * limits::magnitude;
        };
        const double gain = step(top, m_settings.runUpTime);
        const double loss = step(top > 0 ? top : m_jumpSpeed, m_settings.stopTime);
        const bool isTurning = m_velocity.x * goal < 0;
        const bool isTooFast = std::abs(m_velocity.x) > std::abs(goal);
        m_velocity.x = approach(m_velocity.x, goal, isTurning ? std::max(gain, loss) : isTooFast ? loss : gain);
    }

    /// Follows the parabola exactly, so that the height of a jump does not depend on the length of a tick.
    void fall()
    {
        if (m_state.isOnFloor)
            return;
        double left = m_tick.seconds;
        double distance = 0;
        const auto accelerate = [&](double gravity, double limit) {
            const double time = std::clamp((limit - m_velocity.y) / gravity, 0.0, left);
            distance += (m_velocity.y + gravity * time / 2) * time;
            m_velocity.y += gravity * time;
            left -= time;
        };
        accelerate(m_state.isJumping && !m_state.isJumpHeld ? m_gravity / m_settings.tapJump : m_gravity, 0);
        const bool slides = m_settings.slidesOnWalls && m_state.wall != 0 && m_state.wall == m_wayX;
        if (slides)
            m_velocity.y = std::min(m_velocity.y, wallSlide * m_jumpSpeed);
        accelerate(m_gravity * m_settings.fallGravity, (slides ? wallSlide : fastestFall) * m_jumpSpeed);
        distance += m_velocity.y * left;
        m_tick.sprite(m_context.self).shift.y += distance - m_velocity.y * m_tick.seconds;
    }

    Tick& m_tick;
    const Context& m_context;
    CharacterSettings m_settings;
    CharacterState m_state;
    Vec2 m_velocity;
    double m_jumpSpeed = 0;
    double m_gravity = 0;
    double m_pace = 1;
    int m_wayX = 0;
    int m_wayY = 0;
    bool m_isWayYNew = false;
};

} // namespace

void CharacterDriver::steer(Tick& tick, int sprite, Vec2 way) const
{
    CharacterState state = characterState(tick.context(), sprite);
    state.steeredX = static_cast<int>(way.x);
    state.steeredY = static_cast<int>(way.y);
    setCharacterState(tick, sprite, state);
}

Vec2 CharacterDriver::wayOf(const Context& context) const
{
    const CharacterState state = characterState(context, context.self);
    if (state.steeredX != 0 || state.steeredY != 0)
        return {1.0 * state.steeredX, 1.0 * state.steeredY};
    return {context.world.sprites[context.self].scale.x < 0 ? -1.0 : 1.0, 0};
}

void CharacterDriver::afterMovement(Tick& tick, const Context& context) const
{
    if (tick.typeOf(context.self).body.locomotion != this)
        return;
    constexpr double leastRun = 1;
    const CharacterState state = characterState(context, context.self);
    const Vec2 velocity = tick.sprite(context.self).velocity();
    const auto play = [&](std::initializer_list<std::string_view> names, bool repeats = true, double speed = 1) {
        askForNamedState(tick, context.self, names, speed, repeats);
    };
    if (state.isClimbing)
        play({"climb"}, true, velocity == Vec2() ? 0 : 1);
    else if (state.isPushing)
        play({"push", "run", "walk"});
    else if (state.isOnFloor && std::abs(velocity.x) > leastRun)
        play({"run", "walk"});
    else if (state.isOnFloor)
        play({"idle", "stand"});
    else if (!state.isFalling)
        play({"jump"}, false);
    else if (state.blocked != 0 && state.wall != 0 && settings(context).slidesOnWalls)
        play({"slide", "fall", "jump"}, false);
    else
        play({"fall", "jump"}, false);
}

void CharacterDriver::drive(Tick& tick, const Context& context, const CharacterInput& input) const
{
    CharacterControl control(tick, context, settings(context));
    control.drive(input);
    control.finish();
}

void CharacterDriver::jump(Tick& tick, const Context& context, std::optional<double> height) const
{
    const CharacterSettings own = settings(context);
    CharacterControl control(tick, context, own);
    control.launch(height.value_or(own.jumpHeight), false);
    control.finish();
}

double tileSize(const Context& context)
{
    const Tiles tiles(context);
    context.spend(std::ssize(tiles.layers()));
    const auto found = std::ranges::find_if(tiles.layers(), &CompiledTileLayer::collides);
    return found == tiles.layers().end() ? context.level().gridHeight : tiles.authored(*found).cellHeight;
}

} // namespace brickloop
