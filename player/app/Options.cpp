#include "player/app/Options.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Overrides.h"

#include <QCommandLineParser>

namespace brickloop {

Result<PlayerOptions> parsePlayerOptions(const QStringList& arguments, double defaultFps)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(toQt(localized("Plays a Brickloop game.")));
    parser.addPositionalArgument(
        "GAME", toQt(localized("A folder or a .brickloop file. Without it, the player offers a choice.")), "[GAME]");
    parser.addOptions(
        {{{"h", "help"}, toQt(localized("Shows this help."))},
         {"version", toQt(localized("Shows the version."))},
         {"level", toQt(localized("Starts on this level, from 1.")), "N"},
         {"seed", toQt(localized("Decides the random numbers.")), "N"},
         {"replay", toQt(localized("Shows a stored replay.")), "NAME"},
         {"set", toQt(localized("Sets a game variable at the start; may be repeated.")), "VAR=VALUE"},
         {"loop", toQt(localized("fixed, variable, sleep or flat-out.")), "LOOP"},
         {"max-fps", toQt(localized("The most frames a second.")), "N"},
         {"quit-after", toQt(localized("Quits after this long; 0 quits after the first frame.")), "SECONDS"},
         {"window-icon", toQt(localized("An image to use as the window's icon.")), "FILE"},
         {"stats", toQt(localized("Prints frame statistics as JSON at exit."))}});
    if (!parser.parse(arguments))
        return failure(fromQt(parser.errorText()));
    PlayerOptions options;
    options.game = parser.positionalArguments().value(0);
    options.replay = fromQt(parser.value("replay"));
    options.printsStats = parser.isSet("stats");
    options.windowIcon = parser.value("window-icon");
    options.help = parser.isSet("help")      ? parser.helpText()
                   : parser.isSet("version") ? "brickloop-player " BRICKLOOP_VERSION "\n"
                                             : "";
    if (parser.positionalArguments().size() > 1)
        return failure("Name one game at most.");

    std::string fault;
    const auto number = [&](const char* name, double least, double most, bool isWhole) -> std::optional<double> {
        if (!parser.isSet(name))
            return std::nullopt;
        const std::optional<double> value = parseNumber(fromQt(parser.value(name)));
        if (value && *value >= least && *value <= most && (!isWhole || *value == std::floor(*value)))
            return value;
        const std::string given = fromQt(parser.value(name));
        fault = isWhole ? localized("--{} needs a whole number from {} to {}, not “{}”.", name, least, most, given)
                        : localized("--{} needs a number from {} to {}, not “{}”.", name, least, most, given);
        return std::nullopt;
    };
    if (const auto level = number("level", 1, 1e6, true))
        options.level = static_cast<int>(*level) - 1;
    if (const auto seed = number("seed", -2e9, 2e9, true))
        options.seed = static_cast<int>(*seed);
    options.quitAfter = number("quit-after", 0, 1e6, false);
    const std::optional<double> maxFps = number("max-fps", 1, 1000, false);
    if (!fault.empty())
        return failure(fault);

    for (const QString& setting : parser.values("set"))
        if (const Result<> added = addOverride(options.overrides, fromQt(setting)); !added)
            return failure(added.error());
    if (parser.isSet("loop")) {
        const BoundField<Loop>& kind = *findField<Loop>("loop");
        if (const Result<> valid = kind.check(fromQt(parser.value("loop"))); !valid)
            return failure("--loop: {}", valid.error());
        kind.set(options.loop, fromQt(parser.value("loop")));
    }
    // Under the sleep loop the cap is the game's speed, which must not depend on the screen.
    options.loop.maxFps = maxFps.value_or(options.loop.kind == Loop::Kind::Sleep ? 60 : defaultFps);
    if (options.game.isEmpty() && (options.level || !options.replay.empty() || !options.overrides.empty()))
        return failure("--level, --replay and --set need a game.");
    return options;
}

} // namespace brickloop
