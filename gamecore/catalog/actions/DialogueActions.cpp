#include "gamecore/catalog/Describe.h"
#include "gamecore/catalog/actions/DelayedAction.h"
#include "gamecore/sim/CameraFollower.h"
#include "gamecore/sim/Dialogue.h"
#include "gamecore/sim/Timers.h"
#include "gamecore/sim/Waypoints.h"

namespace brickloop {
namespace {

/// The sprite that the camera follows, or else self.
int spriteToKeepInSight(const Context& context)
{
    for (int type = 0; type < std::ssize(context.program.types); ++type) {
        context.spend(4);
        if (context.world.counts[type] == 0 || !behaviourOf<CameraFollower>(context.program.types[type]))
            continue;
        context.spend(context.world.spriteCount());
        const auto& sprites = context.world.sprites;
        return static_cast<int>(
            std::ranges::find_if(sprites, [&](const Sprite& each) { return each.alive && each.type == type; }) -
            sprites.begin());
    }
    return context.self;
}

struct ShowMessage : DelayedAction {
    enum class Position { Automatic, Top, Middle, Bottom };

    Expression text;
    Expression choices;
    Expression speaker;
    ComputableRef<RefKind::Drawing> portrait;
    ComputableRef<RefKind::Sound> sound;
    double speed = 45;
    Position position = Position::Automatic;
    Color color{20, 24, 44, 240};
    Ref<RefKind::Input> input;
    std::string name = "choice";

    MessageKeys keys;
    int place = 0;

    void link(const Block& block, Linker& linker)
    {
        if (choices.isConstant() && countChoices(choices.root().constant.text()) > limits::dialogueChoices)
            linker.report("choices", localized("A message can offer at most {} choices.", limits::dialogueChoices));
        keys = messageKeysOf(linker.program().game, input.index);
        place = linker.addThisPlace();
        linkBody(block, linker, Local{name});
    }

    MessageLayout::Position positionFor(const Context& context) const
    {
        if (position != Position::Automatic)
            return static_cast<MessageLayout::Position>(static_cast<int>(position) - 1);
        const int index = spriteToKeepInSight(context);
        if (index < 0)
            return MessageLayout::Position::Bottom;
        const Sprite& sprite = context.world.sprites[index];
        const Rect view = context.viewOf(sprite);
        return context.boundsOf(sprite).bottom > view.top + 0.62 * view.height() ? MessageLayout::Position::Top
                                                                                 : MessageLayout::Position::Bottom;
    }

    void run(Tick& tick, const Context& context) const override
    {
        const auto filledIn = [&](const Expression& written) {
            const Datum value = written.isSet() ? written.stored(context) : Datum();
            tick.spend(200 + 40 * value.bytes());
            return value;
        };
        const Datum who = filledIn(speaker);
        const Datum said = filledIn(text);
        const Datum offered = filledIn(choices);
        const int face = portrait(context);
        notePendingTileEdit(tick);
        queueMessage(tick, {.layout = layOutMessage({who.text(), said.text(), offered.text(), face >= 0},
                                                    tick.program.game.viewSize(), positionFor(context)),
                            .keys = keys,
                            .color = color,
                            .portrait = face,
                            .sound = sound(context),
                            .speed = speed,
                            .then = makeWait(tick, context, delayed, 0),
                            .cause = place});
    }

    static BlockInfo describe()
    {
        return describeBlock<ShowMessage>(
            {.kind = "show-message",
             .title = localized("Show a message, or ask"),
             .sentence = localized("show message {text}[ from {speaker}][ and ask {choices} for the {name}], then"),
             .help = localized(
                 "Play waits until the player has read it. Then the actions inside it run, and know the choice."),
             .branches = Branches::Body,
             .keywords =
                 localized("dialogue dialog text box say talk speak speech conversation question choice menu npc sign "
                           "story pause")},
            {argument("text", &ShowMessage::text,
                      "An empty line starts a new page. An expression in braces shows its value: You have {score}.",
                      {.unit = "lines", .isTemplate = true}),
             argument("choices", &ShowMessage::choices, "One on each line. A line that comes out empty is not offered.",
                      {.unit = "lines", .isTemplate = true, .optional = true}),
             argument("speaker", &ShowMessage::speaker, "A name above the text.",
                      {.isTemplate = true, .optional = true}),
             argument("portrait", &ShowMessage::portrait,
                      "Beside the text. Its storyboard talk plays as letters appear.", {.optional = true}),
             argument("sound", &ShowMessage::sound, "A short one, played as letters appear.", {.optional = true}),
             argument("speed", &ShowMessage::speed, "0 shows each page at once.",
                      {.unit = "letters/s", .min = 0, .max = 1000}),
             argument("position", &ShowMessage::position, "Automatic is the bottom, or the top if the hero is there.",
                      {.choices = {"automatic", "top", "middle", "bottom"}}),
             argument("color", &ShowMessage::color, "Of the box. The letters are light or dark to suit it."),
             argument("input", &ShowMessage::input,
                      "Goes on, as a click does. With none, any input that is no direction does.", {.optional = true}),
             argument("name", &ShowMessage::name,
                      "What the actions inside call the line that was chosen: 1, 2 and so on.",
                      {.declaresLocal = true})});
    }
};

} // namespace

void addDialogueActions(Catalog& catalog)
{
    addBlocks<ShowMessage>(catalog);
}

} // namespace brickloop
