#pragma once

#include <QString>

#include <map>
#include <string>

namespace brickloop {

/// The pattern `count` times, with its number from 1 in place of each @.
std::string repeated(int count, const std::string& pattern, const std::string& separator = ",");

/// Makes a game folder from the inside of a game.json, and files by their paths.
void writeGame(const QString& folder, const std::string& members, const std::map<std::string, std::string>& files = {});

/// A PNG of one colour, which is small however many pixels it has.
std::string blankPng(int width, int height);

} // namespace brickloop
