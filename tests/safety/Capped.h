#pragma once

#include "gamecore/storage/Archive.h"

#include <QStringList>

#include <functional>

namespace brickloop {

struct CappedResult {
    /// -1 when it crashed or was stopped at a cap.
    int status = -1;
    QString output;
};

/// Runs `brickloop` with 1 GB of address space and 5 s of processor time, which a busy machine does not use up.
CappedResult runCapped(const QStringList& arguments);

/// The pattern `count` times, with its number from 1 in place of each @.
std::string repeated(int count, const std::string& pattern, const std::string& separator = ",");

/// Makes a game folder from the inside of a game.json, and files by their paths.
void writeGame(const QString& folder, const std::string& members, const std::map<std::string, std::string>& files = {});

/// A PNG of one colour, which is small however many pixels it has.
std::string blankPng(int width, int height);

} // namespace brickloop
