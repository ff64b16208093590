#pragma once

#include "editor/fields/Row.h"

class QWidget;

namespace brickloop {

/// What a form shows, described anew whenever the document changes.
class FormContent {
public:
    struct Heading {
        QString text;
    };
    struct Note {
        QString text;
        bool isWarning = false;
    };
    struct Button {
        QString text;
        QString icon;
        std::function<void()> run;
    };
    using Buttons = std::vector<Button>;
    /// A widget that is made once for its key, and must keep itself up to date.
    struct Custom {
        QString key;
        std::function<QWidget*()> make;
    };
    using Item = std::variant<Heading, Note, Buttons, Custom, Row>;
    using Change = std::function<void(Game&, Selection&, const Value&)>;
    /// Calls its last argument on each T that the rows stand for.
    template <class T> using Visit = std::function<void(Game&, Selection&, const std::function<void(T&)>&)>;

    struct Options {
        Names skipped;
        /// Where the compiler reports these fields' problems.
        std::optional<Location> location;
        /// May change each row before it is added.
        std::function<void(Row&)> adjust;
    };

    FormContent(Document& shown, QWidget* widget) : document(shown), form(widget) {}

    void heading(const QString& text) { items.emplace_back(Heading{text}); }
    void note(const QString& text) { items.emplace_back(Note{text}); }
    /// A note in the colour of problems, about something that is allowed but seldom meant.
    void warning(const QString& text) { items.emplace_back(Note{text, true}); }
    void buttons(Buttons all) { items.emplace_back(std::move(all)); }
    void custom(const QString& key, std::function<QWidget*()> make)
    {
        items.emplace_back(Custom{key, std::move(make)});
    }
    void add(const Row& row);

    /// A button that makes one edit under its own name.
    Button editButton(const QString& text, const QString& icon, const Edit& change) const;
    /// A row whose changes are edits of the document.
    Row row(const Field& field, const Value& value, const Change& change,
            const std::optional<Location>& location = {}) const;
    /// The name of an item, which renames every use of it too.
    void addName(const Field& field, RefKind kind, const std::string& name);
    /// A heading, and the places that use an item.
    void addUses(RefKind kind, const std::string& name, const QString& whenUnused);

    /// A row for each field that applies to all of the subjects, of which there is at least one.
    template <class T>
    void addFields(const std::vector<const T*>& subjects, const Visit<T>& visit, const Options& options = {})
    {
        for (const BoundField<T>& field : T::schema()) {
            if (contains(options.skipped, field.name) ||
                !std::ranges::all_of(subjects, [&](const T* each) { return field.appliesTo(*each); }))
                continue;
            Row next = row(
                field, field.get(*subjects.front()),
                [&field, visit](Game& game, Selection& selection, const Value& value) {
                    visit(game, selection, [&](T& each) { field.set(each, value); });
                },
                options.location);
            next.isMixed = std::ranges::any_of(subjects, [&](const T* each) { return field.get(*each) != next.value; });
            if (options.adjust)
                options.adjust(next);
            add(next);
        }
    }

    /// The same for settings that are no part of the game, and must outlive the form.
    template <class T> void addSettings(T& settings, const Names& skipped = {})
    {
        for (const BoundField<T>& field : T::schema())
            if (field.appliesTo(settings) && !contains(skipped, field.name))
                add({.field = field,
                     .label = QString::fromStdString(field.label()),
                     .value = field.get(settings),
                     .set = [&field, &settings](const Value& value, Phase) { field.set(settings, value); }});
    }

    Document& document;
    /// A parent for dialogs.
    QWidget* form;
    std::vector<Item> items;

private:
    mutable std::optional<Diagnostics> m_problems;
};

using Page = std::function<void(FormContent&)>;

} // namespace brickloop
