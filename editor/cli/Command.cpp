#include "editor/cli/Command.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/Files.h"
#include "gamecore/storage/GameStore.h"

#include <QDir>
#include <QRegularExpression>

namespace brickloop {

namespace {

int wholeNumber(const QString& option, const QString& text, int least)
{
    bool isValid = false;
    const int value = text.toInt(&isValid);
    if (!isValid || value < least)
        throw UsageError(fmt::format("--{} needs a whole number{}, not “{}”.", fromQt(option),
                                     least >= 0 ? fmt::format(" from {}", least) : "", fromQt(text)));
    return value;
}

/// A terminal would obey the control codes in a game's names, which could then rewrite what other games printed.
QString printable(std::string_view text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return toQt(text).replace(control, QChar(QChar::ReplacementCharacter));
}

/// A script may run a command on many games, so each error says which one it is about.
std::string prefixedWithGame(const QString& game, const std::string& error)
{
    const auto beginsWith = [&](const QString& path) {
        return error.starts_with(fromQt(QDir::toNativeSeparators(path)));
    };
    return beginsWith(gamePath(game)) || beginsWith(game + ':') ? error : fileFailure(game, error).value();
}

QString usage(const std::vector<Command>& commands)
{
    QString text = "Usage: brickloop COMMAND [OPTIONS]\n\n";
    const auto synopsis = [](const Command& command) { return command.name + ' ' + command.operands; };
    qsizetype width = 0;
    for (const Command& command : commands)
        width = std::max(width, synopsis(command).size());
    for (const Command& command : commands)
        text += "  " + synopsis(command).leftJustified(width + 2) + command.summary + '\n';
    return text + "\nGAME is a folder or a .brickloop file. “brickloop COMMAND --help” lists a command's options.\n";
}

} // namespace

QString Invocation::operand() const
{
    if (parser.positionalArguments().size() != 1)
        throw UsageError("Name exactly one game.");
    return parser.positionalArguments().front();
}

QString Invocation::text(const QString& option) const
{
    if (parser.value(option).isEmpty())
        throw UsageError(fmt::format("--{} is needed.", fromQt(option)));
    return parser.value(option);
}

double Invocation::number(const QString& option, double fallback) const
{
    const std::optional<double> parsed = has(option) ? parseNumber(fromQt(parser.value(option))) : fallback;
    if (!parsed)
        throw UsageError(fmt::format("--{} needs a number, not “{}”.", fromQt(option), fromQt(parser.value(option))));
    return *parsed;
}

int Invocation::integer(const QString& option, int fallback, int least) const
{
    return has(option) ? wholeNumber(option, parser.value(option), least) : fallback;
}

std::vector<int> Invocation::integers(const QString& option, int least) const
{
    std::vector<int> values;
    for (const QString& each : parser.values(option))
        values.push_back(wholeNumber(option, each, least));
    return values;
}

double Invocation::seconds(double fallback, double most) const
{
    const double given = number("seconds", fallback);
    if (has("seconds") && (given <= 0 || given > most))
        throw UsageError(fmt::format("--seconds needs a number above 0, up to {}.", most));
    return given;
}

Value Invocation::value(const Field& field) const
{
    if (field.kind == FieldKind::Flag)
        return true;
    const QString option = toQt(field.name);
    Value given = fromQt(text(option));
    if (std::holds_alternative<double>(field.initial))
        given = number(option, 0);
    else if (const auto color = parseColor(fromQt(text(option))); color && field.kind == FieldKind::Color)
        given = *color;
    if (const Result<> valid = field.check(given); !valid)
        throw UsageError(fmt::format("--{}: {}", field.name, valid.error()));
    return given;
}

void Invocation::say(std::string_view line) const
{
    out << printable(line) << '\n';
}

Result<int> spriteTypeNamed(const Game& game, const std::string& name)
{
    const int index = indexByName(game.types, name);
    if (index < 0)
        return failure("There is no sprite type “{}”.{}", name, didYouMean(name, namesOf(game.types)));
    return index;
}

int runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& err)
{
    const std::vector<Command> commands{newCommand(),    importCommand(),    infoCommand(),    rulesCommand(),
                                        checkCommand(),  markCommand(),      runCommand(),     solveCommand(),
                                        renderCommand(), exportCommand(),    sheetCommand(),   explodeCommand(),
                                        formatCommand(), referenceCommand(), tutorialCommand()};
    const QString name = arguments.value(1);
    if (name == "--help" || name == "-h" || name == "--version") {
        out << (name == "--version" ? "brickloop " BRICKLOOP_VERSION "\n" : usage(commands));
        return 0;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        err << (name.isEmpty() ? "" : "brickloop: There is no command “" + name + "”.\n") << usage(commands);
        return 2;
    }

    QCommandLineParser parser;
    parser.setApplicationDescription(command->summary);
    parser.addOptions(command->options);
    parser.addOption({{"h", "help"}, "Shows this help."});
    try {
        if (!parser.parse(arguments.mid(1)))
            throw UsageError(fromQt(parser.errorText()));
        if (parser.isSet("help")) {
            out << "Usage: brickloop " << name << ' ' << command->operands << " [OPTIONS]\n"
                << parser.helpText().section('\n', 1);
            return 0;
        }
        Result<> result = command->run({parser, out});
        if (!result && command->operands.startsWith("GAME"))
            result = failure(prefixedWithGame(parser.positionalArguments().value(0), result.error()));
        if (!result)
            err << "brickloop: " << printable(result.error()) << '\n';
        return result ? 0 : 1;
    } catch (const UsageError& error) {
        err << "brickloop " << name << ": " << error.what() << "\nTry “brickloop " << name << " --help”.\n";
        return 2;
    }
}

} // namespace brickloop
