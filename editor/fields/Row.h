#pragma once

#include "editor/document/Document.h"

namespace brickloop {

enum class Phase {
    Preview, ///< part of a drag
    Commit,
    Nudge, ///< a commit that joins the one before it in the history
    Cancel,
};

/// One setting in a form: what it holds, and what a change does.
struct Row {
    struct Option {
        QString text;
        std::function<void()> choose;
        bool isChosen = false;
        /// In a `menu`: the symbol that replaces its arrow while this is chosen.
        QString badge;
    };

    Field field;
    QString label;
    Value value;
    /// The selected items have different values.
    bool isMixed = false;
    /// What a revert button goes back to.
    std::optional<Value> defaultValue;
    /// `defaultValue` is inherited from a base type.
    bool hasBase = false;
    /// A storyboard animates it.
    bool isAnimated = false;
    bool hasSlider = false;
    bool isMultiline = false;
    /// The editor gets a line of its own, below the label.
    bool isWide = false;
    /// The editor alone, with no label.
    bool isBare = false;
    /// Shown in an empty paragraph. Its lines then stand for items, and do not wrap.
    QString placeholder;
    /// Those of the field's choices that are shown as they are: a designer's names, or words localized already.
    Names literalChoices;
    /// What a reference offers, if not every name of its kind.
    std::optional<Names> names;
    /// What a reference offers after the names.
    std::vector<Option> extras;
    /// The types that a variable can have, behind a button.
    std::vector<Option> menu;
    /// What an expression can name besides what the game declares.
    Names locals;
    /// Those of them that a target can be.
    Names spriteLocals;
    std::optional<Diagnostic> problem;

    std::function<void(const Value&, Phase)> set;
    /// Refuses a value that the field alone would take.
    std::function<Result<>(const Value&)> validate;
    /// The problem that the game would have here with this value.
    std::function<std::optional<Diagnostic>(const Value&)> diagnose;
    /// Makes the label a name that can be edited.
    std::function<Result<>(const std::string&)> rename;
    std::function<void()> remove;
    /// For when going back is more than setting `defaultValue`.
    std::function<void()> revert;

    void inherit(const Value& fromBase)
    {
        defaultValue = fromBase;
        hasBase = true;
    }

    Result<> check(const Value& wanted) const
    {
        return field.check(wanted).and_then(
            [&] { return validate && wanted != value ? validate(wanted) : Result<>(); });
    }
};

/// A setting that no schema describes. The name is English; the label may be empty where the row has its own.
Field formField(std::string name, const QString& label, const QString& help, FieldKind kind, Value initial,
                FieldOptions options = {});

/// Targets and paints are edited as several rows of simple kinds. Any other row is returned as it is.
std::vector<Row> simpleRows(const Row& row);

} // namespace brickloop
