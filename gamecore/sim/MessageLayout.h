#pragma once

#include "gamecore/base/TextWrap.h"
#include "gamecore/geometry/Rect.h"

namespace brickloop {

/// Where the parts of a message lie in the view. It is part of the simulation, because the pages and the places of the
/// choices decide what input does.
struct MessageLayout {
    enum class Position { Top, Middle, Bottom };
    /// From one line to the next, in ems.
    static constexpr double lineSpacing = 1.3;

    struct Option {
        /// Its line among the choices as written, from 1.
        int number = 0;
        std::vector<TextLine> lines;
        Rect area;
    };

    double fontSize = 0;
    Rect box;
    /// These two are empty for a message with no portrait or no speaker.
    Rect portrait;
    TextLine speaker;
    Rect speakerArea;
    /// At least one, which may be empty.
    std::vector<std::vector<TextLine>> pages;
    Rect textArea;

    double optionSize = 0;
    Rect optionBox;
    std::vector<Option> options;

    int lettersOn(int page) const;
};

struct MessageContent {
    std::string_view speaker;
    /// An empty line ends a page.
    std::string_view text;
    /// A line each. An empty one is left out, and keeps its number.
    std::string_view choices;
    bool hasPortrait = false;
};

/// `choices` is as in MessageContent.
int countChoices(std::string_view choices);

/// Throws Fault past the limits on pages and choices.
MessageLayout layOutMessage(const MessageContent& content, Vec2 view, MessageLayout::Position position);

} // namespace brickloop
