#pragma once

#include "editor/document/Selection.h"

namespace brickloop {

// A keyframe's time is on its track's clock. The timeline shows it where it first falls in the storyboard's pass.
double passTimeOf(const Track& track, double keyTime);
double passTimeOf(const Storyboard& storyboard, const KeyId& key);

/// The index of the last track that animates the property, which overrides earlier ones. -1 for none.
int findTrack(const Storyboard& storyboard, const std::string& part, const std::string& property);
std::set<KeyId> allKeys(const Storyboard& storyboard);
/// The pass times of the first and the last key. There must be at least one.
std::pair<double, double> spanOf(const Storyboard& storyboard, const std::set<KeyId>& keys);

/// Makes the property show this value at a time of the pass. `base` is the part as it is at rest.
KeyId setKey(Storyboard& storyboard, const Part& base, const BoundField<Part>& property, double passTime, Value value);

// These work on the selected keyframes and cues, and keep them selected.
void changeKeys(Game& game, Selection& selection, const std::function<void(Keyframe&)>& change);
/// `map` takes and gives times of the pass. A keyframe that lands on another replaces it.
void retimeKeys(Game& game, Selection& selection, const std::function<double(double)>& map);
/// Makes them play backwards, easing included.
void reverseKeys(Game& game, Selection& selection);
void removeKeys(Game& game, Selection& selection);
/// A drawing with one storyboard that holds them, timed from the first. If they are the start of their tracks, the
/// storyboard begins after the time that those take to get to the first.
Drawing copyOfKeys(const Game& game, const Selection& selection);
/// Adds such a copy at a time of the pass, or for the time 0 where it begins. One part's keyframes go to each selected
/// part, if there is one.
void addKeys(Game& game, Selection& selection, const Drawing& carrier, double passTime);

} // namespace brickloop
