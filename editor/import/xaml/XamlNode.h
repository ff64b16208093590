#pragma once

#include "editor/import/common/Job.h"

#include <map>

namespace brickloop {

struct XamlNode;

/// What a property is set to, with resources looked up: text, elements, or an element that is only text.
struct XamlValue {
    Origin origin;
    QString text;
    std::vector<XamlNode*> nodes;
    /// Why the property has no value. This becomes a note if the property is read.
    std::string whyMissing;
    mutable bool isRead = false;

    /// Separated by commas or spaces. Fails for anything else.
    std::vector<double> numbers() const;
    Color color() const;
    /// From [days.]hours:minutes:seconds.
    double seconds() const;
};

/// An element. It keeps track of what is asked of it, so that the rest can be reported as left out.
struct XamlNode {
    /// Without prefix. A run of text has none.
    QString type;
    Origin origin;
    XamlNode* parent = nullptr;
    /// The parent's property that holds it; empty for content.
    QString role;
    QString name;
    QString key;
    /// Attributes and property elements alike, without their owner: Canvas.Left is "Left".
    std::map<QString, XamlValue> members;
    std::vector<XamlNode*> content;
    QString characters;
    /// The properties that a storyboard changes, or changes something inside.
    std::set<QString> animated;
    mutable bool isUsed = false;

    /// Null when the property has no value.
    const XamlValue* find(const QString& property) const;
    /// From the nearest element that sets it, as fonts are.
    const XamlValue* inherited(const QString& property) const;
    QString text(const QString& property, const QString& fallback = {}) const;
    /// Whether it is set to this word, in any case.
    bool says(const QString& property, const char* word) const;
    /// Nothing when it is not set, or Auto.
    std::optional<double> length(const QString& property) const;
    double number(const QString& property, double fallback = 0) const { return length(property).value_or(fallback); }
    Vec2 point(const QString& property, Vec2 fallback = {}) const;
    /// One, two or four numbers as left, top, right and bottom.
    Rect thickness(const QString& property) const;
    XamlNode* object(const QString& property) const;
    /// The elements of a collection, whether written as content or in the property.
    std::vector<XamlNode*> items(const QString& property, bool withContent = true) const;

    /// Whether it takes a place on screen, unlike a brush or a storyboard.
    bool isVisual() const;
    bool liesIn(const QString& typeEnding) const;
    /// "<Rectangle>"
    std::string tag() const { return '<' + type.toStdString() + '>'; }
};

} // namespace brickloop
