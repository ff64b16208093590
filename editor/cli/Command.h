#pragma once

#include "gamecore/model/Game.h"

#include <QCommandLineParser>
#include <QTextStream>

#include <functional>
#include <limits>
#include <stdexcept>

namespace brickloop {

/// Ends a command with status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A parsed command line. Its accessors throw UsageError for a value that is missing or of the wrong form.
struct Invocation {
    const QCommandLineParser& parser;
    QTextStream& out;

    /// The only positional argument.
    QString operand() const;
    bool has(const QString& option) const { return parser.isSet(option); }
    QString text(const QString& option) const;
    double number(const QString& option, double fallback) const;
    int integer(const QString& option, int fallback, int least = 0) const;
    std::vector<int> integers(const QString& option, int least) const;
    /// The value of --seed.
    int seed(int fallback) const { return integer("seed", fallback, std::numeric_limits<int>::min()); }
    /// The value of --seconds, which must be above 0 and at most `most`.
    double seconds(double fallback, double most) const;
    /// Prints a line, with control codes replaced.
    void say(std::string_view line) const;
    /// The same for a text that ends in its own newline.
    void sayPage(std::string_view page) const { say(page.substr(0, page.size() - 1)); }

    /// Sets the fields of `settings` that were given as options of the same name.
    template <class T> void readFields(T& settings) const
    {
        for (const BoundField<T>& each : T::schema())
            if (parser.optionNames().contains(QString::fromStdString(each.name)))
                each.set(settings, value(each));
    }

private:
    Value value(const Field& field) const;
};

struct Command {
    QString name;
    QString operands;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Result<>(const Invocation&)> run;
};

/// An option for each field.
template <class T> QList<QCommandLineOption> optionsFor()
{
    QList<QCommandLineOption> options;
    for (const Field& each : T::schema())
        options.append(
            {QString::fromStdString(each.name),
             QString::fromStdString(each.help + (each.choices.empty() ? "" : " One of: " + join(each.choices, ", "))),
             each.kind == FieldKind::Flag ? "" : "VALUE"});
    return options;
}

/// The index of a sprite type. Fails with a suggestion.
Result<int> spriteTypeNamed(const Game& game, const std::string& name);

Command newCommand();
Command importCommand();
Command explodeCommand();
Command formatCommand();
Command exportCommand();
Command infoCommand();
Command checkCommand();
Command markCommand();
Command runCommand();
Command solveCommand();
Command renderCommand();
Command sheetCommand();
Command rulesCommand();
Command referenceCommand();
Command tutorialCommand();

/// The whole `brickloop` program. `arguments` begins with its name. Returns the exit status.
int runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& err);

} // namespace brickloop
