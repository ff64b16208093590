#include "gamecore/sim/Storyboards.h"

#include "gamecore/sim/Effects.h"

namespace brickloop {
namespace {

void playCues(Tick& tick, const Storyboard& storyboard, const StoryboardPlayback& playback)
{
    // Each cue needs the storyboard's length, which takes a pass over the cues and tracks.
    tick.spend(std::ssize(storyboard.cues) * (std::ssize(storyboard.cues) + std::ssize(storyboard.tracks)));
    const double now = playback.ageAt(tick.world.time);
    for (const Cue& cue : storyboard.cuesDue(now - tick.seconds * playback.speed, now))
        playCue(tick, cue);
}

/// An effect plays once, so the first cue of a second pass must not sound as it ends.
void playEffectCues(Tick& tick, const Storyboard& storyboard, double start)
{
    if (storyboard.cues.empty())
        return;
    if (!storyboard.timing.forever) {
        playCues(tick, storyboard, {start});
        return;
    }
    const Timing& timing = storyboard.timing;
    const Timing once{.begin = timing.begin,
                      .duration = storyboard.passLength(),
                      .speed = timing.speed,
                      .acceleration = timing.acceleration,
                      .deceleration = timing.deceleration};
    playCues(tick, {.timing = once, .cues = storyboard.cues}, {start});
}

void advance(Tick& tick, int index, const StoryboardPlayback& playback, bool isFinishHeard)
{
    if (playback.storyboard < 0)
        return;
    const Storyboard& storyboard =
        tick.program.game.drawings[tick.sprite(index).drawing]->storyboards[playback.storyboard];
    playCues(tick, storyboard, playback);
    if (!isFinishHeard || storyboard.isEndless())
        return;
    tick.spend(2 * std::ssize(storyboard.tracks));
    const double length = std::max(storyboard.playingSeconds(), tick.seconds * playback.speed) - Tick::clockSlack;
    if (playback.ageAt(tick.world.time) >= length && playback.ageAt(tick.world.time - tick.seconds) < length)
        tick.raise({Signal::Kind::StoryboardFinished, index, -1, indexOf(tick.program.texts, storyboard.name)});
}

/// With no storyboard to play, the type's own is the one that fades in.
void switchPlayback(Tick& tick, Sprite& sprite, const StoryboardPlayback& next)
{
    const StoryboardPlayback before = std::exchange(sprite.playback, next);
    const int shown = next.storyboard >= 0 ? next.storyboard : tick.program.idleStoryboard(sprite.type, sprite.drawing);
    const double seconds = shown < 0 ? 0 : tick.program.game.drawings[sprite.drawing]->storyboards[shown].fadeIn;
    if (seconds > 0 && tick.world.time > sprite.born)
        tick.world.crossfades[sprite.id] = {before, sprite.drawing, tick.world.time, seconds};
    else
        tick.world.crossfades.erase(sprite.id);
}

void play(Tick& tick, int sprite, int found, const StoryboardRequest& request)
{
    Sprite& player = tick.sprite(sprite);
    StoryboardPlayback& playback = player.playback;
    const bool isPlaying = playingStoryboard(tick.context(), player) != nullptr;
    // Of several states, the first to ask in a tick wins.
    if (found < 0 || (request.isState && (playback.isState ? playback.ticksSinceAsked == 0 : isPlaying)))
        return;

    const bool playsOn = found == playback.storyboard && playback.isHeld() && (isPlaying || !request.repeats);
    if (!playsOn)
        switchPlayback(tick, player, {.offset = tick.world.time, .storyboard = static_cast<std::int16_t>(found)});
    playback.ticksSinceAsked = 0;
    playback.isState = request.isState;
    setStoryboardSpeed(tick, sprite, request.speed);
}

} // namespace

const Storyboard* playingStoryboard(const Context& context, const Sprite& sprite)
{
    if (sprite.playback.storyboard < 0)
        return nullptr;
    const Storyboard& storyboard =
        context.program.game.drawings[sprite.drawing]->storyboards[sprite.playback.storyboard];
    context.spend(2 * std::ssize(storyboard.tracks));
    const bool goesOn = storyboard.isEndless() ||
                        sprite.playback.ageAt(context.world.time) + Tick::clockSlack < storyboard.playingSeconds();
    return goesOn ? &storyboard : nullptr;
}

void setStoryboardSpeed(Tick& tick, int sprite, double speed)
{
    constexpr double fastest = 100;
    StoryboardPlayback& playback = tick.sprite(sprite).playback;
    const auto wanted = static_cast<float>(std::clamp(std::abs(speed), 0.0, fastest));
    playback.offset += tick.world.time * (static_cast<double>(wanted) - playback.speed);
    playback.speed = wanted;
}

void stopStoryboard(Tick& tick, int sprite)
{
    if (tick.sprite(sprite).playback.storyboard >= 0)
        switchPlayback(tick, tick.sprite(sprite), {});
}

void askForStoryboard(Tick& tick, int sprite, const StoryboardRequest& request)
{
    const Sprite& player = tick.sprite(sprite);
    if (player.drawing < 0)
        return;
    const std::vector<Storyboard>& storyboards = tick.program.game.drawings[player.drawing]->storyboards;
    tick.spend(std::ssize(storyboards));
    play(tick, sprite, indexByName(storyboards, tick.program.texts[request.name]), request);
}

void askForNamedState(Tick& tick, int sprite, std::initializer_list<std::string_view> names, double speed, bool repeats)
{
    const int drawing = tick.sprite(sprite).drawing;
    if (drawing < 0)
        return;
    const std::vector<Storyboard>& storyboards = tick.program.game.drawings[drawing]->storyboards;
    const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    for (const std::string_view name : names) {
        tick.spend(std::ssize(storyboards));
        const auto found = std::ranges::find_if(
            storyboards, [&](const Storyboard& each) { return std::ranges::equal(each.name, name, {}, small); });
        if (found != storyboards.end()) {
            play(tick, sprite, static_cast<int>(found - storyboards.begin()), {0, speed, true, repeats});
            return;
        }
    }
}

void advanceStoryboards(Tick& tick)
{
    const bool isFinishHeard = !tick.program.rulesFor(Signal::Kind::StoryboardFinished).empty();
    for (int index = 0, count = tick.hasStoryboards ? tick.world.spriteCount() : 0; index < count; ++index) {
        Sprite& sprite = tick.sprite(index);
        StoryboardPlayback& playback = sprite.playback;
        if (playback.storyboard < 0 && tick.program.types[sprite.type].storyboard < 0)
            continue;
        if (playback.storyboard >= 0 && playback.isHeld())
            ++playback.ticksSinceAsked;
        if (playback.isState && !playback.isHeld())
            switchPlayback(tick, sprite, {});
        const auto idle = static_cast<std::int16_t>(tick.program.idleStoryboard(sprite.type, sprite.drawing));
        advance(tick, index, {.offset = sprite.born, .storyboard = idle}, isFinishHeard);
        advance(tick, index, playback, isFinishHeard);
    }

    const auto storyboardOf = [&](const Effect& effect) -> const Storyboard& {
        return tick.program.game.drawings[effect.drawing]->storyboards.front();
    };
    for (const Effect& effect : tick.world.effects) {
        tick.spend(2 * std::ssize(storyboardOf(effect).tracks));
        playEffectCues(tick, storyboardOf(effect), effect.start);
    }
    endEffects(tick);
}

} // namespace brickloop
