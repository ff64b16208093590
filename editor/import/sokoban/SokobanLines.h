#pragma once

#include <QString>

#include <vector>

namespace brickloop {

struct SokobanLine {
    enum class Kind { Blank, Text, Board, Moves };

    Kind kind = Kind::Blank;
    /// From 1.
    int number = 0;
    /// Of a board, the row as written. Otherwise it is trimmed, and has no leading “;” and no key.
    QString text;
    /// Of a property that the format knows, such as "title".
    QString key;
    bool hasSemicolon = false;
    /// It stands between “Comment:” and “Comment-End:”, and so is never a title.
    bool isInComment = false;
};

/// Tells boards and moves from text. Lines that begin with “::” are dropped.
std::vector<SokobanLine> readSokobanLines(const QString& text);

} // namespace brickloop
