#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/base/Random.h"

namespace brickloop {

/// A sound as the sound maker's settings. The samples are made from it when they are needed.
struct Recipe {
    enum class Wave { Square, Saw, Triangle, Sine, Noise };

    static constexpr int sampleRate = 44100;

    Wave wave = Wave::Square;
    double pitch = 440;
    double slide = 0;
    double attack = 0.002;
    double sustain = 0.05;
    double decay = 0.15;
    double vibrato = 0;
    double vibratoRate = 12;
    double brightness = 1;
    double volume = 0.5;
    std::string notes;

    double seconds() const;
    /// Mono, within [-1, 1], and always the same for one recipe.
    std::vector<float> synthesize() const;

    static const Schema<Recipe>& schema();
    bool operator==(const Recipe&) const = default;
};

struct RecipePreset {
    std::string name;
    Recipe recipe;
};

const std::vector<RecipePreset>& recipePresets();

/// A random variation: the same kind of sound, audibly different.
Recipe randomVariation(Recipe recipe, Random& random);

} // namespace brickloop
